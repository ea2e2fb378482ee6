import webbrowser
from pathlib import Path

import pytest

from starbattle3d.cli import main
from starbattle3d.exporting.html import page_of
from starbattle3d.formats.library import library
from tests.support import ROWS_AS_REGIONS, SMALL_TEXT, read_one, some_of

HARDEST_OF_EACH_PRESET = {
    # The longest solve makes the largest page.
    entry.geometry: entry
    for entry in sorted(library().values(), key=lambda entry: entry.score or 0)
}


@pytest.mark.parametrize(
    "geometry", sorted({"hyperbolic-5-4", *some_of(HARDEST_OF_EACH_PRESET, 10)})
)
def test_a_page_is_small(geometry):
    page, warnings = page_of([HARDEST_OF_EACH_PRESET[geometry].load()])
    assert len(page.encode()) < 400_000
    assert not warnings


def test_a_puzzle_that_is_not_unique_gets_a_warning():
    (warning,) = page_of([read_one(ROWS_AS_REGIONS)])[1]
    assert "several solutions" in warning


def test_export_spares_its_input_and_can_leave_hints_out(tmp_path):
    source, full, bare = (tmp_path / f"{name}.html" for name in ("source", "full", "bare"))
    source.write_text(SMALL_TEXT)
    assert main(["export", str(source), "-o", str(source)]) == 2
    assert source.read_text() == SMALL_TEXT
    assert main(["export", str(source), "-o", str(full)]) == 0
    assert main(["export", str(source), "--no-hints", "-o", str(bare)]) == 0
    assert bare.stat().st_size < full.stat().st_size


def test_play_in_the_browser(monkeypatch, capsys):
    opened = []
    monkeypatch.setenv("BROWSER", "true")
    monkeypatch.setattr(webbrowser, "open", lambda address: opened.append(address) or True)
    assert main(["play", "cube-4-001", "--browser"]) == 0
    path = Path(capsys.readouterr().out.strip())
    assert opened == [path.as_uri()]
    assert "data-part" in path.read_text(encoding="utf-8")

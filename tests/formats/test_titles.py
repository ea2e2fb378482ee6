"""No title or author can stop a puzzle from being opened, saved or exported."""

import json
from dataclasses import replace

import pytest

from starbattle3d.cli import main
from starbattle3d.formats import ReadOptions, to_native
from tests.support import SAMPLES, SMALL_LINK, read_one

TITLES = pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("caf\udce9", "caf\ufffd"),
        ("One\r\nunique\u2028two\x1b", "One unique two "),
        ("x" * 200_000, "x" * 199 + "…"),
        (" 👩‍🚀 " + "é" * 195, " 👩‍🚀 " + "é" * 195),
    ],
    ids=["bad byte", "line breaks", "too long", "at the limit"],
)


@TITLES
@pytest.mark.parametrize("name", ["puzzle", "akari", "moonlight"])
def test_a_stored_title_opens_and_a_new_one_saves(name, typed, kept):
    record, warnings = json.loads((SAMPLES / f"{name}-v1.json").read_bytes()), []
    text = json.dumps(record | {"title": typed, "author": typed})
    puzzle = read_one(text, ReadOptions(warn=warnings.append))
    assert (puzzle.title, puzzle.author) == (kept, kept)
    assert len(warnings) == 2 * (len(typed) > 200)
    saved = json.loads(to_native(replace(puzzle, title=typed, author=typed)).encode())
    assert (saved["title"], saved["author"]) == (kept, kept)


def test_a_bad_byte_in_an_argument_is_converted_and_exported(tmp_path, capsys):
    source = f"caf\udce9 {SMALL_LINK}"
    assert main(["convert", source, "--to", "native"]) == 0
    assert json.loads(capsys.readouterr().out)["title"] == "caf\ufffd"
    assert main(["export", source, "-o", str(tmp_path / "p.html")]) == 0
    assert "caf\ufffd" in (tmp_path / "p.html").read_text(encoding="utf-8")

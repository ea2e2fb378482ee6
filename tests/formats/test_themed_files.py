"""Notes, colours, locks and targets in files, on the page and on paper."""

import json
import re
from dataclasses import replace
from pathlib import Path

import pytest

from starbattle3d.cli import main
from starbattle3d.editor.spec import Design
from starbattle3d.errors import InputError
from starbattle3d.exporting.html import page_of
from starbattle3d.formats import ReadOptions, load_file, read_text, to_native
from starbattle3d.formats.native import to_record
from starbattle3d.formats.text.writing import write_text
from starbattle3d.session.edit.editing import blank
from starbattle3d.support.bits import mask_of
from tests.support import SMALL_STARS, SMALL_TEXT, read_one

SAMPLES = Path(__file__).parents[1] / "samples"
PLAIN = read_one(SMALL_TEXT)
THEMED = replace(PLAIN, note="Start <b>grey</b> & go on.").with_colours(
    [(0, "shade"), (24, "blue")]
)
DESIGN = Design(THEMED, mask_of(SMALL_STARS), mask_of(PLAIN.regions[0]))


def test_version_2_still_opens():
    puzzle = next(load_file(SAMPLES / "puzzle-v2.json")).puzzle()
    assert Design.opened(puzzle) == DESIGN
    assert puzzle.identity == PLAIN.identity
    assert to_native(puzzle, design=True) == (SAMPLES / "puzzle-v2.json").read_text(
        encoding="utf-8"
    )


def test_every_file_is_written_as_version_2():
    for puzzle in (
        PLAIN,
        replace(blank("akari"), note="x"),
        PLAIN.with_colours([(0, "red")]),
        Design(PLAIN, target=1).to_save(),
        Design(PLAIN, locked=1).to_save(),
    ):
        assert json.loads(to_native(puzzle, design=True))["version"] == 2
        assert Design.opened(read_one(to_native(puzzle, design=True))) == Design.opened(puzzle)


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"colours": [[0, "mauve"]]}, "mauve"),
        ({"colours": [[99, "red"]]}, "in no region"),
        ({"colours": [[0, "red"], [0, "blue"]]}, "two colours"),
        ({"target": [10**15]}, "target"),
        ({"locked": [-1]}, "locked"),
    ],
)
def test_bad_fields_are_refused(fields, message):
    with pytest.raises(InputError, match=message):
        read_one(json.dumps(to_record(THEMED) | fields))


def test_what_is_cut_or_left_out_is_reported():
    warnings = []
    text = json.dumps(to_record(THEMED) | {"note": "x" * 501})
    assert len(next(iter(read_text(text, ReadOptions(warn=warnings.append)))).note) == 500
    for puzzle, name in (PLAIN, "sbn"), (THEMED, "native"), (DESIGN.to_save(), "puzzlink"):
        write_text(puzzle, name, warnings.append)
    cut, lost = warnings
    assert "note was cut" in cut
    assert all(word in lost for word in ("note", "colours", "locks", "target"))


def test_the_target_reaches_no_page_sheet_or_progress(tmp_path):
    saved = DESIGN.to_save()
    assert page_of([saved], hints=False) == page_of([THEMED], hints=False)
    assert to_record(saved) == to_record(THEMED)
    sheets = []
    for puzzle in saved, THEMED:
        assert main(["export", to_native(puzzle), "-o", str(tmp_path / "sheet.svg")]) == 0
        sheets.append((tmp_path / "sheet.svg").read_text(encoding="utf-8"))
    assert sheets[0] == sheets[1]
    assert "Start &lt;b&gt;grey&lt;/b&gt; &amp; go on." in sheets[0]
    shaded = re.findall(r'data-cell="(\d+)"[^>]*fill="#c6c6c6"', sheets[0])
    assert tuple(map(int, shaded)) == PLAIN.regions[0]

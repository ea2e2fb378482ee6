import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from starbattle3d.builders import recipe_for
from starbattle3d.editor.board_tools.cells_and_lines import rebuilt
from starbattle3d.editor.spec import Design
from starbattle3d.formats import library
from starbattle3d.session.edit.editing import Editing
from starbattle3d.session.storage.store import Store

SAMPLE = Path(__file__).parents[2] / "samples" / "draft-v1.json"


@pytest.fixture
def editing():
    return Editing(Design(library()["square-6-001"].load()))


def without_regions(design, count):
    return replace(design, puzzle=replace(design.puzzle, regions=design.puzzle.regions[count:]))


def test_a_growing_stroke_is_one_step_and_drops_the_grade(editing):
    first = editing.design
    editing.begin()
    for count in 1, 2:
        editing.amend(without_regions(editing.base, count))
    last = editing.design
    assert (len(last.puzzle.regions), last.puzzle.difficulty, last.puzzle.score) == (4, None, None)
    editing.undo()
    assert (editing.design, editing.can_undo) == (first, False)
    editing.redo()
    assert editing.design == last


def test_choosing_and_naming_are_not_steps_and_keep_the_grade(editing):
    editing.apply(replace(editing.design, chosen=3))
    assert not editing.can_undo
    editing.apply(replace(editing.design, locked=1))
    editing.rename("Dawn", "Ada")
    editing.undo()
    puzzle = editing.design.puzzle
    assert (editing.design.locked, puzzle.title, puzzle.difficulty) == (0, "Dawn", "easy")


def test_the_first_format_of_draft_still_opens(home):
    (home / "drafts").mkdir(parents=True)
    shutil.copy(SAMPLE, home / "drafts" / "old.json")
    store = Store(home, pytest.fail)
    assert [(draft.name, draft.title) for draft in store.drafts()] == [("old", "Sketch")]
    design = store.draft("old").design
    assert (design.puzzle.regions, design.target, design.locked) == (((0, 1, 2),), 0b101, 0b111)


@pytest.mark.parametrize("fault", [{"version": 99}, {"target": [10**9]}, {"puzzle": 3}])
def test_an_unreadable_draft_is_reported_and_never_overwritten(home, editing, fault):
    content = json.dumps(json.loads(SAMPLE.read_text()) | fault)
    (home / "drafts").mkdir(parents=True)
    (home / "drafts" / f"{editing.name}.json").write_text(content)
    reports = []
    store = Store(home, reports.append)
    assert store.draft(editing.name) is None
    store.save_draft(editing)
    store.flush()
    assert reports
    assert content in [path.read_text() for path in (home / "drafts").iterdir()]


@pytest.mark.parametrize("id", ["square-6-001", "moonlight-001", "akari"])
def test_a_change_of_board_goes_on_in_another_draft(id):
    entry = library().get(id) or next(e for e in library().values() if e.game == id)
    editing = Editing(Design(entry.load()), "first")
    names = []
    for geometry in "square:size=9", "square:size=11":
        editing.apply(rebuilt(editing.design, recipe_for(geometry)))
        names.append(editing.name)
    # An empty board is not worth a draft of its own.
    assert names[0] == names[1] != "first"
    editing.undo()
    editing.undo()
    assert (editing.name, editing.design.puzzle) == ("first", entry.load())


def test_undo_never_writes_over_a_draft_that_was_opened_again(editing):
    first, design = editing.name, editing.design
    editing.apply(rebuilt(design, recipe_for("cube-4")))
    editing.release(first)
    editing.undo()
    assert editing.design == design
    assert editing.name != first

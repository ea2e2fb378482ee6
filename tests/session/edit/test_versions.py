import json
import shutil
import signal
from dataclasses import replace
from pathlib import Path
from random import Random

import msgspec
import pytest

from starbattle3d.builders import recipe_for
from starbattle3d.editor.board_tools.cells_and_lines import rebuilt
from starbattle3d.editor.spec import Design, Stroke
from starbattle3d.errors import InputError
from starbattle3d.games.notes import Group, Tint, dot_at
from starbattle3d.session.edit.editing import MOST_SNAPSHOTS, Editing, blank
from starbattle3d.session.edit.events import BoardChosen, SnapshotTaken
from starbattle3d.session.edit.json_edits import difference, patched
from starbattle3d.session.events import Clicked
from starbattle3d.session.storage import drafts
from starbattle3d.session.storage.store import Store
from tests.support import run_program

SAMPLES = Path(__file__).parents[2] / "samples"


def recentred(editing):
    return drafts.editing_of(editing.name, stored(editing))


def stored(editing):
    return msgspec.json.decode(msgspec.json.encode(drafts.record_of(editing)))


def substance(editing):
    return editing.design.puzzle, editing.design.target, editing.design.locked, editing.notes


def draw(editing, *cells):
    spec = editing.editor_spec
    editing.apply(spec.pages[0].items[0].apply(editing.design, Stroke(cells), spec.defaults))


def test_a_patch_turns_any_value_into_any_other():
    random = Random(1)

    def value(depth):
        kind = random.randrange(4 if depth else 1)
        if kind == 1:
            return {key: value(depth - 1) for key in "ab"[: random.randint(1, 2)]}
        return (
            [value(depth - 1) for _ in range(random.randrange(4))] if kind else random.randrange(2)
        )

    for _ in range(2000):
        old, new = value(3), value(3)
        before = json.dumps(old)
        assert patched(old, difference(old, new)) == new
        assert json.dumps(old) == before


@pytest.mark.parametrize("game", ["star-battle", "akari", "moonlight"])
def test_a_draft_that_is_reopened_at_every_step_behaves_as_one_that_never_is(game):
    random = Random(2)
    kept, reread = (Editing(Design(blank(game, "square-6"))) for _ in range(2))
    for _ in range(80):
        move, cell = random.randrange(7), random.randrange(35)
        for editing in kept, reread:
            if move < 2:
                draw(editing, cell, cell + 1)
            elif move == 2:
                editing.apply(editing.design, editing.notes ^ {Tint(cell, 1)})
            elif move == 3:
                editing.rename(f"Try {cell}", "")
            else:
                (editing.redo if move == 4 else editing.undo)()
        stored(kept)
        reread = recentred(reread)
        assert substance(reread) == substance(kept) == substance(recentred(kept))
        assert (len(reread.past), len(reread.future)) == (len(kept.past), len(kept.future))


def test_undo_works_after_a_kill(home):
    code = f"""
import os
from tests.session.edit.test_versions import *
store, editing = Store(Path({str(home)!r}), print), Editing(Design(blank(None, "square-6")))
for cell in 0, 8:
    draw(editing, cell)
    store.save_draft(editing)
store.flush()
os.kill(os.getpid(), signal.SIGKILL)
"""
    assert run_program(python=("-c", code)).returncode == -signal.SIGKILL
    editing = Store(home, pytest.fail).last_draft()
    for regions in ((0,), (8,)), ((0,),), ():
        assert editing.design.puzzle.regions == regions
        editing.undo()


def test_the_stored_history_and_the_snapshots_are_bounded(monkeypatch):
    editing = Editing(Design(blank(None, "square-6")))
    for number in range(1, 260):
        editing.apply(replace(editing.design, locked=number))
    assert len(stored(editing)["undo"]) == drafts.MOST_STEPS
    monkeypatch.setattr(drafts, "MOST_BYTES", 300)
    assert 0 < len(stored(editing)["undo"]) < 20
    for _ in range(MOST_SNAPSHOTS):
        editing.take_snapshot("")
    with pytest.raises(InputError, match="at most 50 snapshots"):
        editing.take_snapshot("One more")


def test_the_draft_left_by_a_change_of_board_keeps_its_history(edit):
    ui = edit()
    name = ui.screen.draft_name
    ui.drag(0)
    ui.give("tool:colour")
    ui.send(
        Clicked(35, "primary"), SnapshotTaken("Begun"), BoardChosen(recipe_for("square:size=4"))
    )
    ui.store.flush()
    old, new = ui.store.draft(name), ui.store.last_draft()
    assert (old.notes, len(old.past), old.snapshots[0].name) == ({Tint(35, 0)}, 2, "Begun")
    assert (new.notes, new.can_undo, len(new.design.puzzle.board)) == (set(), False, 16)


def test_notes_stay_on_their_cells_when_others_are_removed():
    editing = Editing(Design(blank(None, "square-6")))
    old = editing.design.puzzle.board
    notes = {Tint(0, 1), Tint(9, 2), Group((7, 8)), dot_at(old, 20, 3, True)}
    editing.apply(editing.design, frozenset(notes))
    editing.apply(rebuilt(editing.design, replace(old.recipe, removed=(0,))))
    new = editing.design.puzzle.board
    assert editing.notes == {Tint(8, 2), Group((6, 7)), dot_at(new, 19, 3, True)}
    editing.undo()
    assert editing.notes == notes


def test_the_samples_of_older_versions_open(home):
    (home / "drafts").mkdir(parents=True)
    for version in "v1", "v2":
        shutil.copy(SAMPLES / f"draft-{version}.json", home / "drafts" / f"{version}.json")
    store = Store(home, pytest.fail)
    old, new = store.draft("v1"), store.draft("v2")
    store.save_draft(old)
    store.flush()
    assert json.loads((home / "drafts" / "v1.json").read_text())["version"] == 3
    assert substance(store.draft("v1")) == substance(old)
    assert (new.design.puzzle.regions, new.notes) == (((0, 1), (8, 9)), {Group((20, 21))})
    new.redo()
    assert new.design.locked == 0b11
    for _ in range(3):
        new.undo()
    assert (new.design.puzzle.regions, new.notes) == (((0, 1),), set())
    new.go_back_to(new.snapshots[0])
    assert (new.snapshots[0].name, new.design.puzzle.regions) == ("Two regions", ((0, 1), (8, 9)))


def test_a_damaged_step_is_refused_and_the_draft_stays():
    record = json.loads((SAMPLES / "draft-v2.json").read_text())
    editing = drafts.editing_of("", record | {"undo": [[[["target"], [999], None]]]})
    before = substance(editing)
    with pytest.raises(InputError, match="do not fit"):
        editing.undo()
    assert substance(editing) == before

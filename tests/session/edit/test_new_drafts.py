"""What a draft starts with, and what is saved with it."""

import json
from pathlib import Path

import pytest

from starbattle3d.builders import presets
from starbattle3d.editor.spec import Stroke
from starbattle3d.games import games
from starbattle3d.meshes.recipes import geometry_recipe
from starbattle3d.session.edit import events as ev
from starbattle3d.session.edit.editing import holds_work
from starbattle3d.session.edit.versions import Aims
from starbattle3d.session.storage import drafts
from starbattle3d.support.bits import mask_of
from tests.session.edit.setter import Setter
from tests.session.edit.test_versions import recentred, stored

SAMPLES = Path(__file__).parents[2] / "samples"


def sample(version):
    return json.loads((SAMPLES / f"draft-v{version}.json").read_text())


def found(ui):
    ui.release("verdict")
    return ui.controller.display._verdict.latest.overlay


@pytest.mark.parametrize("game", games())
def test_a_blank_board_shows_no_solution(edit, game):
    ui = edit("cube-4", game)
    overlay = found(ui)
    assert (overlay.deduced.placed, overlay.other_answer, overlay.tints) == (0, 0, {})
    assert ui.screen.verdict.text.startswith("Several solutions: nothing is decided yet.")


def test_forced_stars_show_at_once_and_two_solutions_when_few_cells_are_open(edit):
    ui = edit("square:size=5")
    ui.drag(1)
    assert (found(ui).deduced.placed, found(ui).other_answer) == (1 << 1, 0)
    ui.drag(8)
    overlay = found(ui)
    assert overlay.tints == {"undecided": [17, 19, 22, 24]}
    assert overlay.deduced.placed.bit_count() == 5
    assert overlay.other_answer


@pytest.mark.parametrize("game", games())
def test_a_new_draft_is_blank_or_generated(edit, game):
    ui = edit()
    ui.drag(0)
    old = ui.screen.draft_name
    ui.send(ev.DraftBegun(game, geometry_recipe("square:size=5"), generated=True))
    assert (ui.design.puzzle.game, len(ui.design.puzzle.board)) == (game, 25)
    assert ui.verdict.startswith("Unique:")
    assert ui.design.filled
    ui.give("undo")
    assert ui.verdict.startswith("Several")
    assert ui.store.draft(old).design.puzzle.regions == ((0,),)


@pytest.mark.parametrize("board", [name for name, p in presets().items() if p.numbered_lines])
def test_a_blank_board_that_needs_numbered_lines_can_be_finished(edit, board):
    ui = edit()
    ui.draft.reshape(geometry_recipe(board))
    ui.send()
    reshaped = ui.design.puzzle
    ui.send(ev.DraftBegun("star-battle", geometry_recipe(board)))
    assert ui.design.puzzle == reshaped
    assert not holds_work(ui.design)
    ui.use("Finish for me")
    ui.press("Accept")
    assert ui.verdict.startswith("Unique:")


def test_a_blank_board_has_smaller_regions_where_its_generated_puzzles_do(edit):
    puzzle = edit("rhombicuboctahedron").design.puzzle
    assert (puzzle.line_stars, puzzle.region_stars) == (3, 2)


def test_a_board_that_does_not_suit_the_game_is_refused(edit):
    ui = edit()
    ui.drag(0)
    ui.send(ev.DraftBegun("moonlight", geometry_recipe("hexagons")))
    assert (ui.screen.message.tone, ui.regions) == ("warning", ((0,),))


def test_the_title_and_note_stay_with_the_draft_of_the_old_board(edit):
    def typed(design):
        return design.puzzle.title, design.puzzle.author, design.puzzle.note

    def choose(*boards):
        ui.send(*(ev.BoardChosen(geometry_recipe(board)) for board in boards))

    ui, names = edit("square:size=6"), ("Steps", "Me", "Start at the top")
    ui.drag(0)
    ui.send(ev.Renamed(*names))
    old = ui.screen.draft_name
    choose("square:size=4", "square:size=6")
    assert (typed(ui.design), ui.screen.draft_name) == (names, old)
    choose("square:size=4", "square:size=5")
    assert typed(ui.design) == ("", "Me", "")
    ui.send(ev.Renamed("Small"))
    ui.give("undo")
    assert typed(ui.design) == typed(ui.store.draft(old).design) == names
    ui.give("redo")
    assert ui.design.puzzle.title == "Small"


def test_aims_filled_cells_and_loose_borders_last_through_a_restart_undo_and_snapshots(edit):
    ui = edit()
    ui.pick("symmetry", "Half-turn")
    ui.pick("level", "Easy")
    ui.use("Borders")
    ui.send(ev.Drawn(Stroke((7,), side=0)), ev.PenLifted(), ev.SnapshotTaken("Begun"))
    begun = ui.draft.editing.work
    assert len(begun.design.loose_borders) == 2
    ui.pick("symmetry", "None")
    ui.use("Let the solver complete", "Seed crystals")
    last = ui.draft.editing.work
    assert last.design.filled
    ui.store.flush()

    ui = Setter(ui.store)
    assert (ui.design.filled, ui.screen.tab.fields["level"].value) == (last.design.filled, "easy")
    for go_back in lambda: ui.give(*["undo"] * 3), lambda: ui.send(ev.SnapshotRestored(0)):
        go_back()
        assert (ui.design.filled, ui.design.loose_borders) == (0, begun.design.loose_borders)
        assert ui.screen.tab.fields["symmetry"].value == "half-turn"
        ui.give(*["redo"] * 3)


def test_undo_brings_back_a_symmetry_that_a_step_had_spoilt(edit):
    ui = edit()
    ui.pick("symmetry", "Half-turn")
    ui.send(ev.BoardChosen(geometry_recipe("penrose-115")))
    assert ui.draft.values["symmetry"] == "none"
    ui.give("undo")
    assert ui.draft.values["symmetry"] == "half-turn"


def test_the_sample_of_version_3_opens():
    editing = drafts.editing_of("old", sample(3))
    assert editing.aims == Aims("half-turn", "easy")
    assert editing.design.filled == mask_of((3, 17, 20))
    assert editing.design.loose_borders == {(2, 14), (5, 16), (14, 16), (39, 46), (40, 47)}
    while editing.can_undo:
        editing.undo()
    assert (editing.aims, editing.design.filled, editing.design.puzzle.regions) == (Aims(), 0, ())


def test_in_an_old_draft_only_a_graded_puzzles_unlocked_cells_are_the_programs():
    record = sample(2)
    assert drafts.editing_of("old", record).design.filled == 0
    record["puzzle"]["difficulty"] = "easy"
    editing = recentred(drafts.editing_of("old", record))
    assert (stored(editing)["version"], len(editing.past), len(editing.future)) == (3, 3, 1)
    editing.redo()
    assert (editing.design.locked, editing.design.filled) == (mask_of((0, 1)), mask_of((8, 9)))

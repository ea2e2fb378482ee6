"""The order of events and jobs, proposals, and which draft is open."""

import pickle
from dataclasses import replace

import msgspec
import pytest

from starbattle3d.editor.spec import Outcome, Overlay, Stroke
from starbattle3d.errors import OutOfTimeError
from starbattle3d.formats import library
from starbattle3d.games.notes import Group, Tint
from starbattle3d.meshes.recipes import geometry_recipe
from starbattle3d.meshes.search import Shaping
from starbattle3d.session.edit import events as ev
from starbattle3d.session.edit.display import CHECKING
from starbattle3d.session.edit.requests import ApplyStroke
from starbattle3d.session.events import Answered, Clicked, DigitTyped, Finished, Pointed
from starbattle3d.session.play.note_tools import PinChosen
from starbattle3d.support.budget import Budget
from tests.support import SMALL_TEXT, answer, read_one


def test_a_press_and_its_drag_are_one_saved_step(edit):
    ui = edit()
    ui.drag(0, 1, 2)
    ui.drag(2, 3)
    assert ui.regions == ui.store.last_draft().design.puzzle.regions == ((0, 1, 2, 3),)
    ui.give("undo")
    assert ui.regions == ((0, 1, 2),)
    ui.give("undo")
    assert (ui.regions, "can_undo" in ui.screen.conditions) == ((), False)


def test_a_slow_tool_skips_to_the_longest_version_of_each_stroke(edit):
    ui = edit()
    ui.held.add("stroke")
    ui.drag(0, 1, 2)
    ui.drag(12, 13)
    assert ui.regions == ()
    ui.release("stroke")
    given = [request.stroke.cells for request in ui.ran if isinstance(request, ApplyStroke)]
    assert (ui.regions, given) == (((0, 1, 2), (12, 13)), [(0,), (0, 1, 2), (12, 13)])


def test_events_wait_their_turn_behind_a_slow_stroke(edit):
    ui = edit()
    ui.held.add("stroke")
    ui.drag(0, 1, 2)
    ui.drag(12, 13)
    ui.give("undo")
    ui.use("Erase")
    ui.drag(2, lift=False)
    assert ui.screen.pen_is_down
    ui.send(ev.SnapshotTaken("Both"), ev.DraftBegun("akari"))
    ui.release("stroke")
    kept = ui.store.last_draft()
    assert (kept.design.puzzle.regions, len(kept.snapshots)) == (((0, 1),), 1)
    assert ui.screen.draft.puzzle.game == "akari"


def test_a_stroke_on_cells_that_are_then_numbered_afresh_is_dropped(edit):
    ui = edit("square:size=4")
    ui.use("Merge cells")
    ui.held.add("stroke")
    ui.drag(0, 1)
    ui.drag(8, 9)
    ui.release("stroke")
    assert len(ui.design.puzzle.board) == 15


def test_a_refusal_is_shown_and_changes_nothing(edit):
    ui = edit()
    ui.use("Redraw line")
    ui.drag(0, 1)
    assert "can_undo" not in ui.screen.conditions
    assert ui.screen.message[:2] == ("Choose a line first, with the Choose line tool.", "warning")


@pytest.mark.parametrize(("command", "regions"), [("design:draw", ((0,),)), ("undo", ())])
def test_undo_and_a_change_of_tool_end_the_stroke_but_a_press_does_not(edit, command, regions):
    ui = edit()
    ui.drag(0, lift=False)
    assert ui.screen.pen_is_down
    ui.give(command)
    ui.send(ev.Drawn(Stroke((0, 1)), begins=False))
    assert (ui.screen.pen_is_down, ui.regions) == (False, regions)


def propose(ui, *targets, gave_up=False):
    ui.held.add("work")
    ui.use("Finish for me")
    job = ui.job("work").id
    first, *others = (Outcome(replace(ui.design, target=t), "Well?", Overlay()) for t in targets)
    ui.send(Answered(job, first._replace(others=tuple(others), gave_up=gave_up)), Finished(job))


@pytest.mark.parametrize(("reply", "kept"), [("Accept", 2), ("Reject", 0), ("undo", 0)])
def test_a_proposal_reaches_the_draft_only_when_accepted(edit, reply, kept):
    ui = edit()
    ui.drag(0)
    propose(ui, 2)
    assert (ui.design.target, ui.screen.draft.target) == (2, 0)
    assert not {"draft_shown", "drawing"} & ui.screen.conditions
    (ui.give if reply == "undo" else ui.press)(reply)
    assert (ui.design.target, ui.regions, ui.screen.message) == (kept, ((0,),), None)
    assert {"draft_shown", "drawing"} <= ui.screen.conditions


def test_proposals_go_round_and_one_that_gave_up_can_try_for_longer(edit):
    ui = edit()
    propose(ui, 2, 4, gave_up=True)
    for number, target in (2, 4), (1, 2):
        ui.press("Next proposal")
        assert ui.screen.message.text == f"Proposal {number} of 2. Well?"
        assert ui.design.target == target
    ui.press("Keep trying")
    assert (ui.job("work").seconds, ui.job("work").request.action) == (600, "design:finish_for_me")


def test_a_press_cancels_an_action_that_is_running(edit):
    ui = edit()
    ui.held.add("work")
    ui.use("Finish for me")
    job = ui.job("work")
    assert ui.screen.message.text == "Finish for me: working…"
    ui.drag(0)
    ui.send(Answered(job.id, Outcome(replace(ui.design, target=2))), Finished(job.id))
    assert (ui.job("work"), ui.regions, ui.design.target) == (None, ((0,),), 0)


def test_a_stale_verdict_is_never_shown(edit):
    ui = edit()
    ui.drag(0)
    stale = list(ui.job("verdict").events(Budget()))
    assert stale[0].answer.status == "multiple"
    ui.drag(1)
    for event in stale:
        ui.send(event)
        assert ui.screen.verdict.text == CHECKING
    assert ui.verdict.startswith("No solution")


def test_a_search_that_gives_up_says_so(edit):
    ui = edit()
    ui.send(Finished(ui.job("verdict").id, str(OutOfTimeError("time ran out"))))
    assert ui.screen.verdict[:2] == ("unknown", "No verdict: time ran out.")


def test_a_hidden_editor_asks_for_nothing(edit):
    ui = edit()
    ui.held.add("work")
    ui.use("Finish for me")
    ui.send(ev.Shown(False), Pointed(None))
    assert (ui.screen.jobs, ui.screen.message) == ((), None)
    ui.send(ev.Shown(True))
    assert ui.verdict.startswith("Several")


def test_returning_to_the_first_board_restores_its_clues(edit):
    ui = edit(read_one(SMALL_TEXT))
    first = ui.design
    ui.send(ev.BoardChosen(geometry_recipe("cube-4")))
    assert ui.screen.tab.recipe.builder == "cube"
    assert "kept in Drafts" in ui.screen.message.text
    ui.send(ev.BoardChosen(first.puzzle.board.recipe))
    assert (ui.design, "can_undo" in ui.screen.conditions) == (first, False)


def test_a_discarded_draft_leaves_the_list_and_can_be_brought_back(edit):
    ui = edit()
    ui.drag(0)
    drawn, store = ui.design, ui.store
    assert len(store.drafts()) == 1
    ui.give("discard_draft")
    assert store.drafts() == []
    assert store.last_draft() is None
    ui.press("Bring it back")
    assert ui.design.puzzle == store.last_draft().design.puzzle == drawn.puzzle


def test_a_draft_is_found_again_by_its_name_or_its_puzzle_with_its_history(edit):
    ui = edit("square-7", "akari")
    ui.drag(0)
    ui.send(ev.CellNumbered(8, 2))
    name, puzzle = ui.screen.draft_name, ui.design.puzzle
    assert (puzzle.walls, puzzle.numbers) == ((0, 8), ((8, 2),))
    for event in ev.DraftOpened(name), ev.PuzzleOpened(puzzle):
        ui.send(ev.DraftBegun("moonlight"), event)
        assert (ui.screen.draft_name, "can_undo" in ui.screen.conditions) == (name, True)
    ui.send(ev.DraftOpened(name, as_copy=True))
    assert (ui.design.puzzle.title, len(ui.store.drafts())) == ("Untitled (copy)", 2)


def test_a_cell_says_why_and_the_path_follows_the_design(edit):
    puzzle = library()["square-6-001"].load()
    ui, star = edit(puzzle), answer(puzzle)[0]
    ui.give("solve_path")
    assert ui.screen.path.summary.startswith("Solved in")
    ui.send(Clicked(star, "middle"))
    path, _, _, stop, _ = ui.screen.path
    assert path.steps[stop].place >> star & 1
    assert "drawing" not in ui.screen.conditions
    ui.send(ev.StopChosen(1))
    ui.give("previous_page")
    assert (ui.screen.path.stop, ui.screen.path.card.page) == (0, path.pages(0)[-1])
    ui.use("Erase")
    assert ui.screen.path.card is None
    ui.drag(star)
    assert ui.screen.path.path.puzzle == ui.design.puzzle != puzzle


def test_notes_are_written_in_place_of_strokes(edit):
    ui = edit()
    ui.give("tool:colour")
    ui.send(DigitTyped(5), Clicked(0, "primary"), ev.Drawn(Stroke((3,))))
    ui.give("tool:group")
    ui.send(Clicked(14, "primary"), DigitTyped(1))
    assert (ui.draft.notes, ui.regions) == ({Tint(0, 4), Group((14,))}, ())
    ui.give("tool:pin")
    row, _ = ui.controller.handle(Clicked(0, "primary")).pin_choices
    ui.send(PinChosen(row.pin))
    assert ui.screen.verdict.notes[1].startswith("Pinned: ")
    ui.give("escape")
    assert {"drawing", "pinned"} <= ui.screen.conditions


@pytest.mark.parametrize(
    "event",
    [
        ev.Drawn(Stroke((0, 1), True, 2), False),
        ev.BoardChosen(geometry_recipe("cube-4")),
        ev.MeshChosen("shape.obj", Shaping(True, 1, "quads")),
        ev.PathCapped("easy"),
        ev.ChoicePicked("level", 1),
    ],
)
def test_json_carries_an_event(event):
    assert msgspec.json.decode(msgspec.json.encode(event), type=type(event)) == event


def test_a_request_can_go_to_another_process(edit):
    ui = edit()
    ui.held.add("stroke")
    ui.drag(0)
    (design,) = pickle.loads(pickle.dumps(ui.job("stroke").request)).answers(Budget())
    assert design.puzzle.regions == ((0,),)

import threading
from dataclasses import replace

import pytest

from starbattle3d.editor.spec import Action, Design, Outcome, Overlay, Stroke, Tool
from starbattle3d.errors import InputError
from starbattle3d.meshes.recipes import geometry_recipe
from starbattle3d.session.edit.controller import EditMode
from starbattle3d.session.edit.editing import Editing
from starbattle3d.session.storage.store import Store
from starbattle3d.support.bits import mask_of, members
from tests.session.frontend import HeldWorker, RecordedMessages
from tests.support import SMALL_TEXT, read_one


def flip(design, stroke, values):
    if stroke.secondary:
        raise InputError("the right button does nothing")
    return replace(design, target=design.target ^ mask_of(stroke.cells))


FLIP = Tool("Flip", "", flip)
PROPOSE = Action(
    "Propose", "", lambda design, *_: Outcome(replace(design, target=1 << 9), "Well?", Overlay())
)


@pytest.fixture
def banner():
    return RecordedMessages()


@pytest.fixture
def store(home):
    store = Store(home, pytest.fail)
    yield store
    store.flush()


@pytest.fixture
def mode(banner, store):
    mode = EditMode(banner, store, Editing(Design(read_one(SMALL_TEXT))), HeldWorker())
    mode.take_tool(FLIP)
    yield mode
    mode.strokes.close()


def drag(mode, *cells):
    mode.begin_stroke(Stroke(cells[:1]))
    for length in range(2, len(cells) + 1):
        mode.extend_stroke(Stroke(cells[:length]))


def target(mode):
    mode.strokes.finish()
    return list(members(mode.design.target))


def test_a_press_and_its_drag_are_one_saved_step(mode, store):
    drag(mode, 0, 1, 2)
    drag(mode, 2, 3)
    assert target(mode) == [0, 1, 3]
    assert store.last_draft().design.target == mask_of([0, 1, 3])
    mode.undo()
    assert target(mode) == [0, 1, 2]
    mode.undo()
    assert (target(mode), mode.editing.can_undo) == ([], False)


def test_a_slow_tool_skips_to_the_longest_version_of_each_stroke(mode):
    gate, given = threading.Event(), []

    def slow(design, stroke, values):
        gate.wait(30)
        given.append(stroke.cells)
        return flip(design, stroke, values)

    mode.take_tool(replace(FLIP, apply=slow))
    drag(mode, 0, 1, 2)
    drag(mode, 5, 6)
    gate.set()
    assert (target(mode), given) == ([0, 1, 2, 5, 6], [(0,), (0, 1, 2), (5, 6)])


def test_a_refusal_is_shown_and_changes_nothing(mode, banner):
    mode.begin_stroke(Stroke((0,), secondary=True))
    assert (target(mode), mode.editing.can_undo) == ([], False)
    assert (banner.text, banner.tone) == ("The right button does nothing.", "warning")


def test_undo_and_a_change_of_tool_end_the_stroke_but_a_press_does_not(mode):
    ended = []
    mode.interrupted.append(lambda: ended.append(target(mode)))
    drag(mode, 0)
    mode.take_tool(FLIP)
    drag(mode, 1)
    mode.undo()
    assert ended == [[0], [0, 1]]


@pytest.mark.parametrize(("answer", "kept"), [("Accept", [9]), ("Reject", [0]), ("undo", [0])])
def test_a_proposal_reaches_the_draft_only_when_accepted(mode, banner, answer, kept):
    drag(mode, 0)
    mode.run(PROPOSE)
    mode.worker.finish()
    assert (target(mode), mode.editing.design.target) == ([9], 1)
    (banner.buttons | {"undo": mode.undo})[answer]()
    assert (target(mode), mode.proposal, banner.text) == (kept, None, "")


def test_a_press_cancels_an_action_that_is_running(mode):
    mode.run(PROPOSE)
    drag(mode, 0)
    mode.worker.finish()
    assert (target(mode), mode.proposal) == ([0], None)


def test_returning_to_the_first_board_restores_its_clues(mode, banner):
    first = mode.design
    mode.reshape(geometry_recipe("cube-4"))
    mode.worker.finish()
    assert mode.design.puzzle.board.recipe.builder == "cube"
    assert "kept in Drafts" in banner.text
    mode.reshape(first.puzzle.board.recipe)
    mode.worker.finish()
    assert (mode.design, mode.editing.can_undo) == (first, False)

import pytest

from starbattle3d.session.play.game import Play
from starbattle3d.session.play.hint_flow import HintFlow
from starbattle3d.session.storage.store import Store
from starbattle3d.solving import Position
from starbattle3d.support.bits import mask_of
from tests.session.frontend import HeldWorker
from tests.support import ROWS_AS_REGIONS, SMALL_STARS, SMALL_TEXT, read_one

WRONG = 20


@pytest.fixture
def play():
    return Play(read_one(SMALL_TEXT))


@pytest.fixture
def flow(play, home):
    return HintFlow(play, Store(home, pytest.fail), HeldWorker())


def answered(flow, command):
    command()
    flow.worker.finish()
    return flow.page


def test_the_first_press_explains_and_the_second_makes_one_move(flow, play):
    moves = []
    flow.moved.append(lambda: moves.append(play.position))
    answered(flow, flow.hint)
    outcome = flow.explanation.offer.outcome
    assert (play.history_index, flow.button_labels[2]) == (0, "Apply (H)")
    flow.hint()
    assert (play.history_index, moves, flow.page) == (1, [play.position], outcome)
    assert (flow.button_labels, flow.worker.busy) == (("Back", "Next", "Next hint (H)"), False)


def test_the_hint_that_solves_the_puzzle_leaves_no_page(flow, play):
    for _ in range(200):
        if not play.solved:
            answered(flow, flow.hint)
    assert (play.position.placed, flow.page) == (mask_of(SMALL_STARS), None)


def test_a_second_press_during_the_search_does_not_start_it_again(flow):
    flow.hint()
    jobs = list(flow.worker.jobs)
    flow.hint()
    assert flow.worker.jobs == jobs


def test_a_new_question_replaces_the_lesson_and_any_answer_on_its_way(flow):
    answered(flow, flow.hint)
    shown = []
    flow.changed.append(lambda: shown.append(flow.page and flow.page.title))
    flow.teach()
    answered(flow, flow.check)
    assert shown == [None, None, "Right so far"]


def test_closing_drops_the_answer_on_its_way(flow):
    flow.hint()
    assert answered(flow, flow.close) is None


def test_another_puzzle_drops_the_answer_and_gets_its_own(flow):
    other = Play(read_one(ROWS_AS_REGIONS))
    flow.show_solution()
    flow.go_onward()
    assert answered(flow, lambda: flow.start(other)) is None
    flow.show_solution()
    assert other.puzzle.is_solved(answered(flow, flow.go_onward).position)


@pytest.mark.parametrize("command", [HintFlow.show_solution, HintFlow.replay])
def test_the_answer_is_shown_and_counted_only_after_a_yes(flow, play, command):
    for _ in range(2):
        command(flow)
        flow.turn_page(1)
    assert (flow.page.position, flow.worker.busy, play.attempt.hints) == (None, False, 0)
    flow.close()
    assert answered(flow, flow.go_onward) is None
    command(flow)
    answered(flow, flow.go_onward)
    assert flow.explanation.pages[-1].position == Position(mask_of(SMALL_STARS))
    assert play.attempt.hints == 1


def test_pages_stop_at_both_ends(flow):
    flow.replay()
    first = answered(flow, flow.go_onward)
    flow.turn_page(-1)
    assert (flow.page, flow.can_turn(-1), flow.button_labels) == (
        first,
        False,
        ("Back", "Next", ""),
    )
    for page in *flow.explanation.pages[1:], flow.explanation.pages[-1]:
        flow.go_onward()
        assert flow.page is page


def test_mistakes_can_be_cleared_only_once_they_are_shown(flow, play):
    play.move_to(Position(1 << WRONG))
    play.move_to(Position(1 << WRONG | 1 << SMALL_STARS[0]))
    answered(flow, flow.hint)
    assert flow.button_labels == ("", "Show where", "Go back (H)")
    flow.go_onward()
    assert (flow.page.highlights.wrong, flow.button_labels[1]) == (1 << WRONG, "Clear (C)")
    flow.go_onward()
    assert play.position == Position(1 << SMALL_STARS[0])

from dataclasses import replace

import pytest

from starbattle3d.drawing import palette
from starbattle3d.formats import library
from starbattle3d.session.events import Finished, Pointed
from starbattle3d.session.play.events import Opened
from starbattle3d.solving import Position, grade
from starbattle3d.support.bits import mask_of
from starbattle3d.support.budget import Budget
from tests.session.player import Player
from tests.support import ROWS_AS_REGIONS, SMALL_STARS, SMALL_TEXT, read_one

WRONG = 20


@pytest.fixture
def ui(home):
    return Player(home, read_one(SMALL_TEXT))


def test_the_first_press_explains_and_the_second_makes_one_move(ui):
    assert not ui.give("hint").moved
    outcome = ui.controller.hints.explanation.offer.outcome
    assert (ui.play.history_index, ui.labels[2]) == (0, "Apply (H)")
    assert ui.give("hint").moved
    assert (ui.play.history_index, ui.controller.page) == (1, outcome)
    assert (ui.labels, ui.screen.jobs) == (("Back", "Next", "Next hint (H)"), ())
    assert ui.screen.subject
    assert (ui.give("undo").hint, ui.screen.subject, ui.play.position) == (None, None, Position())


def test_the_hint_that_solves_the_puzzle_leaves_no_page(ui):
    for _ in range(200):
        if not ui.play.solved:
            ui.give("hint")
    assert (ui.play.position.placed, ui.screen.hint) == (mask_of(SMALL_STARS), None)
    assert ui.screen.message.text.endswith(" hints.")


def test_a_second_press_during_the_search_does_not_start_it_again(ui):
    ui.holding = True
    (job,) = ui.give("hint").jobs
    assert ui.give("hint").jobs == (job,)


def test_a_new_question_replaces_the_hint_and_any_answer_on_its_way(ui):
    picture = ui.give("hint").picture
    ui.holding = True
    rules = ui.give("how_to_play").jobs
    ui.give("check")
    assert (ui.finish(rules).hint.waiting, ui.screen.picture is picture) == (True, True)
    assert ui.finish().hint.title == "Right so far"


@pytest.mark.parametrize("overtaking", ["escape", "close_hint", "errors", "begin_trial", "a click"])
def test_an_answer_that_is_overtaken_is_dropped_and_not_counted(ui, overtaking):
    ui.holding = True
    late = ui.give("hint").jobs
    screen = ui.click(WRONG) if overtaking == "a click" else ui.give(overtaking)
    assert (screen.jobs, ui.finish(late).hint, ui.play.attempt.hints) == ((), None, 0)


def test_pointing_and_notes_leave_a_question_and_its_answer_alone(ui):
    ui.holding = True
    ui.give("hint tool:colour")
    ui.click(3)
    subject = ui.finish().subject
    ui.click(4)
    assert (len(ui.play.notes), ui.labels[2]) == (2, "Apply (H)")
    assert ui.send(Pointed(5)).subject is subject


def test_a_search_that_gives_up_says_why(ui):
    ui.holding = True
    (job,) = ui.give("hint").jobs
    card = ui.send(Finished(job.id, "time ran out")).hint
    assert (card.text, ui.screen.jobs) == ("The search gave up: time ran out.", ())
    assert ui.play.attempt.hints == 0


def test_another_puzzle_drops_the_answer_and_gets_its_own(ui):
    other, ui.holding = read_one(ROWS_AS_REGIONS), True
    late = ui.give("solution onward").jobs
    assert ui.send(Opened(other)).started
    assert ui.finish(late).hint is None
    ui.give("solution onward")
    ui.finish()
    assert other.is_solved(ui.controller.position)


@pytest.mark.parametrize("command", ["solution", "replay"])
def test_the_answer_is_shown_only_after_a_yes_and_leaves_progress_alone(ui, command):
    ui.click(WRONG)
    ui.give(f"{command} next_page {command} next_page")
    assert (ui.controller.position, ui.play.attempt.hints) == (Position(1 << WRONG), 0)
    assert ui.give("escape onward").hint is None
    ui.give(f"{command} onward")
    ui.give("next_page " * len(ui.controller.hints.explanation.pages))
    assert (ui.controller.position, ui.play.attempt.hints) == (Position(mask_of(SMALL_STARS)), 1)
    assert ui.click(0).prompt.startswith("This is not your position")
    ui.give("begin_trial escape")
    assert ui.controller.position == Position(1 << WRONG)
    assert (len(ui.play.history), ui.play.ever_solved) == (1, False)
    ui.store.flush()
    assert ui.store.last_played().attempt.hints == 1


def test_pages_stop_at_both_ends(ui):
    first = ui.give("replay onward").hint
    assert ui.give("previous_page").hint == first
    assert (first.buttons[0].command, ui.labels) == ("", ("Back", "Next", ""))
    pages = ui.controller.hints.explanation.pages
    for page in *pages[1:], pages[-1]:
        ui.give("onward")
        assert ui.controller.page is page
    assert not ui.screen.hint.buttons[1].command


def test_mistakes_can_be_cleared_only_once_they_are_shown(ui):
    ui.click(WRONG, SMALL_STARS[0])
    ui.give("hint")
    assert ui.labels == ("", "Show where", "Go back (H)")
    ui.press("Show where")
    assert ui.controller.page.highlights.wrong == 1 << WRONG
    ui.press("Clear (C)")
    assert ui.play.position == Position(1 << SMALL_STARS[0])


def test_a_mistake_is_told_shown_and_taken_back(ui):
    ui.click(SMALL_STARS[0])
    assert ui.give("check").hint.title == "Right so far"
    ui.click(WRONG)
    ui.click(4, click="secondary")
    mistaken = ui.play.position
    assert ui.give("hint").hint.title == "There is a mistake"
    assert not ui.shows(palette.ERROR)
    ui.press("Show where")
    assert ui.shows(palette.ERROR)
    ui.press("Go back (H)")
    assert ui.play.position == Position(1 << SMALL_STARS[0])
    ui.give("undo")
    assert ui.play.position == mistaken


def test_a_proof_can_be_followed_back_and_forth_before_and_after_its_move(home):
    expert = next(e for e in library().values() if e.difficulty == "expert").load()
    before = grade(expert.ladder(), Budget(), "hard").position
    ui = Player(home, replace(expert, progress=before))
    texts = [ui.give("hint").hint.text]
    while ui.screen.hint.buttons[1].command:
        assert not ui.shows(palette.CONCLUDED) or "uppos" in ui.screen.hint.title
        texts.append(ui.give("next_page").hint.text)
    assert len(texts) > 3
    assert ui.shows(palette.CONCLUDED)
    assert ui.play.position == before
    ui.give("hint")
    assert ui.play.position != before
    for text in texts[-2::-1]:
        assert (ui.give("previous_page").hint.text, ui.controller.position) == (text, before)


def test_the_rules_are_taught_on_the_board_and_lead_to_a_first_hint(ui):
    ui.give("how_to_play")
    titles = []
    while ui.labels[1]:
        titles.append(ui.screen.hint.title)
        ui.give("next_page")
    assert titles == ["Regions", "Lines", "Stars never touch"]
    assert not ui.play.history
    ui.press("Hint (H)")
    assert ui.labels[2] == "Apply (H)"

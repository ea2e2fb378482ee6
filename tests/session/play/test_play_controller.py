from dataclasses import replace

import pytest

from starbattle3d.builders import recipe_for
from starbattle3d.drawing import palette
from starbattle3d.games import GenerateRequest, game_named
from starbattle3d.games.moonlight.puzzle import Moonlight
from starbattle3d.games.notes import Group, Tint, Trial
from starbattle3d.session.events import DigitTyped, Pointed
from starbattle3d.session.play.events import Opened, OptionChanged, PresenceChanged
from starbattle3d.session.play.note_tools import BoundChosen, PinChosen
from starbattle3d.session.storage.store import Store
from starbattle3d.solving import Position
from starbattle3d.support.bits import mask_of
from starbattle3d.support.budget import Budget
from tests.session.player import Player
from tests.support import SMALL_STARS, SMALL_TEXT, answer, board_for, read_one

SMALL = read_one(SMALL_TEXT)


@pytest.fixture
def ui(home):
    return Player(home, SMALL)


@pytest.fixture
def sky(home):
    return Player(home, Moonlight(board=board_for("square-7"), moons=()))


def made(game, geometry):
    puzzle = game_named(game).generate(GenerateRequest(recipe_for(geometry), 1), Budget())
    return puzzle, answer(puzzle)


@pytest.mark.parametrize(("game", "geometry"), [("akari", "cube-4"), ("moonlight", "square-7")])
def test_a_puzzle_is_solved_by_clicking(home, game, geometry):
    puzzle, solution = made(game, geometry)
    ui = Player(home, puzzle)
    for spot in solution:
        piece, cell = divmod(spot, len(puzzle.board))
        if not ui.play.position.placed >> spot & 1:
            assert ui.screen.message is None
            ui.click(cell, click=("primary", "secondary")[piece])
    assert ui.play.solved
    assert ui.screen.message.tone == "success"
    ui.store.flush()
    assert Store(home, pytest.fail).resume(puzzle).solved


def test_a_solved_puzzle_takes_no_click_and_says_so_when_it_opens(ui):
    solved = ui.click(*SMALL_STARS).message
    assert (ui.click(SMALL_STARS[0]).message is solved, ui.play.solved) == (True, True)
    assert ui.give("escape").message is None
    assert ui.send(Opened(SMALL)).message.text.startswith("Solved in")
    assert (ui.press("Play again").message, ui.play.position) == (None, Position())
    assert ui.give("undo").message.tone == "success"


def test_the_picture_is_the_same_object_until_something_changes(ui):
    picture = ui.send(Pointed(3)).picture
    assert ui.send(Pointed(3), PresenceChanged(False)).picture is picture
    assert ui.give("undo keep_trial next_page").picture is picture
    assert ui.send(OptionChanged("show_lines", False)).picture is not picture


def test_the_clock_runs_only_while_the_player_is_present(ui):
    ui.click(3)
    for present in False, True:
        ui.send(PresenceChanged(present))
        assert ui.play.clock.running == present


def test_the_keys_steer_the_cursor_until_they_give_it_back(ui):
    assert not ui.give("click").moved
    assert "by_keys" in ui.send(Pointed(7, by_keys=True), Pointed(3)).conditions
    ui.give("click")
    ui.send(Pointed(None, by_keys=True))
    ui.give("right_click")
    assert ui.play.position == Position(1 << 7, 1 << 3)
    ui.give("middle_click")
    assert ui.play.position == Position(1 << 7)


def test_commands_are_offered_only_when_they_can_be_given(ui):
    assert ui.screen.conditions == {"playable"}
    assert ui.give("begin_trial").conditions == {"playable", "can_undo", "in_trial"}
    assert ui.give("refute_trial").tools.trials == 1
    assert "trial_has_piece" in ui.click(6).conditions
    assert ui.screen.prompt.startswith("These moves are a trial")
    assert ui.give("refute_trial").conditions == {"playable", "can_undo"}
    assert ui.play.position == Position(0, 1 << 6)
    assert "can_redo" in ui.give("undo").conditions


def test_esc_closes_a_hint_then_drops_the_chosen_cells_and_then_the_tool(ui):
    ui.give("tool:group")
    ui.click(0)
    ui.give("hint")
    states = [ui.give("escape").tools[:3] for _ in range(3)]
    assert states == [("group", 0, True), ("group", 0, False), ("pieces", 0, False)]
    assert ui.give("tool:dot tool:dot").checked == {"board", "tool:pieces"}


def test_the_error_view_and_a_hint_never_show_together(ui):
    ui.click(0, 1)
    assert ui.give("hint errors").hint is None
    assert ("errors" in ui.screen.checked, "touching" in ui.screen.prompt) == (True, True)
    assert "board" in ui.give("hint").checked


def test_notes_are_written_saved_and_cleared_but_a_trial_stays(ui):
    ui.give("begin_trial tool:colour")
    ui.send(DigitTyped(5), DigitTyped(9), BoundChosen("at most"))
    ui.stroke(0, 1)
    ui.give("tool:group")
    ui.click(5, 6)
    ui.send(DigitTyped(2))
    written = {Trial(1), Tint(0, 4), Tint(1, 4), Group((5, 6), 2, "at most")}
    assert ui.store.resume(SMALL).notes == written
    ui.give("tool:pin")
    row = ui.click(7).pins[0]
    assert row.label == "Pin row 2: 0 of 1, 5 open"
    assert ui.send(PinChosen(row.pin)).status == "Pinned: 1 line needs 1 more star"
    assert ("pinned" in ui.screen.conditions, ui.screen.pins) == (True, ())
    assert ui.click(7).pins[0].label.startswith("Unpin row 2")
    ui.give("unpin")
    assert ui.play.notes == written
    ui.give("clear_notes")
    assert ui.play.notes == {Trial(1)}


def test_conflicts_show_at_once_unless_that_is_switched_off(ui):
    ui.click(0)
    assert not ui.shows(palette.ERROR)
    ui.click(6)
    assert ui.shows(palette.ERROR)
    ui.send(OptionChanged("show_conflicts", False))
    assert not ui.shows(palette.ERROR)


@pytest.mark.parametrize("swaps", [0, 1, 2])
def test_the_player_chooses_between_saved_and_pasted_marks(ui, swaps):
    assert ui.click(1).choice is None
    ui.send(Opened(replace(SMALL, progress=Position(1 << 9))))
    for _ in range(swaps):
        ui.press("Show the other")
    shown = ui.controller.position
    assert shown == Position(1 << (9 if swaps == 1 else 1))
    assert ("shows the other" in ui.screen.choice.text) == (swaps == 1)
    assert (ui.press("Keep this one").choice, ui.play.position) == (None, shown)
    assert "playable" in ui.screen.conditions


def test_a_digit_removes_and_restores_a_candidate(sky):
    sky.send(Pointed(8, by_keys=True), DigitTyped(2), DigitTyped(3))
    assert sky.play.position == Position(0, 1 << 49 + 8)
    sky.send(DigitTyped(2))
    assert sky.play.position == Position()


def test_a_stroke_sweeps_the_kind_of_button_that_it_starts_on(sky):
    def sweep(*cells, button=0):
        sky.stroke(*cells, button=button)
        return sky.play.position

    assert sweep(8, 9, 10, 11) == Position(0, mask_of(range(8, 12)))
    assert sweep(9, 10) == Position(0, mask_of([8, 11]))
    assert sweep(3, 10, 17, button=1) == Position(0, mask_of([8, 11, 52, 59, 66]))
    sky.give("undo undo undo")
    assert (sky.play.position, sky.play.can_undo) == (Position(), False)
    # The row's last star follows on, unless the sweep goes on to take that one too.
    assert sweep(*range(6)).placed == 1 << 6
    sky.give("undo")
    assert (sweep(*range(7)), sky.play.history_index) == (Position(0, mask_of(range(7))), 1)


def test_follow_on_is_part_of_the_move_and_can_be_switched_off(sky):
    sky.click(0)
    assert sky.play.position.crossed == mask_of([*range(1, 7), *range(7, 50, 7)])
    sky.give("undo")
    assert (sky.play.position, sky.play.can_undo) == (Position(), False)
    sky.send(OptionChanged("follow_on", False))
    sky.click(0)
    assert sky.play.position == Position(1)


@pytest.mark.parametrize("game", ["akari", "moonlight"])
def test_one_check_shows_a_mistake_and_the_next_clears_it(home, game):
    puzzle, solution = made(game, "square-7")
    ui = Player(home, puzzle)
    ui.click(solution[0])
    right = ui.play.position
    ui.click(solution[1], click="secondary", button=0 if puzzle.button_places else None)
    mistaken = ui.play.position
    assert not ui.shows(palette.ERROR)
    ui.give("check")
    assert (ui.play.position, ui.shows(palette.ERROR)) == (mistaken, True)
    ui.give("check")
    assert (ui.play.position, ui.shows(palette.ERROR)) == (right, False)
    ui.give("undo")
    assert ui.play.position == mistaken


def test_a_hint_gives_its_code_and_outlines_the_cell(home):
    ui = Player(home, made("moonlight", "square-7")[0])
    assert ui.give("hint").hint.title == "Beside the moon (Alg_0), 1 of 2"
    assert ui.shows(palette.AIMED)
    assert ui.shows(palette.SURROUND)
    ui.give("hint")
    assert ui.play.position.crossed
    assert ui.shows(palette.CONCLUDED_GREEN)

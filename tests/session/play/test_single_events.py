"""One key does one thing, and the screen tells of it once."""

import pytest

from starbattle3d.games.moonlight.puzzle import Moonlight
from starbattle3d.session.events import DigitTyped, Pointed
from starbattle3d.solving import Position
from tests.session.player import Player
from tests.support import SMALL_TEXT, board_for, read_one


@pytest.mark.parametrize(("digit", "crossed"), [(0, 0), (1, 1 << 8), (2, 1 << 36 + 8), (3, 0)])
def test_only_the_digit_of_a_button_switches_it(home, digit, crossed):
    ui = Player(home, Moonlight(board=board_for("square-6"), moons=()))
    ui.send(Pointed(8, by_keys=True), DigitTyped(digit))
    assert ui.play.position == Position(0, crossed)


def test_pages_turn_one_at_a_time(home):
    ui = Player(home, read_one(SMALL_TEXT))
    first = ui.give("how_to_play").hint.text
    assert ui.give("next_page").hint.text != first
    assert ui.give("previous_page").hint.text == first


def test_a_start_and_a_move_are_told_only_when_they_happen(home):
    ui = Player(home, read_one(SMALL_TEXT))
    screens = ui.screen, ui.click(1), ui.send(Pointed(2))
    assert [(s.started, s.moved) for s in screens] == [(True, False), (False, True), (False, False)]

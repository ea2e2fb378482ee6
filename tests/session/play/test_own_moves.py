"""A play tells the player's own moves from those that followed, also through trials."""

import pytest
from msgspec.structs import replace

from starbattle3d.games.moonlight import Moonlight
from starbattle3d.games.notes import Tint
from starbattle3d.session.play.game import Play
from starbattle3d.solving import Position
from starbattle3d.support.bits import mask_of
from tests.support import SMALL_STARS, SMALL_TEXT, board_for, read_one

STARS = read_one(SMALL_TEXT)
SKY = Moonlight(board=board_for("square-6"), moons=((35, 0),))
STAR_BUTTON = 0


def ruled_out_by(star):
    """The other stars of its row and column, and the cloud of its cell."""
    in_line = (cell for cell in range(35) if cell // 6 == star // 6 or cell % 6 == star % 6)
    return mask_of({*in_line, 36 + star} - {star})


def forcing_play():
    """Row 1 can have its star only on cell 0 or 1, so a star on cell 6 forces one on cell 1."""
    play = Play(SKY)
    for cell in range(2, 6):
        play.click(cell, "secondary", STAR_BUTTON)
    return play


def test_the_marks_of_every_earlier_piece_still_count_as_followed():
    play = Play(SKY)
    assert play.followed() == 0
    play.click(0)
    play.click(14)
    assert play.followed() == ruled_out_by(0) | ruled_out_by(14)
    play.click(0)
    assert play.position == Position(1 << 14, ruled_out_by(14))


@pytest.mark.parametrize("stored_forced", [True, False])
def test_a_forced_piece_is_followed_even_in_the_files_of_earlier_releases(stored_forced):
    play = forcing_play()
    play.click(6)
    if not stored_forced:
        play = Play(SKY, [replace(change, forced=()) for change in play.history], 5)
    own_marks = mask_of(range(2, 6))
    assert play.followed() == (ruled_out_by(6) | ruled_out_by(1) | 1 << 1) & ~own_marks


def test_a_mark_that_forces_a_piece_is_the_players_own_and_outlasts_that_piece():
    play = forcing_play()
    play.click(20)
    play.click(1, "secondary", STAR_BUTTON)
    assert play.position.placed == mask_of([0, 20])
    play.click(0, follow_on=False)
    assert play.position == Position(1 << 20, mask_of(range(1, 6)) | ruled_out_by(20))


def test_a_trials_follow_on_moves_are_counted_apart_and_go_with_it():
    play = Play(SKY)
    play.click(0)
    play.begin_trial()
    play.click(14)
    assert play.followed() == ruled_out_by(0)
    assert play.followed(with_trials=True) == ruled_out_by(0) | ruled_out_by(14)
    play.discard_trial(rule_out=True)
    assert play.position == Position(1 << 0, ruled_out_by(0) | 1 << 14)
    assert play.followed() == ruled_out_by(0)


def test_a_trial_supposes_the_piece_that_was_chosen_and_not_the_one_it_forced():
    play = forcing_play()
    play.begin_trial()
    play.click(6)
    assert (play.position.placed, play.supposed) == (mask_of([1, 6]), 1 << 6)


@pytest.mark.parametrize(
    ("moves", "supposed"),
    [
        ([], 0),
        ([Position(1 | 4, 2)], 4),
        ([Position(1 | 4, 2), Position(1 | 4 | 8, 2)], 4),
        ([Position(1 | 4, 2), Position(1 | 8, 2)], 0),
        ([Position(1, 2 | 4), Position(1 | 8, 2 | 4)], 0),
        ([Position(1 | 4 | 8, 2)], 0),
    ],
)
def test_a_failed_trial_rules_out_its_first_move_only_if_that_is_one_piece(moves, supposed):
    play = Play(STARS)
    play.make(Position(1, 2))
    assert play.supposed == 0
    play.begin_trial()
    for position in moves:
        play.make(position)
    assert play.supposed == supposed
    play.discard_trial(rule_out=True)
    assert play.position == Position(1, 2 | supposed)


def test_a_resumed_play_keeps_its_tick_and_its_last_move():
    play = Play(STARS)
    play.make(Position(mask_of(SMALL_STARS)))
    play.click(1)
    resumed = Play(STARS, play.history, play.history_index, ever_solved=play.ever_solved)
    assert (resumed.solved, resumed.completion) == (False, "solved")
    resumed.write(frozenset({Tint(0, 0)}), continuing=True)
    assert resumed.position == play.position


def test_a_play_has_been_somewhere_only_with_the_notes_that_it_had_there():
    play = Play(STARS)
    play.click(1)
    play.write(frozenset({Tint(0, 0)}))
    assert play.has_been_at(Position(1 << 1), frozenset({Tint(0, 0)}))
    assert not play.has_been_at(Position(1 << 1), frozenset({Tint(0, 1)}))

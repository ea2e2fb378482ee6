"""Two lots of progress on one puzzle: one continues the other, or else the player chooses."""

from dataclasses import replace

import pytest

from starbattle3d.session.storage.store import Store
from starbattle3d.solving import Position
from starbattle3d.support.bits import mask_of, members
from tests.support import SMALL_TEXT, read_one

PUZZLE = read_one(SMALL_TEXT)


def clicked(store, play, cells):
    for cell in cells:
        play.click(cell)
    store.save(play)
    store.flush()


def pasted(home, saved, other):
    store = Store(home, pytest.fail)
    clicked(store, store.resume(PUZZLE), saved)
    clicked(store, store.resume(replace(PUZZLE, progress=Position(mask_of(other)))), [])


def in_two_windows(home, saved, other):
    stores = Store(home, pytest.fail), Store(home, pytest.fail)
    plays = [store.resume(PUZZLE) for store in stores]
    for store, play, cells in zip(stores, plays, (other, saved), strict=True):
        clicked(store, play, cells)


@pytest.mark.parametrize("meet", [pasted, in_two_windows])
@pytest.mark.parametrize(
    ("saved", "other", "stars"),
    [
        ([1], [9, 1], [1, 9]),
        ([9, 1], [1], [1, 9]),
        ([], [9], [9]),
        ([1, 3, 3, 9], [1, 3], [1, 9]),
        ([1, 3, 3], [1, 3], [1]),
    ],
)
def test_progress_that_continues_the_other_is_taken_unasked(home, meet, saved, other, stars):
    meet(home, saved, other)
    play = Store(home, pytest.fail).last_played()
    assert (members(play.position.placed), play.other_plays) == (stars, {})


@pytest.mark.parametrize("meet", [pasted, in_two_windows])
@pytest.mark.parametrize("take_rival", [False, True])
def test_different_progress_waits_for_one_choice(home, meet, take_rival):
    meet(home, [1, 12], [1, 9])
    for _ in range(2):
        store = Store(home, pytest.fail)
        play = store.last_played()
        ((name, other_play),) = play.other_plays.items()
        assert (play.position.placed, other_play.position.placed) == (
            mask_of([1, 12]),
            mask_of([1, 9]),
        )
        play.count_hint()
        clicked(store, play, [])
    store.choose(play, name, take_rival)
    play = Store(home, pytest.fail).last_played()
    assert (members(play.position.placed), play.other_plays) == ([1, 9 if take_rival else 12], {})
    assert play.attempt.hints == 2

"""What the store and the logbook make of progress that is new, old, damaged or from the future."""

import json
import shutil
from pathlib import Path

import pytest

from starbattle3d.formats import library
from starbattle3d.session.options import Options
from starbattle3d.session.play.clock import Clock
from starbattle3d.session.play.game import Play
from starbattle3d.session.play.success import success_message
from starbattle3d.session.storage.logbook import how_it_went, read_logbook
from starbattle3d.session.storage.store import Store
from starbattle3d.solving import Position
from starbattle3d.support.bits import mask_of
from tests.support import SMALL_STARS, SMALL_TEXT, answer, read_one

PUZZLE = read_one(SMALL_TEXT)


def stored(home, play, **changes):
    """Saves the play, and then changes some fields of its file."""
    store = Store(home, pytest.fail)
    store.save(play)
    store.flush()
    path = home / "progress" / f"{play.puzzle.identity}.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | changes))
    return path


def solve(play, seconds):
    play.restart()
    play.clock = Clock(seconds, lambda: 0.0)
    play.make(Position(mask_of(SMALL_STARS)))
    return play


def test_only_the_first_start_is_new(home):
    store = Store(home, pytest.fail)
    assert store.is_new
    store.set_options(Options())
    store.flush()
    assert not Store(home, pytest.fail).is_new


@pytest.mark.parametrize("fault", ["version 0", "a wall", "off the board", "too many moves"])
def test_progress_that_cannot_be_right_is_set_aside_and_saving_goes_on(home, fault):
    puzzle, reports = next(e for e in library().values() if e.game == "akari").load(), []
    changes = {
        "version 0": {"version": 0},
        "a wall": {"history": [{"placed": [puzzle.walls[0]]}]},
        "off the board": {"history": [{"placed": [len(puzzle.board)]}]},
        "too many moves": {"made": 1},
    }
    path = stored(home, Play(puzzle), **changes[fault])
    content, store = path.read_bytes(), Store(home, reports.append)
    play = store.resume(puzzle)
    assert (play.history, len(reports)) == ([], 1)
    assert [aside.read_bytes() for aside in path.parent.glob("*.damaged-*")] == [content]
    play.click(answer(puzzle)[0])
    store.save(play)
    store.flush()
    assert Store(home, pytest.fail).resume(puzzle).position == play.position


def test_the_logbook_leaves_out_what_is_untouched_or_from_a_newer_release(home):
    assert read_logbook([stored(home, Play(PUZZLE))]) == []
    assert read_logbook([stored(home, solve(Play(PUZZLE), 5), version=99)]) == []


def test_the_logbook_says_how_a_puzzle_went_and_names_it(home):
    def logged(play, **changes):
        (entry,) = read_logbook([stored(home, play, **changes)])
        return entry

    entry = next(e for e in library().values() if e.game == "akari" and not e.retired)
    play = Play(entry.load())
    play.click(answer(play.puzzle)[0])
    begun, solved = logged(play, seconds=65), logged(solve(solve(Play(PUZZLE), 70), 90))
    assert how_it_went(begun) == "Begun, with 1:05 on the clock."
    assert how_it_went(solved) == "✓ Solved in 1:10."
    assert (begun.name, solved.name) == (f"#{entry.number} {begun.board}", solved.board)


def test_a_time_that_looks_the_same_is_no_new_best():
    play = solve(solve(Play(PUZZLE), 60.9), 60.1)
    assert "best" not in success_message(play)
    assert "best" in success_message(solve(play, 59.9))


def test_automatic_marks_are_on_only_for_a_new_player(home):
    assert Store(home / "new", pytest.fail).options.automatic_marks
    shutil.copytree(Path(__file__).parents[2] / "samples" / "home-v2", home / "old")
    old = Store(home / "old", pytest.fail).options
    assert (old.automatic_marks, old.one_button) == (False, False)

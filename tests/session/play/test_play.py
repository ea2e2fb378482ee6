import json
import shutil

import pytest
from hypothesis import given
from hypothesis import strategies as st

from starbattle3d.games.moonlight import Moonlight
from starbattle3d.session.options import Options
from starbattle3d.session.play.clock import Clock
from starbattle3d.session.play.game import Change, Play
from starbattle3d.session.storage.store import Store
from starbattle3d.solving import Position
from starbattle3d.support.bits import mask_of
from tests.support import SAMPLES, SMALL_STARS, SMALL_TEXT, board_for, read_one

PUZZLE = read_one(SMALL_TEXT)


@given(st.lists(st.tuples(st.sampled_from(["primary", "secondary", "middle"]), st.integers(0, 24))))
def test_undo_and_redo_retrace_every_move(moves):
    play, seen = Play(PUZZLE), [Position()]
    for move, cell in moves:
        play.click(cell, move)
        assert not play.position.placed & play.position.crossed
        if play.position != seen[-1]:
            seen.append(play.position)
    for step, positions in (play.undo, seen[-2::-1]), (play.redo, seen[1:]):
        for position in positions:
            step()
            assert play.position == position


def test_a_stroke_is_one_move_spares_stars_and_erases_from_a_mark():
    play = Play(PUZZLE)
    play.click(2)
    play.begin_stroke(0)
    play.extend_stroke([1, 2])
    play.extend_stroke([3])
    assert play.position == Position(1 << 2, mask_of([0, 1, 3]))
    play.begin_stroke(1)
    play.extend_stroke([0, 5])
    assert play.position.crossed == 1 << 3
    play.undo()
    play.undo()
    assert play.position == Position(1 << 2)


def test_a_blocked_cell_takes_nothing():
    play = Play(read_one("2 3 1\n@ 7 7\n2 2 #"))
    play.click(0)
    play.click(5, "secondary")
    assert not play.can_undo


def test_the_clock_runs_from_the_opening_to_success_while_the_player_is_there():
    now = [0]
    play = Play(PUZZLE)
    play.clock = Clock(now=lambda: now[0])
    steps = [
        lambda: play.set_present(True),
        lambda: play.click(SMALL_STARS[0]),
        lambda: play.set_present(False),
    ]
    for step in steps + [lambda s=s: play.click(s) for s in SMALL_STARS[1:]]:
        step()
        now[0] += 20
    assert play.solved
    assert str(play.clock) == "1:40"


def test_a_puzzle_that_is_only_looked_at_keeps_its_time_and_is_not_begun(home):
    play = Play(PUZZLE, seconds=30)
    play.set_present(True)
    assert play.clock.running
    again = recentred(play, home)
    assert (again.completion, str(again.clock)) == (None, "0:30")


def recentred(play, folder):
    store = Store(folder, pytest.fail)
    store.save(play)
    store.flush()
    return Store(folder, pytest.fail).resume(play.puzzle)


def test_undoing_a_restart_brings_back_the_solving_time(home):
    now = [0]
    play = Play(PUZZLE)
    play.clock = Clock(75, now=lambda: now[0])
    play.move_to(Position(mask_of(SMALL_STARS)))
    play.restart()
    now[0] += 9
    assert play.clock.seconds == 9
    later = recentred(play, home)
    for attempt in play, later:
        attempt.undo()
        assert (attempt.solved, attempt.clock.seconds, attempt.clock.running) == (True, 75, False)
    play.redo()
    assert (play.position, play.clock.seconds) == (Position(), 9)


MOONLIGHT = Moonlight(board=board_for("square-6"), moons=((35, 0),))


@pytest.mark.parametrize("follow_on", [True, False])
@pytest.mark.parametrize("removal", ["primary", "middle"])
def test_removing_a_star_spares_the_candidates_removed_by_hand(home, removal, follow_on):
    play = Play(MOONLIGHT)
    for cell, button in (3, 0), (12, 0), (0, 1):
        play.click(cell, "secondary", button, follow_on)
    by_hand = play.position
    play.click(0, follow_on=follow_on)
    play = recentred(play, home)
    play.click(0, removal, follow_on=follow_on)
    assert play.position == by_hand == Position(0, mask_of([3, 12, 36]))


def test_the_candidate_whose_removal_set_a_star_stays_removed(home):
    play = Play(MOONLIGHT)
    for cell in range(5):
        play.click(cell, "secondary", 0)
    assert play.position.placed == 1 << 5
    play = recentred(play, home)
    play.click(5)
    assert play.position == Position(0, mask_of(range(5)))


def test_a_history_that_does_not_say_who_crossed_a_spot_is_read_from_its_moves():
    star = MOONLIGHT.follow_on(Position(0, 1 << 3), Position(1, 1 << 3))
    play = Play(MOONLIGHT, [Change((), (3,)), Change.between(Position(0, 1 << 3), star)], 2)
    play.click(0)
    assert play.position == Position(0, 1 << 3)


def begun(folder, report=pytest.fail):
    store = Store(folder, report)
    play = store.resume(PUZZLE)
    play.click(1)
    play.click(0, "secondary")
    play.click(5, "secondary")
    play.undo()
    store.save(play)
    store.flush()
    return store


def test_progress_and_options_come_back(home):
    store = begun(home)
    store.set_options(Options(automatic_marks=True))
    store.flush()
    again = Store(home, pytest.fail)
    play = again.last_played()
    assert (play.puzzle, play.position, play.can_redo) == (PUZZLE, Position(2, 1), True)
    assert again.options.automatic_marks


def test_version_1_still_opens(home):
    shutil.copytree(SAMPLES / "home-v1", home)
    store = Store(home, pytest.fail)
    assert store.resume(PUZZLE).position == store.last_played().position == Position(2, 1)
    assert store.last_played().clock.seconds == 75
    assert store.options.automatic_marks


@pytest.mark.parametrize(
    "damage", [lambda t: t[:40], lambda t: t.replace("[5]", "[99]"), lambda t: "[]"]
)
def test_a_damaged_file_is_set_aside(home, damage):
    begun(home)
    (path,) = (home / "progress").iterdir()
    path.write_text(damaged := damage(path.read_text()))
    reports = []
    begun(home, reports.append)
    assert "set aside" in reports[0]
    assert [aside.read_text() for aside in path.parent.glob("*.damaged-*")] == [damaged]


def test_a_newer_file_is_left_alone(home):
    begun(home)
    (path,) = (home / "progress").iterdir()
    path.write_text(newer := json.dumps({"version": 99}))
    reports = []
    begun(home, reports.append)
    assert "Upgrade" in reports[0]
    assert path.read_text() == newer


def test_work_that_cannot_be_saved_is_kept_until_it_can(home):
    home.write_text("a file where the folder should be")
    reports = []
    store = begun(home, reports.append)
    assert len(reports) == 1
    assert "not being saved" in reports[0]
    assert store.resume(PUZZLE).position == Position(2, 1)
    home.unlink()
    store.set_options(Options())
    store.flush()
    assert Store(home, pytest.fail).last_played().position == Position(2, 1)

import datetime
import shutil
from itertools import pairwise
from pathlib import Path

import pytest

from starbattle3d.formats import numbered
from starbattle3d.session import daily
from starbattle3d.session.daily import puzzle_of_the_day
from starbattle3d.session.play.clock import Clock
from starbattle3d.session.play.game import Play
from starbattle3d.session.play.success import success_message
from starbattle3d.session.storage.logbook import read_logbook, standings, summary
from starbattle3d.session.storage.store import Store
from starbattle3d.solving import Position, grade
from starbattle3d.support.budget import Budget


def solve(play, seconds, hints=0):
    if play.solved:
        play.restart()
    if hints:
        play.count_hint()
    play.clock = Clock(seconds, lambda: 0.0)
    play.make(Position(grade(play.puzzle.ladder(), Budget(30)).position.placed))
    return success_message(play)


def test_only_a_solve_without_hints_is_praised_or_sets_a_best_time():
    play = Play(numbered("akari")[0].load())
    assert solve(play, 5, hints=1) == "Solved in 0:05, with 1 hint."
    assert solve(play, 90) == "Solved in 1:30. Well done!"
    assert solve(play, 100) == "Solved in 1:40. Well done!"
    assert solve(play, 61).endswith("Well done! That is a new best time: the old one was 1:30.")


def test_the_logbook_has_what_is_begun_and_solved(home):
    store = Store(home, pytest.fail)
    plays = [Play(entry.load()) for entry in numbered("moonlight")[:5]]
    solve(plays[0], 40)
    solve(plays[1], 60)
    solve(plays[2], 10, hints=1)
    plays[3].click(next(c for c in range(36) if plays[3].puzzle.playable >> c & 1))
    for play in plays:
        store.save(play)
    store.flush()
    (home / "progress" / "damaged.json").write_text("{")
    logbook = read_logbook(store.progress_files())
    assert [one.entry for one in logbook if one.under_way] == [numbered("moonlight")[3]]
    assert summary(logbook) == "You have solved 3 puzzles, 2 of them without hints."
    assert {summary([one]) for one in logbook if one.solves} == {
        "You have solved 1 puzzle with hints.",
        "You have solved 1 puzzle without hints.",
    }
    assert [times[3:] for times in standings(logbook)] == [(2, 40, 50)]


def test_the_logbook_reads_a_folder_of_version_1(home):
    shutil.copytree(Path(__file__).parents[2] / "samples" / "home-v1", home)
    store = Store(home, pytest.fail)
    logbook = read_logbook(store.progress_files())
    assert logbook
    for logged in logbook:
        play = store.resume(logged.item.load())
        assert (logged.solves, logged.under_way) == (play.solves, not play.solved)


def test_each_day_has_another_board_and_no_retired_puzzle():
    days = [datetime.date(2027, 12, 1) + datetime.timedelta(n) for n in range(120)]
    entries = [puzzle_of_the_day(day) for day in days]
    assert all(one.geometry != other.geometry for one, other in pairwise(entries))
    assert not any(entry.retired for entry in entries)
    assert len({entry.id for entry in entries}) > 100


def test_a_days_puzzle_stays_while_other_puzzles_and_boards_come_and_go(monkeypatch):
    days = [datetime.date(2027, 12, 1) + datetime.timedelta(n) for n in range(60)]
    before = {day: puzzle_of_the_day(day) for day in days}
    kept = [entry for entry in numbered("star-battle")[::2] if entry.geometry != "cube-4"]
    monkeypatch.setattr(daily, "numbered", lambda _: kept)
    unchanged = [day for day in days if puzzle_of_the_day(day) == before[day]]
    assert unchanged == [day for day in days if before[day] in kept] != []

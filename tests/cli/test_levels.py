import io
from dataclasses import replace

import pytest

from starbattle3d.cli.output import with_progress
from starbattle3d.games import LevelMissedError, games
from tests.support import ROWS_AS_REGIONS, SMALL_LINK, SMALL_STARS, SMALL_TEXT, read_one

GENERATE = "generate", "star-battle", "--geometry", "square-8", "--seed", 1, "--json"


def test_grade_gives_steps_whose_conclusions_are_the_solution(run):
    outcome = run("grade", SMALL_LINK, "--json")
    (record,) = outcome.records
    assert (outcome.status, record["solved"]) == (0, True)
    placed = [cell for step in record["steps"] for cell in step["conclusion"]["place"]["stars"]]
    assert sorted(placed) == record["solution"]["stars"] == SMALL_STARS
    for step in record["steps"]:
        assert step["technique"]
        assert step["reason"]["cells"] or step["reason"]["units"]
    assert record["steps"][0]["text"] in run("grade", SMALL_LINK, "--steps").out


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        ([ROWS_AS_REGIONS], "stuck"),
        (["2 2 1\n1 1\n2 2"], "none"),
        ([SMALL_LINK, "--timeout", "1e-9"], "timeout"),
    ],
)
def test_what_is_not_solved_has_no_level(run, arguments, status):
    outcome = run("grade", *arguments, "--json")
    (record,) = outcome.records
    assert (outcome.status, record["status"]) == (1, status)
    assert (record["solved"], record["difficulty"]) == (False, None)


def test_list_gives_the_level_that_grade_does(run):
    entry = run("list", "--json").records[0]
    (graded,) = run("grade", entry["id"], "--json").records
    assert (entry["difficulty"], entry["score"]) == (graded["difficulty"], graded["score"])


@pytest.mark.parametrize("level", ["easy", "hard"])
def test_generate_makes_the_level_asked(run, tmp_path, level):
    (made,) = run(*GENERATE, "--difficulty", level, "-o", tmp_path).records
    assert run("grade", made["file"], "--json").records[0]["difficulty"] == level


def test_a_missed_level_is_written_only_on_request(run, tmp_path, monkeypatch):
    def miss(order, budget):
        raise LevelMissedError("missed", replace(read_one(SMALL_TEXT), difficulty="medium"))

    monkeypatch.setitem(games(), "star-battle", replace(games()["star-battle"], make=miss))
    command = *GENERATE, "--difficulty", "expert", "-o", tmp_path
    outcome = run(*command)
    assert (outcome.status, outcome.records[0]["nearest"]) == (1, "medium")
    assert "medium" in outcome.err
    assert not list(tmp_path.iterdir())
    assert run(*command, "--accept-nearest").status == 0
    assert len(list(tmp_path.iterdir())) == 1


def test_an_interrupted_batch_keeps_what_is_finished(run, tmp_path, monkeypatch):
    make = games()["star-battle"].make

    def make_two(order, budget):
        if order.seed > 2:
            raise KeyboardInterrupt
        return make(order, budget)

    monkeypatch.setitem(games(), "star-battle", replace(games()["star-battle"], make=make_two))
    assert run(*GENERATE, "--count", 5, "--jobs", 1, "-o", tmp_path).status == 130
    assert len(list(tmp_path.iterdir())) == 2


@pytest.mark.parametrize("terminal", [False, True])
def test_progress_shows_only_on_a_terminal(monkeypatch, terminal):
    class Stream(io.StringIO):
        def isatty(self):
            return terminal

    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr("sys.stderr", stream := Stream())
    assert list(with_progress("abc", 3, "Generating")) == ["a", "b", "c"]
    assert ("2/3" in stream.getvalue()) == terminal

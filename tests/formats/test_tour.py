import json
from itertools import pairwise
from typing import get_args

import pytest

import starbattle3d
from starbattle3d.builders import presets
from starbattle3d.builders.builder import Family
from starbattle3d.cli import main
from starbattle3d.formats import numbered
from starbattle3d.formats.tour import next_on_tour, tour
from starbattle3d.games import games
from starbattle3d.games.answers import answer_key
from starbattle3d.session.hints.tutor import Tutor
from starbattle3d.session.play.game import Play
from starbattle3d.solving import decide, grade
from starbattle3d.support.budget import Budget


def answer(puzzle):
    verdict = decide(puzzle.model(), Budget())
    assert verdict.status == "unique"
    return answer_key(puzzle, verdict.solutions[0])


@pytest.mark.parametrize("entry", tour(), ids=lambda entry: entry.id)
def test_hints_alone_solve_each_stop_by_human_steps_of_its_level(entry):
    puzzle = starbattle3d.load(entry.id)
    result = grade(puzzle.ladder(), Budget())
    assert (result.solved, result.level, result.score) == (True, entry.difficulty, entry.score)
    assert all(step.is_human for step in result.steps)
    play, tutor = Play(puzzle), Tutor(puzzle)
    while not play.solved:
        offer = tutor.hint(play.positions(), Budget()).offer
        assert offer.label == "Apply"
        play.move_to(offer.position)
    assert answer_key(puzzle, play.position.placed) == answer(puzzle)
    assert puzzle.scenery.colours or not puzzle.scenery.regions


def test_no_stop_has_the_answer_of_another_listed_puzzle():
    for game, board in {(entry.game, entry.geometry) for entry in tour()}:
        stops = [e for e in tour() if (e.game, e.geometry) == (game, board)]
        listed = [e for e in numbered(game) if e.geometry == board] + stops
        answers = {entry.id: answer(entry.load()) for entry in listed}
        for stop in stops:
            assert [id for id in answers if answers[id] == answers[stop.id]] == [stop.id]


def test_the_tour_climbs_from_a_square_to_a_hyperbolic_plane():
    boards = [presets()[entry.geometry] for entry in tour()]
    assert (boards[0].builder, boards[-1].builder) == ("square", "hyperbolic")
    assert "Solids" in [board.family for board in boards[:3]]
    levels, first_levels = [entry.difficulty for entry in tour()], {}
    for entry, board in zip(tour(), boards, strict=True):
        first_levels.setdefault(board.family, entry.difficulty)
        first_levels.setdefault(entry.game, entry.difficulty)
    assert first_levels == dict.fromkeys([*get_args(Family), *games()], "easy")
    assert set(levels[:30]) == {"easy", "medium"}
    assert levels[-1] == "expert"


def test_each_stop_leads_to_the_next():
    for entry, after in pairwise([*tour(), None]):
        assert next_on_tour(entry.load()) == after
    assert next_on_tour(starbattle3d.load("cube-4-001")) is None


def test_list_gives_the_tour_in_order_with_its_titles(capsys):
    def listed(*flags):
        main(["list", "--tour", *flags])
        return capsys.readouterr().out.splitlines()

    rows = list(map(json.loads, listed("--json")))
    assert [row["id"] for row in rows] == [f"tour-{place:02}" for place in range(1, 41)]
    assert len({row["title"] for row in rows}) == len({row["note"] for row in rows}) == 40
    assert (rows[2]["title"], rows[2]["geometry"]) == ("Belt", "cube-4")
    assert listed()[3].split()[::7] == ["tour-03", "Belt"]
    assert [line.split()[0] for line in listed("--game", "akari")[1:]] == [
        row["id"] for row in rows if row["game"] == "akari"
    ]

"""Each piece of advice in a refusal is followed, with another seed."""

import re
from dataclasses import replace

import pytest

from starbattle3d.builders import recipe_for
from starbattle3d.errors import ImpossibleBoardError
from starbattle3d.games import GenerateRequest, LevelMissedError, game_named
from starbattle3d.games.generating import advice as tried_advice
from starbattle3d.games.moonlight import Moonlight
from starbattle3d.games.moonlight.feasibility import miscount
from starbattle3d.solving import decide
from starbattle3d.support.budget import Allowance, Budget
from tests.support import board_for


@pytest.fixture(autouse=True)
def _patient_trials(monkeypatch):
    """A busy machine must not change the advice."""
    monkeypatch.setattr(tried_advice, "_SECONDS_A_TRIAL", 60)
    monkeypatch.setattr(tried_advice, "_SECONDS_IN_ALL", 60)


def refusal(game, request):
    with pytest.raises(ImpossibleBoardError) as raised:
        game_named(game).generate(request, Budget(120))
    return str(raised.value)


def orders_advised(request, message):
    if size := re.search(r"size that works is (\S+?)(\. |$)", message):
        yield replace(request, recipe=recipe_for(size[1]))
    if flags := re.search(r"--stars (\d+)(?: --region-stars (\d+))?", message):
        each = int(flags[2]) if flags[2] else request.region_stars
        yield replace(request, stars=int(flags[1]), region_stars=each)


@pytest.mark.parametrize(
    ("game", "geometry", "numbers", "expected"),
    [
        ("star-battle", "tetrahedron:size=1", (), "tetrahedron:size=2"),
        ("star-battle", "cairo:size=1", (), "cairo:size=2"),
        ("star-battle", "cube:size=3", (), "--stars 2 --region-stars 1"),
        ("star-battle", "square:size=1", (), "square:size=4"),
        ("star-battle", "square:size=5", (1, 2), "--stars 1 --region-stars 1"),
        ("star-battle", "square:size=6", (2,), "(--stars 1)"),
        ("star-battle", "octahedron:size=2", (), "octahedron-3"),
        ("star-battle", "square:size=5,blocked=1+5+3+9", (), "gave no puzzle"),
        ("akari", "tetrahedron:size=1", (), "gave no Akari"),
        ("moonlight", "cube:size=1", (), "3 is odd"),
        ("moonlight", "square:width=5,height=4", (), "one of 4 lines and on one of 5"),
        ("moonlight", "square:size=2", (), "size that works"),
    ],
)
def test_advice_works_when_followed(game, geometry, numbers, expected):
    settings = dict(zip(("stars", "region_stars"), numbers, strict=False))
    request = game_named(game).request(recipe_for(geometry), 1, None, **settings)
    message = refusal(game, request)
    assert expected in message
    advised = list(orders_advised(replace(request, seed=2), message))
    assert advised
    for other in advised:
        puzzle = game_named(game).generate(other, Budget(120))
        assert decide(puzzle.model(), Budget(120)).status == "unique"


def test_a_size_that_was_not_tried_to_the_end_is_not_said_to_work():
    def too_slow(_, budget):
        budget.cancel()
        budget.check()

    (advice,) = tried_advice.size_advice(
        GenerateRequest(recipe_for("cube:size=5"), 1), too_slow, Budget(60)
    )
    assert advice.startswith("cube-6 may work")


def test_odd_cubes_are_refused_for_moonlight_without_a_search():
    assert "15 is odd" in miscount(board_for("cube:size=5"))


@pytest.mark.parametrize(
    "geometry",
    [
        *("cube:size=1", "cube:size=2", "cube:size=3", "cube-4", "torus:size=5", "klein-6"),
        *("square:size=5", "square:width=5,height=4", "square:size=4,blocked=0+1+2+3"),
    ],
)
def test_counting_refuses_the_moonlight_boards_that_the_solver_does(geometry):
    board = board_for(geometry)
    verdict = decide(Moonlight(board=board, moons=()).model(), Budget(120))
    assert (miscount(board) is not None) == (verdict.status == "none")


@pytest.mark.parametrize(
    ("game", "size", "level", "settings"),
    [
        ("akari", 2, "medium", {"symmetry": "quarter-turn", "wall_share": 0.5}),
        ("akari", 3, "expert", {}),
        ("moonlight", 3, "expert", {}),
        ("star-battle", 4, "expert", {}),
        ("star-battle", 4, "hard", {"shapeless": True}),
    ],
)
def test_a_level_that_a_tiny_board_lacks_does_not_wait_for_the_timeout(game, size, level, settings):
    request = game_named(game).request(recipe_for(f"square:size={size}"), 1, level, **settings)
    with pytest.raises(LevelMissedError, match="tiny board") as raised:
        game_named(game).generate(request, Budget(120))
    assert not raised.value.time_may_help


@pytest.mark.parametrize(
    ("settings", "cause"),
    [({"numbered_share": 0.0}, "no numbers has several"), ({"wall_share": 0.01}, "more walls")],
)
def test_hopeless_akari_settings_are_refused(monkeypatch, settings, cause):
    monkeypatch.setattr(tried_advice, "_SECONDS_IN_ALL", 0)
    request = game_named("akari").request(recipe_for("square-10"), 1, None, **settings)
    with pytest.raises(ImpossibleBoardError, match=cause):
        game_named("akari").generate(request, Allowance(5_000, within=Budget(120)))

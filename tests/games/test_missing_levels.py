"""A level that a preset says it lacks is answered at once, with the nearest."""

from dataclasses import replace

import pytest

from starbattle3d.builders import presets, recipe_for
from starbattle3d.games import LevelMissedError, game_named
from starbattle3d.solving import LEVELS
from starbattle3d.support.budget import Budget

DECLARED = [
    (preset.name, game, level, other)
    for preset in presets().values()
    for game, missing in preset.missing_levels.items()
    for level, other in missing.items()
]


@pytest.mark.parametrize(("name", "game", "level", "other"), DECLARED)
def test_the_preset_that_is_offered_instead_has_the_game_and_the_level(name, game, level, other):
    assert level in LEVELS
    assert game in presets()[name].games
    assert game in presets()[other].games
    assert level not in presets()[other].missing_levels.get(game, {})


@pytest.mark.parametrize("settings", [{}, {"stars": 1}, {"stars": 1, "region_stars": 1}])
def test_only_the_nearest_level_is_searched_for(settings):
    real, searched = game_named("star-battle"), []

    def make(request, budget):
        searched.append(request.difficulty)
        return real.make(request, budget)

    request = real.request(recipe_for("square-6"), 1, "expert", **settings)
    with pytest.raises(LevelMissedError, match=r"square-10 has them.*nearest.*hard") as missed:
        replace(real, make=make).generate(request, Budget(10))
    assert searched == [missed.value.nearest.difficulty] == ["hard"]
    assert not missed.value.time_may_help


@pytest.mark.parametrize(
    ("geometry", "settings"),
    [
        ("square-6", {"shapeless": True}),
        ("square-6", {"stars": 2}),
        ("square-6", {"numbered_lines": True}),
        ("square-6:blocked=0", {}),
    ],
)
def test_other_settings_and_edited_boards_are_still_searched(geometry, settings):
    game = game_named("star-battle")
    assert not game.missing_levels(game.request(recipe_for(geometry), 1, "expert", **settings))

"""Median seconds to generate a puzzle, from cold caches, over seeds 1 to 9."""

from functools import partial

from measure import median_milliseconds, row

from starbattle3d.builders import presets
from starbattle3d.games import Order, game_named
from starbattle3d.games.star_battle.analysis.packing import packing_of
from starbattle3d.support.budget import Budget

AIMS = {"easy": 0.15, "medium": 0.15, "hard": 1, "expert": "none"}


def make(preset, level, seed):
    packing_of.cache_clear()
    game_named("star-battle").generate(
        Order(presets()[preset].recipe, seed, difficulty=level), Budget(300)
    )


def seconds(preset, level):
    return f"{median_milliseconds(partial(make, preset, level), range(1, 10)) / 1000:.2f}"


if __name__ == "__main__":
    row("Preset", "Level", "Seconds", "Aim")
    for level, aim in AIMS.items():
        row("square-10", level, seconds("square-10", level), aim)
    row("square-14", "hard", seconds("square-14", "hard"), 2)
    for name, preset in presets().items():
        if "star-battle" in preset.games:
            row(name, "medium", seconds(name, "medium"), 1)

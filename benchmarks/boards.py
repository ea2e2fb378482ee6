"""Building a board with all its adjacency, at 2,000 cells and at 20,000."""

import math

from measure import milliseconds, row

from starbattle3d.builders import build, builders, recipe_for
from starbattle3d.errors import InputError


def near(name, cells):
    """The builder's recipe with about this many cells, by its first size parameter."""
    kind = builders()[name]
    fixed = {
        "hyperbolic": {"layers": 2},
        "mobius": {"width": 50},
        "box": {"height": 30, "depth": 20},
    }.get(name, {})
    low, high = 3, 50_000
    while low < high:
        middle = (low + high) // 2
        try:
            enough = kind(**fixed, **{kind.sizes[0]: middle}).cell_count() >= cells
        except (InputError, OverflowError):
            enough = True
        low, high = (low, middle) if enough else (middle + 1, high)
    return recipe_for(
        f"{name}:" + ",".join(f"{k}={v}" for k, v in (fixed | {kind.sizes[0]: low}).items())
    )


def with_adjacency(recipe):
    build.cache_clear()
    board = build(recipe)
    return board.touching, board.neighbours, board.lines_through, board.vertex_cells


if __name__ == "__main__":
    row("Builder", "Cells", "ms", "ms at 20,000 cells, aim 1,000", "Growth exponent, aim 1")
    for name in builders():
        try:
            recipes = near(name, 2_000), near(name, 20_000)
            small, large = (len(build(recipe)) for recipe in recipes)
        except InputError as error:
            row(name, error)
            continue
        deducer, slow = (
            min(milliseconds(with_adjacency, recipe) for _ in range(2)) for recipe in recipes
        )
        exponent = math.log(slow / deducer) / math.log(large / small) if large > small else math.nan
        row(name, large, slow, slow * 20_000 / large, f"{exponent:.2f}")

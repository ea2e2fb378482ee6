"""The generator's fast deductions, against the real techniques."""

from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from starbattle3d.games.star_battle import StarBattle
from starbattle3d.games.star_battle.generator.regions.layout import RegionLayout
from starbattle3d.games.star_battle.generator.regions.sizes import ANY_SHAPE
from starbattle3d.games.star_battle.generator.scoring.fast_deduction import FastDeducer
from starbattle3d.games.star_battle.generator.stars.constellations import random_constellations
from starbattle3d.solving import Position, exhaust
from starbattle3d.support.budget import Budget
from tests.support import board_for

SETTINGS = [
    *[("square-8", 1, 1), ("square-10", 2, 2), ("square-14", 3, 3), ("square:size=17", 4, 4)],
    *[("square:size=21", 5, 5), ("square:size=25", 6, 6), ("cube-4", 3, 2), ("cube-4", 2, 1)],
    *[("cube-4", 4, 4), ("icosahedron-2", 3, 3), ("hyperbolic-5-4", 1, 1), ("polar-6", 2, 1)],
]


@pytest.mark.parametrize("level", ["easy", "medium"])
@pytest.mark.parametrize(("geometry", "line_stars", "region_stars"), SETTINGS)
def test_they_find_nothing_that_the_techniques_would_not(geometry, line_stars, region_stars, level):
    board, random = board_for(geometry), Random(1)
    blank = StarBattle(board=board, regions=(), line_stars=line_stars, region_stars=region_stars)
    constellations = random_constellations(board, blank.line_units, random, Budget(600))
    layouts = (
        RegionLayout.grow(board, stars, region_stars, random, ANY_SHAPE) for stars in constellations
    )
    layout = next(filter(None, islice(layouts, 500)))
    deducer = FastDeducer(board, blank.line_units, region_stars, medium=level == "medium")
    progress, decided = deducer.solve(layout.regions), 0
    for _ in range(6):
        # Shrinking the smallest regions gives the deductions somewhere to begin.
        for _ in range(len(board) // 4):
            small = sorted(layout.cell_lists(), key=len)[:3]
            if move := layout.random_move(random, [cell for cells in small for cell in cells]):
                layout.apply(move)
                progress = deducer.after(move, layout.regions, progress)
        ladder = replace(blank, regions=layout.cell_lists()).ladder()
        real = exhaust(ladder.up_to(level), Position())[1]
        for fast in progress, deducer.solve(layout.regions):
            assert not fast.stars & ~real.placed
            assert not ladder.spots & ~fast.open & ~fast.stars & ~real.crossed
            decided |= ladder.spots & ~fast.open
    assert decided

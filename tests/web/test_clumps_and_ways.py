from itertools import combinations
from random import Random

import numpy as np
import pytest

from starbattle3d.drawing.interiors import interiors
from starbattle3d.drawing.layers.clumps import clump_band
from starbattle3d.formats import load
from tests.web.node import in_node, page_data

_OUTLINE = """async (data, clumps) => {
    const [{art}, {clumpBand}] = [await opened(data), await load("picture/clumps.js")];
    return clumps.map((clump) => [...clumpBand(art.sides, clump, []).strokes.paths]);
}"""


@pytest.mark.parametrize("name", ["cube-4-001", "penrose-115-001", "mobius-18-001"])
def test_a_clump_is_outlined_as_in_the_window(name):
    puzzle = next(load(name)).puzzle()
    board, inside = puzzle.board, interiors(puzzle.board)
    vertices = Random(1).sample(list(board.vertex_cells), 10)
    clumps = [c for around in vertices for size in (1, 2, 3) for c in combinations(around, size)]
    for clump, paths in zip(clumps, in_node(_OUTLINE, page_data(puzzle), clumps), strict=True):
        band = clump_band(board, clump, (0, 0, 0))
        own = (band.paths - inside.centres[band.cells, None]) / inside.radii[band.cells, None, None]
        assert np.abs(own.ravel() - paths).max() < 0.05


def test_the_card_shows_a_picture_for_each_placement(visit):
    page = visit(next(load("square-10-006")).puzzle())
    ways = page.evaluate(
        """() => {
            const wanted = (page) => page.ways?.[3].some(([, fails]) => !fails);
            for (player.hint(); !player.explanation?.pages.some(wanted); player.hint());
            while (!wanted(player.page)) player.advance();
            return player.page.ways[3].length;
        }"""
    )
    pictures = page.evaluate(
        '[...document.querySelectorAll("#card-ways canvas")].map((canvas) => canvas.toDataURL())'
    )
    assert len(set(pictures)) == ways > 1

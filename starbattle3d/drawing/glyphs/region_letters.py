"""Letters the regions that are in several pieces, since no border shows what belongs together."""

from collections.abc import Iterator

import numpy as np
import shapely

from starbattle3d.board import Board
from starbattle3d.drawing import palette
from starbattle3d.drawing.interiors import interiors
from starbattle3d.drawing.picture import Glyphs
from starbattle3d.games import Scenery
from starbattle3d.support.wording import letters

# Each is a size and an offset that put the letter between a star's two top left points.
_IN_A_CORNER = 0.28, (-0.64, 0.66)
_IN_ANY_CELL = 0.21, (-0.44, 0.58)


def region_letters(board: Board, scenery: Scenery) -> Iterator[Glyphs]:
    """A split region has its letter on the first open cell of each piece."""
    for index, region in enumerate(scenery.regions):
        if not board.is_split(region):
            continue
        pieces = board.pieces(region)
        open_cells = ([cell for cell in piece if cell not in scenery.walls] for piece in pieces)
        cells = np.array([piece[0] for piece in open_cells if piece], dtype=np.intp)
        polygons = interiors(board).polygons[cells]
        boxy = shapely.area(polygons) > 0.99 * shapely.area(shapely.envelope(polygons))
        # The letter does not turn upright, because it would then pass under the star's points.
        for chosen, look in (boxy, _IN_A_CORNER), (~boxy, _IN_ANY_CELL):
            if chosen.any():
                yield Glyphs(f"text:{letters(index)}", cells[chosen], palette.MARK, *look)

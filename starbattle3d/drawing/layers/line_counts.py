"""Writes a straight line's count just beyond its end, where it covers nothing."""

from functools import lru_cache

import numpy as np
import shapely

from starbattle3d.board import Board, Line
from starbattle3d.drawing import palette
from starbattle3d.drawing.interiors import interiors
from starbattle3d.drawing.layers import bands
from starbattle3d.drawing.picture import Glyphs
from starbattle3d.drawing.unrolled import needs_unrolling

# As a share of the board's half height, so that a count fits the margin that the camera leaves.
_SIZE = 0.036
# In cell radii.
_LARGEST, _GAP = 0.6, 0.13
# Half the width and half the height of a count of size 1.
_HALF_EXTENT = np.array([0.86, 0.5])


@lru_cache(maxsize=1024)
def count_beside(board: Board, line: Line, text: str) -> Glyphs | None:
    """Returns None if the board has strips, which hold the counts, or the line has no free end."""
    if needs_unrolling(board) or line.course != "open" or len(line.cells) < 2:
        return None
    inside, (start, _, stop) = interiors(board), bands.crossings(board, line)
    way = (stop[-1] - start[0]) / np.linalg.norm(stop[-1] - start[0])
    ends = [(line.cells[0], start[0], -way), (line.cells[-1], stop[-1], way)]
    half_height = np.ptp(board.net.corners[:, 1]) / 2
    # The left or upper end is read first.
    for cell, rim, outward in sorted(ends, key=lambda end: end[2] @ (1, -0.9)):
        radius = inside.radii[cell]
        size = min(_SIZE * half_height, _LARGEST * radius)
        place = rim + outward * (_GAP * radius + size * abs(outward) @ _HALF_EXTENT)
        if not shapely.dwithin(inside.polygons, shapely.Point(place), size / 2).any():
            shift = (place - inside.centres[cell]) / radius
            cells, scale = np.array([cell]), round(float(size / radius), 2)
            return Glyphs(f"text:{text}", cells, palette.COUNT, scale, shifts=shift[None])
    return None

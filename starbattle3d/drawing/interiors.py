"""The inside of each cell: its polygon in the net, and the circle in which a glyph fits."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
import shapely
from numpy.typing import NDArray

from starbattle3d.board import Board, Net
from starbattle3d.support.arrays import Floats

_RADIANS_A_PIECE = 0.06
_MOST_ARC_PIECES = 24


@dataclass(frozen=True, eq=False)
class Interiors:
    polygons: NDArray[np.object_]
    centres: Floats
    """(cells, 2): the point at which each cell's glyphs are centred."""
    radii: Floats
    """(cells,): the distance from each centre to the nearest side."""


def arc_pieces(net: Net) -> int:
    """Into how many straight pieces to cut every side, so that the arcs look round."""
    return int(np.clip(np.ceil(abs(net.sweeps).max() / _RADIANS_A_PIECE), 1, _MOST_ARC_PIECES))


def interiors(board: Board) -> Interiors:
    return _interiors(board.net)


@lru_cache(maxsize=32)
def _interiors(net: Net) -> Interiors:
    pieces = arc_pieces(net)
    points = net.along(np.arange(len(net.corners)), np.arange(pieces) / pieces)
    rings = np.asarray(
        shapely.linearrings(points.reshape(-1, 2), indices=net.side_cell.repeat(pieces))
    )
    polygons = np.asarray(shapely.polygons(rings))
    centroids = shapely.centroid(polygons)
    centres = shapely.get_coordinates(centroids)
    radii = shapely.distance(centroids, rings) * shapely.contains(polygons, centroids)
    # The centroid looks best, unless the cell is so bent that a much larger circle fits elsewhere.
    # The same goes for the narrow wedges of a round board.
    strictness = np.where(net.has_arcs & (np.diff(net.starts) == 3), 1.8, 1.3)
    for cell in np.flatnonzero(radii < strictness * shapely.area(polygons) / shapely.length(rings)):
        spoke = shapely.maximum_inscribed_circle(polygons[cell])
        if radii[cell] < 0.85 * spoke.length:
            centres[cell], radii[cell] = spoke.coords[0], spoke.length
    return Interiors(polygons, centres, radii)

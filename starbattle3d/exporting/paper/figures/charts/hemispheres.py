"""Charts a convex solid as two discs. Each cell is whole in the disc that holds its middle."""

import math
from dataclasses import replace
from functools import lru_cache, partial

import numpy as np

from starbattle3d.board import Board
from starbattle3d.drawing.camera.hemispheres import Discs
from starbattle3d.drawing.camera.sphere import rounded
from starbattle3d.exporting.paper.figures.charts.chart import Chart, Disc
from starbattle3d.support.arrays import Flags, Floats, Ints, unit

_MOST_AXES_OF_A_KIND = 200
_GAP = 1.2
# The width of the fringe of repeated cells: at most this, and at most this share of the radius.
_FRINGE, _FRINGE_SHARE = 3.3, 0.09
# The room for the numbers round a rim.
_BESIDE = 3.6
# At 1 the map keeps areas, as on the screen, but the cells at the rim are too thin to write in.
_EASING = 2.0


def hemispheres(board: Board, width: float, height: float) -> Chart:
    """Returns discs that roll on each other like gears, each with a fringe round its own cells."""
    discs = Discs.fitting(width, height)
    short, long = sorted((width, height))
    radius = max(min(short / 2 - _BESIDE, (long - 2 * _GAP) / 4), short / 8)
    step = np.array([0, 1] if discs.stacked else [1, 0]) * (radius + _GAP / 2)
    middle, fringe = np.array([width, height]) / 2, min(_FRINGE, _FRINGE_SHARE * radius)
    return _chart(board, discs, np.array([middle - step, middle + step]), radius, fringe)


def hemispheres_apart(board: Board, width: float, height: float) -> list[Chart]:
    """Returns a chart for each disc. Their pages lie side by side, in a space twice as wide."""
    short = min(width, height)
    radius = max(short / 2 - _BESIDE, short / 8)
    centres = np.array([[width / 2, height / 2], [1.5 * width, height / 2]])
    fringe = min(_FRINGE, _FRINGE_SHARE * radius)
    both = _chart(board, Discs(stacked=False), centres, radius, fringe)
    return [replace(both, alone=disc) for disc in both.discs]


def packed_hemispheres(board: Board, width: float, height: float, like: Discs) -> Chart:
    """Returns the largest discs that fit, in opposite corners and with no fringe."""
    if not like.stacked:
        # Discs that are side by side in the puzzle must not be one above the other here.
        height = min(height, 0.6 * width)
    span = min(width, height, width + height - math.sqrt(2 * width * height))
    centres = np.array([[span / 2, span / 2], [width - span / 2, height - span / 2]])
    way = centres[1] - centres[0]
    centres[1] = centres[0] + unit(way) * span
    return Chart(board, _chart(board, like, centres, 0.98 * span / 2, 0).place)


def _chart(board: Board, discs: Discs, centres: Floats, radius: float, fringe: float) -> Chart:
    axes, near, reach = _halves(board)
    surface, scale = rounded(board).surface, (radius - fringe) / _distance(np.array(reach))

    def place_in(disc: Ints | int, cells: Ints, points: Floats) -> Floats:
        owners = np.broadcast_to(cells[:, None], points.shape[:2])
        seen = surface.normals(owners, points) @ axes.T * discs.flips[disc][..., None, :]
        out = np.maximum(np.linalg.norm(seen[..., :2], axis=-1, keepdims=True), 1e-12)
        stretch = scale * _distance(np.arctan2(out, seen[..., 2:])) / out
        placed: Floats = centres[disc][..., None, :] + seen[..., :2] * (1, -1) * stretch
        return placed

    homes = (~near).astype(np.intp)
    both = (Disc(centres[i], radius, homes == i, partial(place_in, i)) for i in range(2))
    return Chart(board, lambda cells, points: place_in(homes[cells], cells, points), tuple(both))


def _distance(angles: Floats) -> Floats:
    """How far from a disc's centre a point is drawn, given its angle from the pole."""
    return np.asarray(np.sin(angles / 2 / _EASING))


@lru_cache(maxsize=32)
def _halves(board: Board) -> tuple[Floats, Flags, float]:
    """Chooses the axis round which the halves are smallest and their rims are least ragged.

    Returns the near disc's axes, its cells, and the furthest angle of any cell from its pole.
    """
    net, surface, cells = board.net, rounded(board).surface, np.arange(len(board))
    corners, middles = (
        surface.normals(net.side_cell, net.corners),
        surface.normals(cells, net.middles),
    )
    vertices = corners[np.unique(board.side_vertex, return_index=True)[1]]
    edges = unit(corners + corners[net.next_side])[board.edge_sides[:, 0]]
    poles = np.concatenate(
        [own[:: math.ceil(len(own) / _MOST_AXES_OF_A_KIND)] for own in (vertices, middles, edges)]
    )
    # A ring of cells on the equator stays together.
    near = poles @ middles.T > -0.01
    lowest = (poles @ corners.T * np.where(near[:, net.side_cell], 1, -1)).min(axis=1)
    one, other = board.edge_cells[board.edge_cells[:, 1] >= 0].T
    reaches, cuts = np.arccos(lowest.clip(-1, 1)), (near[:, one] != near[:, other]).sum(axis=1)
    best = int((reaches * np.maximum(cuts, 1) ** 0.25).round(4).argmin())
    pole = poles[best]
    # With the nearest vertex straight above the pole, a symmetrical solid stands upright.
    heights = (vertices @ pole).round(4)
    right = unit(np.cross(vertices[np.where(abs(heights) < 0.999, heights, -2).argmax()], pole))
    return np.array([right, np.cross(pole, right), pole]), near[best], float(reaches[best])

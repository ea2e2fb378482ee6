"""Recentres a polyhedron's net, so that its cuts lie far from a chosen cell."""

import numpy as np
import shapely

from starbattle3d.board.board import Board
from starbattle3d.board.nets.motions import at_rest, crossing_motions, moved
from starbattle3d.board.nets.panels import panels_of
from starbattle3d.board.nets.walk import spread
from starbattle3d.support.arrays import Floats

_QUARTER_TURN = np.array([(0.0, 1, 0), (-1, 0, 0), (0, 0, 1)])
_WORTH_TURNING = 1.2


def opened_round(board: Board, cell: int, start: Floats) -> Floats:
    """Returns each cell's motion from the usual net to the new one. `start` is that of `cell`."""
    net, panels, crossing = board.net, panels_of(board), crossing_motions(board)
    # A panel may have holes, but no other panel should lie in them.
    side_panel = panels.of_cell[net.side_cell]
    order = np.argsort(side_panel, kind="stable")
    hulls = shapely.convex_hull(shapely.multipoints(net.corners[order], indices=side_panel[order]))
    cores = np.asarray(shapely.buffer(hulls, -0.01 * shapely.area(hulls) / shapely.length(hulls)))
    middles = board.surface.lift(np.arange(len(board)), net.middles)
    remoteness = np.linalg.norm(middles - middles[cell], axis=1).round(6)
    nearness = [remoteness[cells].min() for cells in panels.cells]
    hinges: list[list[tuple[int, int, bool]]] = [[] for _ in panels.cells]
    for panel, other in sorted(panels.hinges, key=lambda pair: nearness[pair[1]]):
        hinges[panel].append((other, panels.hinges[panel, other][0], False))
    shapes, boxes = np.empty(len(cores), object), np.full((len(cores), 4), np.nan)

    def lay(panel: int, motion: Floats) -> Floats | None:
        shape = shapely.transform(cores[panel], lambda points: moved(points, motion))
        box = shapely.bounds(shape)
        near = ((boxes[:, :2] < box[2:]) & (boxes[:, 2:] > box[:2])).all(axis=1)
        if shapely.intersects(shapes[near], shape).any():
            return None
        shapes[panel], boxes[panel] = shape, box
        return motion

    def seed(panel: int) -> Floats:
        boxes[:] = np.nan
        lay(panel, start)
        return start

    pieces = spread(
        np.argsort(nearness, kind="stable").tolist(),
        seed,
        hinges.__getitem__,
        lambda piece, panel, other, side: lay(other, crossing[side] @ piece[panel]),
    )
    motions = at_rest(len(cores))
    bounds = np.array([shapely.total_bounds(shapes[list(piece)]) for piece in pieces])
    gap = 2.5 * float(np.median(np.linalg.norm(net.corners - net.corners[net.next_side], axis=1)))
    for piece, shift in zip(pieces, _shifts_into_rows(bounds, gap), strict=True):
        motions[list(piece)] = list(piece.values())
        motions[list(piece), 2, :2] += shift
    return motions[panels.of_cell]


def fitted(board: Board, motions: Floats, room: Floats) -> Floats:
    """Gives a net a quarter turn, if it can then be drawn clearly larger in a room of this size."""
    size = np.ptp(moved(board.net.corners, motions[board.net.side_cell]), axis=0)
    better = (room / size[::-1]).min() > _WORTH_TURNING * (room / size).min()
    return motions @ _QUARTER_TURN if better else motions


def _shifts_into_rows(bounds: Floats, gap: float) -> Floats:
    """Returns the shifts that put all boxes but the first in rows below it.

    A solid that is not convex may not open in one piece.
    """
    sizes = bounds[:, 2:] - bounds[:, :2] + gap
    left, floor = bounds[0, 0], bounds[0, 1] - gap
    right = left + max(sizes[0, 0], np.sqrt(sizes.prod(axis=1).sum()))
    shifts, x, top = np.zeros_like(sizes), left, floor
    for index, (width, height) in enumerate(sizes[1:], 1):
        if x + width > right:
            x, top = left, floor
        shifts[index] = x - bounds[index, 0], top - bounds[index, 3]
        x, floor = x + width, min(floor, top - height)
    return shifts

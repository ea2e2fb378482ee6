"""Moves cells about in the plane. A motion is a 3×3 matrix that takes (x, y, 1) from the left."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from starbattle3d.board.board import Board
from starbattle3d.board.nets.panels import side_ends
from starbattle3d.board.surface import Plane
from starbattle3d.support.arrays import Flags, Floats, Ints, xy


def moved(points: Floats, motions: Floats) -> Floats:
    """Applies (..., 3, 3) motions to (..., 2) points."""
    result: Floats = (
        points[..., :1] * motions[..., 0, :2]
        + points[..., 1:] * motions[..., 1, :2]
        + motions[..., 2, :2]
    )
    return result


def at_rest(count: int) -> Floats:
    return np.tile(np.eye(3), (count, 1, 1))


@dataclass(frozen=True, eq=False)
class Laid(Plane):
    """A flat surface on which each cell has a motion of its own."""

    motions: Floats

    def lift(self, cells: Ints, points: Floats) -> Floats:
        return super().lift(cells, moved(points, self.motions[cells]))


def anticlockwise(board: Board) -> Flags:
    """(cells,): whether each cell lies to the left of its sides, in the net."""
    net = board.net
    (x, y), (u, v) = net.corners.T, net.corners[net.next_side].T
    turning: Flags = np.add.reduceat(x * v - y * u, net.starts[:-1]) > 0
    return turning


@lru_cache(maxsize=4)
def crossing_motions(board: Board) -> Floats:
    """(sides, 3, 3): the motion that lays the cell beyond each side against that side."""
    net = board.net
    pairs = board.edge_sides[board.edge_sides[:, 1] >= 0]
    pairs = np.concatenate([pairs, pairs[:, ::-1]])
    ends = side_ends(board, pairs)
    here, there = (net.corners[ends] @ (1, 1j)).transpose(1, 2, 0)
    on_left = anticlockwise(board)[net.side_cell[pairs]] == (ends[..., 0] == pairs)
    mirrored = on_left[:, 0] == on_left[:, 1]
    there = np.where(mirrored, there.conj(), there)
    turn = (here[1] - here[0]) / (there[1] - there[0])
    rows = np.stack([turn, turn * np.where(mirrored, -1j, 1j), here[0] - turn * there[0]], axis=1)
    motions = at_rest(len(net.corners))
    motions[pairs[:, 0], :, :2] = xy(rows)
    return motions

"""Opens a solid part of the way towards lying flat as its net."""

import math
from dataclasses import dataclass, replace

import numpy as np

from starbattle3d.board.board import Board
from starbattle3d.board.nets.panels import panels_of
from starbattle3d.board.surface import Faceted, Plane, Surface
from starbattle3d.board.transforms import axis_and_angle, rotation_about
from starbattle3d.support.arrays import Floats, Ints, unit


def opened(board: Board, share: float) -> Board:
    """Returns the board opened by `share`, from 0 (the solid) to 1 (its flat net).

    Only the surface changes. On the way, the middle of the net stays at the origin.
    """
    if share <= 0 or board.surface.flat:
        return board
    if share >= 1:
        return replace(board, surface=Plane())
    middle = (board.net.corners.min(axis=0) + board.net.corners.max(axis=0)) / 2
    open_up = _hinged if board.surface.creased else _unrolled
    return replace(board, surface=open_up(board, share, middle))


def _towards_flat(frame: Floats, share: float) -> Floats:
    """Returns `share` of the linear map that takes the frame's rows to the axes.

    The map's rotation and its stretch each advance at a steady rate.
    """
    left, stretches, right = np.linalg.svd(np.linalg.inv(frame))
    axis, angle = axis_and_angle(left @ right)
    part: Floats = (left * stretches**share) @ left.T @ rotation_about(axis, share * angle)
    return part


def _hinged(board: Board, share: float, middle: Floats) -> Surface:
    """Opens a polyhedron by turning each panel about the edge that joins it to the one before."""
    net, panels = board.net, panels_of(board)
    cells = np.array([own[0] for own in panels.cells])
    middles = net.middles[cells]
    # Use the nearest rigid motion, since an imported face may be a little warped.
    left, _, right = np.linalg.svd(board.surface.tangents(cells, middles), full_matrices=False)
    tangents = left @ right
    origins = board.surface.lift(cells, middles) - (middles[:, None] @ tangents)[:, 0]
    frames = np.concatenate([tangents, np.cross(tangents[:, :1], tangents[:, 1:])], axis=1)
    folds: list[list[tuple[int, int]]] = [[] for _ in cells]
    for edge in np.flatnonzero(panels.joined):
        (a, b), side = panels.of_cell[board.edge_cells[edge]], board.edge_sides[edge, 0]
        if a != b:
            folds[a].append((b, side))
            folds[b].append((a, side))
    poses: dict[int, tuple[Floats, Floats]] = {}
    for root in range(len(cells)):
        if root in poses:
            continue
        pivot = np.append(net.corners[net.starts[cells[root]]], 0)
        axes = frames[root] @ _towards_flat(frames[root], share)
        place = (1 - share) * (origins[root] + pivot @ frames[root]) + share * pivot
        place[:2] -= share * middle
        poses[root], queue = (axes, place - pivot @ axes), [root]
        for panel in queue:
            for other, side in folds[panel]:
                if other not in poses:
                    start, end = (np.append(net.corners[s], 0) for s in (side, net.next_side[side]))
                    normal = frames[panel] @ frames[other, 2]
                    bend = math.atan2(unit(end - start) @ (-normal[1], normal[0], 0), normal[2])
                    turn = rotation_about(end - start, (1 - share) * bend)
                    axes, origin = poses[panel]
                    poses[other] = turn @ axes, (start - start @ turn) @ axes + origin
                    queue.append(other)
    all_axes, all_origins = (np.array([poses[p][i] for p in range(len(cells))]) for i in (0, 1))
    return Faceted(all_origins[panels.of_cell], all_axes[panels.of_cell, :2])


def _unrolled(board: Board, share: float, middle: Floats) -> Surface:
    cell = np.array(0)
    frame = np.vstack([board.surface.tangents(cell, middle), board.surface.normals(cell, middle)])
    return _Unrolled(board.surface, share, middle, _towards_flat(frame, share))


@dataclass(frozen=True, eq=False)
class _Unrolled(Surface):
    """A curved surface, partly flattened.

    It takes a small part round the middle and enlarges it to full size. The smaller the part,
    the flatter the result.
    """

    whole: Surface
    share: float
    middle: Floats
    straightening: Floats

    @property
    def cuts(self) -> int:
        return max(1, math.ceil(self.whole.cuts * (1 - self.share)))

    def lift(self, cells: Ints, points: Floats) -> Floats:
        rolled = 1 - self.share
        anchor = self.whole.lift(np.array(0), self.middle)
        part = self.whole.lift(cells, self.middle + rolled * (points - self.middle))
        lifted: Floats = (part - anchor) / rolled @ self.straightening + rolled * anchor
        return lifted

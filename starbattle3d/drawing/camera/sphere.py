"""Shows a convex solid blown up into a sphere. Only the surface changes."""

import math
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from starbattle3d.board import Board, Surface
from starbattle3d.builders.meshes import surface_through
from starbattle3d.support.arrays import Floats, Ints, unit

_MOST_PLANES_CHECKED = 200
_SLACK, _LEAST_DEPTH = 0.01, 0.05
_RADIANS_A_CUT = 0.07
_MOST_EASINGS, _CELLS_EASED, _EASING_STEP = 60, 200_000, 0.07


@dataclass(frozen=True, eq=False)
class _Sphere(Surface):
    cage: Surface
    """A polyhedron with its corners on the unit sphere, from which points are pushed outwards."""
    radius: float
    pieces: int
    home_direction: tuple[float, float, float] = Surface.home_direction

    @property
    def cuts(self) -> int:
        return self.pieces

    def lift(self, cells: Ints, points: Floats) -> Floats:
        return self.radius * self.normals(cells, points)

    def normals(self, cells: Ints, points: Floats) -> Floats:
        return unit(self.cage.lift(cells, points))


@lru_cache(maxsize=8)
def can_round(board: Board) -> bool:
    """Whether the board is a convex polyhedron, perhaps with some cells removed."""
    if board.surface.see_through or not board.surface.creased:
        return False
    points = _vertices(board)
    radius = np.linalg.norm(points, axis=1).max()
    normals = board.surface.normals(np.arange(len(board)), board.net.middles)
    depths = (normals * _middles(board, points)).sum(axis=1)
    some = slice(None, None, math.ceil(len(board) / _MOST_PLANES_CHECKED))
    bulges = (points @ normals[some].T).max(axis=0) - depths[some]
    return bool(depths.min() > _LEAST_DEPTH * radius and bulges.max() < _SLACK * radius)


@lru_cache(maxsize=4)
def rounded(board: Board) -> Board:
    """Returns the board as a sphere, or unchanged if it is not convex."""
    if not can_round(board):
        return board
    points, net = _vertices(board), board.net
    corners = _eased(board, points)[board.side_vertex]
    widest = math.acos(max(-1.0, (corners * corners[net.next_side]).sum(axis=1).min()))
    sphere = _Sphere(
        surface_through(net, corners, False),
        math.sqrt(_areas(board, points).sum() / _areas(board, unit(points)).sum()),
        math.ceil(widest / _RADIANS_A_CUT),
        board.surface.home_direction,
    )
    return replace(board, surface=sphere)


def _eased(board: Board, flat: Floats) -> Floats:
    """Returns the vertices on the unit sphere, moved until the cells have about their old sizes.

    Merely pushed outwards, the cells at a tetrahedron's corners would be too small to play on.
    Each cell pushes or pulls its sides at right angles, since moving its corners would shear it.
    """
    net, points = board.net, unit(flat)
    start, end = board.side_vertex, board.side_vertex[net.next_side]
    areas, lengths = _areas(board, flat), np.linalg.norm(flat[end] - flat[start], axis=1)
    for easing in range(min(_MOST_EASINGS, _CELLS_EASED // len(board))):
        sides = points[end] - points[start]
        spans = np.linalg.norm(sides, axis=1)
        stretches = np.log(spans / lengths)
        # A stretched cell needs more area to hold the same glyph.
        sizes = np.log(_areas(board, points) / areas)
        sizes -= np.maximum.reduceat(stretches, net.starts[:-1]) / 2
        inward = _middles(board, points)[net.side_cell] - points[start]
        inward = unit(np.cross(sides, np.cross(inward, sides)))
        pulls = (np.tanh(sizes - sizes.mean())[net.side_cell] * spans)[:, None] * inward
        # At first the sides are springs too, or the cells of a long or flat solid would fold over.
        springs = 0.4 * 0.9**easing * np.tanh(stretches - stretches.mean())[:, None] * sides
        forces = np.concatenate([pulls + springs, pulls - springs])
        moves = [np.bincount(np.append(start, end), force) for force in forces.T]
        points = unit(points + _EASING_STEP * np.stack(moves, axis=1))
    return points


def _vertices(board: Board) -> Floats:
    """Returns each vertex's place in space, about their mean."""
    points = np.empty((board.side_vertex.max() + 1, 3))
    points[board.side_vertex] = board.surface.lift(board.net.side_cell, board.net.corners)
    centred: Floats = points - points.mean(axis=0)
    return centred


def _middles(board: Board, points: Floats) -> Floats:
    starts = board.net.starts
    sums: Floats = np.add.reduceat(points[board.side_vertex], starts[:-1])
    return sums / np.diff(starts)[:, None]


def _areas(board: Board, points: Floats) -> Floats:
    corners = points[board.side_vertex]
    crosses = np.add.reduceat(
        np.cross(corners, corners[board.net.next_side]), board.net.starts[:-1]
    )
    areas: Floats = np.linalg.norm(crosses, axis=1) / 2
    return areas

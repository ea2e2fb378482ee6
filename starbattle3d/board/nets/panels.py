"""Describes a board as if it were made of paper: flat panels, and the hinges between them."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from starbattle3d.board.board import Board
from starbattle3d.support.arrays import Flags, Ints


@dataclass(frozen=True, eq=False)
class Panels:
    of_cell: Ints
    cells: tuple[Ints, ...]
    hinges: dict[tuple[int, int], tuple[int, int]]
    """For two panels that meet, in either order: one side of each on their common edge."""
    joined: Flags
    """(edges,): whether the edge's two sides lie together in the board's own net."""


def side_ends(board: Board, sides: Ints) -> Ints:
    """Returns the (edges, 2, 2) corners at the ends of (edges, 2) sides.

    Both sides of an edge list the same vertex first.
    """
    vertices = board.side_vertex
    ends = np.stack([sides, board.net.next_side[sides]], axis=-1)
    opposed = vertices[ends[:, 0, 0]] != vertices[ends[:, 1, 0]]
    ends[opposed, 1] = ends[opposed, 1, ::-1]
    return ends


@lru_cache(maxsize=32)
def panels_of(board: Board) -> Panels:
    """Returns a panel for each face of a polyhedron, or one for a flat or smoothly bent board."""
    inner = board.edge_sides[:, 1] >= 0
    ends = board.net.corners[side_ends(board, board.edge_sides)]
    joined = inner & (abs(ends[:, 0] - ends[:, 1]).max(axis=(1, 2)) < 1e-6)
    cells = np.arange(len(board))
    if not board.surface.creased:
        return Panels(np.zeros_like(cells), (cells,), {}, joined)
    normals = board.surface.normals(cells, board.net.middles)
    one, other = board.edge_cells.T
    level = joined & ((normals[one] * normals[other]).sum(axis=1) > 1 - 1e-9)
    flush = set(map(frozenset, board.edge_cells[level].tolist()))
    creases = set(map(frozenset, board.edge_cells[inner].tolist())) - flush
    groups = list(map(np.array, board.pieces(range(len(board)), creases)))
    of_cell = np.empty_like(cells)
    for panel, group in enumerate(groups):
        of_cell[group] = panel
    hinges: dict[tuple[int, int], tuple[int, int]] = {}
    for edge in np.flatnonzero(inner & (of_cell[one] != of_cell[other])):
        (a, b), (s, t) = of_cell[board.edge_cells[edge]].tolist(), board.edge_sides[edge].tolist()
        hinges.setdefault((a, b), (s, t))
        hinges.setdefault((b, a), (t, s))
    return Panels(of_cell, tuple(groups), hinges, joined)

"""Lays a few cells flat side by side, even where the net cuts them apart."""

from collections.abc import Sequence

import numpy as np

from starbattle3d.board import Board
from starbattle3d.board.nets.motions import crossing_motions, moved
from starbattle3d.drawing.interiors import interiors
from starbattle3d.drawing.layers.bands import side_towards
from starbattle3d.support.arrays import Floats


def laid_flat(board: Board, cells: Sequence[int]) -> list[Floats]:
    """Returns a (points, 2) outline for each cell, moved so that neighbours lie edge to edge."""
    motions, placed = dict.fromkeys(cells, np.eye(3)), list(cells[:1])
    for cell in placed:
        for other in board.neighbours[cell]:
            if other in motions and other not in placed:
                crossing = crossing_motions(board)[side_towards(board, cell, other)]
                motions[other] = crossing @ motions[cell]
                placed.append(other)
    polygons = interiors(board).polygons
    return [moved(np.array(polygons[c].exterior.coords[:-1]), motions[c]) for c in motions]

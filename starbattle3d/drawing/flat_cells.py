"""Lays a few cells flat side by side, even where the net cuts them apart."""

from collections import deque
from collections.abc import Sequence

import numpy as np

from starbattle3d.board import Board
from starbattle3d.board.nets.motions import crossing_motions, moved
from starbattle3d.drawing.interiors import interiors
from starbattle3d.drawing.layers.bands import side_towards
from starbattle3d.support.arrays import Floats, xy


def laid_flat(board: Board, cells: Sequence[int]) -> list[Floats]:
    """Returns a (points, 2) outline for each cell, moved so that neighbours lie edge to edge."""
    inside, motions = interiors(board), _motions(board, cells)
    outlines = [
        moved(np.array(inside.polygons[cell].exterior.coords[:-1]), motions.get(cell, np.eye(3)))
        for cell in cells
    ]
    if (disc := board.surface.disc) and outlines:
        # Cells are tiny near the rim of a hyperbolic plane, so they slide to its middle.
        middle = inside.centres[list(cells)].mean(axis=0) @ (1, 1j) / disc
        points = (outline @ (1, 1j) / disc for outline in outlines)
        return [xy((own - middle) / (1 - middle.conjugate() * own)) for own in points]
    return outlines


def _motions(board: Board, cells: Sequence[int]) -> dict[int, Floats]:
    """Spreads out from the first cell, over other cells only where the wanted ones lie apart."""
    motions = {cell: np.eye(3) for cell in cells[:1]}
    wanted, bridges, missing = deque(motions), deque[int](), set(cells[1:])
    while missing and (wanted or bridges):
        cell = (wanted or bridges).popleft()
        for other in board.neighbours[cell]:
            if other not in motions:
                crossing = crossing_motions(board)[side_towards(board, cell, other)]
                motions[other] = crossing @ motions[cell]
                (wanted if other in missing else bridges).append(other)
                missing.discard(other)
    return motions

"""Lays a few cells flat side by side, even where the net cuts them apart."""

from collections.abc import Sequence

import numpy as np

from starbattle3d.board import Board
from starbattle3d.drawing.interiors import arc_pieces
from starbattle3d.support.arrays import Floats


def laid_flat(board: Board, cells: Sequence[int]) -> list[Floats]:
    """Returns a (points, 2) outline for each cell, moved so that neighbours lie edge to edge."""
    net, pieces = board.net, arc_pieces(board.net)
    outlines = {
        cell: net.along(np.array(net.sides_of(cell)), np.arange(pieces) / pieces).reshape(-1, 2)
        @ (1, 1j)
        for cell in cells
    }
    placed = list(cells[:1])
    for cell in placed:
        for other in board.neighbours[cell]:
            if other not in outlines or other in placed:
                continue
            side = next(s for s in net.sides_of(cell) if board.across[s] == other)
            loop, place = board.cells[cell], side - net.starts[cell]
            ends = loop[place], loop[(place + 1) % len(loop)]
            (a, b), (c, d) = (
                [outlines[owner][pieces * board.cells[owner].index(end)] for end in ends]
                for owner in (cell, other)
            )
            # Mirror the moved cell if both lie on the same side of their shared edge.
            own, moved = (outlines[cell] - a) / (b - a), (outlines[other] - c) / (d - c)
            if own.mean().imag * moved.mean().imag > 0:
                moved = moved.conj()
            outlines[other] = a + moved * (b - a)
            placed.append(other)
    return [np.stack([points.real, points.imag], axis=1) for points in outlines.values()]

"""Draws a clump as one rounded outline. `web/picture/clumps.js` does the same."""

from collections import Counter
from functools import lru_cache

import numpy as np

from starbattle3d.board import Board
from starbattle3d.drawing.interiors import interiors
from starbattle3d.drawing.picture import Band, Colour
from starbattle3d.support.arrays import xy

# In cell radii. The outline lies inside those of regions, and well clear of the next clump's.
_INSET, _WIDTH, _NECK = 0.36, 0.13, 0.2
# How far along a side the outline passes into the next cell. Both cells agree on a share.
_CROSSING = 0.18
_SHARES = np.linspace(0, 1, 9)

_Curve = tuple[complex, complex, complex]
"""Its start, the point towards which it bends, and its end."""


@lru_cache(maxsize=256)
def clump_band(board: Board, cells: tuple[int, ...], colour: Colour) -> Band:
    """Cells that meet only at a corner are joined there by a neck."""
    curves = [(cell, curve) for cell in cells for curve in _curves(board, cell, cells)]
    start, bend, end = np.array([curve for _, curve in curves]).reshape(-1, 3).T[..., None]
    paths = bend + (1 - _SHARES) ** 3 * (start - bend) + _SHARES**3 * (end - bend)
    return Band(np.array([cell for cell, _ in curves], np.intp), xy(paths), colour, _WIDTH)


def _curves(board: Board, cell: int, clump: tuple[int, ...]) -> list[_Curve]:
    """The outline's pieces in one cell, corner by corner."""
    net, radius = board.net, interiors(board).radii[cell]
    sides = list(net.sides_of(cell))
    corners, middles = net.corners[sides] @ (1, 1j), net.midpoints[sides] @ (1, 1j)
    inward = 1j * np.sign(
        (corners.conj() * middles + middles.conj() * np.roll(corners, -1)).imag.sum()
    )
    outer = [s for c in clump for s in net.sides_of(c) if board.across[s] not in clump]
    # The clump's rim passes a vertex once for each two ends, and twice where it has a neck.
    rim_ends = Counter(board.side_vertex[end] for s in outer for end in (s, net.next_side[s]))
    chords = np.roll(corners, -1) - corners
    curves: list[_Curve] = []
    for index, corner in enumerate(corners):
        vertex, ends = board.cells[cell][index], middles[[index - 1, index]]
        normals = inward * np.exp(1j * np.angle(chords[[index - 1, index]]))
        starts = ends + _INSET * radius * normals
        mitre = normals.sum() / max(0.3, 1 + (normals[0] * normals[1].conjugate()).real)
        bend = corner + _INSET * radius * mitre
        is_neck = rim_ends[vertex] > 2
        crossings = corner + 2 * _CROSSING * (ends - corner) * (not is_neck)
        drawn = [sides[index - 1] in outer, sides[index] in outer]
        if all(drawn) and is_neck:
            # Only square corners are sure to face each other. Other necks narrow to a point.
            is_square = abs(abs(mitre) ** 2 - 2) < 0.1
            across = is_square * _NECK * radius * inward * mitre / abs(mitre)
            curves += [(starts[0], (starts[0] + bend) / 2, corner + across)]
            curves += [(starts[1], (starts[1] + bend) / 2, corner - across)]
        elif all(drawn):
            curves.append((starts[0], bend, starts[1]))
        elif any(drawn):
            start, end = starts[drawn.index(True)], crossings[drawn.index(False)]
            curves.append((start, (start + end) / 2, end))
        elif rim_ends[vertex] == 2:
            curves.append((crossings[0], (crossings.mean() + bend) / 2, crossings[1]))
    return curves

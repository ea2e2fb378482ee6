"""Lays a line out as a straight strip of square cells, however it runs on the board."""

import cmath
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from starbattle3d.board import Board
from starbattle3d.drawing.interiors import interiors
from starbattle3d.drawing.picture import Glyphs, Picture

# In cell radii. The centres of a straight row of triangles zigzag by one radius.
_MOST_STRAY = 1.25
# The cosine of the least bend that counts as going round a corner.
_FOLD = 0.7


class Stamp(NamedTuple):
    """A glyph on one cell of a strip."""

    place: int
    layer: Glyphs
    turn: float
    """In radians, anticlockwise."""


@lru_cache(maxsize=16)
def needs_unrolling(board: Board) -> bool:
    """Whether some line bends, or is partly out of sight."""
    if not board.surface.flat or board.surface.disc:
        return bool(board.lines)
    inside = interiors(board)
    for line in board.lines:
        cells = list(line.cells)
        points = inside.centres[cells] @ (1, 1j)
        points -= points[0]
        along = np.exp(-1j * np.angle(points[abs(points).argmax()]))
        if abs((points * along).imag).max() > _MOST_STRAY * inside.radii[cells].max():
            return True
    return False


@lru_cache(maxsize=512)
def folds(board: Board, line: int) -> tuple[int, ...]:
    """The places in a line at which it has just gone round a corner of the solid.

    A line that turns at most of its cells has none, since they would tell nothing apart.
    """
    cells = np.array(board.lines[line].cells)
    normals = board.surface.normals(cells, interiors(board).centres[cells])
    turned = (normals * np.roll(normals, 1, axis=0)).sum(axis=1) < _FOLD
    turned[0] &= board.lines[line].course == "closed"
    return tuple(np.flatnonzero(turned).tolist()) if 2 * turned.sum() <= len(cells) else ()


def cut(board: Board, line: int, cell: int | None) -> int:
    """The place at which a strip begins. A ring is cut opposite the cell, at a fold if possible."""
    cells = board.lines[line].cells
    if board.lines[line].course != "closed":
        return 0
    size = len(cells)
    opposite = 0 if cell is None else (cells.index(cell) - size // 2) % size

    def distance(place: int) -> int:
        return min((place - opposite) % size, (opposite - place) % size)

    return min(
        (f for f in folds(board, line) if 4 * distance(f) <= size), key=distance, default=opposite
    )


def stamps(picture: Picture, cells: tuple[int, ...]) -> Iterator[Stamp]:
    """The picture's glyphs on these cells, from the lowest layer up."""
    places = np.full(len(picture.board), -1)
    places[list(cells)] = range(len(cells))
    # A shifted glyph belongs to a line's own number, which the strip's count gives.
    for layer in (layer for layer in picture.glyphs if layer.shifts is None):
        found = places[layer.cells]
        for place in found[found >= 0].tolist():
            side = layer.side
            yield Stamp(
                place, layer, 0 if side is None else _turn(picture.board, cells, place, side)
            )


def _turn(board: Board, cells: tuple[int, ...], place: int, side: int) -> float:
    """How to turn a glyph that points at a side, now that the next cell lies to the right."""
    cell = cells[place]
    sides = list(board.net.sides_of(cell))
    spokes = (board.net.midpoints[sides] - interiors(board).centres[cell]) @ (1, 1j)
    beyond, onward = board.across[sides].tolist(), 1 + 0j
    for step in -1, 1:
        if 0 <= place + step < len(cells) and cells[place + step] in beyond:
            onward = step * spokes[beyond.index(cells[place + step])]
    return cmath.phase(spokes[side] / onward / 1j)

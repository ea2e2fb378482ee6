"""Everything to be shown, in the coordinates of the cells. It knows no game's rules."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from starbattle3d.board import Board
from starbattle3d.support.arrays import Bytes, Flags, Floats, Ints

Colour = tuple[int, int, int]


@dataclass(frozen=True, eq=False)
class Glyphs:
    """One shape on several cells. Lengths are in units of each cell's inner radius."""

    shape: str
    """The name of the shape, as `shapes.outline` takes it."""
    cells: Ints
    colour: Colour
    size: float
    offset: tuple[float, float] = (0.0, 0.0)
    upright: bool = False
    """Whether the glyph stays upright on screen as the board turns, so that it can be read."""
    side: int | None = None
    """The side of each cell that the glyph's top points at, counted as in `Net.sides_of`."""
    shifts: Floats | None = None
    """(cells, 2): a move along the net's axes. Unlike `offset`, it never turns with the glyph."""


@dataclass(frozen=True, eq=False)
class Band:
    """Strokes across cells."""

    cells: Ints
    paths: Floats
    """(cells, points, 2): the path of the stroke in each cell, in the net's coordinates."""
    colour: Colour
    width: float
    """The width of the strokes, in units of each cell's inner radius."""
    depth: int = 0
    """How many levels below the ordinary bands this one lies: 0, 1 or 2."""


class CellButton(NamedTuple):
    """A disc in every cell that takes its own clicks. It is placed as a glyph is."""

    offset: tuple[float, float]
    reach: float


class Backdrop(NamedTuple):
    """The colours of the edges and the background."""

    border: Colour
    grid: Colour
    sky_top: Colour
    sky_bottom: Colour


@dataclass(frozen=True, eq=False)
class Picture:
    """Everything to draw on a board, in this order: fills, bands, glyphs and edges."""

    board: Board
    fills: Bytes
    """(cells, 3): the colour of each cell."""
    borders: Flags
    """(edges,): which edges are thick."""
    setting: Backdrop
    bands: tuple[Band, ...] = ()
    glyphs: tuple[Glyphs, ...] = ()
    buttons: tuple[CellButton, ...] = ()
    filled: frozenset[int] = frozenset()
    """The cells that hold a piece."""
    solved: bool = False

    def button_at(self, x: float, y: float) -> int | None:
        """Which button is at this offset from a cell's centre."""
        for index, (offset, reach) in enumerate(self.buttons):
            if math.dist(offset, (x, y)) <= reach:
                return index
        return None

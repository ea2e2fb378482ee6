"""Draws the pieces, and the small buttons that stand for the pieces that a cell may still take."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from starbattle3d.drawing import palette
from starbattle3d.drawing.palette import rgb
from starbattle3d.drawing.picture import CellButton, Colour, Glyphs
from starbattle3d.drawing.style import CloudColour, Size, StarColour
from starbattle3d.games import Puzzle
from starbattle3d.support.arrays import Flags, Ints
from starbattle3d.support.bits import flags


class _SymbolLook(NamedTuple):
    """The shape `NAME` is the outline of a symbol, and `NAME-inside` is its filling."""

    rim: Colour
    inside: Colour
    size: float
    upright: bool = False


_LOOKS = {
    "star": _SymbolLook(palette.INK, palette.GOLD, 0.82),
    "bulb": _SymbolLook(palette.INK, palette.BULB, 0.8, upright=True),
    "sun": _SymbolLook(palette.SUN_RIM, palette.SUN, 0.66),
    "cloud": _SymbolLook(palette.CLOUD_RIM, palette.CLOUD, 0.76),
}
Dyes = tuple[StarColour, CloudColour]
"""The colours that the player has chosen for the discs and for the squares."""
USUAL_DYES: Dyes = "yellow", "black"
# The rim and the inside. Red and purple are left to errors and to hints.
DYES: dict[StarColour | CloudColour, tuple[Colour, Colour]] = {
    "yellow": (palette.SUN_RIM, palette.SUN),
    "orange": (rgb("#9a4300"), rgb("#ff9a2e")),
    "green": (rgb("#1c6b2d"), rgb("#6fdc6a")),
    "sky": (rgb("#14609c"), rgb("#6cc8ff")),
    "pink": (rgb("#a3326e"), rgb("#ff9fcb")),
    "black": (palette.CLOUD_RIM, palette.CLOUD),
    "grey": (palette.CLOUD_RIM, rgb("#8b91a7")),
    "blue": (palette.CLOUD_RIM, rgb("#2447b8")),
    "teal": (palette.CLOUD_RIM, rgb("#0b6e6e")),
    "brown": (palette.CLOUD_RIM, rgb("#6e4423")),
}
# For each size that the player can choose: the scale of a piece, and the scale of a button.
_SCALES: dict[Size, tuple[float, float]] = {
    "small": (0.78, 0.3),
    "medium": (1.0, 0.39),
    "large": (1.15, 0.5),
}


class Symbols:
    """One puzzle's symbols at one size. Arrays of spots are (pieces, cells)."""

    def __init__(self, puzzle: Puzzle, size: Size, dyes: Dyes = USUAL_DYES) -> None:
        self._dyed = {"sun": DYES[dyes[0]], "cloud": DYES[dyes[1]]}
        self._names = puzzle.symbols
        self._shape = len(puzzle.symbols), len(puzzle.board)
        self.scale, self._button_scale = _SCALES[size]
        reach = 0.16 + 0.66 * self._button_scale
        self.buttons = tuple(CellButton(place, reach) for place in puzzle.button_places)

    def spots(self, mask: int) -> Flags:
        return flags(mask, self._shape[0] * self._shape[1]).reshape(self._shape)

    def pieces(self, spots: Flags, growth: float = 1.0) -> Iterator[Glyphs]:
        for piece, cells in _by_piece(spots):
            yield from self._symbol(piece, cells, min(self.scale * growth, 1.15))

    def ghosts(self, spots: Flags) -> Iterator[Glyphs]:
        return self.faint(spots, 0.88, palette.SUPPOSED, palette.WHITE)

    def faint(self, spots: Flags, scale: float, rim: Colour, inside: Colour) -> Iterator[Glyphs]:
        for piece, cells in _by_piece(spots):
            yield from self._symbol(piece, cells, scale, (rim, inside))

    def wrong_pieces(self, spots: Flags) -> Iterator[Glyphs]:
        for piece, cells in _by_piece(spots):
            yield Glyphs("disc", cells, palette.ERROR, 0.84)
            yield from self._symbol(piece, cells, 0.76, (palette.WHITE, palette.WHITE))

    def candidates(self, spots: Flags, colour: Colour | None = None) -> Iterator[Glyphs]:
        colours = (colour, colour) if colour else None
        for piece, cells in _by_piece(spots):
            offset = self.buttons[piece].offset
            yield from self._symbol(piece, cells, self._button_scale, colours, offset)

    def traces(self, spots: Flags, colour: Colour = palette.TRACE) -> Iterator[Glyphs]:
        """Draw the faint shapes that removed buttons leave behind."""
        for piece, cells in _by_piece(spots):
            name = self._names[piece]
            size = 0.8 * _LOOKS[name].size * self._button_scale
            yield Glyphs(name, cells, colour, size, self.buttons[piece].offset)

    def crosses(self, spots: Flags, colour: Colour) -> Iterator[Glyphs]:
        for piece, cells in _by_piece(spots):
            if self.buttons:
                offset, reach = self.buttons[piece]
                yield Glyphs("cross", cells, colour, reach, offset)
            else:
                yield Glyphs("cross", cells, colour, 0.36 * self.scale)

    def rings(self, spots: Flags, filled: Flags, colour: Colour) -> Iterator[Glyphs]:
        """Ring each spot's button, or its whole cell if the cell is `filled` or has no buttons."""
        whole = filled if self.buttons else np.ones_like(filled)
        yield Glyphs("ring", np.flatnonzero(spots.any(axis=0) & whole), colour, 0.92)
        for piece, cells in _by_piece(spots & ~whole):
            offset, reach = self.buttons[piece]
            yield Glyphs("ring", cells, colour, reach, offset)

    def _symbol(
        self,
        piece: int,
        cells: Ints,
        scale: float,
        colours: tuple[Colour, Colour] | None = None,
        offset: tuple[float, float] = (0.0, 0.0),
    ) -> Iterator[Glyphs]:
        name = self._names[piece]
        look = _LOOKS[name]
        rim, inside = colours or self._dyed.get(name) or (look.rim, look.inside)
        for shape, colour in (name, rim), (f"{name}-inside", inside):
            yield Glyphs(shape, cells, colour, look.size * scale, offset, look.upright)


def _by_piece(spots: Flags) -> Iterator[tuple[int, Ints]]:
    return ((piece, np.flatnonzero(row)) for piece, row in enumerate(spots) if row.any())

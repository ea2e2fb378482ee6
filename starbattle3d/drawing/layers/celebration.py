"""The look of a solved board: enamel in gold borders, with light round the pieces."""

from collections.abc import Iterator

import numpy as np

from starbattle3d.drawing import palette
from starbattle3d.drawing.palette import rgb
from starbattle3d.drawing.picture import Glyphs
from starbattle3d.games import Puzzle
from starbattle3d.support.arrays import Bytes, Flags

_MIDNIGHT = rgb("#3c4cae")
_PALED = palette.mix(np.array(palette.REGIONS, dtype=np.uint8), palette.WHITE, palette.PALING)
# Each pastel has its own enamel, because a yellow that is merely darkened turns to mud.
_ENAMELS = {
    **dict(zip(palette.REGIONS, palette.ENAMELS, strict=True)),
    **dict(zip(palette.CHOSEN.values(), palette.CHOSEN_ENAMELS, strict=True)),
    **dict.fromkeys(map(tuple, _PALED.tolist()), _MIDNIGHT),
    palette.WHITE: _MIDNIGHT,
    palette.UNASSIGNED: _MIDNIGHT,
    palette.GIVEN: _MIDNIGHT,
    palette.WALL: rgb("#1b1f3d"),
    palette.MOON_SKY: rgb("#171d4d"),
}


def enamelled(fills: Bytes, shining: Flags) -> Bytes:
    """Return the fills of a solved board. The `shining` cells are those that hold a light."""
    result = fills.copy()
    for pastel, enamel in _ENAMELS.items():
        result[(fills == pastel).all(axis=1)] = enamel
    result[shining] = palette.mix(result[shining], palette.WHITE, 0.22)
    return result


def rays(puzzle: Puzzle, shining: Flags) -> Iterator[Glyphs]:
    if puzzle.symbols[0] == "star":
        yield Glyphs("rays", np.flatnonzero(shining), palette.WHITE, 0.95)

"""Marks the lines that hold at most their number."""

from functools import lru_cache

import numpy as np

from starbattle3d.board import Board
from starbattle3d.drawing import palette
from starbattle3d.drawing.interiors import interiors
from starbattle3d.drawing.layers import bands
from starbattle3d.drawing.picture import Band
from starbattle3d.games import Puzzle
from starbattle3d.solving import Position
from starbattle3d.support.arrays import xy

MEANING = (
    "A line with a small ring at its ends holds at most its number. "
    "The ring's tail points along the line."
)
_POINTS = 15
# In cell radii: the ring's size, and how far along the line it and the tail's tip are.
_RING, _PLACE, _TIP = 0.22, 0.52, 1.05


def open_ends(puzzle: Puzzle) -> tuple[Band, ...]:
    # Where the other lines are drawn, these are the rule and need no mark.
    marks = () if puzzle.scenery.drawn_lines else _marks(puzzle.board)
    # Lines that carry light have no number.
    return marks if marks and puzzle.light(Position()) is None else ()


@lru_cache(maxsize=16)
def _marks(board: Board) -> tuple[Band, ...]:
    """Draws a ring at each end of such lines.

    Two lines may end at the same side, so each ring has a tail that shows which line it belongs to.
    """
    ends = []
    for line in board.lines:
        if line.at_most and line.stars is None:
            start, middle, stop = bands.crossings(board, line)
            ends += [(line.cells[0], start[0], middle[0]), (line.cells[-1], stop[-1], middle[-1])]
    if not ends:
        return ()
    cells, rims, inwards = map(np.array, zip(*ends, strict=True))
    heading = np.exp(1j * np.angle((inwards - rims) @ (1, 1j))) * interiors(board).radii[cells]
    ring = _PLACE + _RING * np.exp(1j * np.linspace(0, 2.15 * np.pi, _POINTS))
    strokes = np.array([ring, np.linspace(_PLACE + _RING, _TIP, _POINTS)])
    points = (rims @ (1, 1j))[:, None, None] + heading[:, None, None] * strokes
    return (Band(cells.repeat(2), xy(points.reshape(-1, _POINTS)), palette.INK, 0.09),)

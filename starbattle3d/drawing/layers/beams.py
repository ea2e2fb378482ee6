"""Draws light running along the lines."""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from starbattle3d.board import Board
from starbattle3d.drawing import palette
from starbattle3d.drawing.layers import bands
from starbattle3d.drawing.picture import Band
from starbattle3d.games import Light
from starbattle3d.support.arrays import Floats, Ints

# A bulb changes only the batches that hold its lines; the rest stay the same objects.
_BATCH = 2048


def beams(board: Board, light: Light) -> Iterator[Band]:
    _courses(board)  # While the puzzle opens, rather than on the first click.
    plain = light.beams & ~light.clashing_beams
    for clashing, chosen in (False, plain), (True, light.clashing_beams):
        for start in range(0, len(chosen), _BATCH):
            if (batch := chosen[start : start + _BATCH]).any():
                yield _batch(board, start, batch.tobytes(), clashing)


@lru_cache(maxsize=256)
def _batch(board: Board, start: int, chosen: bytes, clashing: bool) -> Band:
    cells, paths = _courses(board)
    places = start + np.flatnonzero(np.frombuffer(chosen, dtype=bool))
    if clashing:
        return Band(cells[places], paths[places], palette.ERROR, 0.27, depth=1)
    return Band(cells[places], paths[places], palette.BEAM, 0.17, depth=2)


@lru_cache(maxsize=4)
def _courses(board: Board) -> tuple[Ints, Floats]:
    """Returns the cells of every line in turn, and the path that the line takes through each."""
    stripes = [bands.line_band(board, line, 0) for line in board.lines]
    if not stripes:
        return np.empty(0, np.intp), np.empty((0, 3, 2))
    return np.concatenate([s.cells for s in stripes]), np.concatenate([s.paths for s in stripes])

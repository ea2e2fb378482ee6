"""Draws what lies along the lines: their threads, rings and arrows, and beams of light."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

import numpy as np

from starbattle3d.board import Board, Line
from starbattle3d.drawing import palette
from starbattle3d.drawing.layers import bands
from starbattle3d.drawing.layers.line_numbers import number_arrows
from starbattle3d.drawing.layers.open_ends import open_ends
from starbattle3d.drawing.picture import Band
from starbattle3d.games import Light, Puzzle
from starbattle3d.support.arrays import Floats, Ints, xy

_POINTS = 7
# A bulb changes only the batches that hold its lines; the rest stay the same objects.
_BEAM_BATCH = 2048


def line_marks(puzzle: Puzzle) -> tuple[Band, ...]:
    drawn = puzzle.scenery.drawn_lines
    threads = (_threads(puzzle.board, drawn),) if drawn else ()
    return *threads, *open_ends(puzzle), *number_arrows(puzzle)


@lru_cache(maxsize=16)
def _threads(board: Board, drawn: tuple[int, ...]) -> Band:
    each = [thread(board, board.lines[index]) for index in drawn]
    cells, paths = np.concatenate([b.cells for b in each]), np.concatenate([b.paths for b in each])
    return Band(cells, paths, palette.DRAWN_LINE, 0.1, depth=2)


def thread(board: Board, line: Line) -> Band:
    """Draws a line as one smooth curve, which the eye can follow where others cross it."""
    band = bands.line_band(board, line, 0)
    if not board.surface.disc or line.course != "open" or len(line.cells) < 3:
        return band
    # On a disc the curve joins the middles of the sides, and need not visit the cells' centres.
    start, _, stop = (points @ (1, 1j) for points in bands.crossings(board, line))
    knots = np.append(start, stop[-1])
    for end, last, before in (0, 1, 2), (-1, -2, -3):
        rim = [side for side in board.net.sides_of(line.cells[end]) if board.across[side] < 0]
        if rim:
            exits = board.net.midpoints[rim] @ (1, 1j)
            turns = np.angle((exits - knots[last]) / (knots[last] - knots[before]))
            knots[end] = exits[abs(turns).argmin()]
    chords = np.diff(knots)
    bends = 2 * np.angle(chords[1:] / chords[:-1]) / (abs(chords[1:]) + abs(chords[:-1]))
    # Each piece bends as gently as the gentler of its two joints, so it stays in its cell.
    joints = np.stack([np.append(bends[0], bends), np.append(bends, bends[-1])])
    bend = joints[abs(joints).argmin(axis=0), np.arange(len(chords))]
    t = np.linspace(0, 1, _POINTS)
    bulge = np.clip(bend * abs(chords), -0.8, 0.8)[:, None] * t * (1 - t) / 2
    points = knots[:-1, None] + chords[:, None] * (t - 1j * bulge)
    return replace(band, paths=xy(points))


def beams(board: Board, light: Light) -> Iterator[Band]:
    _courses(board)  # While the puzzle opens, rather than on the first click.
    plain = light.beams & ~light.clashing_beams
    for clashing, chosen in (False, plain), (True, light.clashing_beams):
        for start in range(0, len(chosen), _BEAM_BATCH):
            if (batch := chosen[start : start + _BEAM_BATCH]).any():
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

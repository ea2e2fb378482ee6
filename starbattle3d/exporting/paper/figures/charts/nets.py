"""Charts a board as its net, in the unfolding and the position that make its cells largest."""

import math
from functools import lru_cache
from itertools import product
from random import Random
from typing import NamedTuple

import numpy as np

from starbattle3d.board import Board
from starbattle3d.exporting.paper.figures.charts.chart import Chart
from starbattle3d.exporting.paper.figures.charts.threads import needs_threads
from starbattle3d.exporting.paper.figures.charts.unfolder import NetUnfolder
from starbattle3d.exporting.paper.figures.cutouts import Section
from starbattle3d.support.arrays import Floats

_ANGLES = [math.radians(degrees) for degrees in (0, 90, 30, 60, 120, 150)]
# The first unfolding is the most regular, so a later one must be this much larger.
_CLEARLY_LARGER = 1.04

_MOST_TRIES, _PANELS_TRIED = 24, 500


class _Piece(NamedTuple):
    sections: list[Section]
    corners: Floats


@lru_cache(maxsize=32)
def _unfoldings(board: Board) -> list[list[_Piece]]:
    """Returns those of several tries that have the fewest pieces."""
    unfolder = NetUnfolder(board)
    seeds = range(max(1, min(_MOST_TRIES, _PANELS_TRIED // len(unfolder.shapes))))
    tries = [unfolder.pieces(Random(seed) if seed else None) for seed in seeds]
    fewest = min(map(len, tries))
    return [
        [_piece(board, [section for section, _ in piece]) for piece in pieces]
        for pieces in tries
        if len(pieces) == fewest
    ]


def as_it_lies(board: Board, width: float, height: float, margin: float) -> Chart:
    """The rules speak of rows and columns, so the board is never turned to gain space."""
    return Chart(board, lambda _, points: points * (1, -1)).fitted(width, height, margin)


def unfolded(board: Board, width: float, height: float, margin: float) -> Chart:
    """Unfolds a polyhedron into as few pieces as it can be, with `margin` clear round each."""
    space, best = np.array([width, height]), 0.0
    # Squares are hard to count on a slant.
    angles = (
        _ANGLES[:2] if set(map(len, board.cells)) == {4} and not needs_threads(board) else _ANGLES
    )
    for pieces, angle in product(_unfoldings(board), angles):
        # The page's y runs down, so the turn also flips.
        turn = np.array([[np.cos(angle), -np.sin(angle)], [-np.sin(angle), -np.cos(angle)]])
        corners = [piece.corners @ turn for piece in pieces]
        sizes = np.array([np.ptp(own, axis=0) for own in corners])
        scale, places = _in_rows(sizes, space, min(margin, space.min() / 8 / len(pieces)))
        if scale > _CLEARLY_LARGER * best:
            best, matrices, offsets = scale, np.empty((len(board), 2, 2)), np.empty((len(board), 2))
            for piece, own, place in zip(pieces, corners, places, strict=True):
                for section in piece.sections:
                    matrices[section.cells] = section.matrix @ turn * scale
                    offsets[section.cells] = (section.offset @ turn - own.min(0)) * scale + place
    chart = Chart(board, lambda cells, points: points @ matrices[cells] + offsets[cells, None])
    return chart.fitted(width, height, margin)


def _piece(board: Board, sections: list[Section]) -> _Piece:
    net = board.net
    corners = [own.place(net.corners[net.sides_of_all(own.cells)[0]]) for own in sections]
    return _Piece(sections, np.concatenate(corners))


def _in_rows(sizes: Floats, space: Floats, margin: float) -> tuple[float, Floats]:
    """Returns the largest scale at which the pieces fit in rows, and the corner of each."""
    scale, places = float(((space - 2 * margin) / sizes).min()), np.empty_like(sizes)
    while True:
        x = y = bottom = 0.0
        for index in np.argsort(-sizes[:, 1], kind="stable"):
            width, height = sizes[index] * scale + 2 * margin
            if x and x + width > space[0]:
                x, y = 0.0, bottom
            places[index] = x, y
            x, bottom = x + width, max(bottom, y + height)
        if bottom <= space[1] + 1e-6:
            return scale, places
        scale *= 0.97

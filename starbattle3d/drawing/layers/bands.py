"""Draws lines of cells as stripes."""

from dataclasses import replace
from functools import lru_cache

import numpy as np
import shapely

from starbattle3d.board import Board, Line
from starbattle3d.drawing import palette
from starbattle3d.drawing.interiors import interiors
from starbattle3d.drawing.picture import Band, Colour
from starbattle3d.support.arrays import Floats, Ints

# The lines through a cell differ in their dashes as well as their colours. Each dash is (start,
# end), as fractions of the way across a cell.
DASHES: tuple[tuple[tuple[float, float], ...], ...] = (
    ((0.0, 1.0),),
    ((0.07, 0.43), (0.57, 0.93)),
    ((0.06, 0.19), (0.31, 0.44), (0.56, 0.69), (0.81, 0.94)),
    ((0.05, 0.6), (0.75, 0.9)),
)
WIDTH = 0.2
_ROUNDING = 0.75


def line_style(index: int) -> tuple[Colour, tuple[tuple[float, float], ...]]:
    return palette.LINES[index % len(palette.LINES)], DASHES[index % len(DASHES)]


def pointed_band(board: Board, line: Line, style: int) -> Band:
    """Draws one of the lines through the cell in hand."""
    colour = palette.POINTED_LINES[style % len(palette.POINTED_LINES)]
    return line_band(board, line, style, colour, 0.08)


# The cache keeps an unchanged band the same object, so its triangles are not made again.
@lru_cache(maxsize=256)
def line_band(
    board: Board, line: Line, style: int, colour: Colour | None = None, width: float = WIDTH
) -> Band:
    """Draws a line as a stripe through its cells, or as an outline if they are not a path."""
    own_colour, dashes = line_style(style)
    if line.course == "scattered":
        return outline_band(board, line.cells, colour or own_colour, width * 0.8, style)
    cells = np.array(line.cells)
    return _band(board, cells, *crossings(board, line), colour or own_colour, width, dashes)


@lru_cache(maxsize=256)
def outline_band(
    board: Board,
    cells: tuple[int, ...],
    colour: Colour,
    width: float,
    style: int = 0,
    hugging: bool = False,
    joined: bool = False,
) -> Band:
    """Draws an outline just inside the boundary of a set of cells.

    Each style lies at its own distance from the boundary, unless `hugging` keeps it close.
    It has one stroke for each side of the boundary. If `joined`, an undashed outline also has
    strokes round its inner corners.
    """
    net = board.net
    inside = np.zeros(len(board) + 1, dtype=bool)
    inside[list(cells)] = True
    on_boundary = inside[net.side_cell] & ~inside[board.across]
    sides = np.flatnonzero(on_boundary)
    owners = net.side_cell[sides]
    points = net.along(sides, np.array([0.0, 0.5, 1.0]))
    previous = np.empty_like(net.next_side)
    previous[net.next_side] = np.arange(len(previous))
    # Each end slides along the next side, or into the corner where the boundary turns.
    depth = 0.07 if hugging else 0.1 + width / 4 + 0.1 * (style % 3)
    before, after = previous[sides], net.next_side[sides]
    towards = np.stack([net.midpoints[before], points[:, 1], net.midpoints[after]], axis=1)
    centres = interiors(board).centres[owners]
    turns = np.stack([on_boundary[before], np.ones_like(sides, bool), on_boundary[after]], axis=1)
    points += (np.where(turns[..., None], centres[:, None], towards) - points) * 1.5 * depth
    dashes = line_style(style)[1]
    if joined and dashes == DASHES[0]:
        # A cell that meets the boundary only at a corner carries the outline round that corner.
        at_boundary = np.isin(board.side_vertex, board.side_vertex[np.r_[sides, after]])
        bends = np.flatnonzero(
            inside[net.side_cell] & at_boundary & ~on_boundary & ~on_boundary[previous]
        )
        corners = net.corners[bends, None]
        centres = interiors(board).centres[net.side_cell[bends]]
        towards = np.stack([net.midpoints[previous[bends]], centres, net.midpoints[bends]], axis=1)
        reach = 1.5 * depth * np.array([[1], [_ROUNDING], [1]])
        points = np.concatenate([points, corners + (towards - corners) * reach])
        owners = np.concatenate([owners, net.side_cell[bends]])
    start, middle, end = points.transpose(1, 0, 2)
    return _band(board, owners, start, middle, end, colour, width, dashes)


@lru_cache(maxsize=256)
def stopped_at(band: Band, walls: frozenset[int]) -> Band:
    """The band without its strokes on these cells."""
    clear = ~np.isin(band.cells, list(walls))
    return replace(band, cells=band.cells[clear], paths=band.paths[clear])


@lru_cache(maxsize=16)
def link_band(board: Board, pairs: tuple[tuple[int, int], ...], colour: Colour) -> Band:
    """Joins cells that touch, through the edge or the vertex that they share."""
    cells = np.array([cell for pair in pairs for cell in pair])
    ways = (way for pair in pairs for way in (pair, pair[::-1]))
    start, end = interiors(board).centres[cells], np.array([_meeting(board, *way) for way in ways])
    return _band(board, cells, start, (start + end) / 2, end, colour, 0.4, DASHES[0])


@lru_cache(maxsize=1024)
def _meeting(board: Board, cell: int, other: int) -> Floats:
    net = board.net
    if (side := side_towards(board, cell, other)) is not None:
        return np.asarray(net.midpoints[side])
    vertex = min(set(board.cells[cell]) & set(board.cells[other]))
    return np.asarray(net.corners[net.sides_of(cell)[board.cells[cell].index(vertex)]])


def _band(
    board: Board,
    cells: Ints,
    start: Floats,
    middle: Floats,
    end: Floats,
    colour: Colour,
    width: float,
    dashes: tuple[tuple[float, float], ...],
) -> Band:
    """Makes a band whose path in each cell is the parabola through `start`, `middle` and `end`."""
    count = max(board.surface.cuts + 1, 7 if board.net.has_arcs else 3)
    t = np.array([np.linspace(*dash, count) for dash in dashes])[:, None, :, None]
    paths = (
        (1 - t) * (1 - 2 * t) * start[:, None]
        + 4 * t * (1 - t) * middle[:, None]
        + t * (2 * t - 1) * end[:, None]
    )
    return Band(np.tile(cells, len(dashes)), paths.reshape(-1, count, 2), colour, width)


def crossings(board: Board, line: Line) -> tuple[Floats, Floats, Floats]:
    """Where a path enters each cell, passes through it and leaves it."""
    net, cells = board.net, np.array(line.cells)
    if lane := _lane(board, line):
        return lane
    centres = interiors(board).centres[cells]
    ends = np.empty((2, len(cells)), dtype=np.intp)
    for end, shift in enumerate((1, -1)):
        wanted = np.full(len(board), -2)
        wanted[cells] = np.roll(cells, shift)
        if line.course == "open":
            wanted[cells[0 if shift == 1 else -1]] = -2
        sides = np.flatnonzero(board.across == wanted[net.side_cell])
        side_of = np.full(len(board), -1)
        side_of[net.side_cell[sides]] = sides
        ends[end] = side_of[cells]
    for end, place in zip(*np.nonzero(ends < 0), strict=True):
        ends[end, place] = _way_out(board, int(cells[place]), int(ends[1 - end, place]))
    start, stop = net.midpoints[ends]
    triangular = (np.diff(net.starts)[cells] == 3)[:, None]
    return start, np.where(triangular, (start + stop) / 2, centres), stop


def _lane(board: Board, line: Line) -> tuple[Floats, Floats, Floats] | None:
    """Returns the crossings of a row or column of rectangles, along the strip that all share.

    Several lines cross a large rectangle, and would knot if each went through its centre.
    """
    if line.course != "open" or len(line.cells) < 2 or not board.surface.flat:
        return None
    polygons = interiors(board).polygons[list(line.cells)]
    low, high = np.hsplit(shapely.bounds(polygons), 2)
    shared = high.min(axis=0) - low.max(axis=0) > 1e-6
    if shared.sum() != 1 or not np.allclose(shapely.area(polygons), (high - low).prod(axis=1)):
        return None
    middle = (high.min(axis=0) + low.max(axis=0)) / 2
    start, stop = np.where(shared, middle, low), np.where(shared, middle, high)
    if start[0].sum() > start[-1].sum():
        start, stop = stop, start
    return start, (start + stop) / 2, stop


def _way_out(board: Board, cell: int, entry: int) -> int:
    """Returns the side at which a path ends: the most nearly opposite, preferably on the rim."""
    sides = board.net.sides_of(cell)

    def fitness(side: int) -> tuple[int, bool]:
        gap = abs(side - entry) if entry >= 0 else 0
        return min(gap, len(sides) - gap), board.across[side] < 0

    return max(sides, key=fitness)


def side_towards(board: Board, cell: int, other: int) -> int | None:
    return next((side for side in board.net.sides_of(cell) if board.across[side] == other), None)

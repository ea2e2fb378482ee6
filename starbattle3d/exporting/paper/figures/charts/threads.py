"""The way that each line takes across a chart, and the places where it leaves for another part."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import shapely

from starbattle3d.board import Board, Line
from starbattle3d.drawing.interiors import interiors
from starbattle3d.drawing.layers.line_marks import thread
from starbattle3d.exporting.paper.figures.charts.chart import Chart
from starbattle3d.exporting.paper.figures.svg import numbers
from starbattle3d.support.arrays import Flags, Floats, unit

DASHES = "", "1.3 0.7", "0.45 0.55", "2.2 0.6 0.5 0.6"


class Exit(NamedTuple):
    """A place where a line crosses a cut."""

    line: int
    cell: int
    point: Floats
    heading: Floats


@lru_cache(maxsize=32)
def needs_threads(board: Board) -> bool:
    """Whether the lines bend in the net. Over squares and regular triangles they run straight."""
    polygons, sides = interiors(board).polygons, np.diff(board.net.starts)
    regular = shapely.length(polygons) ** 2 / (4 * sides * np.tan(np.pi / sides))
    plain = np.allclose(shapely.area(polygons), regular, rtol=1e-3) and set(sides) in ({3}, {4})
    return board.surface.creased and not plain


def thread_path(chart: Chart, line: Line, shown: Flags) -> str:
    """Returns an SVG path along a line. It breaks only at cuts, so that dashes keep their beat."""
    band = thread(chart.board, line)
    kept = shown[band.cells]
    paths = chart.place(band.cells[kept], band.paths[kept]).round(3)
    if not len(paths):
        return ""
    joined = shapely.line_merge(shapely.multilinestrings(paths))
    parts = shapely.get_parts(shapely.simplify(joined, 0.02))
    return "".join(f"M{numbers(shapely.get_coordinates(part).ravel())}" for part in parts)


def dash_styles(board: Board) -> list[int]:
    """Gives each line the style that is rarest among the lines that it meets."""
    styles: list[int] = []
    for line in board.lines:
        met = [styles[i] for c in line.cells for i in board.lines_through[c] if i < len(styles)]
        styles.append(min(range(len(DASHES)), key=lambda s: (met.count(s), styles.count(s))))
    return styles


def exits(chart: Chart) -> Iterator[Exit]:
    board = chart.board
    for index, line in enumerate(board.lines if chart.severed else ()):
        steps = _steps(board, line)
        for pair in steps:
            if frozenset(pair) not in chart.severed:
                continue
            both = [_exit(chart, index, steps, *way) for way in (pair, pair[::-1])]
            (x, y), (dx, dy) = both[0].heading, both[0].point - both[1].point
            # On a tube or a torus, a line that comes back straight opposite needs no name.
            if board.surface.creased or abs(x * dy - y * dx) > 0.1:
                yield from both


def _steps(board: Board, line: Line) -> list[tuple[int, int]]:
    """The pairs of cells between which a line passes. One that is no path is led round its rim."""
    own = set(line.cells)
    if line.course != "scattered":
        steps: list[tuple[int, int]] = []
        for a, b in pairwise(line.cells + line.cells[:1] * (line.course == "closed")):
            # A line that crosses itself lists the cell of the crossing only once.
            between = own.intersection(board.neighbours[a], board.neighbours[b])
            skipped = [] if b in board.neighbours[a] else sorted(between)[:1]
            steps += pairwise([a, *skipped, b])
        return steps
    rim = {cell for cell in own if not own.issuperset(board.neighbours[cell])}
    return [(a, b) for a in sorted(rim) for b in board.neighbours[a] if a < b and b in rim]


def _exit(chart: Chart, index: int, steps: list[tuple[int, int]], cell: int, towards: int) -> Exit:
    board = chart.board
    sides = np.array(board.net.sides_of(cell))
    middles = chart.place(np.array([cell]), board.net.midpoints[None, sides])[0]
    beyond = board.across[sides].tolist()
    point, behind = middles[beyond.index(towards)], chart.centres[cell]
    if len(sides) == 3:
        # A strip passes from the middle of one side to the middle of another.
        onward = {other for step in steps if cell in step for other in step} - {towards}
        behind = next((middles[beyond.index(c)] for c in onward if c in beyond), behind)
    return Exit(index, cell, point, unit(point - behind))

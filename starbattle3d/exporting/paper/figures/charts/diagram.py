"""The small diagram beside the rules, which shows the lines through one cell."""

import numpy as np
import shapely

from starbattle3d.drawing.layers import bands
from starbattle3d.exporting.paper.figures.charts.chart import Chart
from starbattle3d.exporting.paper.figures.charts.signposts import Signposts
from starbattle3d.exporting.paper.figures.charts.threads import DASHES, exits, thread_path
from starbattle3d.exporting.paper.figures.ink import Ink
from starbattle3d.exporting.paper.figures.svg import SvgPage
from starbattle3d.support.arrays import Flags

_SMALLEST_CELL = 3.2
"""If a typical cell would be narrower than this, only a part of the board is shown."""
_SMALLEST_IN_A_NET = 1.5
_MOST_LINES_SHADED = 3
_LETTER, _ROOM_FOR_LETTERS = 2.5, 2.7


def draw_diagram(printed: Chart, width: float, height: float, ink: Ink) -> SvgPage:
    """Shows the board as it is printed, or a part of it, with no regions or clues."""
    board, space = printed.board, np.array([width, height])
    cell = _example(printed)
    shown = _close_up(printed, cell, space)
    first, last = np.reshape(shapely.total_bounds(printed.polygons[shown]), (2, 2))
    named = board.surface.creased and shown.all()
    scale = float(((space - 2 * (_ROOM_FOR_LETTERS if named else 0.2)) / (last - first)).min())
    offset = space / 2 - scale * (first + last) / 2
    chart = Chart(board, lambda cells, points: printed.place(cells, points) * scale + offset)
    lines = [board.lines[index] for index in board.lines_through[cell]]
    # Many lines would shade nearly every cell, so then only the first is shaded.
    shaded = {
        c for line in (lines[:1] if lines[_MOST_LINES_SHADED:] else lines) for c in line.cells
    }
    page, flood = SvgPage(width, height), ink == "flood"
    page.add('<g class="diagram">')
    for own in np.flatnonzero(shown).tolist():
        fill = "#d2d2d2" if own in shaded and not flood else "#fff"
        page.add(
            f'<path class="cell" d="{chart.cell_paths[own]}" fill="{fill}" '
            f'stroke="{"#000" if flood else "#555"}" stroke-width="0.1"/>'
        )
    for style, line in enumerate(lines):
        colour = bytes(bands.line_style(style)[0] if ink == "colour" else (0, 0, 0)).hex()
        dashes = DASHES[style % len(DASHES)]
        look = f'stroke-dasharray="{dashes}"' * bool(dashes)
        page.stroke(thread_path(chart, line, shown), f"#{colour}", 0.35, look)
    (x, y), size = chart.centres[cell], np.clip(0.6 * chart.radii[cell], 0.65, 1.0)
    page.add(f'<circle cx="{x:.3f}" cy="{y:.3f}" r="{size:.3f}"/>')
    bounds = np.array([first, last]) * scale + offset
    if named:
        signposts = Signposts(page, chart, _LETTER)
        signposts.name_lines(board.lines_through[cell])
        bounds = signposts.bounds
    page.add("</g>")
    page.crop(bounds[0] - 0.2, bounds[1] + 0.2)
    return page


def _example(chart: Chart) -> int:
    """Chooses a cell near the middle. On a solid, its lines cross a cut, which needs showing."""
    board, middles = chart.board, chart.centres
    aim = middles.mean(axis=0) + 0.03 * np.ptp(middles, axis=0)
    if board.net.has_arcs and not board.surface.disc:
        # The middle of a board of rings is a hole, where the lines end.
        aim -= (0, 0.36 * np.ptp(middles[:, 1]))
    if chart.discs:
        aim = 0.75 * chart.discs[0].centre + 0.25 * chart.discs[1].centre
    leaving = {way.line for way in exits(chart)} if board.surface.creased else set()
    distances = np.linalg.norm(middles - aim, axis=1)
    return min(
        range(len(board)),
        key=lambda cell: (leaving.isdisjoint(board.lines_through[cell]), distances[cell]),
    )


def _close_up(chart: Chart, chosen: int, space: np.ndarray) -> Flags:
    """Returns as many cells round the chosen one as stay readable in the space."""
    board = chart.board
    whole = (
        chart.typical_cell * ((space - 2 * _ROOM_FOR_LETTERS) / np.ptp(chart.bounds, axis=0)).min()
    )
    # Discs and round boards make sense only as a whole, and a net is best shown so.
    if board.net.has_arcs or chart.discs or (board.surface.creased and whole >= _SMALLEST_IN_A_NET):
        return np.ones(len(board), dtype=bool)
    low, high = np.hsplit(shapely.bounds(chart.polygons), 2)
    middles, window = (low + high) / 2, space * chart.typical_cell / _SMALLEST_CELL
    first, last = chart.bounds
    start = np.maximum(np.minimum(middles[chosen] - window / 2, last - window), first)
    stop = start + window
    # A twist brings a row or column back in another place, which the solver must be shown.
    for index in () if board.surface.flat or board.surface.creased else board.lines_through[chosen]:
        own = list(board.lines[index].cells)
        sideways = np.argmin([len(set(places)) for places in middles[own].T.round(3)])
        start[sideways] = min(start[sideways], low[own, sideways].min())
        stop[sideways] = max(stop[sideways], high[own, sideways].max())
    shown: Flags = ((low >= start - 1e-6) & (high <= stop + 1e-6)).all(axis=1)
    shown[chosen] = True
    return shown

"""Draws puzzles on a chart. What they all share is drawn once."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from starbattle3d.drawing import Picture, palette
from starbattle3d.drawing.interiors import interiors
from starbattle3d.drawing.layers.line_numbers import RING
from starbattle3d.exporting.paper.figures.charts.chart import Chart
from starbattle3d.exporting.paper.figures.charts.fringe import Fringe
from starbattle3d.exporting.paper.figures.charts.signposts import Signposts, letter_size
from starbattle3d.exporting.paper.figures.charts.threads import (
    DASHES,
    dash_styles,
    needs_threads,
    thread_path,
)
from starbattle3d.exporting.paper.figures.ink import Ink, brightness, printed
from starbattle3d.exporting.paper.figures.region_letters import line_number_shifts, parts_to_letter
from starbattle3d.exporting.paper.figures.strokes import stroke_band
from starbattle3d.exporting.paper.figures.svg import SvgPage
from starbattle3d.games import Scenery
from starbattle3d.support.arrays import Floats, Ints, unit, xy

_LEAST_RING, _MOST_GROWTH = 1.35, 1.5
_THREADS = {"colour": "#8c96a8", "grey": "#a8a8a8", "flood": "#000"}
# A darker tint than this would hide the grey threads.
_DARKEST_UNDER_THREADS = 216
_FLOOD_DASHES = "0.15 0.45", "0.8 0.6", "0.15 0.9", "1.3 0.5 0.15 0.5"


class ChartPainter:
    def __init__(self, chart: Chart, width: float, height: float, ink: Ink, aids: bool) -> None:
        """The `aids` to solving are threads, signposts, fringes and the letters of regions."""
        self.chart, self._size, self._ink, self._aids = chart, (width, height), ink, aids
        # Borders are scaled so that they do not fill the thinnest cells.
        cell = min(chart.typical_cell, 2.5 * chart.smallest_cell)
        self._thick = float(np.clip(0.085 * cell, 0.55 if chart.discs and cell > 3 else 0.3, 1.0))
        self._thin = max(self._thick / 5, 0.22 if ink == "flood" else 0.09)
        self._fringes = [Fringe(chart, disc) for disc in chart.shown_discs]
        self._threads, self._signposts = SvgPage(width, height), SvgPage(width, height)
        self._rims = SvgPage(width, height)
        self._rims.stroke(chart.edges_path(chart.cut), "#000", max(0.35 * self._thick, self._thin))
        signposts = Signposts(self._signposts, chart, letter_size(chart) if aids else 0)
        self._threaded = aids and (bool(chart.discs) or needs_threads(chart.board))
        if aids:
            signposts.name_lines()
            signposts.number_joins()
        if self._threaded:
            self._draw_threads()
        self._bounds = signposts.bounds + np.array([[-1], [1]]) * (self._thick / 2 + 0.1)

    def draw(self, picture: Picture, scenery: Scenery) -> SvgPage:
        page, chart = SvgPage(*self._size), self.chart
        page.add('<g class="board">')
        for fringe in self._fringes:
            fringe.draw(page, picture, self._ink, self._thick)
        self._draw_cells(page, picture)
        for band in sorted(picture.bands, key=lambda band: -band.depth):
            kept = chart.shown[band.cells]
            paths, radii = chart.place(band.cells, band.paths)[kept], chart.radii[band.cells][kept]
            stroke_band(page, band, paths, radii, chart.typical_cell / 2, self._ink)
        self._draw_glyphs(page, picture)
        page.include(self._rims)
        page.stroke(chart.edges_path(picture.borders), "#000", self._thick, 'class="border"')
        page.include(self._signposts)
        if self._aids and chart.severed:
            self._letter_regions(page, picture, scenery)
        page.add("</g>")
        page.crop(*self._bounds)
        return page

    def _draw_threads(self) -> None:
        board, flood = self.chart.board, self._ink == "flood"
        width = 0.15 if flood else min(0.07 * self.chart.typical_cell, 0.5)
        for line, style in zip(board.lines, dash_styles(board), strict=True):
            # Paint flows between dashes.
            dashes = (_FLOOD_DASHES if flood else DASHES)[style]
            look = f'stroke-dasharray="{dashes}" ' * bool(dashes) + 'class="thread"'
            path = thread_path(self.chart, line, self.chart.shown)
            self._threads.stroke(path, _THREADS[self._ink], width, look)

    def _draw_cells(self, page: SvgPage, picture: Picture) -> None:
        striped = any(band.colour == palette.DRAWN_LINE for band in picture.bands)
        grid = printed((0, 0, 0) if striped or self.chart.discs else (105, 105, 105), self._ink)
        groups = defaultdict(list)
        for cell, colour in enumerate(picture.fills.tolist()):
            if self.chart.shown[cell]:
                groups[tuple(colour)].append(cell)
        paths = self.chart.cell_paths
        # Walls and moons go over the threads.
        for dark in False, True:
            page.add(f'<g stroke="{grid}" stroke-width="{self._thin:.3f}" stroke-linejoin="round">')
            for colour, cells in groups.items():
                if (brightness(colour) < 128) == dark:
                    fill = printed(colour if dark else self._tint(colour), self._ink)
                    for cell in cells:
                        page.add(f'<path data-cell="{cell}" d="{paths[cell]}" fill="{fill}"/>')
            page.add("</g>")
            if not dark:
                page.include(self._threads)

    def _tint(self, colour: tuple[int, ...]) -> tuple[int, ...]:
        if self._threaded and self._ink == "grey":
            return (max(brightness(colour), _DARKEST_UNDER_THREADS),) * 3
        return colour

    def _draw_glyphs(self, page: SvgPage, picture: Picture) -> None:
        chart = self.chart
        for layer in picture.glyphs:
            cells = layer.cells
            centres, radii = chart.centres[cells], chart.radii[cells]
            if layer.shifts is not None:
                # A line's number grows inwards until it can be read.
                growth = np.clip(_LEAST_RING / (RING * radii), 1, _MOST_GROWTH)
                inwards = (1 - RING * growth) / (1 - RING)
                centres = self._shifted(cells.tolist(), layer.shifts * inwards[:, None])
                radii = radii * growth
            ups: Floats = np.tile([0.0, -1.0], (len(cells), 1))
            if layer.side is not None:
                ups = self._facing(cells, layer.side)
            axes = np.stack([ups[:, ::-1] * (-1, 1), ups], axis=1) * radii[:, None, None]
            colour = printed(layer.colour, self._ink)
            centres, kept = centres + layer.offset @ axes, chart.shown[cells]
            for own, centre in zip(axes[kept] * layer.size, centres[kept], strict=True):
                page.glyph(layer.shape, own, centre, colour)

    def _facing(self, cells: Ints, side: int) -> Floats:
        """Returns the way to a side of four-sided cells, evened so that a moon's quarters meet."""
        sides = self.chart.net.starts[cells, None] + (side + np.arange(4)) % 4
        ways = unit(self.chart.net.midpoints[sides] - self.chart.centres[cells, None]) @ (1, 1j)
        quarter = 1j * np.sign((ways[:, 1] / ways[:, 0]).imag)
        return unit(xy((ways / quarter[:, None] ** np.arange(4)).sum(axis=1)))

    def _shifted(self, cells: Sequence[int], shifts: Floats) -> Floats:
        inside, chosen = interiors(self.chart.board), np.array(cells)
        points = inside.centres[chosen] + shifts * inside.radii[chosen, None]
        return self.chart.place(chosen, points[:, None])[:, 0]

    def _letter_regions(self, page: SvgPage, picture: Picture, scenery: Scenery) -> None:
        """Writes a region's letter on each of its parts, if the cuts separate it."""
        chart, numbered = self.chart, line_number_shifts(picture)
        beside_a_cut, grey = frozenset().union(*chart.severed), printed((60, 60, 60), self._ink)
        for letter, part in parts_to_letter(picture, scenery.regions, chart.cut):
            free = [cell for cell in part if chart.shown[cell] and cell not in scenery.walls]
            if not free:
                continue
            cell = min(free, key=lambda cell: (cell in numbered, cell not in beside_a_cut))
            radius = float(chart.radii[cell])
            size = min(3.3, max(0.62 * radius, min(2.4, 1.1 * radius)))
            x, y = chart.centres[cell] - max(0.72 * radius - 0.55 * size, 0)
            if cell in numbered:
                # The corner opposite a line's number is free.
                x, y = self._shifted([cell], -0.7 * unit(numbered[cell])[None])[0]
            page.text(letter, x, y + 0.33 * size, size, anchor="middle", colour=grey, kind="region")

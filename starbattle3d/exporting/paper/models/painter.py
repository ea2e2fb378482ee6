"""Draws a Picture on the pieces of a model."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from starbattle3d.drawing import Picture, palette
from starbattle3d.drawing.glyphs.shapes import outline
from starbattle3d.drawing.interiors import interiors
from starbattle3d.exporting.paper.figures.cutouts import Cutout, Section
from starbattle3d.exporting.paper.figures.ink import Ink, brightness, printed
from starbattle3d.exporting.paper.figures.region_letters import line_number_shifts, parts_to_letter
from starbattle3d.exporting.paper.figures.strokes import side_paths, stroke_band
from starbattle3d.exporting.paper.figures.svg import SvgPage
from starbattle3d.support.arrays import Flags, Floats, Ints, unit

# The two greys differ because a cutting machine tells its layers apart by colour.
_MOUNTAIN = "#b0b0b0", 'stroke-dasharray="1.3 1.3" data-fold="mountain"'
_VALLEY = "#a0a0a0", 'stroke-dasharray="5 1.3" data-fold="valley"'
_DARK = 140


class Printed(NamedTuple):
    """What lies on a page of a model."""

    cells: np.ndarray
    dark: Flags
    marks: list[BaseGeometry]
    border: float
    """The width of a thick border."""


class ModelPainter:
    def __init__(
        self, picture: Picture, cutout: Cutout, ink: Ink, regions: Sequence[Sequence[int]] = ()
    ) -> None:
        self._picture, self._cutout, self._ink, self._regions = picture, cutout, ink, regions
        self._board, self._inside = picture.board, interiors(picture.board)
        widths = 2 * self._inside.radii * cutout.sections[0].scale
        # Borders are scaled so that they do not fill the thinnest cells.
        cell = min(float(np.median(widths)), 2.5 * float(widths.min()))
        self._thick = float(np.clip(0.085 * cell, 0.2, 1.0))
        self._thin = max(self._thick / 5, 0.06)
        striped = any(band.colour == palette.DRAWN_LINE for band in picture.bands)
        self._grid = (0, 0, 0) if striped else (105, 105, 105)

    def draw(self, page: SvgPage, number: int, mountains: str, valleys: str) -> Printed:
        """Draws the faces on a page of a model, with the two paths of its folds."""
        sections = [section for section in self._cutout.sections if section.page == number]
        for section in sections:
            self._fills(page, section)
        self._folds(page, mountains, valleys)
        self._puzzle(page, sections)
        letters = self._letter_regions(page, sections)
        cells = np.concatenate([section.cells for section in sections])
        shapes = [shapely.transform(self._inside.polygons[s.cells], s.place) for s in sections]
        dark = np.array([brightness(self._picture.fills[cell]) < _DARK for cell in cells])
        marks = [*letters, *(mark for section in sections for mark in self._marks(section))]
        return Printed(np.concatenate(shapes), dark, marks, self._thick)

    def _folds(self, page: SvgPage, mountains: str, valleys: str) -> None:
        """A fold is broader than a border and lies under it, so that both show whole."""
        width = min(self._thick + 1.2, 3.5 * self._thick)
        for path, (colour, style) in (mountains, _MOUNTAIN), (valleys, _VALLEY):
            page.stroke(path, colour, width, f'{style} class="fold"')

    def _puzzle(self, page: SvgPage, sections: list[Section]) -> None:
        for section in sections:
            self._bands(page, section)
            for shape, axes, centre, colour in self._glyphs(section):
                page.glyph(shape, axes, centre, colour)
        borders = self._picture.borders
        page.stroke(self._edges(sections, ~borders), printed(self._grid, self._ink), self._thin)
        page.stroke(self._edges(sections, borders), "#000", self._thick, 'class="border"')

    def _marks(self, section: Section) -> Iterator[BaseGeometry]:
        """What a join's number must not hide: symbols, thick borders and the puzzle's own lines."""
        net, picture = self._board.net, self._picture
        for shape, axes, centre, _ in self._glyphs(section):
            points = shapely.get_coordinates(outline(shape).convex_hull) @ axes + centre
            yield shapely.LineString(points).convex_hull
        sides = self._board.edge_sides[picture.borders].ravel()
        sides = sides[(sides >= 0) & np.isin(net.side_cell[sides], section.cells)]
        ends = section.place(net.corners[np.stack([sides, net.next_side[sides]], axis=1)])
        lines = np.asarray(shapely.linestrings(ends))
        yield from shapely.buffer(lines, self._thick / 2, quad_segs=2)
        for band in picture.bands:
            if band.colour in (palette.INK, palette.MARK):
                paths = band.paths[np.isin(band.cells, section.cells)]
                yield from np.asarray(shapely.linestrings(section.place(paths)))

    def _side_paths(self, section: Section, sides: Ints) -> tuple[list[str], list[str]]:
        """Returns SVG commands for each side: a move to its start, and a line or arc to its end."""
        net = self._board.net
        starts, ends = (
            section.place(net.corners[sides]),
            section.place(net.corners[net.next_side[sides]]),
        )
        sweeps = net.sweeps[sides] * np.sign(np.linalg.det(section.matrix))
        return side_paths(starts, ends, sweeps)

    def _fills(self, page: SvgPage, section: Section) -> None:
        net, first = self._board.net, 0
        moves, strokes = self._side_paths(
            section, np.flatnonzero(np.isin(net.side_cell, section.cells))
        )
        for cell in section.cells.tolist():
            last = first + len(self._board.cells[cell])
            path, fill = (
                moves[first] + "".join(strokes[first:last]),
                printed(self._picture.fills[cell], self._ink),
            )
            page.add(f'<path data-cell="{cell}" d="{path}Z" fill="{fill}"/>')
            first = last

    def _edges(self, sections: list[Section], chosen: Flags) -> str:
        sides = self._board.edge_sides
        # An edge is drawn twice only if it is cut, so that its two sides lie apart.
        again = chosen & self._cutout.cut
        wanted = np.concatenate([sides[chosen, 0], sides[again, 1]])
        cells = self._board.net.side_cell[wanted]
        paths = (
            self._side_paths(section, wanted[np.isin(cells, section.cells)]) for section in sections
        )
        return "".join(
            move + stroke
            for moves, strokes in paths
            for move, stroke in zip(moves, strokes, strict=True)
        )

    def _bands(self, page: SvgPage, section: Section) -> None:
        radii = self._inside.radii * section.scale
        for band in sorted(self._picture.bands, key=lambda band: -band.depth):
            own = np.isin(band.cells, section.cells)
            paths, usual = section.place(band.paths[own]), float(np.median(radii))
            stroke_band(page, band, paths, radii[band.cells[own]], usual, self._ink)

    def _glyphs(self, section: Section) -> Iterator[tuple[str, Floats, Floats, str]]:
        """Yields each symbol's shape, axes, centre and colour."""
        picture, net = self._picture, self._board.net
        radii = self._inside.radii * section.scale
        for layer in picture.glyphs:
            own = np.isin(layer.cells, section.cells)
            cells = layer.cells[own]
            shifts = 0 if layer.shifts is None else layer.shifts[own]
            centres = section.place(
                self._inside.centres[cells] + shifts * self._inside.radii[cells, None]
            )
            ups: Floats = np.tile([0.0, -1.0], (len(cells), 1))
            if layer.side is not None:
                ups = unit(section.place(net.midpoints[net.starts[cells] + layer.side]) - centres)
            for centre, up, radius in zip(centres, ups, radii[cells], strict=True):
                axes = np.array([[-up[1], up[0]], up]) * radius
                yield (
                    layer.shape,
                    axes * layer.size,
                    centre + layer.offset @ axes,
                    printed(layer.colour, self._ink),
                )

    def _letter_regions(self, page: SvgPage, sections: list[Section]) -> list[BaseGeometry]:
        """Writes a region's letter on each part that the cuts make of it. Returns their boxes."""
        boxes: list[BaseGeometry] = []
        numbered, grey = line_number_shifts(self._picture), printed((90, 90, 90), self._ink)
        for letter, (cell, *_) in parts_to_letter(self._picture, self._regions, self._cutout.cut):
            for section in (own for own in sections if cell in own.cells):
                radius = float(self._inside.radii[cell]) * section.scale
                aside = np.array([-0.45, -0.45])
                if cell in numbered:
                    # The corner opposite a line's number is free.
                    aside = -0.7 * unit(numbered[cell] @ section.matrix)
                x, y = section.place(self._inside.centres[cell]) + aside * radius
                size = min(3.0, 0.5 * radius)
                half = 0.4 * size * len(letter), 0.4 * size
                boxes.append(shapely.box(x - half[0], y - half[1], x + half[0], y + half[1]))
                baseline = y + 0.36 * size
                page.text(letter, x, baseline, size, anchor="middle", colour=grey, kind="region")
        return boxes

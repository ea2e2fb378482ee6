"""Draws a Picture on a cutout."""

from collections.abc import Sequence
from typing import Literal

import numpy as np

from starbattle3d.drawing import Picture, palette
from starbattle3d.drawing.interiors import interiors
from starbattle3d.exporting.paper.figures.cutouts import Cutout, Section
from starbattle3d.exporting.paper.figures.svg import SvgPage, numbers, path_of
from starbattle3d.exporting.paper.models.seam_labels import DIGIT, SeamLabel, seam_labels
from starbattle3d.exporting.paper.models.seams import Lip, inner_corners, seams_of
from starbattle3d.support.arrays import Flags, Floats, Ints, unit
from starbattle3d.support.wording import letters

Ink = Literal["colour", "grey", "flood"]
"""With `flood` there are only black and white, and every outline is closed."""
_FOLD = 'stroke-dasharray="1.3 1.3" class="fold"'
_FORWARD_FOLD = 'stroke-dasharray="5 1.3" class="fold"'
_FOLD_GREY = "#b0b0b0"
_PUZZLE_PENS = palette.INK, palette.MARK, palette.DRAWN_LINE


class Figure:
    def __init__(
        self, picture: Picture, cutout: Cutout, ink: Ink, regions: Sequence[Sequence[int]] = ()
    ) -> None:
        self._picture, self._cutout, self._ink, self._regions = picture, cutout, ink, regions
        self._board, self._inside = picture.board, interiors(picture.board)
        widths = 2 * self._inside.radii * cutout.sections[0].scale
        # Borders are scaled so that they do not fill the thinnest cells.
        cell = min(float(np.median(widths)), 2.5 * float(widths.min()))
        self._thick = float(np.clip(0.085 * cell, 0.2, 1.0))
        self._thin = max(self._thick / 5, 0.22 if ink == "flood" else 0.06)
        striped = any(band.colour == palette.DRAWN_LINE for band in picture.bands)
        self._grid = (0, 0, 0) if striped else (105, 105, 105)

    def draw(self, page: SvgPage, number: int = 0, marked: bool = True) -> None:
        """Draws page `number` of the cutout. Seams and labels are drawn only if `marked`."""
        sections = [section for section in self._cutout.sections if section.page == number]
        if not sections:
            return
        seams = seams_of(self._cutout)
        page.add('<g class="board">')
        if marked:
            labels = {label.lip.key: label for label in seam_labels(self._cutout, number)}
            # Tabs go first, so that none covers a number.
            for lip in sorted(seams.lips, key=lambda lip: lip.tab is None):
                if lip.page == number:
                    self._seam(page, lip, labels.get(lip.key))
        for section in sections:
            self._fills(page, section)
        if marked and self._ink != "flood":
            # A fold is broader than a border and lies under it, so that both show whole.
            forward = seams.folded & inner_corners(self._picture.board)
            folds = self._edges(sections, seams.folded & ~forward)
            if (crease := self._cutout.crease) is not None:
                folds += f"M{numbers(crease.ravel())}"
            width = min(self._thick + 1.2, 3.5 * self._thick)
            page.stroke(folds, _FOLD_GREY, width, _FOLD)
            page.stroke(self._edges(sections, forward), _FOLD_GREY, width, _FORWARD_FOLD)
        for section in sections:
            self._bands(page, section)
            self._glyphs(page, section)
        borders = self._picture.borders
        page.stroke(self._edges(sections, ~borders), self._colour(self._grid), self._thin)
        page.stroke(
            self._edges(sections, seams.cut & marked), "#000", max(self._thin, 0.25), 'class="cut"'
        )
        page.stroke(self._edges(sections, borders), "#000", self._thick, 'class="border"')
        if marked:
            self._region_labels(page, sections, seams.cut)
        page.add("</g>")

    def _colour(self, rgb: Sequence[int]) -> str:
        red, green, blue = map(int, rgb)
        if self._ink != "colour":
            grey = round(0.3 * red + 0.59 * green + 0.11 * blue)
            # Dark greys go to black, and pale ones to white, which print better.
            dark, pale = (150, 149) if self._ink == "flood" else (80, 228)
            red = green = blue = 0 if grey < dark else 255 if grey > pale else grey
        return f"#{red:02x}{green:02x}{blue:02x}"

    def _side_paths(self, section: Section, sides: Ints) -> tuple[list[str], list[str]]:
        """Returns SVG commands for each side: a move to its start, and a line or arc to its end."""
        net = self._board.net
        starts, ends = (
            section.place(net.corners[sides]),
            section.place(net.corners[net.next_side[sides]]),
        )
        sweeps = net.sweeps[sides] * np.sign(np.linalg.det(section.matrix))
        strokes = []
        for chord, end, sweep in zip(
            np.linalg.norm(ends - starts, axis=1), ends.tolist(), sweeps.tolist(), strict=True
        ):
            radius = sweep and chord / 2 / abs(np.sin(sweep / 2))
            arc = f"A{numbers((radius, radius))} 0 {int(abs(sweep) > np.pi)} {int(sweep > 0)} "
            strokes.append((arc if sweep else "L") + numbers(end))
        return [f"M{numbers(start)}" for start in starts.tolist()], strokes

    def _fills(self, page: SvgPage, section: Section) -> None:
        net, first = self._board.net, 0
        moves, strokes = self._side_paths(
            section, np.flatnonzero(np.isin(net.side_cell, section.cells))
        )
        for cell in section.cells.tolist():
            last = first + len(self._board.cells[cell])
            path, fill = (
                moves[first] + "".join(strokes[first:last]),
                self._colour(self._picture.fills[cell]),
            )
            page.add(f'<path data-cell="{cell}" d="{path}Z" fill="{fill}"/>')
            first = last

    def _edges(self, sections: list[Section], chosen: Flags) -> str:
        sides = self._board.edge_sides
        # An edge is drawn twice only if it is cut, so that its two sides lie apart.
        again = chosen & seams_of(self._cutout).cut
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
            # Other bands are no part of the puzzle, and would only block a flood fill.
            if self._ink == "flood" and band.colour not in _PUZZLE_PENS:
                continue
            own = np.isin(band.cells, section.cells)
            widths = np.full(own.sum(), band.width * np.median(radii))
            colour, style = self._colour(band.colour), ""
            if band.colour == palette.DRAWN_LINE:
                style = 'class="drawn-line"'
                if self._ink == "flood":
                    # Paint flows between dashes.
                    colour, style = "#000", f'stroke-dasharray="0.5 0.7" {style}'
                    widths = np.minimum(widths, 0.4)
                else:
                    # Broad and pale, it cannot be taken for the side of a cell.
                    colour = "#d0d0d0" if self._ink == "grey" else "#a9bde6"
                    widths = np.minimum(2.5 * widths, 1.3)
            elif band.colour in _PUZZLE_PENS:
                # Marks of the usual width would clog the smallest cells.
                widths = np.minimum(widths, band.width * radii[band.cells[own]].round(1))
            placed = section.place(band.paths[own])
            for width in np.unique(widths).tolist():
                paths = "".join(f"M{numbers(path.ravel())}" for path in placed[widths == width])
                page.stroke(paths, colour, width, style)

    def _glyphs(self, page: SvgPage, section: Section) -> None:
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
                page.glyph(
                    layer.shape,
                    axes * layer.size,
                    centre + layer.offset @ axes,
                    self._colour(layer.colour),
                )

    def _seam(self, page: SvgPage, lip: Lip, label: SeamLabel | None) -> None:
        """Draws a lip's tab and numbered arrow. Arrows with the same number meet head to head."""
        page.add(f'<g class="seam" data-edge="{numbers((*lip.start, *lip.end))}">')
        if lip.tab is not None:
            fill = "#fff" if self._ink == "flood" else "#ededed"
            page.add(
                f'<path class="tab" d="{path_of(lip.tab)}" fill="{fill}" '
                'stroke="#000" stroke-width="0.25"/>'
            )
        if label:
            (x, y), size = label.centre, label.size
            arrow = "".join(f"M{numbers(stroke.ravel())}" for stroke in label.arrow)
            page.stroke(arrow, "#000", 0.08 * size, 'class="arrow"')
            page.text(str(lip.label), x, y + DIGIT[1] / 2 * size, size, bold=True, anchor="middle")
        page.add("</g>")

    def _region_labels(self, page: SvgPage, sections: list[Section], cut: Flags) -> None:
        """Writes a region's letter on each of its parts, if the cuts separate it."""
        board = self._board
        severed = {frozenset(pair) for pair in board.edge_cells[cut].tolist()}
        numbered = {
            cell: shift
            for layer in self._picture.glyphs
            if layer.shifts is not None
            for cell, shift in zip(layer.cells.tolist(), layer.shifts, strict=True)
        }
        for index, region in enumerate(self._regions if severed else ()):
            parts, letter = board.pieces(region, severed), letters(index)
            if len(parts) == 1:
                continue
            # The picture has lettered the pieces of a region that is split on the board itself.
            own = (layer for layer in self._picture.glyphs if layer.shape == f"text:{letter}")
            lettered = {cell for layer in own for cell in layer.cells.tolist()}
            parts = [part for part in parts if lettered.isdisjoint(part)]
            for section in sections:
                for cell in set(section.cells.tolist()).intersection(part[0] for part in parts):
                    radius = float(self._inside.radii[cell]) * section.scale
                    aside = np.array([-0.45, -0.45])
                    if cell in numbered:
                        # The corner opposite a line's number is free.
                        aside = -0.7 * unit(numbered[cell] @ section.matrix)
                    x, y = section.place(self._inside.centres[cell]) + aside * radius
                    size = min(3.0, 0.5 * radius)
                    page.text(
                        letter,
                        x,
                        y + 0.36 * size,
                        size,
                        anchor="middle",
                        colour=self._colour((90, 90, 90)),
                        kind="region",
                    )

"""The small diagram beside the rules, which shows the lines through one cell."""

import numpy as np
import shapely

from starbattle3d.drawing.interiors import interiors
from starbattle3d.drawing.layers import bands
from starbattle3d.drawing.layers.line_marks import thread
from starbattle3d.exporting.paper.figures.cutouts import Cutout, Rectangle, Section
from starbattle3d.exporting.paper.figures.svg import SvgPage, numbers, path_of

SMALLEST_CELL = 3.2
"""If a typical cell would be narrower than this, the diagram shows only a part of the board."""
_DASHES = "", "1.1 0.6", "0.4 0.45", "1.8 0.5 0.4 0.5"
_MOST_LINES_SHADED = 3


def draw_diagram(page: SvgPage, cutout: Cutout, box: Rectangle, coloured: bool) -> None:
    board, inside = cutout.board, interiors(cutout.board)
    cell, sections = _close_up(cutout, box)
    lines = [board.lines[index] for index in board.lines_through[cell]]
    # Many lines would shade nearly every cell, so then only the first is shaded.
    shaded = {
        c for line in (lines[:1] if lines[_MOST_LINES_SHADED:] else lines) for c in line.cells
    }
    page.add('<g class="diagram">')
    for section in sections:
        shapes = shapely.transform(inside.polygons[section.cells], section.place)
        for own, shape in zip(section.cells.tolist(), shapely.simplify(shapes, 0.02), strict=True):
            fill = "#dedede" if own in shaded else "#fff"
            page.add(
                f'<path class="cell" d="{path_of(shape)}" fill="{fill}" '
                'stroke="#777" stroke-width="0.12"/>'
            )
    for style, line in enumerate(lines):
        band = thread(board, line)
        paths = (s.place(band.paths[np.isin(band.cells, s.cells)]) for s in sections)
        pieces = [shapely.LineString(path.round(3)) for own in paths for path in own]
        # Dashes keep their rhythm only along an unbroken path.
        joined = shapely.get_parts(shapely.line_merge(shapely.MultiLineString(pieces)))
        colour = bytes(bands.line_style(style)[0] if coloured else (0, 0, 0)).hex()
        dashes = _DASHES[style % len(_DASHES)]
        page.stroke(
            "".join(f"M{numbers(shapely.get_coordinates(part).ravel())}" for part in joined),
            f"#{colour}",
            0.4,
            f'stroke-dasharray="{dashes}"' * bool(dashes),
        )
    home = next(section for section in sections if cell in section.cells)
    size = min(0.6 * float(inside.radii[cell]) * home.scale, 1.0)
    x, y = home.place(inside.centres[cell])
    page.add(f'<circle cx="{x:.3f}" cy="{y:.3f}" r="{size:.3f}"/>')
    page.add("</g>")


def _close_up(cutout: Cutout, box: Rectangle) -> tuple[int, list[Section]]:
    """Chooses a cell near the middle, and fits into the box as much round it as stays readable."""
    inside = interiors(cutout.board)
    sections = [section for section in cutout.sections if section.page == 0]
    cells = np.concatenate([section.cells for section in sections])
    shapes = [shapely.transform(inside.polygons[s.cells], s.place) for s in sections]
    low, high = np.hsplit(shapely.bounds(np.concatenate(shapes)), 2)
    middles, size = (low + high) / 2, np.array(box[2:])
    aim = middles.mean(axis=0) + 0.03 * np.ptp(middles, axis=0)
    if cutout.board.net.has_arcs and not cutout.board.surface.disc:
        # The middle of a board of rings is a hole, where the lines end.
        aim -= (0, 0.36 * np.ptp(middles[:, 1]))
    chosen = int(np.linalg.norm(middles - aim, axis=1).argmin())
    typical = 2 * float(np.median(inside.radii)) * sections[0].scale
    window = size * typical / SMALLEST_CELL
    shown = np.ones(len(cells), dtype=bool)
    # A round board makes sense only as a whole.
    if not cutout.board.net.has_arcs:
        first, last = low.min(axis=0), high.max(axis=0)
        corner = np.maximum(np.minimum(middles[chosen] - window / 2, last - window), first)
        start, stop = corner, corner + window
        if not (cutout.board.surface.flat or cutout.board.surface.creased):
            # A twist brings a row or column back in another place, which the solver must be shown.
            for index in cutout.board.lines_through[cells[chosen]]:
                own = np.isin(cells, cutout.board.lines[index].cells)
                sideways = np.argmin([len(set(places)) for places in middles[own].T.round(3)])
                start[sideways] = min(start[sideways], low[own, sideways].min())
                stop[sideways] = max(stop[sideways], high[own, sideways].max())
        shown = ((low >= start - 1e-6) & (high <= stop + 1e-6)).all(axis=1)
        shown[chosen] = True
    first, last = low[shown].min(axis=0), high[shown].max(axis=0)
    scale = float((size / (last - first)).min())
    offset = box[:2] + size / 2 - scale * (first + last) / 2
    kept = [Section(np.intersect1d(s.cells, cells[shown]), s.matrix, s.offset) for s in sections]
    return int(cells[chosen]), [s.then(np.eye(2) * scale, offset) for s in kept if len(s.cells)]

"""The sides of cells and the strokes across them, once they have their places on a page."""

import math

import numpy as np

from starbattle3d.drawing import palette
from starbattle3d.drawing.picture import Band
from starbattle3d.exporting.paper.figures.ink import Ink, printed
from starbattle3d.exporting.paper.figures.svg import SvgPage, numbers
from starbattle3d.support.arrays import Floats

_PUZZLE_PENS = palette.INK, palette.MARK, palette.DRAWN_LINE


def side_paths(starts: Floats, ends: Floats, sweeps: Floats) -> tuple[list[str], list[str]]:
    """Returns SVG commands for each side: a move to its start, and a line or arc to its end."""
    strokes = [f"L{x:.3f} {y:.3f}" for x, y in ends.tolist()]
    arcs = np.flatnonzero(sweeps)
    radii = np.linalg.norm(ends - starts, axis=1)[arcs] / 2 / abs(np.sin(sweeps[arcs] / 2))
    for side, radius, sweep in zip(arcs, radii.tolist(), sweeps[arcs].tolist(), strict=True):
        flags = f"{int(abs(sweep) > math.pi)} {int(sweep > 0)}"
        strokes[side] = f"A{radius:.3f} {radius:.3f} 0 {flags} {strokes[side][1:]}"
    return [f"M{x:.3f} {y:.3f}" for x, y in starts.tolist()], strokes


def stroke_band(
    page: SvgPage, band: Band, paths: Floats, radii: Floats, usual_radius: float, ink: Ink
) -> None:
    """Draws a band along `paths`. `radii` are those of the cells that the paths cross."""
    # Other bands are no part of the puzzle, and would only block a flood fill.
    if ink == "flood" and band.colour not in _PUZZLE_PENS:
        return
    widths = np.full(len(paths), band.width * usual_radius)
    colour, style = printed(band.colour, ink), ""
    if band.colour == palette.DRAWN_LINE:
        style = 'class="drawn-line"'
        if ink == "flood":
            # Paint flows between dashes.
            colour, style = "#000", f'stroke-dasharray="0.5 0.7" {style}'
            widths = np.minimum(widths, 0.4)
        else:
            # Broad and pale, it cannot be taken for the side of a cell.
            colour = "#d0d0d0" if ink == "grey" else "#a9bde6"
            widths = np.minimum(2.5 * widths, 1.3)
    elif band.colour in _PUZZLE_PENS:
        # Marks of the usual width would clog the smallest cells.
        widths = np.minimum(widths, band.width * radii.round(1))
    for width in np.unique(widths).tolist():
        path = "".join(f"M{numbers(own.ravel())}" for own in paths[widths == width])
        page.stroke(path, colour, width, style)

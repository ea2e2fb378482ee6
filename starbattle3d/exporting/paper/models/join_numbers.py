"""Writes each join's number on its tab, and in the face that the tab meets."""

import numpy as np
import shapely

from starbattle3d.exporting.paper.figures.svg import SvgPage, numbers
from starbattle3d.exporting.paper.models.painter import Printed
from starbattle3d.exporting.paper.models.patterns import Pattern, Segment
from starbattle3d.exporting.paper.models.unfolding import DIGIT_WIDTH
from starbattle3d.support.arrays import xy

# Digits are 2 mm tall in the PDF's font, and 2.35 mm in the largest that an SVG names.
_FONT_SIZE = 3.2
_DIGIT_HEIGHT = 2.35
_CLEARANCE = 0.2
_STEP = 0.5
_DOT = 0.5
_ON_PALE, _ON_DARK = "#606060", "#c8c8c8"


def write_numbers(page: SvgPage, pattern: Pattern, number: int, printed: Printed) -> bool:
    """Writes the numbers of one page, and returns whether all are clear of the puzzle's marks."""
    cells, marks = shapely.STRtree(printed.cells), shapely.STRtree(printed.marks)
    written: list[shapely.Polygon] = []
    centres, all_clear = shapely.centroid(printed.cells), True
    for label, join in enumerate(pattern.joins, 1):
        if join.base.page == number:
            along = _along(join.base)
            depth = ((join.tab[1] - join.tab[0]) / along).imag
            foot = join.tab[1:3].mean() - 1j * along * (depth + _DIGIT_HEIGHT - 0.6) / 2
            # The number's foot is towards the edge, as in a face.
            _write(page, label, foot, -along, "#000")
        if join.meets.page != number:
            continue
        along, length = _along(join.meets), abs(join.meets.end - join.meets.start)
        half = DIGIT_WIDTH * len(str(label)) / 2 + _CLEARANCE + _DOT * _turns_over(label)
        offsets = np.arange(half, max(length - half, half + _STEP), _STEP)
        feet = join.meets.start + along * (offsets - 1j * (printed.border / 2 + _CLEARANCE + 0.1))
        low, high = 1j * _CLEARANCE, -1j * (_DIGIT_HEIGHT + _CLEARANCE)
        box = np.array([low - half, low + half, high + half, high - half])
        boxes = np.asarray(shapely.polygons(xy(feet[:, None] + box * along)))
        # A number on a black cell could pass for a clue, and one across two cells is hard to read.
        cost = abs(offsets / length - 0.5) + 2
        inside, cell = cells.query(boxes, "within")
        # The middle of a cell's side leaves no doubt of which edge is meant.
        aside = shapely.distance(shapely.centroid(boxes[inside]), centres[cell])
        cost[inside] += aside / shapely.length(printed.cells[cell]) * 4 - 2
        touching, cell = cells.query(boxes, "intersects")
        shades = np.zeros((len(boxes), 2), dtype=bool)
        shades[touching, printed.dark[cell].astype(int)] = True
        cost += 4 * shades[:, 1]
        hidden = shades.all(axis=1) | shapely.intersects(boxes, shapely.MultiPolygon(written))
        hidden[marks.query(boxes, "intersects")[0]] = True
        face = shapely.union_all(printed.cells[np.unique(cell)], grid_size=1e-3)
        outside = ~shapely.contains(face.buffer(0.01), boxes)
        best = int((cost + 10 * hidden + 20 * outside).argmin())
        all_clear &= not (hidden[best] or outside[best])
        written.append(boxes[best])
        _write(page, label, feet[best], along, _ON_DARK if shades[best, 1] else _ON_PALE)
    return all_clear


def _turns_over(label: int) -> bool:
    """Whether the number is another one upside down, and so needs a dot after it."""
    digits = set(str(label))
    return digits <= set("01689") and not digits.isdisjoint("69")


def _along(line: Segment) -> complex:
    return (line.end - line.start) / abs(line.end - line.start)


def _write(page: SvgPage, label: int, foot: complex, along: complex, colour: str) -> None:
    angle = float(np.angle(along, deg=True))
    x, y = foot.real, foot.imag
    page.text(
        str(label), x, y, _FONT_SIZE, anchor="middle", colour=colour, kind="join", angle=angle
    )
    if _turns_over(label):
        dot = foot + along * (DIGIT_WIDTH * len(str(label)) / 2 + _DOT / 2 - 0.5j * _DOT)
        page.add(
            f'<circle transform="translate({numbers((dot.real, dot.imag))})" r="{_DOT / 2}" '
            f'fill="{colour}"/>'
        )

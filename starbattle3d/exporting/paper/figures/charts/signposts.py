"""The marks outside a chart's cells that say where its edges join and its lines go on."""

import math
from collections import defaultdict
from collections.abc import Collection
from functools import cached_property, lru_cache

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from starbattle3d.exporting.paper.figures.charts.chart import Chart
from starbattle3d.exporting.paper.figures.charts.threads import exits
from starbattle3d.exporting.paper.figures.svg import SvgPage, numbers
from starbattle3d.support.arrays import Floats, unit, xy
from starbattle3d.support.wording import letters

MARGIN = 4.4
"""The room that the marks need round a net."""
_RIM_NUMBERS = 8
_LETTER_SIZES = 1.9, 3.3
# A tag's radius, as a share of the size of the letters.
_TAG = 0.5
# The space between a mark and the middle of an edge. Half a thick border lies in it.
_CLEAR = 0.55
_LETTER_TURNS = np.array([0, 0.2, -0.2, 0.45, -0.45, 0.7, -0.7])
_TAG_SHARES = sorted(np.linspace(0.1, 0.9, 33).tolist(), key=lambda share: abs(share - 0.5))


def letter_size(chart: Chart) -> float:
    """Returns the largest size at which the tags fit: between two letters, or between two discs."""
    if chart.discs:
        size = min(0.62 * chart.typical_cell, 0.074 * chart.discs[0].radius + 0.55)
    else:
        # A bay in a net is as wide as a join is long, and holds the marks of three or four.
        lengths = (math.dist(*one[:2]) for one, _ in _joins(chart))
        size = min(chart.typical_cell / 1.95, min(lengths, default=math.inf) / 5.4)
    return float(np.clip(size, *_LETTER_SIZES))


class Signposts:
    """Puts each mark in the first of its possible places that is clear, or else the clearest."""

    def __init__(self, page: SvgPage, chart: Chart, size: float) -> None:
        self._page, self._chart, self._size = page, chart, size
        self._taken = np.empty((0, 3))

    @cached_property
    def _cells(self) -> BaseGeometry:
        """The cells beside a cut or a rim, which are the only ones that a mark can be near."""
        chart, cells = self._chart, self._chart.board.edge_cells
        outer = np.setdiff1d(cells[chart.cut | (cells[:, 1] < 0)], -1)
        united = shapely.union_all(shapely.make_valid(chart.polygons[outer]), grid_size=0.01)
        return united.simplify(0.05)

    @property
    def bounds(self) -> Floats:
        """(2, 2): the top left and bottom right corners of the cells and marks."""
        rims = [(*disc.centre, disc.radius) for disc in self._chart.shown_discs]
        circles = np.concatenate([self._taken, np.reshape(rims, (-1, 3))])
        centres, radii = circles[:, :2], circles[:, 2:]
        points = np.concatenate([self._chart.bounds, centres - radii, centres + radii])
        return np.array([points.min(axis=0), points.max(axis=0)])

    def name_lines(self, only: Collection[int] | None = None) -> None:
        """Writes a line's letter at each place where it crosses a cut."""
        found = [way for way in exits(self._chart) if only is None or way.line in only]
        # The letters run down the page.
        found.sort(key=lambda way: way.point.round(1)[::-1].tolist())
        lines = dict.fromkeys(way.line for way in found)
        names = {line: letters(index).lower() for index, line in enumerate(lines)}
        size, stubs = self._size, ""
        written: dict[str, list[Floats]] = defaultdict(list)
        for way in found:
            if not self._chart.shown[way.cell]:
                continue
            name = names[way.line]
            radius = size * (0.2 + 0.22 * len(name))
            # Two strips cross each side of a triangle, and only their directions tell them apart.
            forked = len(self._chart.board.cells[way.cell]) == 3
            distances = radius + _CLEAR + 0.4 * size * forked + np.linspace(0, 0.5 * size, 5)
            steps = np.outer(np.exp(1j * _LETTER_TURNS), distances).ravel()
            places = way.point + xy(steps * (way.heading @ (1, 1j)))
            # Where a line crosses an inner corner of a net, one letter serves both of its ends.
            shared = [at for at in written[name] if math.dist(at, places[0]) < 2.2 * radius]
            centre = shared[0] if shared else self._choose(places, radius)
            tip = centre - unit(centre - way.point) * radius
            tail = way.point - way.heading * 0.5 * size * (forked and not self._chart.discs)
            stubs += f"M{numbers((*tail, *way.point, *tip))}"
            if shared:
                continue
            written[name].append(centre)
            if self._chart.discs:
                self._circle(centre, radius, 'fill="#fff"')
            self._write(name, centre, size, "line")
        self._page.stroke(stubs, "#000", 0.18, 'class="stub"')

    def number_joins(self) -> None:
        if self._chart.discs:
            self._number_rims()
            return
        radius, ticks = _TAG * self._size, ""
        for number, lips in enumerate(_joins(self._chart), 1):
            for start, end, outward in lips:
                along = start + np.outer(_TAG_SHARES, end - start)
                gaps = (radius + _CLEAR + 0.15 + far for far in (0, 0.8 * self._size))
                centre = self._choose(np.vstack([along + gap * outward for gap in gaps]), radius)
                self._tag(number, centre, unit(end - start))
                # A tag that lies behind the letters is tied to its edge.
                if (away := (centre - start) @ outward) > radius + 2 * _CLEAR:
                    foot, top = centre - away * outward, centre - radius * outward
                    ticks += f"M{numbers((*foot, *top))}"
                for corner in start, end:
                    tip = corner + outward * self._size
                    if self._cells.distance(shapely.Point(tip)) > 0.9 * self._size:
                        ticks += f"M{numbers((*corner, *tip))}"
                        self._taken = np.vstack([self._taken, (*tip, 0)])
        self._page.stroke(ticks, "#000", 0.18, 'class="tick"')

    def _number_rims(self) -> None:
        """Numbers both rims alike. Each is the other's mirror image."""
        near, far = self._chart.discs
        across, radius = unit(far.centre - near.centre), _TAG * self._size
        for index in range(_RIM_NUMBERS):
            angle = (index + 0.5) * math.tau / _RIM_NUMBERS - math.pi / 2
            way = np.array([math.cos(angle), math.sin(angle)])
            for disc, outward in (near, way), (far, way - 2 * (way @ across) * across):
                if not self._chart.shown[disc.own].any():
                    continue
                centre = disc.centre + outward * (disc.radius + 1.1 * radius)
                self._taken = np.vstack([self._taken, (*centre, radius)])
                self._tag(index + 1, centre, -outward)

    def _choose(self, places: Floats, radius: float) -> Floats:
        enough = radius - 0.01
        # The first few places usually serve, and measuring is slow.
        if (room := self._room(places[:3])).max() < enough:
            room = self._room(places)
        place: Floats = places[np.minimum(room, enough).argmax()]
        self._taken = np.vstack([self._taken, (*place, radius)])
        return place

    def _room(self, places: Floats) -> Floats:
        """Returns the distance from each place to the nearest cell, mark or edge of the page."""
        gaps, page = shapely.distance(self._cells, shapely.points(places)), self._page
        others = np.linalg.norm(places[:, None] - self._taken[:, :2], axis=2) - self._taken[:, 2]
        edges = np.minimum(places, (page.width, page.height) - places).min(axis=1)
        return np.asarray(np.column_stack([gaps - _CLEAR, edges, others]).min(axis=1))

    def _tag(self, number: int, centre: Floats, heading: Floats) -> None:
        """Draws a number in a drop, which points the way of `heading`."""
        radius = _TAG * self._size
        shape = np.array([1.65, np.exp(0.92j), np.exp(-0.92j)]) * (heading @ (1, 1j))
        tip, left, right = map(numbers, centre + radius * xy(shape))
        self._page.add(
            f'<path class="tag" d="M{tip}L{left}A{numbers((radius, radius))} 0 1 1 {right}Z" '
            'fill="#000"/>'
        )
        self._write(str(number), centre, self._size * (0.8 if number < 10 else 0.62), "join")

    def _circle(self, centre: Floats, radius: float, style: str) -> None:
        self._page.add(
            f'<circle cx="{centre[0]:.2f}" cy="{centre[1]:.2f}" r="{radius:.2f}" {style}/>'
        )

    def _write(self, words: str, centre: Floats, size: float, kind: str) -> None:
        join = kind == "join"
        self._page.text(
            words,
            centre[0],
            centre[1] + (0.33 if join else 0.25) * size,
            size,
            bold=join,
            anchor="middle",
            colour="#fff" if join else "#000",
            kind=kind,
        )


@lru_cache(maxsize=1)
def _joins(chart: Chart) -> list[list[Floats]]:
    """Returns the pairs of straight edges that meet. Each edge is its start, end and way out."""
    runs = defaultdict(list)
    for ends, cells in zip(
        chart.edge_ends[chart.cut], chart.board.edge_cells[chart.cut], strict=True
    ):
        sides = []
        for (start, end), centre in zip(ends, chart.centres[cells], strict=True):
            outward = unit((end - start)[::-1] * (1, -1))
            outward *= np.sign(outward @ (start - centre))
            # The nudge keeps round lengths away from the points where rounding could go either way.
            equation = np.append(outward, outward @ start) + 1e-4 * math.pi
            sides.append((tuple(equation.round(2).tolist()), np.array([start, end, outward])))
        (line, one), (its_line, other) = sorted(sides, key=lambda side: side[0])
        along = one[2, ::-1] * (1, -1)
        if (one[1] - one[0]) @ along < 0:
            one, other = one[[1, 0, 2]], other[[1, 0, 2]]
        runs[line, its_line].append((one[0] @ along, one, other))
    joins: list[list[Floats]] = []
    for run in runs.values():
        for index, (_, *pair) in enumerate(sorted(run, key=lambda edge: edge[0])):
            if index and np.allclose(np.array(joins[-1])[:, 1], np.array(pair)[:, 0], atol=0.01):
                joins[-1][0][1], joins[-1][1][1] = pair[0][1], pair[1][1]
            else:
                joins.append(pair)
    # The numbers run down the page.
    return sorted(
        joins, key=lambda pair: min((own[0] + own[1]).round(1)[::-1].tolist() for own in pair)
    )

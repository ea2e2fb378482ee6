"""The pale ring round a hemisphere, which repeats the cells just across its rim."""

from collections import defaultdict

import numpy as np
import shapely

from starbattle3d.drawing import Picture
from starbattle3d.exporting.paper.figures.charts.chart import Chart, Disc
from starbattle3d.exporting.paper.figures.ink import Ink, brightness
from starbattle3d.exporting.paper.figures.svg import SvgPage, numbers, path_of

_POINTS_A_SIDE = 4
_SHADE, _WALL, _GRID, _BORDER = "#ebebeb", "#9a9a9a", "#9a9a9a", "#707070"


class Fringe:
    def __init__(self, chart: Chart, disc: Disc) -> None:
        board, net = chart.board, chart.board.net
        shares = np.linspace(0, 1, _POINTS_A_SIDE + 1)
        sides = disc.place(net.side_cell, net.along(np.arange(len(net.corners)), shares))
        within = np.linalg.norm(sides - disc.centre, axis=2).min(axis=1) < disc.radius
        repeated = np.logical_or.reduceat(within, net.starts[:-1]) & ~disc.own
        circle = shapely.Point(disc.centre).buffer(disc.radius, quad_segs=32)
        self._disc, self._cells, self._edges = disc, {}, {}
        for cell in np.flatnonzero(repeated).tolist():
            polygon = shapely.Polygon(sides[net.sides_of(cell), :-1].reshape(-1, 2))
            # A cell that holds the far pole is turned inside out, and cannot be shown.
            if polygon.is_valid and not polygon.contains(shapely.Point(disc.centre)):
                self._cells[cell] = path_of(shapely.simplify(polygon & circle, 0.02))
        own = np.append(disc.own, False)[board.edge_cells].any(axis=1)
        for edge in np.flatnonzero(within[board.edge_sides[:, 0]] & ~own).tolist():
            cropped = shapely.LineString(sides[board.edge_sides[edge, 0]]) & circle
            parts = map(shapely.get_coordinates, shapely.get_parts(cropped.simplify(0.02)))
            self._edges[edge] = "".join(f"M{numbers(part.ravel())}" for part in parts if len(part))

    def draw(self, page: SvgPage, picture: Picture, ink: Ink, thick: float) -> None:
        (x, y), radius, flood = self._disc.centre, self._disc.radius, ink == "flood"
        page.add('<g class="fringe">')
        fills: dict[str, str] = defaultdict(str)
        colours = picture.fills.tolist()
        for cell, path in self._cells.items() if not flood else ():
            if brightness(colours[cell]) < 128:
                fills[_WALL] += path
            elif ink == "colour":
                fills[f"#{bytes((part + 2 * 230) // 3 for part in colours[cell]).hex()}"] += path
            else:
                fills[_SHADE] += path
        for fill, path in fills.items():
            page.add(f'<path d="{path}" fill="{fill}"/>')
        thin, borders = (
            "".join([path for edge, path in self._edges.items() if picture.borders[edge] == kind])
            for kind in (False, True)
        )
        # With no grey to be had, dots make the fringe pale.
        dots = 'stroke-dasharray="0.25 0.35"' * flood
        page.stroke(thin, "#000" if flood else _GRID, 0.15, dots)
        page.stroke(borders, "#000" if flood else _BORDER, 0.8 * thick, dots)
        page.add(
            f'<circle cx="{x:.3f}" cy="{y:.3f}" r="{radius:.3f}" fill="none" '
            f'stroke="{"#000" if flood else _GRID}" stroke-width="0.15" {dots}/></g>'
        )

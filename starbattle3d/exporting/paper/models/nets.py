"""Unfolds a polyhedron to suit a page: in one piece if that leaves space to write."""

import math
from collections import defaultdict
from collections.abc import Callable
from functools import lru_cache
from random import Random

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from starbattle3d.board import Board
from starbattle3d.board.nets.panels import panels_of, side_ends
from starbattle3d.board.nets.walk import spread
from starbattle3d.drawing.interiors import interiors
from starbattle3d.exporting.paper.figures.cutouts import (
    TAB_MARGIN,
    WRITING_SPACE,
    Cutout,
    Rectangle,
    Section,
    fitted,
    largest_scale,
    turned,
)
from starbattle3d.support.arrays import Floats

_PANELS_TRIED = 500
_MOST_TRIES = 24
# Two panels that meet at a point, in units of the slack squared.
_CORNER_CONTACT = 30
_ANGLES = [math.radians(degrees) for degrees in (0, 90, 30, 60, 120, 150)]
_Panel = tuple[Section, BaseGeometry]
_Piece = list[_Panel]


def polyhedron_net(board: Board, box: Rectangle, may_split: bool) -> Cutout:
    (unfolder, single), area = _in_one_piece(board), box.inset(TAB_MARGIN)
    nets = [Cutout(board, fitted(board, sections, area, _ANGLES), tabs=True) for sections in single]
    # The first is the most regular, so another must be clearly larger.
    best = max(
        nets, key=lambda net: net.sections[0].scale * (1.08 if net is nets[0] else 1), default=None
    )
    if best and (best.smallest_cell >= WRITING_SPACE or not may_split):
        return best
    scale = WRITING_SPACE / 2 / float(interiors(board).radii.min()) * 1.001
    for panel in range(len(unfolder.shapes)):
        scale = min(scale, _scale_to_fit(unfolder.seed(panel)[1].bounds, area) * 0.999)
    if best and scale <= best.sections[0].scale:
        return best
    pieces = unfolder.pieces(None, lambda bounds: _scale_to_fit(bounds, area) >= scale)
    while (
        net := Cutout(board, _in_rows(pieces, scale, box), tabs=True)
    ).pages > 1 and not may_split:
        scale *= 0.9
    # A shape with a hole is in pieces however small it is, and those may leave room to spare.
    while best is None and (scale := 1.05 * scale) <= largest_scale(board):
        larger = Cutout(board, _in_rows(pieces, scale, box), tabs=True)
        boxes = (shapely.total_bounds([shape for _, shape in piece]) for piece in pieces)
        if larger.pages > net.pages or any(_scale_to_fit(own, area) < scale for own in boxes):
            break
        net = larger
    return net


@lru_cache(maxsize=64)
def _in_one_piece(board: Board) -> tuple["_Unfolder", list[list[Section]]]:
    """Find several nets of one piece, if there are any. They serve for a page of any shape."""
    unfolder = _Unfolder(board)
    tries = max(1, min(_MOST_TRIES, _PANELS_TRIED // len(unfolder.shapes)))
    unfoldings = (
        unfolder.pieces(Random(seed) if seed else None, lambda _: True) for seed in range(tries)
    )
    return unfolder, [[section for section, _ in own[0]] for own in unfoldings if len(own) == 1]


def _scale_to_fit(bounds: tuple[float, ...] | Floats, area: Rectangle) -> float:
    return float(min(area.width / (bounds[2] - bounds[0]), area.height / (bounds[3] - bounds[1])))


def _in_rows(pieces: list[_Piece], scale: float, box: Rectangle) -> list[Section]:
    """Arrange the pieces in rows, tallest first, on as many pages as they need."""
    sized = [
        (shapely.total_bounds([shape for _, shape in piece]) * scale, piece) for piece in pieces
    ]
    gap = TAB_MARGIN * min(1.0, math.sqrt(box.width * box.height / len(pieces)) / (6 * TAB_MARGIN))
    sections, page, x, y, row_height = [], 0, 0.0, 0.0, 0.0
    for (left, bottom, right, top), piece in sorted(
        sized, key=lambda item: item[0][1] - item[0][3]
    ):
        width, height = right - left + 2 * gap, top - bottom + 2 * gap
        if x and x + width > box.width:
            x, y, row_height = 0.0, y + row_height, 0.0
        if y and y + height > box.height:
            page, x, y, row_height = page + 1, 0.0, 0.0, 0.0
        offset = np.array([box.x + x + gap - left, box.y + y + gap + top])
        sections += [section.then(turned(0) * scale, offset, page) for section, _ in piece]
        x, row_height = x + width, max(row_height, height)
    return sections


class _Unfolder:
    def __init__(self, board: Board) -> None:
        self._panels = panels = panels_of(board)
        polygons = interiors(board).polygons
        self.shapes = [shapely.union_all(polygons[cells], grid_size=1e-7) for cells in panels.cells]
        self._slack = 1e-3 * float(interiors(board).radii.min())
        self._convex = [
            shape.convex_hull.area - shape.area < self._slack**2 for shape in self.shapes
        ]
        self._beside: dict[int, list[int]] = defaultdict(list)
        for panel, other in panels.hinges:
            self._beside[panel].append(other)
        sides = np.array(list(panels.hinges.values()), dtype=np.intp).reshape(-1, 2)
        self._hinges = dict(
            zip(panels.hinges, board.net.corners[side_ends(board, sides)], strict=True)
        )

    def seed(self, panel: int) -> _Panel:
        """The first panel of a piece, with a hinge level."""
        if not self._beside[panel]:
            return self._moved(panel, 1, 0)
        start, end = self._hinges[panel, self._beside[panel][0]][0] @ (1, 1j)
        return self._moved(panel, abs(end - start) / (end - start), 0)

    def pieces(self, random: Random | None, fits: Callable[[Floats], bool]) -> list[_Piece]:
        """Unfold the panels. One that overlaps or does not fit is left for another hinge."""
        bounds = np.empty((len(self.shapes), 4))

        def attach(
            piece: dict[int, _Panel], panel: int, other: int, hinge: Floats
        ) -> _Panel | None:
            (a, b), (c, d) = piece[panel][0].place(hinge[0]) @ (1, 1j), hinge[1] @ (1, 1j)
            moved = self._moved(other, (b - a) / (d - c), a - c * (b - a) / (d - c))
            bounds[panel], bounds[other] = piece[panel][1].bounds, moved[1].bounds
            members = np.array([*piece, other])
            grown = bounds[members]
            near = (grown[:-1, :2] < grown[-1, 2:] + self._slack).all(axis=1)
            near &= (grown[:-1, 2:] > grown[-1, :2] - self._slack).all(axis=1)
            clear = all(self._apart(moved, piece[i]) for i in members[:-1][near])
            whole = np.concatenate([grown[:, :2].min(axis=0), grown[:, 2:].max(axis=0)])
            return moved if clear and fits(whole) else None

        def beside(panel: int) -> list[tuple[int, Floats, bool]]:
            return [(other, self._hinges[panel, other], False) for other in self._beside[panel]]

        pieces = spread(range(len(self.shapes)), self.seed, beside, attach, random)
        return [list(piece.values()) for piece in pieces]

    def _apart(self, one: _Panel, other: _Panel) -> bool:
        """Panels may lie edge to edge only at their hinge: a slit leaves no space for a tab."""
        slack = self._slack
        a, b = (int(self._panels.of_cell[section.cells[0]]) for section, _ in (one, other))
        hinge = None
        if (a, b) in self._hinges:
            own, its = self._hinges[a, b]
            start, end = one[0].place(own)
            if abs(other[0].place(its) - (start, end)).max() <= 1e-6:
                if self._convex[a] and self._convex[b]:
                    return True
                far = 1e3 * (end - start)
                hinge = shapely.LineString([start - far, end + far]).buffer(2 * slack)
        contact = one[1].buffer(slack, join_style="mitre").intersection(other[1])
        if hinge:
            contact -= hinge
        return bool(contact.area < _CORNER_CONTACT * slack**2)

    def _moved(self, panel: int, turn: complex, shift: complex) -> _Panel:
        matrix = np.array([[turn.real, turn.imag], [-turn.imag, turn.real]], dtype=float)
        section = Section(
            self._panels.cells[panel], matrix, np.array([shift.real, shift.imag], dtype=float)
        )
        return section, shapely.transform(self.shapes[panel], section.place)

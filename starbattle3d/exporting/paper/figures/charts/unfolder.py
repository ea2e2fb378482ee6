"""Unfolds a polyhedron into a net to solve on, which needs no space for tabs."""

from collections import defaultdict
from random import Random

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from starbattle3d.board import Board
from starbattle3d.board.nets.panels import panels_of, side_ends
from starbattle3d.board.nets.walk import spread
from starbattle3d.drawing.interiors import interiors
from starbattle3d.exporting.paper.figures.cutouts import (
    Section,
)
from starbattle3d.support.arrays import Floats

# Two panels that meet at a point, in units of the slack squared.
_CORNER_CONTACT = 30
_Panel = tuple[Section, BaseGeometry]
_Piece = list[_Panel]


class NetUnfolder:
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

    def pieces(self, random: Random | None) -> list[_Piece]:
        """Unfold the panels. One that overlaps is left for another hinge."""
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
            return moved if clear else None

        def beside(panel: int) -> list[tuple[int, Floats, bool]]:
            return [(other, self._hinges[panel, other], False) for other in self._beside[panel]]

        pieces = spread(range(len(self.shapes)), self.seed, beside, attach, random)
        return [list(piece.values()) for piece in pieces]

    def _apart(self, one: _Panel, other: _Panel) -> bool:
        """Panels may lie edge to edge only at their hinge: a slit would look like a join."""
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

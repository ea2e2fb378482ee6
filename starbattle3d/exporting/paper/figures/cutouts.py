"""Cells laid out on a page. Lengths are millimetres, with y downwards."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from starbattle3d.board import Board, Net
from starbattle3d.drawing.interiors import interiors
from starbattle3d.support.arrays import Floats, Ints

WRITING_SPACE = 7.0
"""The diameter of the circle that should fit in every cell, so that a person can write there."""
LARGEST_CELL = 22.0
BORDER_MARGIN = 1.0
TAB_MARGIN = 6.0


class Rectangle(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    def inset(self, margin: float) -> "Rectangle":
        return Rectangle(
            self.x + margin,
            self.y + margin,
            max(self.width - 2 * margin, 1),
            max(self.height - 2 * margin, 1),
        )


@dataclass(frozen=True, eq=False)
class Section:
    """Some cells, and the map that takes the net to the page."""

    cells: Ints
    matrix: Floats
    offset: Floats
    page: int = 0
    back: bool = False
    """Whether this section is the reverse side of cells that another section shows."""

    def place(self, points: Floats) -> Floats:
        return points @ self.matrix + self.offset

    @cached_property
    def scale(self) -> float:
        """The scale from net to page, or the smaller scale if the section is stretched."""
        return float(np.linalg.svd(self.matrix, compute_uv=False)[-1])

    def then(self, matrix: Floats, offset: Floats, page: int = 0) -> "Section":
        return Section(
            self.cells, self.matrix @ matrix, self.offset @ matrix + offset, page, self.back
        )


@dataclass(frozen=True, eq=False)
class Cutout:
    board: Board
    sections: Sequence[Section]
    tabs: bool = False
    """Whether the cutout gets tabs, because it is meant to be cut out and glued."""
    crease: Floats | None = None
    """(2, 2): the two ends of a fold that does not follow an edge between cells."""

    @property
    def pages(self) -> int:
        return 1 + max(section.page for section in self.sections)

    @property
    def smallest_cell(self) -> float:
        radii = interiors(self.board).radii
        return min(
            2 * float(radii[section.cells].min()) * section.scale for section in self.sections
        )


def turned(angle: float) -> Floats:
    """Returns the matrix that turns the net anticlockwise and flips it, as a page's y runs down."""
    return np.array([[np.cos(angle), -np.sin(angle)], [-np.sin(angle), -np.cos(angle)]])


def outline_points(board: Board, section: Section) -> Floats:
    sides = board.net.sides_of_all(section.cells)[0]
    return section.place(_points_on_sides(board.net)[sides].reshape(-1, 2))


@lru_cache(maxsize=8)
def _points_on_sides(net: Net) -> Floats:
    return net.along(np.arange(len(net.corners)), np.linspace(0, 1, 5 if net.has_arcs else 1))


def largest_scale(board: Board) -> float:
    return LARGEST_CELL / 2 / float(interiors(board).radii.min())


def fitted(
    board: Board, sections: Sequence[Section], box: Rectangle, angles: Sequence[float]
) -> list[Section]:
    """Centres the sections in the box, turned by whichever angle lets them be largest.

    A later angle is chosen only if it is clearly better than the earlier ones.
    """
    points = np.concatenate([outline_points(board, section) for section in sections])
    best, turn = 0.0, turned(0)
    for angle in angles:
        scale = min(
            float((box[2:] / np.ptp(points @ turned(angle), axis=0)).min()), largest_scale(board)
        )
        if scale > 1.03 * best:
            best, turn = scale, turned(angle)
    placed = points @ turn * best
    offset = np.add(box[:2], np.divide(box[2:], 2)) - (placed.min(axis=0) + placed.max(axis=0)) / 2
    return [section.then(turn * best, offset) for section in sections]


def whole(board: Board) -> Section:
    return Section(np.arange(len(board)), np.eye(2), np.zeros(2))


def shrunk(cutout: Cutout, box: Rectangle) -> Cutout:
    """Fits a cutout into `box`, keeping its arrangement unless it takes several pages."""
    board = cutout.board
    upright = [section.then(turned(0), np.zeros(2)) for section in cutout.sections]
    return Cutout(board, fitted(board, upright if cutout.pages == 1 else [whole(board)], box, [0]))

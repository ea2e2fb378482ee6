"""Cells laid out on a page. Lengths are millimetres, with y downwards."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from starbattle3d.board import Board
from starbattle3d.board.nets.panels import side_ends
from starbattle3d.drawing.interiors import interiors
from starbattle3d.support.arrays import Flags, Floats, Ints

WRITING_SPACE = 7.0
"""The diameter of the circle that should fit in every cell, so that a person can write there."""
LARGEST_CELL = 22.0
_TOGETHER = 0.2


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

    @property
    def pages(self) -> int:
        return 1 + max(section.page for section in self.sections)

    @cached_property
    def cut(self) -> Flags:
        """(edges,): whether the edge's two sides lie apart."""
        board, fronts = self.board, [section for section in self.sections if not section.back]
        corners = np.zeros((len(board.net.corners), 3))
        for section in fronts:
            sides = board.net.sides_of_all(section.cells)[0]
            corners[sides, :2] = section.place(board.net.corners[sides])
            corners[sides, 2] = section.page
        ends = corners[side_ends(board, board.edge_sides)]
        apart = abs(ends[:, 0] - ends[:, 1]).max(axis=(1, 2)) > _TOGETHER
        return np.asarray(apart & (board.edge_sides[:, 1] >= 0))

    @property
    def smallest_cell(self) -> float:
        radii = interiors(self.board).radii
        return min(
            2 * float(radii[section.cells].min()) * section.scale for section in self.sections
        )


def largest_scale(board: Board) -> float:
    return LARGEST_CELL / 2 / float(interiors(board).radii.min())

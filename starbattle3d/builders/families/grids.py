"""Rows and columns of squares: flat, rolled into a cylinder, or closed into a torus."""

import math
from collections.abc import Callable, Hashable
from dataclasses import dataclass

from starbattle3d.board import Board, Line, Surface, Tile, assemble
from starbattle3d.board.lines import Course
from starbattle3d.builders.builder import Builder, LoopSize, Size
from starbattle3d.support.arrays import Floats, Ints, np

PIECES_PER_TURN = 60


def grid_tiles(width: int, height: int, vertex: Callable[[int, int], Hashable]) -> list[Tile]:
    """Unit squares in reading order. `vertex(column, row)` names a corner, and so glues seams."""
    tiles = []
    for row in range(height):
        for column in range(width):
            corners = (column, row), (column + 1, row), (column + 1, row + 1), (column, row + 1)
            tiles.append(Tile([vertex(*c) for c in corners], [complex(x, -y) for x, y in corners]))
    return tiles


def rows(width: int, height: int, course: Course = "open") -> list[Line]:
    return [Line(tuple(range(r * width, (r + 1) * width)), "row", course) for r in range(height)]


def columns(width: int, height: int, course: Course = "open") -> list[Line]:
    return [Line(tuple(range(c, width * height, width)), "column", course) for c in range(width)]


class _Grid(Builder, frozen=True):
    sizes = ("size", "width", "height")
    size: Size = 10
    width: Size | None = None
    height: Size | None = None

    @property
    def shape(self) -> tuple[int, int]:
        return self.width or self.size, self.height or self.size

    def cell_count(self) -> int:
        return math.prod(self.shape)


class Square(_Grid, frozen=True):
    """The classic grid. `width` and `height` default to `size`."""

    name = "square"
    family = "Grids"

    def build(self) -> Board:
        return assemble(
            grid_tiles(*self.shape, lambda column, row: (column, row)),
            rows(*self.shape) + columns(*self.shape),
            "The lines are the rows and the columns.",
        )


class Cylinder(_Grid, frozen=True):
    """A grid whose left and right edges are joined."""

    name = "cylinder"
    family = "Loops and twists"
    size: LoopSize = 10
    width: LoopSize | None = None

    def build(self) -> Board:
        width, height = self.shape
        return assemble(
            grid_tiles(width, height, lambda column, row: (column % width, row)),
            rows(width, height, "closed") + columns(width, height),
            "The lines are the rows, which run right round the tube, and the columns.",
            _Tube(width, height),
        )


class Torus(_Grid, frozen=True):
    """A grid whose opposite edges are joined."""

    name = "torus"
    family = "Loops and twists"
    size: LoopSize = 10
    width: LoopSize | None = None
    height: LoopSize | None = None

    def build(self) -> Board:
        width, height = self.shape
        return assemble(
            grid_tiles(width, height, lambda column, row: (column % width, row % height)),
            rows(width, height, "closed") + columns(width, height, "closed"),
            "Every line is a loop: rows run round the hole, and columns run through it.",
            _Doughnut(width, height),
        )


@dataclass(frozen=True)
class _Tube(Surface):
    width: int
    height: int
    see_through = True
    rolls = True
    home_direction = (0.0, 0.45, 1.0)

    @property
    def cuts(self) -> int:
        return math.ceil(PIECES_PER_TURN / self.width)

    def lift(self, cells: Ints, points: Floats) -> Floats:
        angle = points[..., 0] * math.tau / self.width
        # With square cells the tube would be a thin pipe that shows few columns at once.
        radius = 2.0 * self.width / math.tau
        height = points[..., 1] + self.height / 2
        return np.stack([radius * np.sin(angle), height, radius * np.cos(angle)], axis=-1)


@dataclass(frozen=True)
class _Doughnut(Surface):
    width: int
    height: int
    home_direction = (0.0, 1.15, 1.0)

    @property
    def cuts(self) -> int:
        return math.ceil(PIECES_PER_TURN / min(self.width, self.height))

    def lift(self, cells: Ints, points: Floats) -> Floats:
        around, through = self._angles(points)
        tube = self.height / math.tau
        radius = max(2.1 * tube, self.width / math.tau) + tube * np.cos(through)
        return np.stack(
            [radius * np.sin(around), tube * np.sin(through), radius * np.cos(around)], axis=-1
        )

    def normals(self, cells: Ints, points: Floats) -> Floats:
        around, through = self._angles(points)
        out = np.cos(through)
        return np.stack([out * np.sin(around), np.sin(through), out * np.cos(around)], axis=-1)

    def _angles(self, points: Floats) -> tuple[Floats, Floats]:
        around = points[..., 0] * math.tau / self.width
        return around, points[..., 1] * math.tau / self.height + math.pi

"""Rectangles of several sizes on a grid. A cell is on every unit row and column that it spans."""

import hashlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Annotated, NamedTuple

import msgspec

from starbattle3d.board import Board, Line, Tile, assemble
from starbattle3d.builders.builder import Builder, Size
from starbattle3d.limits import MAX_CELLS

# For each side length, how many squares in 256 stay whole. Larger squares are always quartered.
_KEPT = {1: 256, 2: 104, 4: 40}


class _Rectangle(NamedTuple):
    top: int
    left: int
    width: int
    height: int

    def outline(self) -> list[tuple[int, int]]:
        """Every grid point on its sides, in order."""
        left, top = self.left, self.top
        right, bottom = left + self.width, top + self.height
        return [
            *((x, top) for x in range(left, right)),
            *((right, y) for y in range(top, bottom)),
            *((x, bottom) for x in range(right, left, -1)),
            *((left, y) for y in range(bottom, top, -1)),
        ]


class BasketWeave(Builder, frozen=True):
    """`size` by `size` blocks of two bricks, lying and standing in turn."""

    name = "basket-weave"
    size: Size = 6

    def cell_count(self) -> int:
        return 2 * self.size**2

    def build(self) -> Board:
        bricks = [
            _Rectangle(2 * row, 2 * column + half, 1, 2)
            if (row + column) % 2
            else _Rectangle(2 * row + half, 2 * column, 2, 1)
            for row in range(self.size)
            for column in range(self.size)
            for half in (0, 1)
        ]
        return _paved(
            bricks,
            "The lines are the rows and the columns, each as wide as a brick's short side. A brick "
            "is on three: two rows and a column, or two columns and a row.",
        )


class Fractal(Builder, frozen=True):
    """A square of side `size`, quartered again and again. `seed` chooses where that stops."""

    name = "fractal"
    size: Size = 16
    seed: Annotated[int, msgspec.Meta(ge=0, le=1_000_000)] = 60

    def cell_count(self) -> int:
        return sum(1 for _ in islice(self._squares(), MAX_CELLS + 1))

    def build(self) -> Board:
        return _paved(
            sorted(self._squares()),
            "The lines are the rows and the columns, each as wide as the smallest square. A larger "
            "square is on every row and column that it spans.",
        )

    def _squares(self) -> Iterator[_Rectangle]:
        waiting = [(0, 0, 1 << (self.size - 1).bit_length())]
        while waiting:
            x, y, side = waiting.pop()
            if max(x, y) >= self.size:
                continue
            lot = hashlib.sha256(f"{self.seed} {x} {y} {side}".encode()).digest()[0]
            if max(x, y) + side <= self.size and lot < _KEPT.get(side, 0):
                yield _Rectangle(y, x, side, side)
            else:
                half = side // 2
                waiting += [(x + dx, y + dy, half) for dx in (0, half) for dy in (0, half)]


def _paved(rectangles: Sequence[_Rectangle], rule: str) -> Board:
    """Builds a board of rectangles. A cell's loop includes other cells' corners on its sides."""
    corners = {
        (x, y)
        for top, left, width, height in rectangles
        for x in (left, left + width)
        for y in (top, top + height)
    }
    tiles = []
    rows: dict[int, list[int]] = defaultdict(list)
    columns: dict[int, list[int]] = defaultdict(list)
    for cell, rectangle in enumerate(rectangles):
        loop = [point for point in rectangle.outline() if point in corners]
        tiles.append(Tile(loop, [complex(x, -y) for x, y in loop]))
        for y in range(rectangle.top, rectangle.top + rectangle.height):
            rows[y].append(cell)
        for x in range(rectangle.left, rectangle.left + rectangle.width):
            columns[x].append(cell)
    lines = [
        Line(tuple(sorted(rows[y], key=lambda cell: rectangles[cell].left)), "row")
        for y in range(len(rows))
    ] + [
        Line(tuple(sorted(columns[x], key=lambda cell: rectangles[cell].top)), "column")
        for x in range(len(columns))
    ]
    return assemble(tiles, lines, rule)

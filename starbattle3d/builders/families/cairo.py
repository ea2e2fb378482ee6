"""The Cairo tiling: pairs of pentagons, alternately horizontal and vertical."""

import math

from starbattle3d.board import Board, Line, Tile, assemble
from starbattle3d.builders.builder import Builder, Size

# Vertices are named on a grid with four steps to a pair. This is the upper pentagon of a pair.
_PENTAGON = (-1, 0), (1, 0), (2, 2), (0, 3), (-2, 2)
# Drawing the shared side this much shorter gives angles of 90° and 120°.
_PINCH = 2 / math.sqrt(3) - 1
_SCALE = math.sqrt(2) / 4


class Cairo(Builder, frozen=True):
    """`size` by `size` pairs of pentagons."""

    name = "cairo"
    size: Size = 6

    def cell_count(self) -> int:
        return 2 * self.size**2

    def build(self) -> Board:
        size = self.size
        tiles = []
        for row in range(size):
            for column in range(size):
                for sign in -1, 1:
                    steps = [(y, x) if (row + column) % 2 else (x, y) for x, y in _PENTAGON]
                    loop = [(4 * column + sign * x, 4 * row + sign * y) for x, y in steps]
                    tiles.append(Tile(loop, [complex(_place(x), -_place(y)) for x, y in loop]))

        def line(pairs: range, kind: str) -> Line:
            return Line(tuple(2 * p + half for p in pairs for half in (0, 1)), kind, "scattered")

        return assemble(
            tiles,
            [line(range(r * size, (r + 1) * size), "row") for r in range(size)]
            + [line(range(c, size * size, size), "column") for c in range(size)],
            "Two pentagons that share their short side are a pair. The lines are the rows and "
            "the columns of pairs.",
        )


def _place(step: int) -> float:
    return _SCALE * (step + (0, -_PINCH, 0, _PINCH)[step % 4])

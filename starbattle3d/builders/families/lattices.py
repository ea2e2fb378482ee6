"""Big hexagons made of triangles or of small hexagons."""

import math

from starbattle3d.board import Board, Tile, assemble, trace_lines
from starbattle3d.builders.builder import Builder, Size

_HEIGHT = math.sqrt(3) / 2


class Triangles(Builder, frozen=True):
    """A hexagon of triangles, `size` to a side."""

    name = "triangles"
    family = "Grids"
    size: Size = 4

    def cell_count(self) -> int:
        return 6 * self.size**2

    def build(self) -> Board:
        size = self.size
        tiles = []
        for y in range(-size, size):
            for x in range(-size, size):
                for loop in (
                    [(x, y), (x + 1, y), (x, y + 1)],
                    [(x + 1, y), (x + 1, y + 1), (x, y + 1)],
                ):
                    if all(abs(a + b) <= size for a, b in loop):
                        tiles.append(
                            Tile(loop, [complex(a + b / 2, -b * _HEIGHT) for a, b in loop])
                        )
        return assemble(
            tiles,
            trace_lines([tile.vertices for tile in tiles], "strip"),
            "The lines are the straight strips of triangles, in three directions.",
        )


class Hexagons(Builder, frozen=True):
    """A hexagon of hexagons, `size` to a side."""

    name = "hexagons"
    family = "Grids"
    size: Size = 6

    def cell_count(self) -> int:
        return 3 * self.size * (self.size - 1) + 1

    def build(self) -> Board:
        tiles = list(hexagon_tiles(self.size).values())
        return assemble(
            tiles,
            trace_lines([tile.vertices for tile in tiles], "row"),
            "The lines are the straight rows of hexagons, in three directions.",
        )


def hexagon_tiles(size: int) -> dict[tuple[int, int], Tile]:
    """Returns the hexagons in reading order, keyed by slanting column and row from the centre."""
    reach = size - 1
    around = (0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1)
    tiles = {}
    for row in range(-reach, reach + 1):
        for column in range(max(-reach, -reach - row), min(reach, reach - row) + 1):
            loop = [(2 * column + row + x, 3 * row + y) for x, y in around]
            tiles[column, row] = Tile(loop, [complex(x / 2, -y * _HEIGHT / 3) for x, y in loop])
    return tiles

"""Hexagons, with those on the six spokes cut in half from corner to corner.

The cuts lean like a pinwheel's sails. A ribbon that meets a half by a leg leaves by the other leg,
so the two halves of a hexagon lie on different ribbons.
"""

from starbattle3d.board import Board, Tile, assemble, trace_lines
from starbattle3d.builders.builder import Builder, Size
from starbattle3d.builders.families.aperiodic import RIBBON_RULE
from starbattle3d.builders.families.lattices import hexagon_tiles


class HalfHex(Builder, frozen=True):
    """A hexagon of hexagons, `size` to a side, whose six spokes are cut into half-hexagons."""

    name = "half-hex"
    size: Size = 5

    def cell_count(self) -> int:
        return 3 * (self.size + 2) * (self.size - 1) + 1

    def build(self) -> Board:
        tiles = []
        for (column, row), whole in hexagon_tiles(self.size).items():
            axes = column + row, row, column
            if axes.count(0) != 1:
                tiles.append(whole)
                continue
            for first in axes.index(0), axes.index(0) + 3:
                kept = [(first + step) % 6 for step in range(4)]
                tiles.append(
                    Tile([whole.vertices[i] for i in kept], [whole.corners[i] for i in kept])
                )
        return assemble(
            tiles,
            trace_lines([tile.vertices for tile in tiles], "ribbon"),
            f"{RIBBON_RULE} So it bends where it runs along a half-hexagon.",
        )

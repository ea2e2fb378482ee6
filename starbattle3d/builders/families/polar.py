"""Rings and sectors round a hole."""

import cmath
import math
from typing import Literal

from starbattle3d.board import Board, Line, Tile, assemble
from starbattle3d.builders.builder import Builder, LoopSize, Size
from starbattle3d.errors import InputError


class Polar(Builder, frozen=True):
    """Rings and sectors. `sectors` defaults to the number that suits the `spokes`."""

    name = "polar"
    family = "Discs"
    sizes = ("rings", "sectors")
    rings: Size = 6
    sectors: LoopSize | None = None
    spokes: Literal["diameters", "radii"] = "diameters"

    @property
    def sector_count(self) -> int:
        if self.spokes == "diameters":
            return self.sectors or max(4, 2 * self.rings)
        return self.sectors or max(3, self.rings)

    def cell_count(self) -> int:
        return self.rings * self.sector_count

    def build(self) -> Board:
        sectors = self.sector_count
        if self.spokes == "diameters" and sectors % 2:
            raise InputError(f"polar: diameters need an even number of sectors, not {sectors}")
        step = math.tau / sectors
        hole = max(1.0, 0.9 / step)
        tiles = []
        for ring in range(self.rings):
            for sector in range(sectors):
                corners = (
                    (ring, sector),
                    (ring + 1, sector),
                    (ring + 1, sector + 1),
                    (ring, sector + 1),
                )
                tiles.append(
                    Tile(
                        [(r, s % sectors) for r, s in corners],
                        [cmath.rect(hole + r, math.pi / 2 - s * step) for r, s in corners],
                        [0.0, -step, 0.0, step],
                    )
                )
        lines = [
            Line(tuple(range(ring * sectors, (ring + 1) * sectors)), "ring", "closed")
            for ring in range(self.rings)
        ]
        radii = [tuple(range(sector, len(tiles), sectors)) for sector in range(sectors)]
        if self.spokes == "radii":
            lines += [Line(radius, "spoke") for radius in radii]
            return assemble(tiles, lines, "The lines are the rings and the spokes.")
        half = sectors // 2
        lines += [Line(radii[s][::-1] + radii[s + half], "diameter") for s in range(half)]
        rule = "The lines are the rings, and the diameters, which run straight across the hole."
        return assemble(tiles, lines, rule)

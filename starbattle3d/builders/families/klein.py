"""The Klein bottle in its figure-8 form, which hides no cell inside itself."""

import math
from dataclasses import dataclass

import numpy as np

from starbattle3d.board import Board, Line, Surface, assemble
from starbattle3d.builders.builder import Builder, LoopSize
from starbattle3d.builders.families.grids import PIECES_PER_TURN, columns, grid_tiles, rows
from starbattle3d.support.arrays import Floats, Ints


class Klein(Builder, frozen=True):
    """A tube `size` long and twice that round, whose ends are joined in mirror image."""

    name = "klein"
    family = "Loops and twists"
    size: LoopSize = 6

    def cell_count(self) -> int:
        return 2 * self.size**2

    def build(self) -> Board:
        length, width = self.size, 2 * self.size
        single = columns(width, length)
        joined = [
            Line(single[i].cells + single[-1 - i].cells, "column", "closed") for i in range(length)
        ]
        return assemble(
            grid_tiles(
                width, length, lambda x, y: (x % width, y) if y < length else (-x % width, 0)
            ),
            rows(width, length, "closed") + joined,
            "A row is a figure 8, and runs straight on where the surface passes through itself; "
            "cells that only cross there do not touch. A column goes round twice, because the "
            "twist joins it to its mirror column.",
            _FigureEight(length),
        )


@dataclass(frozen=True)
class _FigureEight(Surface):
    """An 8 carried round a circle with a half twist. It crosses itself along cells' sides only."""

    length: int
    see_through = True
    home_direction = (0.0, 1.15, 1.0)

    @property
    def cuts(self) -> int:
        return math.ceil(1.2 * PIECES_PER_TURN / self.length)

    def lift(self, cells: Ints, points: Floats) -> Floats:
        through = points[..., 0] * math.pi / self.length
        around = points[..., 1] * math.tau / self.length
        lobe = 0.3 * self.length
        section = lobe * (np.sin(through) + 0.42j * np.sin(2 * through)) * np.exp(0.5j * around)
        radius = 1.75 * lobe + section.real
        return np.stack([radius * np.sin(around), section.imag, radius * np.cos(around)], axis=-1)

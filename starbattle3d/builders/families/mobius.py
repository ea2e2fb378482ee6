"""The Möbius strip, see-through or with different cells on its two faces."""

import math
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from starbattle3d.board import Board, Line, Surface, assemble
from starbattle3d.builders.builder import Builder, LoopSize, Size
from starbattle3d.builders.families.grids import PIECES_PER_TURN, columns, grid_tiles, rows
from starbattle3d.support.arrays import Floats, Ints, unit

# The strip is thin enough to hide inside the border that runs along its rim.
_HALF_THICKNESS = 0.02


class Mobius(Builder, frozen=True):
    """A strip joined with a half twist."""

    name = "mobius"
    family = "Loops and twists"
    sizes = ("length", "width")
    length: LoopSize = 18
    width: Size = 6
    faces: Literal["see-through", "two-sided"] = "see-through"

    def cell_count(self) -> int:
        return self.length * self.width * (2 if self.faces == "two-sided" else 1)

    def build(self) -> Board:
        return self._two_sided() if self.faces == "two-sided" else self._see_through()

    def _see_through(self) -> Board:
        length, width = self.length, self.width
        single = rows(length, width, "closed")
        joined = []
        for index in range((width + 1) // 2):
            cells = tuple(dict.fromkeys(single[index].cells + single[-1 - index].cells))
            # The rows must hold as many stars between them as the columns do.
            joined.append(replace(single[index], cells=cells, share=max(1, len(cells) // width)))
        return assemble(
            grid_tiles(length, width, lambda x, y: (x, y) if x < length else (0, width - y)),
            joined + columns(length, width),
            "A cell is the same from both sides. A column crosses the strip. A row goes round "
            "twice, because the twist joins it to its mirror row.",
            _Band(length, width, two_sided=False),
        )

    def _two_sided(self) -> Board:
        """Builds the strip as a tube twice as long: a walk passes every front, then every back."""
        length, width = self.length, self.width
        halves = columns(2 * length, width)
        whole = [
            Line(front.cells + back.cells, "column", "closed")
            for front, back in zip(halves[:length], halves[length:], strict=True)
        ]
        return assemble(
            grid_tiles(2 * length, width, lambda x, y: (x % (2 * length), y)),
            rows(2 * length, width, "closed") + whole,
            "Front and back are different cells, and do not touch. A row runs round both sides. "
            "A column crosses the strip on the front and comes back behind.",
            _Band(length, width, two_sided=True),
        )


@dataclass(frozen=True)
class _Band(Surface):
    length: int
    width: int
    two_sided: bool
    home_direction = (0.0, 0.95, 1.0)

    @property
    def see_through(self) -> bool:  # type: ignore[override]
        return not self.two_sided

    @property
    def lap(self) -> float:  # type: ignore[override]
        return self.length

    @property
    def cuts(self) -> int:
        return math.ceil(1.4 * PIECES_PER_TURN / self.length)

    def lift(self, cells: Ints, points: Floats) -> Floats:
        angle = points[..., :1] * math.tau / self.length
        across = points[..., 1:] + self.width / 2
        # A short strip is stretched, or it would pass through itself.
        radius = max(self.length / math.tau, 0.85 * self.width)
        outward = np.sin(angle) * (1, 0, 0) + np.cos(angle) * (0, 0, 1)
        forward = np.cos(angle) * (1, 0, 0) - np.sin(angle) * (0, 0, 1)
        lean = angle / 2 + math.pi / 3
        rung = np.cos(lean) * (0, 1, 0) - np.sin(lean) * outward
        lifted: Floats = radius * outward + across * rung
        if self.two_sided:
            twist = -(np.sin(lean) * (0, 1, 0) + np.cos(lean) * outward) / 2
            along = (radius - across * np.sin(lean)) * forward + across * twist
            lifted = lifted + _HALF_THICKNESS * unit(np.cross(along, rung))
        return lifted

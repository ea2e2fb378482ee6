"""Rosettes: copies of one curve turned about a point inside it. The shared centre is left out.

A curve has one *petal* if it is a circle and two if it is an ellipse. Cell (i, k) lies inside
the k petals from i on, and vertex (i, m) is where petal i crosses petal i + m.
"""

import cmath
import math
from collections.abc import Callable, Hashable

from starbattle3d.board import Board, Line, Tile, assemble
from starbattle3d.builders.builder import Builder, LoopSize

# These two values make the innermost cells as large as possible.
_CIRCLE_OFFSET = 0.45
_ELLIPSE_WIDTH = 0.55
# An ellipse bends too unevenly at its ends for one arc to follow it.
_ARCS_AT_AN_END = 3


class Circles(Builder, frozen=True):
    """A rosette of `size` circles."""

    name = "circles"
    family = "Discs"
    size: LoopSize = 10

    def cell_count(self) -> int:
        return self.size * (self.size - 1)

    def build(self) -> Board:
        def radius(angle: float) -> float:
            centre = cmath.rect(_CIRCLE_OFFSET, angle)
            return (centre.real + math.sqrt(1 - centre.imag**2)) / (1 + _CIRCLE_OFFSET)

        return _rosette("circle", self.size, self.size, radius, 1)


class Ellipses(Builder, frozen=True):
    """A rosette of `size` ellipses with one centre."""

    name = "ellipses"
    family = "Discs"
    size: LoopSize = 7

    def cell_count(self) -> int:
        return 2 * self.size * (self.size - 1)

    def build(self) -> Board:
        def radius(angle: float) -> float:
            return 1 / math.hypot(math.cos(angle), math.sin(angle) / _ELLIPSE_WIDTH)

        return _rosette("ellipse", self.size, 2 * self.size, radius, _ARCS_AT_AN_END)


def _rosette(
    curve: str, curves: int, petals: int, radius: Callable[[float], float], rim_arcs: int
) -> Board:
    """Builds a rosette. `radius` gives a petal's radius at an angle measured from its tip."""
    step, scale = math.tau / petals, 0.7 * math.sqrt(petals * curves)

    def point(petal: int, halves: float) -> complex:
        angle = halves * step / 2
        return cmath.rect(scale * radius(angle), math.pi / 2 - petal * step - angle)

    def tile(i: int, k: int) -> Tile:
        # Each side: its first vertex, its petal, and its ends in half steps from that petal's tip.
        sides: list[tuple[Hashable, int, float, float]] = []
        before = (i - 1) % petals
        if k == 1:
            for arc in range(rim_arcs):
                name = (i, "rim", arc) if arc else (before, 1)
                sides.append((name, i, 2 * arc / rim_arcs - 1, 2 * (arc + 1) / rim_arcs - 1))
        else:
            sides += [((before, k), i + k - 1, -k, 1 - k), ((i, k - 1), i, k - 1, k)]
        if k == curves - 1:
            sides.append(((i, k), i + k, -k, -k - 2))
        else:
            sides += [((i, k), i + k, -k, -k - 1), ((before, k + 1), i - 1, k + 1, k)]
        corners, sweeps = [], []
        for _, petal, start, end in sides:
            a, b, c = (point(petal, at) for at in (start, (start + end) / 2, end))
            corners.append(a)
            sweeps.append(2 * cmath.phase((c - b) / (b - a)))
        return Tile([side[0] for side in sides], corners, sweeps)

    depths = range(1, curves)
    lines = [
        Line(tuple((k - 1) * petals + (i - lean * (k - 1)) % petals for k in depths), "crescent")
        for lean in (0, 1)
        for i in range(petals)
    ]
    return assemble(
        [tile(i, k) for k in depths for i in range(petals)],
        lines,
        f"The lines are the crescents between one {curve} and the next. They curve from the rim "
        "to the hole, both clockwise and anticlockwise.",
    )

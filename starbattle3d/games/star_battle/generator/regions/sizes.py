"""How large and how small the regions of a good puzzle may be."""

import math
from collections.abc import Sequence
from typing import NamedTuple


class SizeRange(NamedTuple):
    smallest: int
    largest: int

    def allows(self, sizes: Sequence[int]) -> bool:
        return self.smallest <= min(sizes) and max(sizes) <= self.largest


class ShapeStandard(NamedTuple):
    """Bounds on the regions' sizes. The shares are of the mean size."""

    fewest_cells: int
    least_share: float
    most_share: float

    def sizes(self, cells: int, regions: int) -> SizeRange:
        mean = cells / regions
        smallest = max(self.fewest_cells, math.ceil(self.least_share * mean))
        return SizeRange(min(smallest, int(mean)), int(self.most_share * mean))


GOOD_SHAPE = ShapeStandard(2, 0.25, 2.0)
ANY_SHAPE = ShapeStandard(1, 0, 1_000_000)
LOOSENINGS = (
    (ShapeStandard(2, 0.3, 1.8), 0.2),
    (GOOD_SHAPE, 1.2),
    (ShapeStandard(2, 0.1, 2.5), 2.0),
    (ShapeStandard(1, 0, 2.5), 3.0),
)
"""The generator keeps to each standard until it has used up this much of its patience."""


def shortfall(sizes: Sequence[int]) -> str:
    """How these regions miss the standard, for the user. It is empty if they meet it."""
    good, mean = GOOD_SHAPE.sizes(sum(sizes), len(sizes)), sum(sizes) / len(sizes)
    if good.allows(sizes):
        return ""
    return (
        f"No puzzle was found with regions of {good.smallest} to {good.largest} cells, so the "
        f"bounds were loosened: these have {min(sizes)} to {max(sizes)}, with a mean of {mean:.1f}."
    )

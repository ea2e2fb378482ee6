"""Finds the walls of an Akari with their numbers, or the blocked cells of a Star Battle."""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

import numpy as np

from starbattle3d.formats.images.cells import Cells
from starbattle3d.formats.images.digits import remeshings
from starbattle3d.formats.images.reading import CELL, Array, Doubt
from starbattle3d.formats.images.signs import sign_in

_LEAST_STEP = 6
"""The least difference in lightness, out of 100, between walls and the floor."""
_MOST_WALLS = 0.75
_LEGIBLE, _SURE, _CLEAR_LEAD = 0.55, 0.7, 0.04
_LARGEST_NUMBER = 4
_MOST_RETRIED = 3


class Walls(NamedTuple):
    mask: Array
    contrast: float
    """The difference in lightness between the walls and the floor."""
    numbers: dict[int, list[int]]
    """For each wall with a sign, the numbers that it may be, the likeliest first."""
    doubts: tuple[Doubt, ...]

    @property
    def numbered(self) -> bool:
        """Whether the signs on the walls are digits, on the whole."""
        return len(self.numbers) > 1.5 * len(self.doubts)

    def numberings(self) -> Iterator[dict[int, int]]:
        """Yields the numbers as they look, and then with second guesses at the doubtful ones."""
        likeliest = {cell: guesses[0] for cell, guesses in self.numbers.items()}
        unsure = [cell for cell, guesses in self.numbers.items() if guesses[1:]][:_MOST_RETRIED]
        for count in range(len(unsure) + 1):
            for cells in combinations(unsure, count):
                yield likeliest | {cell: self.numbers[cell][1] for cell in cells}


def possible_walls(cells: Cells) -> list[Walls]:
    """Tries the darkest cells as walls, and the lightest, since dark themes differ in this."""
    found = []
    for sign in 1, -1:
        lightness = sign * cells.colours[:, 0]
        ranked = np.sort(lightness)
        steps = np.diff(ranked[: int(_MOST_WALLS * cells.count) + 1])
        if steps.max() >= _LEAST_STEP:
            for last in dict.fromkeys((steps.argmax(), (steps >= _LEAST_STEP).argmax())):
                found.append(_with_numbers(cells, lightness <= ranked[last], float(steps[last])))
    return sorted(found, key=lambda w: (len(w.doubts) - len(w.numbers), w.mask.mean() > 0.5))


def _with_numbers(cells: Cells, mask: Array, contrast: float) -> Walls:
    numbers, doubts = {}, []
    for cell in np.flatnonzero(mask).tolist():
        if (sign := sign_in(cells.ink[cell])) is None:
            continue
        (best, digit), (second, _), *_ = ranked = remeshings(sign)
        height, width = sign.shape
        shaped = height > 0.22 * CELL and width < 0.97 * height
        sure = shaped and best > _SURE and best - second > _CLEAR_LEAD and digit <= _LARGEST_NUMBER
        if shaped and best > _LEGIBLE:
            numbers[cell] = [d for _, d in ranked if d <= _LARGEST_NUMBER][: 1 if sure else 2]
        if not sure:
            doubts.append(Doubt("the number", (cell,)))
    return Walls(mask, contrast, numbers, tuple(doubts))

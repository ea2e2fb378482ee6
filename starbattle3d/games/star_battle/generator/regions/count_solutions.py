"""Reshapes regions to leave ever fewer solutions, for boards too sparse for the quick deductions.

On such a board no small change lets a deduction through, so annealing on open cells has nothing to
follow. The number of solutions still falls step by step. It is counted on a pool of known ones.
"""

from collections.abc import Sequence
from random import Random

import numpy as np

from starbattle3d.games.star_battle.generator.regions.layout import Move, RegionLayout
from starbattle3d.games.star_battle.generator.regions.repair import find_other_solutions
from starbattle3d.games.star_battle.units import Unit
from starbattle3d.support.arrays import Ints
from starbattle3d.support.bits import flags, members
from starbattle3d.support.budget import Budget

_ROUNDS, _MOVES_A_CELL_IN_A_ROUND = 10, 6
_RIVALS_A_ROUND = 150
_LARGEST_POOL = 10_000
_TEMPERATURE = 0.1


class Census:
    """The pool serves every layout that has the same frozen regions, so it outlives each try."""

    def __init__(self, lines: Sequence[Unit], cells: int, random: Random, budget: Budget) -> None:
        self._lines, self._random, self._budget = lines, random, budget
        self._pool: list[int] = []
        self._stars = np.zeros((cells, 0), np.int8)
        """(cells, pool): whether each known solution has a star on each cell."""

    def make_unique(self, layout: RegionLayout) -> bool:
        """The layout may end with another solution than it began with."""
        for _ in range(_ROUNDS):
            other_answers = find_other_solutions(layout, self._lines, self._budget, _RIVALS_A_ROUND)
            if not other_answers:
                return True
            self._learn([layout.stars, *other_answers])
            self._anneal(layout)
        return False

    def _learn(self, solutions: list[int]) -> None:
        if fresh := sorted({*solutions}.difference(self._pool)):
            columns = np.array([flags(stars, len(self._stars)) for stars in fresh], np.int8).T
            self._pool = (self._pool + fresh)[-_LARGEST_POOL:]
            self._stars = np.hstack([self._stars, columns])[:, -_LARGEST_POOL:]

    def _anneal(self, layout: RegionLayout) -> None:
        random, cells = self._random, layout.board.free_cells
        excess = np.array(list(map(self._held, layout.regions)))
        excess -= np.array(layout.numbers(), np.int8)[:, None]

        def survivors_after(move: Move, way: int) -> Ints:
            for moved, source, target, _ in (move, *move.images):
                held = way * self._held(moved)
                excess[source] -= held
                excess[target] += held
            return np.flatnonzero(~excess.any(axis=0))

        alive = np.flatnonzero(~excess.any(axis=0))
        for _ in range(_MOVES_A_CELL_IN_A_ROUND * len(cells)):
            self._budget.check()
            if len(alive) <= 1:
                return
            if move := layout.random_move(random, cells):
                left = survivors_after(move, 1)
                if random.random() ** _TEMPERATURE * len(left) <= len(alive):
                    layout.apply(move)
                    alive = left
                    # No move shifts a star, so the layout keeps changing which solution is its own.
                    layout.stars = self._pool[random.choice(alive)] if len(alive) else layout.stars
                else:
                    survivors_after(move, -1)

    def _held(self, cells: int) -> Ints:
        held: Ints = self._stars[members(cells)].sum(axis=0, dtype=np.int8)
        return held

"""The knight's method: each star is a leap from the one before it, or else from the first.

A *walk* is the stars in the order of their placing. The leaps are stated as constraints beside the
rules, so the search backs up out of every dead end, and can prove that no walk exists.
"""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import combinations, pairwise
from math import inf
from random import Random
from typing import Self

from starbattle3d.board import Board
from starbattle3d.games.star_battle.constraints import star_model
from starbattle3d.games.star_battle.generator.stars.constellations import scatter
from starbattle3d.games.star_battle.units import Unit
from starbattle3d.solving import Search
from starbattle3d.solving.sat import EffortSpentError
from starbattle3d.support.bits import members
from starbattle3d.support.budget import Budget, paced

Walk = tuple[int, ...]

# After this many propagations the search begins again in another order, keeping what it learnt.
_EFFORT_A_TRY = 1_000_000
_COST_OF_A_LOOP = 0.02
_RANDOM_STARS_TRIED = 12


@lru_cache(maxsize=4)
def leaps_of(board: Board) -> dict[int, list[int]]:
    """From each cell, the cells just outside the ring that touches it, and on none of its lines."""
    leaps = {}
    for star in paced(board.free_cells):
        ring, own = {star, *board.touching[star]}, set(board.lines_through[star])
        outside = {other for cell in ring for other in board.neighbours[cell]} - ring
        leaps[star] = sorted(
            cell for cell in outside - board.blocked if own.isdisjoint(board.lines_through[cell])
        )
    return leaps


def _circuits(leaps: dict[int, list[int]]) -> list[set[int]]:
    """Split the cells into sets that no leap joins. Hexagons, for example, fall into three."""
    joined = {cell: {cell} for cell in leaps}
    for origin in paced(leaps):
        for cell in leaps[origin]:
            if joined[origin] is not joined[cell]:
                small, large = sorted((joined[origin], joined[cell]), key=len)
                large |= small
                joined.update(dict.fromkeys(small, large))
    return list({id(cells): cells for cells in joined.values()}.values())


class Knight:
    """Finds walks that make a whole constellation."""

    def __init__(
        self, board: Board, lines: Sequence[Unit], regions: Sequence[Unit], random: Random
    ) -> None:
        self._board, self._random, self._leaps = board, random, leaps_of(board)
        model = star_model(board, lines, regions)
        self._first = {cell: model.new_variable() for cell in self._leaps}
        self._into: dict[int, dict[int, int]] = {cell: {} for cell in self._leaps}
        """`_into[cell][origin]` is true if the knight leaps from `origin` to `cell`."""
        for origin in paced(self._leaps):
            for cell in self._leaps[origin]:
                leap = self._into[cell][origin] = model.new_variable()
                model.any_of([~leap, origin])
        model.count(self._first.values(), 1, 1)
        for cell in paced(self._leaps):
            first, into = self._first[cell], self._into[cell]
            # Each star is reached in exactly one way, and an empty cell in none.
            model.count([~cell, first, *into.values()], 1, 1)
            for one, other in combinations((self._into[to][cell] for to in self._leaps[cell]), 2):
                model.any_of([~one, ~other, first])
            for origin, leap in into.items():
                if origin < cell and cell in self._into[origin]:
                    model.any_of([~leap, ~self._into[origin][cell]])
        model.count([model.either(sorted(cells)) for cells in _circuits(self._leaps)], 1, 1)
        model.spots = model.variables
        self._search = Search(model, loose=True)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._search.__exit__()

    def at_random(
        self, budget: Budget, begun: Walk = (), through: int = 0, most_tries: float = inf
    ) -> Walk | None:
        """Like `finish`, which left alone would give much the same walk each time."""
        walk, cells = self.finish(budget, begun, through, most_tries), self._board.free_cells
        for cell in (
            self._random.sample(cells, min(_RANDOM_STARS_TRIED, len(cells))) if walk else ()
        ):
            with suppress(EffortSpentError):
                if other := self.finish(budget, begun, through | 1 << cell, most_tries=1):
                    walk, through = other, through | 1 << cell
        return walk

    def finish(
        self, budget: Budget, begun: Walk = (), through: int = 0, most_tries: float = inf
    ) -> Walk | None:
        """Return a whole walk that starts as `begun` and visits the stars `through`, if any can.

        It raises `EffortSpentError` after `most_tries`, which unlike time is the same in every run.
        """
        assumed, tries = [*members(through), *self._as_terms(begun)], 0.0
        scatter(self._search, self._board, self._random)
        while tries < most_tries:
            try:
                found = self._search.find(budget, assumed, _EFFORT_A_TRY)
            except EffortSpentError:
                scatter(self._search, self._board, self._random)
                tries += 1
                continue
            if found is None:
                return None
            walk, loops = self._read(set(members(found)), begun)
            if not loops:
                return walk
            for loop in loops:
                self._require_a_way_in(loop)
            tries += _COST_OF_A_LOOP
        raise EffortSpentError("the search for a knight's constellation was cut short")

    def _as_terms(self, walk: Walk) -> Iterable[int]:
        """The leaps that were made hold, and only the first and last stars can have more."""
        if not walk:
            return
        yield self._first[walk[0]]
        for last, star in pairwise(walk):
            origin = last if last in self._into[star] else walk[0]
            yield self._into[star][origin]
            if origin != last:
                yield from (~self._into[cell][last] for cell in self._leaps[last])

    def _read(self, true: set[int], begun: Walk) -> tuple[Walk, list[set[int]]]:
        """Return the walk from the first star, and the closed loops of stars that it misses."""
        onward = {
            star: [cell for cell in cells if self._into[cell][star] in true]
            for star, cells in self._leaps.items()
            if star in true
        }
        walk = [*begun] or [next(star for star in onward if self._first[star] in true)]
        while fresh := [cell for cell in onward[walk[-1]] or onward[walk[0]] if cell not in walk]:
            walk.append(fresh[0])
        loops, missed = [], set(onward) - set(walk)
        while missed:
            loop, star = set(), min(missed)
            while star not in loop:
                loop.add(star)
                (star,) = onward[star]
            loops.append(loop)
            missed -= loop
        return tuple(walk), loops

    def _require_a_way_in(self, loop: set[int]) -> None:
        cells = sorted(loop)
        ways = [self._first[cell] for cell in cells]
        ways += [leap for c in cells for start, leap in self._into[c].items() if start not in loop]
        for cell in cells:
            self._search.require_any([~cell, *ways])

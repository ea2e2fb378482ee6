"""Finds sets of an Akari's numbers that are just enough to leave one solution."""

import math
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from random import Random

from starbattle3d.games.akari.puzzle import Akari
from starbattle3d.solving import Search
from starbattle3d.support.budget import Budget

_TRIES = 4
# The order in which numbers go is blurred by this many ways to meet them.
_BLUR = 2


def least_numbers(
    puzzle: Akari,
    bulbs: int,
    random: Random,
    budget: Budget,
    fewest: int = 0,
    kept: Collection[int] = (),
) -> Iterator[dict[int, int]]:
    """Numbers that can be met in few ways go first, since the others call for chains."""
    walls, neighbours = set(puzzle.scenery.walls), puzzle.board.neighbours
    ways = {
        wall: math.comb(sum(cell not in walls for cell in neighbours[wall]), number)
        for wall, number in puzzle.numbers
        if wall not in kept
    }
    seen = []
    with _uniqueness(puzzle, bulbs, budget) as suffices:
        for _ in range(_TRIES):
            shown = dict(puzzle.numbers)
            for wall in sorted(ways, key=lambda w: ways[w] + _BLUR * random.random()):
                if len(shown) > fewest and suffices(w for w in shown if w != wall):
                    del shown[wall]
            if shown not in seen:
                seen.append(shown)
                yield shown


@contextmanager
def _uniqueness(
    puzzle: Akari, bulbs: int, budget: Budget
) -> Iterator[Callable[[Iterable[int]], bool]]:
    """One solver serves all the questions, since each number has a switch that turns it on."""
    rules = puzzle.rulebook()
    model, switches = puzzle.model_of(replace(rules, numbers=())), {}
    for spots, number, _, wall in rules.numbers:
        switch = switches[wall] = model.new_variable()
        # With the switch off, these stand-ins can make up the number whatever the bulbs are.
        extra = [model.new_variable() for _ in spots]
        model.count([*spots, *extra], len(spots), len(spots))
        for place, stand_in in enumerate(extra):
            model.any_of([~switch, ~stand_in if place < number else stand_in])
    with Search(model, loose=True, budget=budget) as search:
        search.exclude(bulbs)
        yield lambda walls: search.find(budget, [switches[wall] for wall in walls]) is None

"""Says quickly whether some of a layout's numbers are enough to leave one solution."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from starbattle3d.games.akari.puzzle import Akari
from starbattle3d.solving import Search
from starbattle3d.support.budget import Budget

Suffices = Callable[[Iterable[int]], bool]
"""It takes the walls whose numbers are shown."""


@contextmanager
def uniqueness(puzzle: Akari, bulbs: int, budget: Budget) -> Iterator[Suffices]:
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

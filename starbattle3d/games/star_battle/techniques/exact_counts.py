"""Finds exact counts without a solver.

Some lines or regions need a number of stars. Other lines and regions, and some clumps, cover their
open cells and can hold just that many, so each of them must hold all its stars there.
"""

from collections.abc import Iterator, Sequence

from starbattle3d.games.star_battle.techniques import counts
from starbattle3d.games.star_battle.techniques.table import Open, State, Table
from starbattle3d.solving import Position, SolveStep
from starbattle3d.solving.counting.counts import MOST_NAMED, Term, checked_count
from starbattle3d.support.budget import checkpoint

_MOST_NEEDY = 4
_MOST_CLUMPS = 5
_MOST_SETS = 400


def exact_counts(table: Table, position: Position, most_effort: float) -> Iterator[SolveStep]:
    """The counts up to this effort, those that start from the fewest units first."""
    state = table.state(position)
    for needy in _needy_sets(table, state, min(_MOST_NEEDY, int(most_effort) - 1)):
        checkpoint()
        cells, need = sum(unit.cells for unit in needy), sum(unit.need for unit in needy)
        names = min(MOST_NAMED, int(most_effort)) - len(needy)
        helpers = _helpers(table, state, needy, cells)
        for covering, clumps in _covers(table, cells, need, helpers, names):
            if len(needy) + len(covering) + counts.CLUMP_EFFORT * len(clumps) > most_effort:
                continue
            limits = (
                *map(counts.need_of, needy),
                *map(counts.room_of, covering),
                *map(counts.clump_limit, clumps),
            )
            if count := checked_count(map(Term, limits)):
                step = counts.count_step(table, count, position)
                if step.place or step.cross:
                    yield step


def _needy_sets(table: Table, state: State, most: int) -> Iterator[Sequence[Open]]:
    """Sets of regions, or of lines of one family, that lie side by side, the smallest first."""
    beside: dict[int, set[int]] = {}
    level: list[tuple[int, ...]] = [(unit.unit,) for unit in state.wanting]
    for group in table.groups:
        wanting = [state.units[index] for index in group if state.units[index].need > 0]
        for unit in wanting:
            checkpoint()
            near = table.packing.around(unit.cells)
            beside.setdefault(unit.unit, set()).update(o.unit for o in wanting if o.cells & near)
    for _ in range(most):
        yield from ([state.units[index] for index in chosen] for chosen in level)
        level = sorted(
            {
                tuple(sorted((*chosen, other)))
                for chosen in level
                for index in chosen
                for other in beside[index]
                if not any(state.units[own].cells & state.units[other].cells for own in chosen)
            }
        )[:_MOST_SETS]


def _helpers(
    table: Table, state: State, needy: Sequence[Open], cells: int
) -> list[tuple[int, Open]]:
    """The units that cover some of the cells as tightly as clumps would, each with its saving."""
    found = []
    for unit in state.units:
        shared = unit.cells & cells
        if shared.bit_count() >= unit.allowance > 0 and unit not in needy:
            saving = table.packing.spread(shared) - unit.allowance
            if saving >= 0:
                found.append((saving, unit))
    return sorted(found, key=lambda helper: -helper[0])


def _covers(
    table: Table, cells: int, stars: int, helpers: Sequence[tuple[int, Open]], names: int
) -> Iterator[tuple[tuple[Open, ...], tuple[int, ...]]]:
    """Up to `names` helpers, and clumps for the rest, which hold exactly these stars."""
    excess = table.packing.spread(cells) - stars
    if excess <= 0 and stars <= _MOST_CLUMPS:
        for clumps in table.packing.covers(cells, stars):
            yield (), clumps
    for place, (_, unit) in enumerate(helpers if names else ()):
        if sum(saving for saving, _ in helpers[place : place + names]) < excess:
            return
        if unit.allowance <= min(stars, (unit.cells & cells).bit_count()):
            rest = cells & ~unit.cells, stars - unit.allowance, helpers[place + 1 :], names - 1
            for units, clumps in _covers(table, *rest):
                yield (unit, *units), clumps

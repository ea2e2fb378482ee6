"""Techniques that list every way to place a unit's stars without breaking a rule."""

from collections.abc import Iterator, Sequence
from functools import partial

from starbattle3d.games.star_battle.techniques.phrases import more_stars, outcome
from starbattle3d.games.star_battle.techniques.table import Open, State, Table, group_areas
from starbattle3d.solving import Position, Proof, ProofPage, SolveStep
from starbattle3d.solving.steps import CLUMPS
from starbattle3d.support.budget import paced
from starbattle3d.support.wording import counted

# Each way gets a page of the hint, and a person would not go through more.
_MOST_WAYS = 12
_MOST_CELLS = 16
_MOST_STARS = 4

Way = Position
"""The stars of one way, and the open cells that they rule out."""


def legal_placements(table: Table, position: Position) -> Iterator[SolveStep]:
    """Unlike `placements`, this minds the lines and regions that each way fills."""
    state = table.state(position)
    for unit, ways in _listed_ways(table, position):
        place, cross = _agreement(ways)
        if place or cross:
            told = partial(_explain, table, state, unit, ways, None)
            yield SolveStep("placements", place, cross, table.free, told)


def paired_placements(table: Table, position: Position) -> Iterator[SolveStep]:
    """The ways of one unit that would crowd out a second unit are dropped."""
    state = table.state(position)
    for unit, ways in sorted(_listed_ways(table, position), key=lambda listed: len(listed[1])):
        reach = 0
        for way in ways:
            reach |= way.crossed
        for other in paced(state.wanting):
            if other.cells & reach and other is not unit and other.need <= _MOST_STARS:
                kept = [way for way in ways if _fits(table, other, way)]
                if 0 < len(kept) < len(ways) and any(found := _agreement(kept)):
                    told = partial(_explain, table, state, unit, ways, other)
                    yield SolveStep("paired placements", *found, table.free, told)


def _listed_ways(table: Table, position: Position) -> Iterator[tuple[Open, list[Way]]]:
    state = table.state(position)
    for unit in paced(state.wanting):
        if unit.need <= _MOST_STARS and unit.cells.bit_count() <= _MOST_CELLS:
            ways = table.ways(unit.cells, unit.need, position.placed, _MOST_WAYS + 1)
            if 0 < len(ways) <= _MOST_WAYS:
                yield unit, [Way(stars, gone & state.open & ~stars) for stars, gone in ways]


def _left(other: Open, way: Way) -> tuple[int, int]:
    """The open cells that a way leaves in another unit, and the stars that it would still need."""
    cells = other.cells & ~way.placed & ~way.crossed
    return cells, other.need - (other.cells & way.placed).bit_count()


def _fits(table: Table, other: Open, way: Way) -> bool:
    return table.packing.arrangement(*_left(other, way)) is not None


def _agreement(ways: Sequence[Way]) -> Position:
    place = cross = -1
    for way in ways:
        place, cross = place & way.placed, cross & way.crossed
    # The cells that a new star rules out are left to the next steps, which are plainer.
    return Position(place, 0 if place else cross)


def _explain(
    table: Table, state: State, unit: Open, ways: Sequence[Way], other: Open | None
) -> Proof:
    subject = table.areas("subject", unit.unit)
    there = "is only one way" if len(ways) == 1 else f"are only {len(ways)} ways"
    kind = "line or region" if table.regions else "line"
    opening = (
        f"{table.need_page(unit).text[:-1]}, and there {there} to place "
        f"{'it' if unit.need == 1 else 'them'} without touching or overfilling a {kind}."
    )
    kept = [way for way in ways if other is None or _fits(table, other, way)]
    found, pages = _agreement(kept), [ProofPage(opening, subject)]
    for number, way in enumerate(sorted(ways, key=kept.__contains__), 1):
        start = f"Way {number} of {len(ways)}" if ways[1:] else "That way"
        if other is None or way in kept:
            pages.append(_way_page(table, state, unit, way, found, start))
        else:
            pages.append(_failure_page(table, state, unit, way, other, start))
    whichever = "Whichever way is right," if kept[1:] else "That way must be right, so"
    return Proof(tuple(pages), ProofPage(f"{whichever} {outcome(*found)}.", subject))


def _way_page(
    table: Table, state: State, unit: Open, way: Way, found: Position, start: str
) -> ProofPage:
    ringed = found.placed | found.crossed
    cells = "the ringed cell" if ringed.bit_count() == 1 else "the ringed cells"
    filled, shown = _causes(table, state, unit, way, found.crossed)
    if found.placed:
        does = f"uses {cells}"
    elif filled:
        does = f"fills {table.name(*filled)}, and rules out {cells}"
    else:
        does = f"rules out {cells}"
    areas = table.areas("subject", unit.unit) + table.areas("other", *filled)
    return ProofPage(f"{start} {does}.", areas, ringed, shown)


def _failure_page(
    table: Table, state: State, unit: Open, way: Way, other: Open, start: str
) -> ProofPage:
    filled, shown = _causes(table, state, unit, way, 0)
    if _fits(table, other, shown):
        filled, shown = _causes(table, state, unit, way, way.crossed & other.cells)
    cells, need = _left(other, shown)
    clumps = table.packing.fewest_clumps(cells, need - 1)
    has = f"only {counted(len(clumps), 'clump')}" if clumps else "too few open cells"
    if filled:
        start += f" fills {table.name(*filled)}, and so"
    text = f"{start} fails, as it leaves {table.name(other.unit)} {has} for {more_stars(need)}."
    areas = table.areas("subject", unit.unit) + table.areas("other", *filled, other.unit)
    return ProofPage(text, areas + group_areas(*clumps), tried=shown, groups_are=CLUMPS)


def _causes(table: Table, state: State, unit: Open, way: Way, cells: int) -> tuple[list[int], Way]:
    """Find the units that a way must be said to fill, for it to rule out some cells.

    The way is returned with only the crosses that those units, its own and touching explain.
    """
    plain, filled = table.packing.around(way.placed) | unit.cells, []
    for full in state.units:
        if full.cells & cells & ~plain and (full.cells & way.placed).bit_count() >= full.allowance:
            filled.append(full.unit)
            plain |= full.cells
    return filled, Way(way.placed, way.crossed & plain)

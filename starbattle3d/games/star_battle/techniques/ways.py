"""Techniques that list every way to place a unit's stars without breaking a rule."""

from collections.abc import Iterator, Sequence
from functools import partial

from starbattle3d.games.star_battle.techniques.phrases import effect, only_ways, outcome
from starbattle3d.games.star_battle.techniques.table import Open, State, Table
from starbattle3d.solving import Position, Proof, ProofPage, SolveStep
from starbattle3d.solving.steps import MOST_WAYS, Way
from starbattle3d.support.budget import paced
from starbattle3d.support.wording import listed

_MOST_CELLS = 16
_MOST_STARS = 4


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


def _listed_ways(table: Table, position: Position) -> Iterator[tuple[Open, list[Position]]]:
    """A way is its stars, and the open cells that they rule out."""
    state = table.state(position)
    for unit in paced(state.wanting):
        if unit.need <= _MOST_STARS and unit.cells.bit_count() <= _MOST_CELLS:
            ways = table.ways(unit.cells, unit.need, position.placed, MOST_WAYS + 1)
            if 0 < len(ways) <= MOST_WAYS:
                yield unit, [Position(stars, gone & state.open & ~stars) for stars, gone in ways]


def _left(other: Open, way: Position) -> tuple[int, int]:
    """The open cells that a way leaves in another unit, and the stars that it would still need."""
    cells = other.cells & ~way.placed & ~way.crossed
    return cells, other.need - (other.cells & way.placed).bit_count()


def _fits(table: Table, other: Open, way: Position) -> bool:
    return table.packing.arrangement(*_left(other, way)) is not None


def _agreement(ways: Sequence[Position]) -> Position:
    place = cross = -1
    for way in ways:
        place, cross = place & way.placed, cross & way.crossed
    # The cells that a new star rules out are left to the next steps, which are plainer.
    return Position(place, 0 if place else cross)


def _explain(
    table: Table, state: State, unit: Open, ways: Sequence[Position], other: Open | None
) -> Proof:
    kept = [way for way in ways if other is None or _fits(table, other, way)]
    found = _agreement(kept)
    good = [_causes(table, state, unit, way, found.crossed) for way in kept]
    bad = [_failure(table, state, unit, way, other) for way in ways if other and way not in kept]
    text = f"{only_ways(len(ways), unit.need)} by the rules"
    if other:
        fail = f"{len(bad)} fail, as they leave" if bad[1:] else "1 fails, as it leaves"
        text += f": {fail} {table.name(other.unit)} too little room{_by_filling(table, bad)}"
    which = ("every other way", "the other way") if other else ("each", "it")
    text += f", and {which[len(kept) == 1]} {effect(*found)}{_by_filling(table, good)}."
    others = {full for filled, _ in good + bad for full in filled}
    others |= {other.unit} if other else set()
    areas = table.areas("subject", unit.unit) + table.areas("other", *sorted(others))
    shown = (*(Way(way, fails=True) for _, way in bad), *(Way(way) for _, way in good))
    page = ProofPage(text, areas, found.placed | found.crossed, ways=shown)
    return Proof((table.need_page(unit), page), ProofPage(f"So {outcome(*found)}.", areas[:1]))


def _by_filling(table: Table, causes: Sequence[tuple[list[int], Position]]) -> str:
    units = {full for filled, _ in causes for full in filled}
    some = "" if all(filled for filled, _ in causes) else "some "
    names = (
        listed([table.name(full) for full in sorted(units)], "or" if causes[1:] else "and")
        if units
        else ""
    )
    return f" ({some}by filling {names})" if units else ""


def _failure(
    table: Table, state: State, unit: Open, way: Position, other: Open
) -> tuple[list[int], Position]:
    """Why a way crowds out the other unit. Touching is the plainer cause, where it is enough."""
    filled, shown = _causes(table, state, unit, way, 0)
    if _fits(table, other, shown):
        return _causes(table, state, unit, way, way.crossed & other.cells)
    return filled, shown


def _causes(
    table: Table, state: State, unit: Open, way: Position, cells: int
) -> tuple[list[int], Position]:
    """Find the units that a way must be said to fill, for it to rule out some cells.

    The way is returned with only the crosses that those units, its own and touching explain.
    """
    plain, filled = table.packing.around(way.placed) | unit.cells, []
    for full in state.units:
        if full.cells & cells & ~plain and (full.cells & way.placed).bit_count() >= full.allowance:
            filled.append(full.unit)
            plain |= full.cells
    return filled, Position(way.placed, way.crossed & plain)

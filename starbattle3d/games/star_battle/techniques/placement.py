"""Techniques that ask where one unit's stars can go."""

from collections.abc import Iterator
from functools import partial
from itertools import islice

from starbattle3d.games.star_battle.analysis.packing import NOTHING
from starbattle3d.games.star_battle.techniques.phrases import more_stars, outcome
from starbattle3d.games.star_battle.techniques.table import Open, State, Table, group_areas
from starbattle3d.solving import Explanation, Position, Step
from starbattle3d.support.bits import members
from starbattle3d.support.budget import paced
from starbattle3d.support.wording import sentence, these

# A person would not list more.
_MOST_ARRANGEMENTS = 24
_MOST_CELLS = 16
_MOST_STARS = 4


def _needs(table: Table, unit: Open) -> str:
    return sentence(f"{table.name(unit.unit)} needs {more_stars(unit.need)}")


def crowding(table: Table, position: Position) -> Iterator[Step]:
    def explain(unit: Open, cross: int) -> Explanation:
        where = "this cell" if cross.bit_count() == 1 else f"any of {these(cross)}"
        harm = "touch every open cell of" if unit.need == 1 else "leave too little room in"
        return Explanation(
            f"{_needs(table, unit)}, and has little room. Where would a star crowd it out?",
            f"A star on {where} would {harm} {table.name(unit.unit)}, so there is none.",
            table.areas("subject", unit.unit),
        )

    state = table.state(position)
    for unit in paced(state.wanting):
        if cross := table.packing.crowded_out(unit.cells, unit.need) & state.open:
            yield Step("crowding", 0, cross, table.masks[unit.unit], partial(explain, unit, cross))


def one_in_each_text(clumps: tuple[int, ...]) -> str:
    return (
        f"open cells fall into {len(clumps)} outlined clumps. The cells of a clump all touch, "
        "so each clump holds exactly one star."
    )


def clump_outcome(place: int, cross: int) -> str:
    if place:
        return f"A clump of one cell leaves no choice, so {outcome(place, 0)}."
    return f"A cell that touches the whole of a clump would touch its star, so {outcome(0, cross)}."


def clump_cover(table: Table, position: Position) -> Iterator[Step]:
    def explain(unit: Open, clumps: tuple[int, ...], place: int, cross: int) -> Explanation:
        return Explanation(
            f"{_needs(table, unit)}, and its {one_in_each_text(clumps)}",
            clump_outcome(place, cross),
            table.areas("subject", unit.unit) + group_areas(*clumps),
        )

    state, packing = table.state(position), table.packing
    for unit in paced(state.wanting):
        if unit.need == 1 or packing.agreement(unit.cells, unit.need) is NOTHING:
            continue
        for clumps in packing.covers(unit.cells, unit.need):
            place, cross = packing.one_in_each(clumps)
            cross = 0 if place else cross & state.open
            if place or cross:
                told = partial(explain, unit, clumps, place, cross)
                yield Step("clump cover", place, cross, table.masks[unit.unit], told)


def placements(table: Table, position: Position) -> Iterator[Step]:
    def explain(unit: Open, place: int, cross: int) -> Explanation:
        return Explanation(
            f"{_needs(table, unit)}. Try every way to fit them in without touching.",
            f"Whichever way they go, {outcome(place, cross)}.",
            table.areas("subject", unit.unit),
        )

    state = table.state(position)
    for unit in paced(state.wanting):
        place, cross = table.packing.agreement(unit.cells, unit.need)
        if (cross := cross & state.open) or place:
            told = partial(explain, unit, place, cross)
            yield Step("placements", place, cross, table.masks[unit.unit], told)


def legal_placements(table: Table, position: Position) -> Iterator[Step]:
    """As `placements`, but minding the lines and regions that each arrangement fills."""

    def explain(unit: Open, count: int, place: int, cross: int) -> Explanation:
        ways = "is only one way" if count == 1 else f"are only {count} ways"
        them = "it" if unit.need == 1 else "them"
        return Explanation(
            f"{_needs(table, unit)}. There {ways} to place {them} without touching or overfilling "
            "a line or region. See what each way touches and fills.",
            f"Whichever is right, {outcome(place, cross)}.",
            table.areas("subject", unit.unit),
        )

    state = table.state(position)
    for unit in paced(state.wanting):
        if unit.need > _MOST_STARS or unit.cells.bit_count() > _MOST_CELLS:
            continue
        ways = list(islice(_ways(table, state, unit.cells, unit.need), _MOST_ARRANGEMENTS + 1))
        if 0 < len(ways) <= _MOST_ARRANGEMENTS:
            place = cross = state.open
            for chosen, ruled_out in ways:
                place, cross = place & chosen, cross & ruled_out & ~chosen
            if place or cross:
                told = partial(explain, unit, len(ways), place, cross)
                yield Step("placements", place, cross, table.free, told)


def _ways(
    table: Table, state: State, cells: int, need: int, chosen: int = 0, ruled_out: int = 0
) -> Iterator[tuple[int, int]]:
    if need == 0:
        yield chosen, ruled_out
        return
    for cell in members(cells):
        cells ^= 1 << cell
        stars, gone = chosen | 1 << cell, ruled_out | table.packing.touch[cell]
        for index in table.units_at[cell]:
            other = state.units[index]
            if (other.cells & stars).bit_count() >= other.allowance:
                gone |= other.cells
        yield from _ways(table, state, cells & ~gone, need - 1, stars, gone)

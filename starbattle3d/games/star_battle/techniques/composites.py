"""Techniques that make a new unit out of several."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from starbattle3d.games.star_battle.analysis.families import bands
from starbattle3d.games.star_battle.techniques.phrases import more_stars, outcome, stars
from starbattle3d.games.star_battle.techniques.placement import clump_outcome, one_in_each_text
from starbattle3d.games.star_battle.techniques.table import State, Table, group_areas
from starbattle3d.solving import Explanation, Position, Step
from starbattle3d.support.budget import checkpoint, paced
from starbattle3d.support.wording import sentence

_WIDEST_SQUEEZE = 4
_MOST_STARS = 6
_MOST_CELLS = 36


def squeeze(table: Table, position: Position) -> Iterator[Step]:
    def explain(
        units: tuple[int, ...], clumps: tuple[int, ...], place: int, cross: int, filled: int | None
    ) -> Explanation:
        areas = table.areas("subject", *units) + group_areas(*clumps)
        reason = sentence(
            f"{table.name(*units)} need {more_stars(len(clumps))} between them, and their "
            + one_in_each_text(clumps)
        )
        if filled is None:
            return Explanation(reason, clump_outcome(place, cross), areas)
        conclusion = f"The clumps inside {table.name(filled)} fill it, so {outcome(0, cross)}."
        return Explanation(reason, conclusion, areas + table.areas("other", filled))

    state, packing = table.state(position), table.packing
    wanting = [state.units[index] for index in table.regions if state.units[index].need > 0]
    pairs: list[tuple[int, ...]] = []
    for place, one in enumerate(paced(wanting), 1):
        near = packing.around(one.cells)
        pairs += [(one.unit, other.unit) for other in wanting[place:] if near & other.cells]
    runs = [band for band in bands(table.board) if 1 < len(band) <= _WIDEST_SQUEEZE]
    for units in paced(sorted(runs + pairs, key=len)):
        parts = [state.units[index] for index in units]
        if any(part.need <= 0 for part in parts):
            continue
        for clumps in packing.covers(sum(p.cells for p in parts), sum(p.need for p in parts)):
            place, cross = packing.one_in_each(clumps)
            cross, filled = (0 if place else cross & state.open), None
            for other in state.units if not place and not cross else ():
                inside = [clump for clump in clumps if not clump & ~other.cells]
                if (
                    inside
                    and len(inside) == other.allowance
                    and (cross := other.cells - sum(inside))
                ):
                    filled = other.unit
                    break
            if place or cross:
                told = partial(explain, units, clumps, place, cross, filled)
                yield Step("squeeze", place, cross, table.free, told)


class _Composite(NamedTuple):
    cells: int
    stars: int
    """At least so many; or, if 0, none at all."""
    regions: tuple[int, ...]
    why: str
    """How the count goes, with {regions} and {lines} to be filled in."""


def composite_units(table: Table, position: Position) -> Iterator[Step]:
    def explain(
        band: tuple[int, ...], found: _Composite, place: int, cross: int, filled: int | None
    ) -> Explanation:
        count = sum(state.units[line].need for line in band)
        why = found.why.format(regions=table.name(*found.regions), lines=table.name(*band))
        needs = f"{table.name(*band)} {'needs' if len(band) == 1 else 'need'} {more_stars(count)}. "
        reason = (sentence(needs) if count > 0 else "") + sentence(why)
        areas = table.areas("subject", *band) + table.areas("other", *found.regions)
        if found.stars == 0:
            return Explanation(reason, f"No more will go in, so {outcome(0, cross)}.", areas)
        reason += f" That leaves at least {stars(found.stars)} for the outlined cells."
        areas += group_areas(found.cells)
        if filled is None:
            return Explanation(
                reason, f"However those stars are placed, {outcome(place, cross)}.", areas
            )
        conclusion = f"That fills {table.name(filled)}, so {outcome(0, cross)}."
        extra = () if filled in found.regions else table.areas("other", filled)
        return Explanation(reason, conclusion, areas + extra)

    state = table.state(position)
    seen = set()
    for band in paced(bands(table.board)):
        if not (state.units[band[0]].cells and state.units[band[-1]].cells):
            continue
        for found in _left_over(table, state, band):
            if found.cells and found.regions and (found.cells, found.stars) not in seen:
                checkpoint()
                seen.add((found.cells, found.stars))
                if result := _consequence(table, state, found):
                    told = partial(explain, band, found, *result)
                    yield Step("composite unit", result[0], result[1], table.free, told)


def _consequence(
    table: Table, state: State, found: _Composite
) -> tuple[int, int, int | None] | None:
    """What to place and to cross out, and the unit that the composite fills, if that is why."""
    cells, need = found.cells, found.stars
    if need == 0:
        return 0, cells, None
    if need > _MOST_STARS or cells.bit_count() > _MOST_CELLS:
        return None
    place, cross = table.packing.agreement(cells, need)
    if place or cross & state.open:
        return place, cross & state.open, None
    for unit in state.units:
        overlaps = 0 < unit.allowance <= need and unit.cells & cells and unit.cells & ~cells
        if overlaps and need - table.packing.capacity(cells & ~unit.cells, need) == unit.allowance:
            return 0, unit.cells & ~cells, unit.unit
    return None


def _left_over(table: Table, state: State, band: tuple[int, ...]) -> Iterator[_Composite]:
    """Compare what a band of lines holds with the least and the most that each region gives it."""
    capacity = table.packing.capacity
    lines = [state.units[line] for line in band]
    cells, need, allowance = (sum(column) for column in list(zip(*lines, strict=True))[1:])
    regions = [state.units[index] for index in table.regions if state.units[index].cells & cells]
    least = [r.need - capacity(r.cells & ~cells, r.need) for r in paced(regions)]
    most = [capacity(r.cells & cells, r.allowance) for r in paced(regions)]
    names = tuple(region.unit for region in regions)
    givers = [region for region, given in zip(regions, least, strict=True) if given]

    if sum(least) == allowance:
        why = "{regions} cannot fit that many elsewhere, and must supply them all."
        yield _Composite(
            cells & ~sum(r.cells for r in givers), 0, tuple(r.unit for r in givers), why
        )
    inside = [region for region in regions if not region.cells & ~cells]
    if (rest := need - sum(region.allowance for region in inside)) > 0:
        why = f"the stars of {{regions}}, wholly inside, account for {need - rest}."
        yield _Composite(
            cells & ~sum(r.cells for r in inside), rest, tuple(r.unit for r in inside), why
        )
    if (spill := sum(region.need for region in regions) - allowance) > 0:
        why = (
            f"the stars of {{regions}} come to {allowance + spill}, and only {allowance} fit there."
        )
        yield _Composite(sum(region.cells for region in regions) & ~cells, spill, names, why)
    all_in_regions = not cells & ~sum(region.cells for region in regions)
    for region, low, high in zip(paced(regions), least, most, strict=True):
        if all_in_regions and (short := need - (sum(most) - high)) > low:
            why = f"apart from {{regions}}, the regions have room there for only {need - short}."
            yield _Composite(region.cells & cells, short, (region.unit,), why)
        if (allowed := allowance - (sum(least) - low)) < high and allowed >= 0:
            why = (
                f"others must supply {allowance - allowed}, so {{regions}} gives {allowed} at most."
            )
            yield _Composite(region.cells & ~cells, region.need - allowed, (region.unit,), why)

"""Techniques that ask where one unit's stars can go, as far as touching alone allows."""

from collections.abc import Iterator
from functools import partial
from itertools import islice

from starbattle3d.games.star_battle.analysis.packing import NOTHING, Packing
from starbattle3d.games.star_battle.techniques.phrases import effect, only_ways, outcome
from starbattle3d.games.star_battle.techniques.table import Open, Table, group_areas
from starbattle3d.solving import Position, Proof, ProofPage, SolveStep
from starbattle3d.solving.steps import CLUMPS, MOST_WAYS, Way
from starbattle3d.support.bits import members
from starbattle3d.support.budget import paced
from starbattle3d.support.wording import any_ringed, counted, these


def crowding(table: Table, position: Position) -> Iterator[SolveStep]:
    def explain(unit: Open, cross: int) -> Proof:
        if unit.need > 1:
            return _too_little_room(table, unit, 0, cross)
        areas = table.areas("subject", unit.unit)
        where = "this cell" if cross.bit_count() == 1 else f"any of {these(cross)}"
        text = (
            f"A star on {where} would touch every open cell of {table.name(unit.unit)}, "
            "so no star can go there."
        )
        return Proof((table.need_page(unit),), ProofPage(text, areas))

    state = table.state(position)
    for unit in paced(state.wanting):
        if cross := table.packing.crowded_out(unit.cells, unit.need) & state.open:
            yield SolveStep(
                "crowding", 0, cross, table.masks[unit.unit], partial(explain, unit, cross)
            )


def clump_cover(table: Table, position: Position) -> Iterator[SolveStep]:
    def explain(unit: Open, clumps: tuple[int, ...], place: int, cross: int) -> Proof:
        areas = table.areas("subject", unit.unit) + group_areas(*clumps)
        cover = f"Its open cells fall into {len(clumps)} clumps, so each holds exactly one star."
        conclusion = (
            f"A clump of one cell leaves no choice, so {outcome(place, 0)}."
            if place
            else f"A cell that touches all of a clump touches its star, so {outcome(0, cross)}."
        )
        return Proof(
            (table.need_page(unit), ProofPage(cover, areas, groups_are=CLUMPS)),
            ProofPage(conclusion, areas, groups_are=CLUMPS),
            groups=tuple((clump, 1) for clump in clumps),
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
                yield SolveStep("clump cover", place, cross, table.masks[unit.unit], told)


def placements(table: Table, position: Position) -> Iterator[SolveStep]:
    state = table.state(position)
    for unit in paced(state.wanting):
        place, cross = table.packing.agreement(unit.cells, unit.need)
        if (cross := cross & state.open) or place:
            # The cells that touch a new star are left to the next step, which is plainer.
            cross = 0 if place else cross
            told = partial(_explain_placements, table, unit, place, cross)
            yield SolveStep("placements", place, cross, table.masks[unit.unit], told)


def _explain_placements(table: Table, unit: Open, place: int, cross: int) -> Proof:
    packing, subject = table.packing, table.areas("subject", unit.unit)
    found = list(islice(_arrangements(packing, unit.cells, unit.need), MOST_WAYS + 1))
    # On an "at most" line, a way is not all of the line's stars.
    if len(found) > MOST_WAYS or unit.need != unit.allowance:
        return _too_little_room(table, unit, place, cross)
    ways = tuple(Way(Position(way, packing.around(way) & (unit.cells | cross))) for way in found)
    each = "each" if ways[1:] else "it"
    text = f"{only_ways(len(ways), unit.need)} without touching, and {each} {effect(place, cross)}."
    pages = table.need_page(unit), ProofPage(text, subject, place | cross, ways=ways)
    return Proof(pages, ProofPage(f"So {outcome(place, cross)}.", subject))


def _arrangements(packing: Packing, cells: int, need: int) -> Iterator[int]:
    if need == 0:
        yield 0
    while need and packing.arrangement(cells, need) is not None:
        star = cells & -cells
        cells ^= star
        rest = _arrangements(packing, cells & ~packing.around(star), need - 1)
        yield from (star | others for others in rest)


def _too_little_room(table: Table, unit: Open, place: int, cross: int) -> Proof:
    """Show that the unit's stars would not fit if any of the cells were otherwise."""
    subject, touch = table.areas("subject", unit.unit), table.packing.touch
    tries = [Position(0, 1 << cell) for cell in members(place)]
    tries += [Position(1 << cell, touch[cell] & unit.cells) for cell in members(cross)]
    start = f"With{'out' * bool(place)} a star on {any_ringed(place | cross)}"
    start += f", {table.name(unit.unit)} would have"
    page = ProofPage(f"{start} too little room for its stars.", subject, place | cross)
    if tries[1:]:
        page = page._replace(ways=tuple(Way(tried, fails=True) for tried in tries[:MOST_WAYS]))
    else:
        (tried,) = tries
        left = unit.cells & ~(tried.placed | tried.crossed)
        wanted = unit.need - bool(tried.placed & unit.cells)
        page = page._replace(tried=tried)
        if clumps := table.packing.fewest_clumps(left, wanted - 1):
            text = f"{start} only {counted(len(clumps), 'clump')} left for {wanted} stars."
            page = page._replace(text=text, areas=subject + group_areas(*clumps), groups_are=CLUMPS)
    return Proof((table.need_page(unit), page), ProofPage(f"So {outcome(place, cross)}.", subject))

"""Techniques that ask where one unit's stars can go, as far as touching alone allows."""

from collections.abc import Iterator
from functools import partial

from starbattle3d.games.star_battle.analysis.packing import NOTHING
from starbattle3d.games.star_battle.techniques.phrases import outcome, stars
from starbattle3d.games.star_battle.techniques.table import Open, Table, group_areas
from starbattle3d.solving import Position, Proof, ProofPage, SolveStep
from starbattle3d.solving.steps import CLUMPS
from starbattle3d.support.bits import members
from starbattle3d.support.budget import paced
from starbattle3d.support.wording import counted, sentence, these


def crowding(table: Table, position: Position) -> Iterator[SolveStep]:
    def explain(unit: Open, cross: int) -> Proof:
        if unit.need > 1:
            return _cell_by_cell(table, unit, 0, cross)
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
            told = partial(_cell_by_cell, table, unit, place, cross)
            yield SolveStep("placements", place, cross, table.masks[unit.unit], told)


def _cell_by_cell(table: Table, unit: Open, place: int, cross: int) -> Proof:
    """Show for each cell that the unit's stars would not fit if it were otherwise.

    Cells whose star would take the same cells from the unit share a page.
    """
    subject, name = table.areas("subject", unit.unit), table.name(unit.unit)
    alike: dict[tuple[int, int], int] = {}
    for cell in members(place | cross):
        bit = 1 << cell
        touched = bit if place & bit else table.packing.touch[cell] & unit.cells
        effect = touched, bit & cross & unit.cells
        alike[effect] = alike.get(effect, 0) | bit
    pages = [table.need_page(unit)]
    for (touched, inside), ringed in alike.items():
        if ringed & place:
            tried, start = Position(0, touched), "Without a star on the ringed cell"
        elif ringed.bit_count() == 1:
            tried, start = Position(ringed, touched), "With a star on the ringed cell"
        else:
            tried, start = Position(0, touched), "With a star on any ringed cell"
        left, wanted = unit.cells & ~touched & ~inside, unit.need - bool(inside)
        clumps = table.packing.fewest_clumps(left, wanted - 1)
        if clumps:
            has = f"only {counted(len(clumps), 'clump')} left"
        else:
            has = "no way to keep them apart" if left else "no open cell left"
        text = f"{start}, {name} would need {stars(wanted)} elsewhere, and have {has}."
        areas = subject + group_areas(*clumps)
        pages.append(ProofPage(sentence(text), areas, ringed, tried, groups_are=CLUMPS))
    return Proof(tuple(pages), ProofPage(f"So {outcome(place, cross)}.", subject))

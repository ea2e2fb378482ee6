"""The rules themselves, applied one at a time."""

from collections.abc import Iterator
from functools import partial

from starbattle3d.games.star_battle.analysis.packing import MOST_STARS
from starbattle3d.games.star_battle.techniques.phrases import more_stars, outcome, stars
from starbattle3d.games.star_battle.techniques.table import Open, Table, group_areas
from starbattle3d.solving import Position, Proof, ProofPage, SolveStep
from starbattle3d.solving.steps import CLUMPS
from starbattle3d.support.bits import members
from starbattle3d.support.budget import paced
from starbattle3d.support.wording import counted, sentence


def touching(table: Table, position: Position) -> Iterator[SolveStep]:
    def explain(star: int, cross: int) -> Proof:
        return _so(ProofPage("No star may touch the ringed star.", spots=1 << star), 0, cross)

    open_, touch = table.state(position).open, table.packing.touch
    for star in members(position.placed):
        if cross := touch[star] & open_:
            yield SolveStep("touching", 0, cross, 1 << star, partial(explain, star, cross))


def full_unit(table: Table, position: Position) -> Iterator[SolveStep]:
    def explain(unit: Open, held: int) -> Proof:
        count = held.bit_count()
        name, number = table.name(unit.unit), table.own_number(unit.unit)
        has = f"already has its {'star' if count == 1 else stars(count)}"
        if number is None:
            text = f"{name} {has}."
        else:
            text = f"{name} is marked {number}, and {has if number else 'takes no star'}."
        page = ProofPage(sentence(text), table.areas("subject", unit.unit), held)
        return _so(page, 0, unit.cells)

    for unit in table.state(position).units:
        if unit.allowance == 0 and unit.cells:
            held = table.masks[unit.unit] & position.placed
            yield SolveStep("full unit", 0, unit.cells, held, partial(explain, unit, held))


def last_cells(table: Table, position: Position) -> Iterator[SolveStep]:
    def explain(unit: Open) -> Proof:
        page = table.need_page(unit)
        text = f"{page.text[:-1]}, and has only {counted(unit.need, 'open cell')} left."
        return _so(page._replace(text=text), unit.cells, 0)

    for unit in table.state(position).wanting:
        if unit.cells.bit_count() == unit.need:
            yield SolveStep(
                "last cells", unit.cells, 0, table.masks[unit.unit], partial(explain, unit)
            )


def contradiction(table: Table, position: Position) -> SolveStep | None:
    def fault(basis: int, text: str, unit: int | None = None) -> SolveStep:
        def explain() -> Proof:
            areas = () if unit is None else table.areas("subject", unit)
            return Proof((ProofPage(text.format(*(a.name for a in areas)), areas, basis),))

        return SolveStep("contradiction", 0, 0, basis, explain)

    state, packing = table.state(position), table.packing
    for star in members(position.placed):
        if clash := packing.touch[star] & position.placed:
            return fault(clash | 1 << star, "Then the ringed stars touch.")
    for unit in state.units:
        if unit.allowance < 0:
            held = table.masks[unit.unit] & position.placed
            return fault(held, "Then {} has too many stars.", unit.unit)
    for unit in paced(state.wanting):
        if not unit.cells or (
            unit.need <= MOST_STARS and packing.arrangement(unit.cells, unit.need) is None
        ):
            explain = partial(_crowded_out, table, unit)
            return SolveStep("contradiction", 0, 0, table.masks[unit.unit], explain)
    return None


def _crowded_out(table: Table, unit: Open) -> Proof:
    clumps = table.packing.fewest_clumps(unit.cells, unit.need - 1)
    if clumps:
        has = f"only {counted(len(clumps), 'clump')} left"
    else:
        has = "no way to keep them apart" if unit.cells else "no open cell left"
    text = f"Then {table.name(unit.unit)} needs {more_stars(unit.need)}, and has {has}."
    areas = table.areas("subject", unit.unit) + group_areas(*clumps)
    return Proof((ProofPage(text, areas, groups_are=CLUMPS),))


def _so(page: ProofPage, place: int, cross: int) -> Proof:
    return Proof((page,), page._replace(text=f"So {outcome(place, cross)}."))

"""The rules themselves, applied one at a time."""

from collections.abc import Iterator
from functools import partial

from starbattle3d.games.star_battle.analysis.packing import MOST_STARS
from starbattle3d.games.star_battle.techniques.phrases import more_stars, outcome, stars
from starbattle3d.games.star_battle.techniques.table import Open, Table
from starbattle3d.solving import Explanation, Position, Step
from starbattle3d.support.bits import members
from starbattle3d.support.budget import paced
from starbattle3d.support.wording import counted, sentence


def touching(table: Table, position: Position) -> Iterator[Step]:
    def explain(star: int, cross: int) -> Explanation:
        return Explanation(
            "Nothing may touch the ringed star, not even at a corner.",
            f"So {outcome(0, cross)}.",
            spots=1 << star,
        )

    open_, touch = table.state(position).open, table.packing.touch
    for star in members(position.placed):
        if cross := touch[star] & open_:
            yield Step("touching", 0, cross, 1 << star, partial(explain, star, cross))


def full_unit(table: Table, position: Position) -> Iterator[Step]:
    def explain(unit: Open, held: int) -> Explanation:
        count = held.bit_count()
        return Explanation(
            sentence(
                f"{table.name(unit.unit)} already has its {'star' if count == 1 else stars(count)}."
            ),
            f"So {outcome(0, unit.cells)}.",
            table.areas("subject", unit.unit),
            held,
        )

    for unit in table.state(position).units:
        if unit.allowance == 0 and unit.cells:
            held = table.masks[unit.unit] & position.placed
            yield Step("full unit", 0, unit.cells, held, partial(explain, unit, held))


def last_cells(table: Table, position: Position) -> Iterator[Step]:
    def explain(unit: Open) -> Explanation:
        return Explanation(
            sentence(
                f"{table.name(unit.unit)} needs {more_stars(unit.need)}, and has only "
                f"{counted(unit.need, 'open cell')} left."
            ),
            f"So {outcome(unit.cells, 0)}.",
            table.areas("subject", unit.unit),
        )

    for unit in table.state(position).wanting:
        if unit.cells.bit_count() == unit.need:
            yield Step("last cells", unit.cells, 0, table.masks[unit.unit], partial(explain, unit))


def contradiction(table: Table, position: Position) -> Step | None:
    def fault(basis: int, unit: int | None, text: str) -> Step:
        def explain() -> Explanation:
            if unit is None:
                return Explanation(text, "", spots=basis)
            return Explanation(f"Then {table.name(unit)} {text}", "", table.areas("subject", unit))

        return Step("contradiction", 0, 0, basis, explain)

    state, packing = table.state(position), table.packing
    for star in members(position.placed):
        if clash := packing.touch[star] & position.placed:
            return fault(clash | 1 << star, None, "Then two stars touch.")
    for unit in state.units:
        if unit.allowance < 0:
            return fault(table.masks[unit.unit] & position.placed, unit.unit, "has too many stars.")
    for unit in paced(state.wanting):
        if unit.need <= MOST_STARS and packing.arrangement(unit.cells, unit.need) is None:
            return fault(
                table.masks[unit.unit], unit.unit, f"has no room for {more_stars(unit.need)}."
            )
        if not unit.cells:
            return fault(table.masks[unit.unit], unit.unit, "has no open cell left.")
    return None

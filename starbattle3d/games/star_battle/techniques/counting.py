"""Techniques in which some units use up the stars of others."""

from collections.abc import Iterator, Sequence
from functools import partial

from starbattle3d.games.star_battle.techniques.phrases import more_stars, outcome, stars
from starbattle3d.games.star_battle.techniques.table import Open, Table, group_areas
from starbattle3d.solving import Explanation, Position, Step
from starbattle3d.support.bits import lowest, members
from starbattle3d.support.budget import checkpoint, paced
from starbattle3d.support.wording import sentence

_MOST_SETS = 1500
_FEW_UNITS = 64


def _used_up(table: Table, outer: Sequence[int], cross: int) -> str:
    has = "has" if len(outer) == 1 else "have"
    return f"That is all that {table.name(*outer)} {has} room for, so {outcome(0, cross)}."


def wholly_inside(table: Table, position: Position) -> Iterator[Step]:
    def explain(inner: Open, outer: Open, cross: int) -> Explanation:
        return Explanation(
            sentence(
                f"{table.name(inner.unit)} needs {more_stars(inner.need)}, and all its open cells "
                f"lie in {table.name(outer.unit)}."
            ),
            _used_up(table, [outer.unit], cross),
            table.areas("subject", inner.unit) + table.areas("other", outer.unit),
        )

    state = table.state(position)
    for inner in state.wanting:
        for index in table.units_at[lowest(inner.cells)] if inner.cells else ():
            outer = state.units[index]
            inside = outer.allowance == inner.need and not inner.cells & ~outer.cells
            if inside and (cross := outer.cells & ~inner.cells):
                basis = table.masks[inner.unit] | table.masks[index] & position.placed
                yield Step("confinement", 0, cross, basis, partial(explain, inner, outer, cross))


def partly_inside(table: Table, position: Position) -> Iterator[Step]:
    def explain(givers: list[tuple[Open, int]], outer: Open, cross: int) -> Explanation:
        names = [giver.unit for giver, _ in givers]
        has, must = ("has", "it must") if len(givers) == 1 else ("have", "between them they must")
        return Explanation(
            sentence(
                f"{table.name(*names)} {has} too little room outside {table.name(outer.unit)}: "
                f"{must} put {stars(outer.allowance)} on the outlined cells inside it."
            ),
            _used_up(table, [outer.unit], cross),
            table.areas("subject", *names)
            + table.areas("other", outer.unit)
            + group_areas(*(giver.cells & outer.cells for giver, _ in givers)),
        )

    state, capacity = table.state(position), table.packing.capacity
    found = []
    for group in paced(table.groups):
        wanting = [state.units[index] for index in group if state.units[index].need > 0]
        for outer in paced(state.units):
            if outer.allowance <= 0 or outer.unit in group:
                continue
            rest = ~outer.cells
            givers = [
                (inner, given)
                for inner in wanting
                if inner.cells & outer.cells
                and (given := inner.need - capacity(inner.cells & rest, inner.need))
            ]
            if givers and sum(given for _, given in givers) == outer.allowance:
                cells = table.cells_of(giver.unit for giver, _ in givers)
                if cross := outer.cells & ~cells:
                    basis = cells | table.masks[outer.unit] & position.placed
                    told = partial(explain, givers, outer, cross)
                    found.append((len(givers), Step("confinement", 0, cross, basis, told)))
    return (step for _, step in sorted(found, key=lambda item: item[0]))


def counting(table: Table, fewest: int, most: int, position: Position) -> Iterator[Step]:
    """Disjoint units that lie inside from `fewest` to `most` others, and need all their stars."""

    def explain(inner: list[Open], outer: list[int], cross: int) -> Explanation:
        names = [unit.unit for unit in inner]
        needs, their = ("needs", "its") if len(inner) == 1 else ("need", "their")
        return Explanation(
            sentence(
                f"{table.name(*names)} {needs} {more_stars(sum(unit.need for unit in inner))}, "
                f"and all {their} open cells lie in {table.name(*outer)}."
            ),
            _used_up(table, outer, cross),
            table.areas("subject", *names) + table.areas("other", *outer),
        )

    state = table.state(position)
    groups = [
        [state.units[i] for i in group if state.units[i].cells] for group in paced(table.groups)
    ]
    found = []
    for inners in groups:
        for outers in groups:
            checkpoint()
            if inners is not outers:
                for inner, outer, cross in tight_sets(inners, outers, fewest, most):
                    basis = table.cells_of(unit.unit for unit in inner)
                    basis |= table.cells_of(outer) & position.placed
                    step = Step("counting", 0, cross, basis, partial(explain, inner, outer, cross))
                    found.append((len(inner) + len(outer), step))
    return (step for _, step in sorted(found, key=lambda item: item[0]))


def tight_sets(
    inners: list[Open], outers: list[Open], fewest: int, most: int
) -> Iterator[tuple[list[Open], list[int], int]]:
    """Some inner units, the numbers of the outer units that they fill, and the cells left over.

    Only sets of outer units that inner ones link together can be tight, so only those are tried.
    """
    reaches = []
    for inner in paced(inners):
        reach, left = 0, inner.cells
        for place, outer in enumerate(outers):
            if left & outer.cells:
                reach |= 1 << place
                left &= ~outer.cells
        if not left and inner.need > 0 and reach.bit_count() <= most:
            reaches.append((reach, inner))
    queue = list(dict.fromkeys(reach for reach, _ in reaches))
    seen = set(queue)
    for chosen in queue:
        if len(reaches) > _FEW_UNITS:
            checkpoint()
        need = 0
        for reach, inner in reaches:
            if not reach & ~chosen:
                need += inner.need
            elif reach & chosen and (wider := reach | chosen) not in seen:
                seen.add(wider)
                if wider.bit_count() <= most and len(queue) < _MOST_SETS:
                    queue.append(wider)
        if need < chosen.bit_count() or chosen.bit_count() < fewest:
            continue
        filled = [outers[place] for place in members(chosen)]
        if need == sum(outer.allowance for outer in filled):
            inside = [inner for reach, inner in reaches if not reach & ~chosen]
            if cross := sum(u.cells for u in filled) - sum(u.cells for u in inside):
                yield inside, [outer.unit for outer in filled], cross

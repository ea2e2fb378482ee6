"""Techniques in which some units use up the stars of others."""

from collections.abc import Iterator, Sequence
from functools import partial

from starbattle3d.games.star_battle.techniques.phrases import more_stars, outcome, stars
from starbattle3d.games.star_battle.techniques.table import Open, Table, group_areas
from starbattle3d.solving import Area, Position, Proof, ProofPage, SolveStep
from starbattle3d.solving.steps import CLUMPS, within_limit
from starbattle3d.support.bits import lowest, members
from starbattle3d.support.budget import checkpoint, paced
from starbattle3d.support.wording import counted, sentence

_MOST_SETS = 1500
_MOST_NAMED = 8
_FEW_UNITS = 64


def _used_up(table: Table, outer: Sequence[int], cross: int, areas: tuple[Area, ...]) -> ProofPage:
    return ProofPage(
        f"That is all that {table.name(*outer)} can take, so {outcome(0, cross)}.", areas
    )


def _explain_inside(table: Table, inner: Sequence[Open], outer: Sequence[int], cross: int) -> Proof:
    names = [unit.unit for unit in inner]
    their = "their" if inner[1:] else "its"
    need = f"{table.name(*names)} need {more_stars(sum(unit.need for unit in inner))}."
    subjects = table.areas("subject", *names)
    areas = subjects + table.areas("other", *outer)
    first = ProofPage(sentence(need), subjects) if inner[1:] else table.need_page(inner[0])
    inside = ProofPage(f"All {their} open cells lie in {table.name(*outer)}.", areas)
    return Proof((first, inside), _used_up(table, outer, cross, areas), lasting=True)


def wholly_inside(table: Table, position: Position) -> Iterator[SolveStep]:
    state = table.state(position)
    for inner in state.wanting:
        for index in table.units_at[lowest(inner.cells)] if inner.cells else ():
            outer = state.units[index]
            inside = outer.allowance == inner.need and not inner.cells & ~outer.cells
            if inside and (cross := outer.cells & ~inner.cells):
                basis = table.masks[inner.unit] | table.masks[index] & position.placed
                told = partial(_explain_inside, table, [inner], [index], cross)
                yield SolveStep("confinement", 0, cross, basis, told)


def partly_inside(table: Table, position: Position) -> Iterator[SolveStep]:
    def explain(givers: list[tuple[Open, int]], outer: Open, cross: int) -> Proof:
        name, other, pages = table.name(outer.unit), table.areas("other", outer.unit), []
        for giver, given in givers:
            outside, most = giver.cells & ~outer.cells, giver.need - given
            clumps = table.packing.fewest_clumps(outside, most)
            start = table.need_page(giver)
            has = f"form only {counted(most, 'clump')}" if clumps else f"can hold only {most}"
            text = f"its open cells outside {name} {has}, so it puts at least {given} in {name}."
            text = text if outside else f"all its open cells lie in {name}."
            if givers[1:]:
                text = f"{start.text[:-1]}, and {text}"
            else:
                pages.append(start)
            areas = start.areas + other + group_areas(*clumps)
            pages.append(ProofPage(sentence(text), areas, groups_are=CLUMPS))
        areas = table.areas("subject", *(giver.unit for giver, _ in givers)) + other
        last = _used_up(table, [outer.unit], cross, areas)
        if givers[1:]:
            start_of_last = f"That makes {stars(outer.allowance)}, which"
            last = last._replace(text=start_of_last + last.text.removeprefix("That"))
        groups = tuple((giver.cells & outer.cells, given) for giver, given in givers)
        return Proof(within_limit(pages), last, groups=groups)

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
                    found.append((len(givers), SolveStep("confinement", 0, cross, basis, told)))
    return (step for _, step in sorted(found, key=lambda item: item[0]))


def counting(table: Table, fewest: int, most: int, position: Position) -> Iterator[SolveStep]:
    """Disjoint units that lie inside from `fewest` to `most` others, and need all their stars."""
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
                    told = partial(_explain_inside, table, inner, outer, cross)
                    if (named := len(inner) + len(outer)) <= _MOST_NAMED:
                        found.append((named, SolveStep("counting", 0, cross, basis, told)))
    return (step for _, step in sorted(found, key=lambda item: item[0]))


def tight_sets(
    inners: list[Open], outers: list[Open], fewest: int, most: int
) -> Iterator[tuple[list[Open], list[int], int]]:
    """Some inner units, the numbers of the outer units that they fill, and the cells left over.

    Only sets of outer units that inner ones link together can be tight, so only those are tried.
    """
    reaches, masks, beyond = [], [outer.cells for outer in outers], -1
    for mask in masks:
        beyond &= ~mask
    for inner in paced(inners):
        reach, left = 0, inner.cells
        if inner.need <= 0 or left & beyond:
            continue
        for place, mask in enumerate(masks):
            if left & mask:
                reach |= 1 << place
                left &= ~mask
                if not left or reach.bit_count() == most:
                    break
        if not left:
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

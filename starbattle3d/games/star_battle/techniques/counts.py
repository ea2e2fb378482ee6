"""Counts in Star Battle: the limits that a count may use, and its pages.

Squeezes and composite units are counts too, so they are checked and explained here.
"""

from collections.abc import Sequence
from functools import partial, reduce
from operator import or_

from starbattle3d.games.star_battle.techniques.phrases import more_stars, outcome
from starbattle3d.games.star_battle.techniques.table import Open, Table, group_areas
from starbattle3d.solving import Area, Position, Proof, ProofPage, SolveStep
from starbattle3d.solving.counting.counts import NO_OWNER, Count, Limit, Term, checked_count
from starbattle3d.solving.counting.pages import room_pages, total
from starbattle3d.solving.steps import CLUMPS
from starbattle3d.support.bits import members
from starbattle3d.support.wording import any_ringed, counted, listed, sentence

# A clump is easier to see than a line or region is to count.
CLUMP_EFFORT = 0.4
_JUST_ENOUGH = "That is only just enough room"


def need_of(unit: Open) -> Limit:
    return Limit(unit.cells, unit.need, True, owner=unit.unit)


def room_of(unit: Open) -> Limit:
    return Limit(unit.cells, unit.allowance, False, owner=unit.unit)


def clump_limit(cells: int) -> Limit:
    return Limit(cells, 1, False, CLUMP_EFFORT)


def limits(table: Table, position: Position) -> list[Limit]:
    state = table.state(position)
    return [
        *(need_of(unit) for unit in state.wanting if unit.cells),
        *(room_of(unit) for unit in state.units if unit.cells),
        *map(clump_limit, table.packing.largest_clumps(state.open)),
    ]


def count_step(table: Table, count: Count, position: Position, name: str = "") -> SolveStep:
    count = _trimmed(count)
    crowded = 0
    for limit, times in count.terms:
        if limit.owner == NO_OWNER and times > count.spare and limit.spots.bit_count() > 1:
            crowded |= table.packing.touching_all(limit.spots)
    # The cells that touch a new star are left to the next step, which is plainer.
    cross = count.cross | crowded & table.state(position).open * (not count.place)
    explain = partial(_explain, table, count, cross & ~count.cross)
    return SolveStep(
        name or count.name, count.place, cross, table.free, explain, effort=count.effort
    )


def _trimmed(count: Count) -> Count:
    """Cut each clump down to the cells that the count needs it to cover."""
    waste, terms = dict(count.waste), []
    for limit, times in count.terms:
        cells = limit.spots
        for cell in members(cells) if limit.owner == NO_OWNER else ():
            # A cell that touches a clump which must hold a star is ruled out in any case.
            stays_crossed = times > count.spare or waste[cell] - times > count.spare
            spared = waste[cell] >= times and (stays_crossed or waste[cell] <= count.spare)
            if spared and cells != 1 << cell:
                cells ^= 1 << cell
                waste[cell] -= times
        terms.append(Term(limit._replace(spots=cells), times))
    return checked_count(terms) or count


def _explain(table: Table, count: Count, crowded: int) -> Proof:
    needs = [term for term in count.terms if term.limit.needs]
    clumps = [term for term in count.terms if term.limit.owner == NO_OWNER]
    holders = [term for term in count.terms if term not in needs and term not in clumps]
    needed = table.areas("subject", *(limit.owner for limit, _ in needs))
    units = needed + table.areas("other", *(limit.owner for limit, _ in holders))
    everything = units + group_areas(*(limit.spots for limit, _ in clumps))

    def page(text: str, areas: tuple[Area, ...] = everything) -> ProofPage:
        return ProofPage(sentence(text), areas, groups_are=CLUMPS)

    rooms = []
    if holders:
        rooms.append(f"in {_names(table, holders)}, which can take only {_sum(holders)} more")
    if clumps:
        again = any(times > 1 for _, times in clumps)
        hold = "can take one star" + " each" * bool(clumps[1:])
        hold += f", or {total(clumps)} in all if each counts as often as its number says" * again
        rooms.append(f"in {counted(len(clumps), 'clump')}, which {hold}")
    repeats = tuple((members(limit.spots)[0], times) for limit, times in clumps if times > 1)
    cover = f"{'Their' if needs[1:] else 'Its'} open cells all lie {', or '.join(rooms)}."
    pages = [page(_need_text(table, needs), needed), page(cover)._replace(numbers=repeats)]
    last = f"So {outcome(count.place, count.cross | crowded)}."
    if not count.is_exact:
        pages += room_pages(count, "star", page("")._replace(numbers=repeats))
        if crowded:
            text = (
                f"A star on {any_ringed(crowded)} would touch a whole clump that cannot be spared."
            )
            pages.append(page(text)._replace(spots=crowded))
    elif count.place and count.cross:
        waste = _waste(table, count, crowded)
        pages.append(page(f"{_JUST_ENOUGH}, so all of it must be used, and {waste}."))
    elif count.place:
        last = f"{_JUST_ENOUGH}, so all of it must be used, and {outcome(count.place, 0)}."
    else:
        waste = _waste(table, count, crowded)
        last = f"{_JUST_ENOUGH}, and {waste}, so {outcome(0, count.cross | crowded)}."
    return Proof(tuple(pages), page(last), groups=count.filled(clumps))


def _waste(table: Table, count: Count, crowded: int) -> str:
    """Where the cells lie that an exact count rules out."""
    wanted = reduce(or_, (limit.spots for limit, _ in count.terms if limit.needs))
    owners = {limit.owner for limit, _ in count.terms if limit.spots & count.cross & ~wanted}
    names = [table.name(owner) if owner != NO_OWNER else "a clump" for owner in sorted(owners)]
    places = [f"elsewhere in {listed(names, 'or')}"] if names else []
    places += ["where two of those overlap"] * bool(count.cross & wanted)
    places += ["that touches a whole clump"] * bool(crowded)
    return f"a star {', or one '.join(places)}{',' * bool(places[1:])} would waste some"


def _need_text(table: Table, needs: Sequence[Term]) -> str:
    names = _names(table, needs)
    if len(needs) == 1 and needs[0].times == 1:
        return f"{names} needs {more_stars(total(needs))}."
    masks = [limit.spots for limit, _ in needs]
    overlap = sum(map(int.bit_count, masks)) > len({c for mask in masks for c in members(mask)})
    crossing = ", counting a star once for each of them that it is in" * overlap
    return f"{names} {'need' if needs[1:] else 'needs'} {_sum(needs)} more stars{crossing}."


def _names(table: Table, terms: Sequence[Term]) -> str:
    """Such as "rows 1 and 2 (counting row 2 twice)"."""
    repeats = [
        f"{table.name(*(t.limit.owner for t in terms if t.times == times))} {_times(times)}"
        for times in sorted({term.times for term in terms} - {1})
    ]
    names = table.name(*(term.limit.owner for term in terms))
    return f"{names} (counting {listed(repeats)})" if repeats else names


def _sum(terms: Sequence[Term]) -> str:
    """Such as "2 + 1 + 2×2 = 7", in the order in which `_names` gives the units."""
    ordered = sorted(terms, key=lambda term: term.limit.owner)
    parts = [f"{times}×" * (times > 1) + str(limit.pieces) for limit, times in ordered]
    plain = len(terms) == 1 and terms[0].times == 1
    return parts[0] if plain else f"{' + '.join(parts)} = {total(terms)}"


def _times(number: int) -> str:
    return {1: "once", 2: "twice"}.get(number, f"{number} times")

"""Counts in Akari: numbers and dark cells need bulbs, and corridors have room for them."""

from collections.abc import Iterable, Iterator, Mapping
from functools import partial, reduce
from operator import or_

from starbattle3d.games.akari.corridors import Corridors
from starbattle3d.games.akari.sentences import conclusion
from starbattle3d.solving import Area, Proof, ProofPage, SolveStep
from starbattle3d.solving.counting.counts import NO_OWNER, Count, Limit, Term
from starbattle3d.solving.counting.pages import room_pages, total
from starbattle3d.solving.steps import Role
from starbattle3d.support.bits import mask_of, members
from starbattle3d.support.wording import counted, listed, sentence

# Each thing that a count names is about as hard to see as two lines of a Star Battle.
_EFFORT = 2.0


def limits(
    corridors: Corridors,
    open_: int,
    numbers: Iterable[tuple[int, int, int]],
    dark: Iterable[tuple[int, int]],
) -> Iterator[Limit]:
    """A limit's owner is its number's cell or its dark cell. Corridors come after the cells."""
    for wall, cells, need in numbers:
        yield Limit(cells, need, True, _EFFORT, wall)
        yield Limit(cells, need, False, _EFFORT, wall)
    for lighters, cell in {lighters: cell for cell, lighters in dark}.items():
        yield Limit(lighters, 1, True, _EFFORT, cell)
    masks = enumerate(map(mask_of, corridors.cells), len(corridors.board))
    for cells, owner in {mask & open_: owner for owner, mask in masks if mask & open_}.items():
        yield Limit(cells, 1, False, _EFFORT, owner)


def count_step(corridors: Corridors, numbers: Mapping[int, int], count: Count) -> SolveStep:
    basis = (1 << len(corridors.board)) - 1
    return SolveStep(
        count.name, count.place, count.cross, basis, partial(_explain, corridors, numbers, count)
    )


def _explain(corridors: Corridors, numbers: Mapping[int, int], count: Count) -> Proof:
    size = len(corridors.board)
    needs = [term for term in count.terms if term.limit.needs]
    runs = [term for term in count.terms if not 0 <= term.limit.owner < size]
    clues = [term for term in count.terms if term not in needs and term not in runs]
    wanting = [term for term in needs if term.limit.owner in numbers]
    dark = [term for term in needs if term not in wanting]
    needed = _areas(wanting, "subject", "number") + _areas(dark, "subject", "dark cell")

    def cells_of(limit: Limit) -> list[int]:
        # A limit with no owner says only that one cell holds one bulb at most.
        if limit.owner == NO_OWNER:
            return members(limit.spots)
        return [limit.owner] if limit.owner < size else corridors.cells[limit.owner - size]

    groups = tuple(Area(tuple(cells_of(limit)), "group") for limit, _ in runs)
    repeats = tuple((cells_of(limit)[0], times) for limit, times in count.terms if times > 1)
    areas = needed + _areas(clues, "other", "other number") + groups
    picture = ProofPage("", areas, numbers=repeats, groups_are="corridors")
    again = ", counting each as often as its small number says" * bool(repeats)
    parts = [
        f"the outlined {_numbers(numbers, wanting)} {'need' if wanting[1:] else 'needs'} "
        f"{counted(total(wanting), 'more bulb')}"
        if wanting
        else "",
        f"lighting the outlined dark cell{'s' * bool(dark[1:])} takes "
        f"{counted(total(dark), 'bulb')}"
        if dark
        else "",
    ]
    in_all = f", which is {total(needs)} in all" * bool(wanting and dark)
    need = sentence(f"{', and '.join(filter(None, parts))}{in_all}{again}.")
    serving = reduce(or_, (term.limit.spots for term in needs))
    parts = [
        f"in {counted(len(runs), 'corridor')}, which can hold {total(runs)}" if runs else "",
        f"beside the dashed {_numbers(numbers, clues)}, which can take {total(clues)} more"
        if clues
        else "",
    ]
    room = f"Only the ringed cells can serve, and they lie {', or '.join(filter(None, parts))}."
    pages = (
        picture._replace(text=need, areas=needed),
        picture._replace(text=room, spots=serving),
        *room_pages(count, "bulb", picture),
    )
    last = picture._replace(text=conclusion(count.place, count.cross))
    return Proof(pages, last, groups=count.filled(runs))


def _areas(terms: list[Term], role: Role, noun: str) -> tuple[Area, ...]:
    name = noun + "s" * bool(terms[1:])
    return tuple(Area((term.limit.owner,), role, name) for term in terms)


def _numbers(numbers: Mapping[int, int], terms: list[Term]) -> str:
    return listed([str(numbers[term.limit.owner]) for term in terms])

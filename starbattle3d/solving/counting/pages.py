"""The pages of a count that read alike in every game."""

from collections.abc import Iterable, Iterator

from starbattle3d.solving.counting.counts import Count, Term
from starbattle3d.solving.steps import ProofPage
from starbattle3d.support.bits import members
from starbattle3d.support.wording import counted

TERMS = {
    "exact count": "An exact count finds just as much room as is needed, so all of it is used.",
    "slack": "Slack is the room that is left over, when there is more than is needed.",
}


def total(terms: Iterable[Term]) -> int:
    return sum(limit.pieces * times for limit, times in terms)


def room_pages(count: Count, piece: str, picture: ProofPage) -> Iterator[ProofPage]:
    """Set the room against the need, and say what that decides. Earlier pages have given both."""
    room = total(term for term in count.terms if not term.limit.needs)
    if count.spare:
        spare = counted(count.spare, "place")
        start = f"That is room for {room} where {room - count.spare} are needed"
        yield picture._replace(text=f"{start}, so only {spare} can go to waste.")
        start = f"A {piece} on {_ringed(count.cross, 'any')} would use up"
        least = min((count.waste[spot] for spot in members(count.cross)), default=0)
        wasting = f"{start} at least {counted(least, 'place')} more than it fills of the need."
        needed = f"Too many places would stay empty without a {piece} on"
    else:
        start = f"That is just enough room for the {counted(room, piece)}"
        wasting = f"{start}, so none may be wasted on {_ringed(count.cross, 'any')}."
        needed = f"{'It must all be used' if count.cross else start}, which takes a {piece} on"
        if not (count.cross or count.place):
            yield picture._replace(text=f"{start}, so all of it must be used.")
    if count.cross:
        yield picture._replace(text=wasting, spots=count.cross)
    if count.place:
        yield picture._replace(text=f"{needed} {_ringed(count.place, 'each')}.", spots=count.place)


def _ringed(spots: int, several: str) -> str:
    return f"{'the' if spots.bit_count() == 1 else several} ringed cell"

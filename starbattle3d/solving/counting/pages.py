"""The pages of a count that read alike in every game."""

from collections.abc import Iterable, Iterator

from starbattle3d.solving.counting.counts import Count, Term
from starbattle3d.solving.steps import ProofPage
from starbattle3d.support.bits import members
from starbattle3d.support.wording import any_ringed

TERMS = {
    "exact count": "An exact count finds just as much room as is needed, so all of it is used.",
    "slack": "Slack is the room that is left over, when there is more than is needed.",
}


def total(terms: Iterable[Term]) -> int:
    return sum(limit.pieces * times for limit, times in terms)


def room_pages(count: Count, piece: str, picture: ProofPage) -> Iterator[ProofPage]:
    """Set the room against the need, and say what that decides. Earlier pages have given both."""
    room = total(term for term in count.terms if not term.limit.needs)
    need = room - count.spare
    over = f"only {count.spare} more than" if count.spare else "just what"
    text = f"That makes room for {room} {piece}{'s' * (room > 1)}, which is {over} is needed."
    yield picture._replace(text=text)
    if count.cross:
        left = {_left_by(count, spot, room, need) for spot in members(count.cross)}
        still = "less room left than is still needed"
        if len(left) == 1 and min(left)[0] > 0:
            still = "room for only {} more, with {} still needed".format(*min(left))
        text = f"With a {piece} on {any_ringed(count.cross)}, there would be {still}."
        yield picture._replace(text=text, spots=count.cross)
    if count.place:
        text = (
            f"Without a {piece} on {any_ringed(count.place)}, there would be too little room left."
        )
        yield picture._replace(text=text, spots=count.place)


def _left_by(count: Count, spot: int, room: int, need: int) -> tuple[int, int]:
    """The room and the need that a piece on this spot would leave."""
    met = sum(times for limit, times in count.terms if limit.needs and limit.spots >> spot & 1)
    return room - met - count.waste[spot], need - met

"""Counting with slack, for any game whose rules are limits on sets of spots.

Some sets *need* a number of pieces. Other sets cover them, and can *supply* only so many. What the
supply has over the need is the *spare*. A piece *wastes* what it takes from the supply beyond what
it gives to the need, so no piece stands where it would waste more than the spare.
"""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from starbattle3d.support.bits import mask_of, members

SLACK_COUNT = "counting with slack"
NO_OWNER = -1
MOST_NAMED = 6
"""An exact count names no more lines, regions or clues than this."""


class Limit(NamedTuple):
    """A set of open spots that holds at least, or at most, a number of pieces."""

    spots: int
    pieces: int
    needs: bool
    """If true, the set holds at least `pieces`. Otherwise it holds at most that many."""
    effort: float = 1.0
    """How much it adds to the size of a proof. A line or a region adds 1."""
    owner: int = NO_OWNER
    """The game's number for the line, region or clue that sets this limit."""


class Term(NamedTuple):
    limit: Limit
    times: int = 1


class Count(NamedTuple):
    """A proof by counting. Only `checked_count` makes one."""

    terms: tuple[Term, ...]
    spare: int
    waste: dict[int, int]
    """What a piece would waste, for each spot of the terms."""
    place: int
    cross: int

    @property
    def effort(self) -> float:
        """The size of the proof. A set that is taken again costs double, being harder to follow."""
        return sum(limit.effort * (2 * times - 1) for limit, times in self.terms) + self.spare / 4

    def filled(self, terms: Iterable[Term]) -> tuple[tuple[int, int], ...]:
        """Return those of these supplies that must be used in full, each with its pieces."""
        return tuple((limit.spots, limit.pieces) for limit, times in terms if times > self.spare)

    @property
    def is_exact(self) -> bool:
        """Whether it takes each set once, has nothing to spare, and names few enough."""
        once = all(times == 1 for _, times in self.terms)
        return once and not self.spare and len(self.owners) <= MOST_NAMED

    @property
    def name(self) -> str:
        return "exact count" if self.is_exact else SLACK_COUNT

    @property
    def owners(self) -> set[int]:
        return {limit.owner for limit, _ in self.terms} - {NO_OWNER}


def checked_count(terms: Iterable[Term]) -> Count | None:
    """Work a count out in whole numbers. It is None unless the supply covers the need."""
    terms = tuple(terms)
    waste: Counter[int] = Counter()
    spare = 0
    for limit, times in terms:
        signed = -times if limit.needs else times
        spare += signed * limit.pieces
        for spot in members(limit.spots):
            waste[spot] += signed
    if spare < 0 or min(waste.values(), default=0) < 0:
        return None
    cross = mask_of(spot for spot, wasted in waste.items() if wasted > spare)
    place = 0
    for limit, times in terms:
        # If this set supplied one piece fewer, the count would fail.
        if not limit.needs and times > spare and limit.spots.bit_count() == limit.pieces:
            place |= limit.spots
    return Count(terms, spare, waste, place & ~cross, cross)

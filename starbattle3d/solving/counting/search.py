"""Decides which assumptions to try to refute by counting, and keeps the smallest count."""

from collections.abc import Callable

from starbattle3d.solving.counting.counts import Count, Limit, Term, checked_count
from starbattle3d.solving.counting.program import CountProgram
from starbattle3d.solving.position import Assumption, Position
from starbattle3d.support.budget import Budget

# One linear program cannot be cancelled, and on more spots than this it can take seconds.
_MOST_OPEN_SPOTS = 1_000
_TIE = 0.01


class CountSearch:
    """It serves one solve, and tries first the assumptions that last looked most promising."""

    def __init__(self, spots: int, limits: Callable[[Position], list[Limit]]) -> None:
        self._spots, self._limits = spots, limits
        self._promise: dict[Assumption, float] = {}
        self._program: tuple[Position, CountProgram] | None = None
        self._runners_up: list[Count] = []

    def runner_up(self, position: Position) -> Count | None:
        """The smallest count of the last search that still decides something."""
        open_ = self._spots & ~position.placed & ~position.crossed
        while self._runners_up:
            terms = []
            for limit, times in self._runners_up.pop().terms:
                pieces = limit.pieces - (limit.spots & position.placed).bit_count()
                if limit.spots & open_ and (pieces > 0 or not limit.needs):
                    left = limit._replace(spots=limit.spots & open_, pieces=pieces)
                    terms.append(Term(left, times))
            count = checked_count(terms)
            if count and (count.place or count.cross) and any(t.limit.needs for t in terms):
                return count
        return None

    def smallest(
        self,
        position: Position,
        most_effort: float,
        budget: Budget,
        most_tries: float,
    ) -> Count | None:
        """Once it has a count, the search compares no more than `most_tries` assumptions."""
        open_ = self._spots & ~position.placed & ~position.crossed
        if open_.bit_count() > _MOST_OPEN_SPOTS:
            return None
        if self._program is None or self._program[0] != position:
            self._program = position, CountProgram(self._limits(position), open_)
        program, best, bound = self._program[1], None, most_effort + _TIE
        found = []
        order = sorted(program.assumptions, key=lambda known: self._promise.get(known, 0))
        for tries, assumption in enumerate(order, 1):
            budget.check()
            least, count = program.refute(assumption, bound)
            last = self._promise.get(assumption, 0)
            # An assumption that keeps failing moves back, so that the others get their turn.
            self._promise[assumption] = count.effort if count else 1.5 * max(least, last)
            if count and count.effort < bound:
                found.append(count)
                best, bound = count, count.effort - _TIE
            if best and tries >= most_tries:
                break
        self._runners_up = found
        return best

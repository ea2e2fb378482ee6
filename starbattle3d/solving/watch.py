"""Lets a local technique look again only where something has changed."""

from collections.abc import Callable, Iterator, Sequence

from starbattle3d.solving.position import Position
from starbattle3d.solving.steps import SolveStep


class Watch:
    """A `Technique.find` made from a check of one *subject*, such as a clue.

    `watchers[spot]` is the mask of the subjects whose check depends on that spot. Positions may
    come in any order. Two promises save work: `lasting`, that more knowledge never takes a finding
    away, and `placed_only`, that the subjects are spots and only a placed one has a finding.
    """

    def __init__(
        self,
        subjects: int,
        watchers: Sequence[int],
        check: Callable[[int, Position], SolveStep | None],
        *,
        lasting: bool = False,
        placed_only: bool = False,
    ) -> None:
        self._lasting, self._placed_only = lasting, placed_only
        self._subjects = subjects
        self._watchers = watchers
        self._check = check
        self._seen = Position()
        self._suspects = subjects

    def stir(self, subjects: int) -> None:
        """Something other than the position has changed for these."""
        self._suspects |= subjects & self._subjects

    def __call__(self, position: Position) -> Iterator[SolveStep]:
        changed = position.placed ^ self._seen.placed | position.crossed ^ self._seen.crossed
        if self._lasting:
            changed &= position.placed | position.crossed
        self._seen = position
        stirred, watchers = 0, self._watchers
        while changed:
            spot = changed.bit_length() - 1
            stirred |= watchers[spot]
            changed ^= 1 << spot
        left = self._suspects = self._suspects | stirred & self._subjects
        if self._placed_only:
            left &= position.placed
        while left:
            low = left & -left
            left ^= low
            if step := self._check(low.bit_length() - 1, position):
                yield step
            else:
                self._suspects ^= low

    def first(self, position: Position) -> SolveStep | None:
        return next(self(position), None)

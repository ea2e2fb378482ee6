"""Chooses the steps that a page stores."""

import contextlib
from bisect import insort
from itertools import islice
from random import Random
from typing import NamedTuple

from starbattle3d.errors import OutOfTimeError
from starbattle3d.exporting.html.hints.premises import Premises, Reader
from starbattle3d.games import Puzzle
from starbattle3d.solving import Position, Proof, SolveStep, grade
from starbattle3d.support.bits import mask_of, members
from starbattle3d.support.budget import Budget

# Of a ladder's first techniques, this many take one rule at a time.
_SINGLE_RULES = 3
SINGLE_RULE = -1
"""The rank of a step that fills the last open spots of one rule."""
# Other orders are tried up to these limits, which bound the page's size and the export's time.
_MOST_PAGES = 2000
_MOST_MOVES = 900
_MOST_ORDERS = 40
_CHOICES = 4


class Stored(NamedTuple):
    rank: int
    """The place of its technique on the ladder."""
    step: SolveStep
    explanation: Proof
    open: int
    """The spots that were open when it was found."""
    premises: Premises

    def applies(self, open_: int) -> bool:
        return bool((self.step.place | self.step.cross) & open_) and self.premises.hold(open_)


class Collection:
    """One puzzle's `steps`, the simplest first."""

    def __init__(self, puzzle: Puzzle, solution: int) -> None:
        self.reader = Reader(puzzle, solution)
        self.solution, self.ladder = solution, puzzle.ladder()
        self.steps: list[Stored] = []
        self._pages = 0
        self._ranks = {(t.name, t.level): n for n, t in enumerate(self.ladder.techniques)}
        self._add_single_rules()

    def _add_single_rules(self) -> None:
        """With every mark made, each rule's last open spots show at once, in the game's words."""
        empty, placed, seen = self.ladder.spots & ~self.solution, 0, set()
        for layer in self.reader.by_piece(self.ladder.spots):
            position = Position(placed, empty)
            for technique in self.ladder.techniques[:_SINGLE_RULES]:
                for step in technique.find(position):
                    shut, place = step.basis & layer & empty, step.place
                    if place & layer and (shut, place) not in seen:
                        seen.add((shut, place))
                        self._keep(Stored(SINGLE_RULE, step, step.explain(), place, Premises(shut)))
            placed |= self.solution & layer

    def add_solve(self, budget: Budget) -> bool:
        """Add the steps that grade the puzzle, and say whether they finish it.

        If they do, then in any correct position some step has its conclusion open and all the spots
        that it relies on shut: the first one that the player has not completed.
        """
        try:
            graded = grade(self.ladder, budget)
        except OutOfTimeError:
            return False
        position = Position()
        for step in graded.steps:
            rank = self._ranks.get((step.technique, step.level), len(self._ranks))
            if not (step.place and rank < _SINGLE_RULES):
                self._add(step, rank, self.reader.open(position))
            position = step.after(position)
        return graded.solved

    def add_other_orders(self, budget: Budget) -> None:
        """Play on from random correct positions, and add each simpler step that is missing."""
        random, moves = Random(0), 0
        with contextlib.suppress(OutOfTimeError), budget.enforced():
            for order in range(_MOST_ORDERS):
                pieces = members(self.solution & self.ladder.spots)
                placed = mask_of(random.sample(pieces, len(pieces) * (order % 5) // 8))
                open_ = self.reader.open(Position(placed))
                while open_ and (step := self._next(placed, open_, random)):
                    budget.check()
                    if (moves := moves + 1) > _MOST_MOVES or self._pages > _MOST_PAGES:
                        return
                    placed |= step.place
                    open_ &= self.reader.open(Position(placed, step.cross))

    def _next(self, placed: int, open_: int, random: Random) -> SolveStep | None:
        best = next((stored for stored in self.steps if stored.applies(open_)), None)
        position = Position(placed, self.ladder.spots & ~open_ & ~placed)
        simpler = self.ladder.techniques[: max(0, best.rank) if best else None]
        for rank, technique in enumerate(simpler):
            if found := list(islice(technique.find(position), _CHOICES)):
                self._add(step := random.choice(found), rank, open_)
                return step
        if best:
            return best.step
        # A last resort is too dear to look for again, so the walk goes on as the page would.
        sound = (stored.step for stored in self.steps if not stored.premises.shut & open_)
        return next((step for step in sound if (step.place | step.cross) & open_), None)

    def _add(self, step: SolveStep, rank: int, open_: int) -> None:
        if (step.place | step.cross) & open_:
            told = step.explain()
            premises = self.reader.premises(step, told, open_)
            self._keep(Stored(rank, step, told, open_, premises))

    def _keep(self, stored: Stored) -> None:
        insort(self.steps, stored, key=lambda s: (s.rank, len(s.explanation.pages)))
        self._pages += len(stored.explanation.all_pages)

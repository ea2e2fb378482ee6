"""Where no named technique has a step: the smallest count with slack, or supposition."""

from typing import NamedTuple

from starbattle3d.solving.chains import Supposer
from starbattle3d.solving.counting.counts import Count
from starbattle3d.solving.counting.search import CountSearch, rank
from starbattle3d.solving.position import Position
from starbattle3d.solving.steps import LONGEST_SHORT_CHAIN, Ladder, Level, SolveStep
from starbattle3d.support.budget import Budget

# Proofs are measured in effort: a line or a region that is named adds 1.
SMALL_COUNT = 6.0
"""A count up to this size is hard, and a larger one is expert."""
_EFFORT_OF_SUPPOSING, _EFFORT_OF_A_LINK = 6.0, 1.25
# The search looks within each of these sizes before it goes on to the next.
_FAIR, _LARGE, _ANY = 25.0, 60.0, 1e7
_SCORE_OF_AN_EFFORT = {"hard": 4, "expert": 5}

# A whole solve compares this many assumptions before it takes a count that is good enough.
_TRIES = 3
_TRIES_FOR_A_FAIR_COUNT = 5
# On more open spots than this, a whole solve that is expert already stops insisting on short steps.
_FEW_OPEN_SPOTS = 100


class _Candidate(NamedTuple):
    long: bool
    effort: float
    step: SolveStep


class LastResorts:
    """It serves one solve. A `thorough` search, as for a hint, compares every assumption."""

    def __init__(self, ladder: Ladder, thorough: bool) -> None:
        self._ladder, self._thorough = ladder, thorough
        self._supposer = Supposer(ladder)
        self._counts = ladder.counting and CountSearch(ladder.spots, ladder.counting.limits)
        self._expert = self._long = False

    def step(
        self, position: Position, budget: Budget, up_to: Level
    ) -> tuple[SolveStep, int] | None:
        """The step, and what it adds to the score."""
        if up_to not in ("hard", "expert"):
            return None
        found = None if self._expert else self._count(position, SMALL_COUNT, budget)
        if found is None and up_to == "expert":
            found = self._expert_proof(position, budget)
        if found is None:
            return None
        level: Level = "hard" if found.effort <= SMALL_COUNT + 1e-9 else "expert"
        self._expert |= level == "expert"
        self._long |= found.long
        return found.step._replace(level=level), round(_SCORE_OF_AN_EFFORT[level] * found.effort)

    def _expert_proof(self, position: Position, budget: Budget) -> _Candidate | None:
        careful = self._careful(position)
        best = self._count(position, _FAIR if careful else _LARGE, budget)
        if careful and not (best and not best.long and best.effort <= _chain_effort(2)):
            best = _smaller(best, self._supposition(position, budget, strong=False))
        if careful and (best is None or best.effort > _FAIR):
            best = _smaller(best, self._count(position, _LARGE, budget))
        if best is None:
            best = _smaller(
                self._count(position, _ANY, budget),
                self._supposition(position, budget, strong=False),
            )
        if best is None or (self._thorough and best.effort > _LARGE):
            best = _smaller(best, self._supposition(position, budget, strong=True))
        return best

    def _careful(self, position: Position) -> bool:
        few = self._ladder.undecided(position).bit_count() <= _FEW_OPEN_SPOTS
        return self._thorough or (few and not self._long) or not self._counts

    def _count(self, position: Position, most_effort: float, budget: Budget) -> _Candidate | None:
        if not (self._counts and self._ladder.counting):
            return None
        careful = self._careful(position)

        def enough(best: Count | None, tries: int) -> bool:
            if best is None:
                return False
            if not careful and best.effort > _FAIR:
                return tries >= _TRIES_FOR_A_FAIR_COUNT
            return not self._thorough and tries >= _TRIES and not (careful and rank(best)[0])

        count = None if careful or not self._expert else self._counts.runner_up(position)
        count = count or self._counts.smallest(position, most_effort, budget, enough)
        return count and _Candidate(*rank(count), self._ladder.counting.step(count, position))

    def _supposition(self, position: Position, budget: Budget, strong: bool) -> _Candidate | None:
        step = self._supposer.step(position, budget, strong)
        return step and _Candidate(
            step.length > LONGEST_SHORT_CHAIN, _chain_effort(step.length), step
        )


def _chain_effort(length: int) -> float:
    return _EFFORT_OF_SUPPOSING + _EFFORT_OF_A_LINK * length


def _smaller(*proofs: _Candidate | None) -> _Candidate | None:
    return min(filter(None, proofs), key=lambda proof: proof[:2], default=None)

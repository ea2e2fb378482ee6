"""Where no named technique has a step: an exact count or a short chain, and then anything else."""

import math
from functools import partial
from typing import NamedTuple

from starbattle3d.solving.chain_pages import chain_step
from starbattle3d.solving.chains import Chain, ChainSearch
from starbattle3d.solving.counting.counts import Count
from starbattle3d.solving.counting.search import CountSearch
from starbattle3d.solving.position import Position
from starbattle3d.solving.steps import HARD_LINKS, HUMAN_LINKS, Ladder, Level, SolveStep
from starbattle3d.support.budget import Budget

# Proofs are compared by effort: a line or a region that a count names adds 1.
_EFFORT_OF_SUPPOSING, _EFFORT_OF_A_LINK = 2.5, 1.25
ANY_EXACT_COUNT = 8.0
_SCORE_OF_AN_EFFORT = {"hard": 5, "expert": 7}
# A longer chain than this is no easier to follow than a count with slack.
_LONG_CHAIN = 8
# A hint's linear program looks for a small count before it takes any.
_SMALL_COUNT, _ANY_COUNT = 25.0, 1e7
# How many assumptions it compares, in a whole solve and for a hint.
_TRIES_IN_HASTE, _TRIES_FOR_A_HINT = 3, 25
# On more open spots than this, a whole solve that has left human steps stops looking for them.
_FEW_OPEN_SPOTS = 70


class _Candidate(NamedTuple):
    effort: float
    level: Level
    step: SolveStep


class LastResorts:
    """It serves one solve. A `thorough` search, as for a hint, compares all that it could offer."""

    def __init__(self, ladder: Ladder, thorough: bool) -> None:
        self._ladder, self._thorough = ladder, thorough
        self._chains = ChainSearch(ladder.spots, ladder.links)
        self._counts = ladder.counting and CountSearch(ladder.spots, ladder.counting.limits)
        self._expert = self._beyond_human = False

    def step(
        self, position: Position, budget: Budget, up_to: Level
    ) -> tuple[SolveStep, int] | None:
        """The step, and what it adds to the score."""
        if up_to not in ("hard", "expert"):
            return None
        found = self._human(position, up_to) if self._may_find_human_step(position) else None
        if found is None and up_to == "expert" and not self._ladder.human_only:
            found, self._beyond_human = self._anything(position, budget), True
        if found is None:
            return None
        self._expert |= found.level == "expert"
        score = round(_SCORE_OF_AN_EFFORT[found.level] * found.effort)
        return found.step._replace(level=found.level), score

    def _may_find_human_step(self, position: Position) -> bool:
        if not (self._beyond_human and self._counts):
            return True
        return self._ladder.undecided(position).bit_count() <= _FEW_OPEN_SPOTS

    def _human(self, position: Position, up_to: Level) -> _Candidate | None:
        chains, thorough = self._chains, self._thorough
        # Once a solve is expert, finding its easiest steps could change only its score.
        if chain := chains.left_over(position, HUMAN_LINKS if self._expert else HARD_LINKS):
            return self._of_chain(chain, position)
        best = self._of_chain(chains.shortest(position, HARD_LINKS, thorough), position)
        if best is None or thorough:
            best = self._exact_count(position, best.effort if best else ANY_EXACT_COUNT) or best
        if best is None and up_to == "expert":
            best = self._of_chain(chains.shortest(position, HUMAN_LINKS, thorough), position)
        return best

    def _anything(self, position: Position, budget: Budget) -> _Candidate | None:
        if self._thorough or not self._counts:
            chain = self._chains.shortest(position, _LONG_CHAIN, thorough=False)
            if chain:
                return self._of_chain(chain, position)
        if count := self._count_with_slack(position, budget):
            assert self._ladder.counting
            return _Candidate(count.effort, "expert", self._ladder.counting.step(count, position))
        return self._of_chain(self._chains.shortest(position, math.inf, thorough=False), position)

    def _of_chain(self, chain: Chain | None, position: Position) -> _Candidate | None:
        if chain is None:
            return None
        links = len(chain.links)
        return _Candidate(
            _EFFORT_OF_SUPPOSING + _EFFORT_OF_A_LINK * links,
            "hard" if links <= HARD_LINKS else "expert",
            chain_step(self._ladder, chain, position),
        )

    def _exact_count(self, position: Position, most_effort: float) -> _Candidate | None:
        best = None
        search = self._ladder.exact_counts
        while search and (step := next(search(position, most_effort), None)):
            best, most_effort = _Candidate(step.effort, "hard", step), step.effort - 0.1
            if not self._thorough:
                break
        return best

    def _count_with_slack(self, position: Position, budget: Budget) -> Count | None:
        if not self._counts:
            return None
        smallest = partial(self._counts.smallest, position)
        if self._thorough:
            small = smallest(_SMALL_COUNT, budget, _TRIES_FOR_A_HINT)
            return small or smallest(_ANY_COUNT, budget, _TRIES_FOR_A_HINT)
        return self._counts.runner_up(position) or smallest(_ANY_COUNT, budget, _TRIES_IN_HASTE)

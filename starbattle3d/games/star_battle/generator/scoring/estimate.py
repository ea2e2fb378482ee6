"""Estimates a puzzle's level several times faster than grading, to steer the search for one.

It takes all of a technique's steps at once, and leaves the easy ones to the quick deductions.
"""

from typing import NamedTuple

from starbattle3d.games.star_battle.generator.scoring.fast_deduction import Deduced, FastDeducer
from starbattle3d.solving import Ladder, Level, Position
from starbattle3d.solving.chains import ChainSearch, assume
from starbattle3d.solving.last_resorts import ANY_EXACT_COUNT
from starbattle3d.solving.rounds import take_round
from starbattle3d.solving.steps import HARD_LINKS, HUMAN_LINKS

# What it takes to get past an impasse, from the least to the most.
_MEDIUM, _NAMED, _SHORT_CHAIN, _EXACT_COUNT, _LONG_CHAIN = 0.2, 1.0, 2.0, 5.0, 16.0
# A solve that has to search for long chains more often than this is a grind.
_MOST_LONG_SEARCHES = 4
_IMPASSES_COUNTED = 4


class Estimate(NamedTuple):
    level: Level | None
    """It is None at an impasse that no human chain passes. An easy puzzle counts as medium."""
    tightness: float = 0.0
    """It grows as the worst impasses have fewer and harder ways out."""


def estimate(ladder: Ladder, deducer: FastDeducer, regions: list[int], start: Deduced) -> Estimate:
    """`start` is as far as the deducer gets with these regions."""
    chains, kinds, impasses = ChainSearch(ladder.spots, ladder.links), list[float](), []
    open_, stars = start.open, start.stars
    while open_:
        position = Position(stars, ladder.spots & ~open_ & ~stars)
        kind, after = _way_out(ladder, chains, position, expert=_LONG_CHAIN in kinds)
        kinds.append(kind)
        if after == position or kinds.count(_LONG_CHAIN) > _MOST_LONG_SEARCHES:
            return Estimate(None)
        left = ladder.undecided(after)
        impasses.append(kind * (1 + 2 / (open_ ^ left).bit_count()))
        open_, stars, *_ = deducer.resume(regions, left, after.placed)
    worst = max(kinds, default=_MEDIUM)
    level: Level = "expert" if worst == _LONG_CHAIN else "medium" if worst == _MEDIUM else "hard"
    return Estimate(level, sum(sorted(impasses)[-_IMPASSES_COUNTED:]))


def _way_out(
    ladder: Ladder, chains: ChainSearch, position: Position, expert: bool
) -> tuple[float, Position]:
    steps, after = take_round([t for t in ladder.techniques if t.level != "easy"], position)
    if steps:
        return _MEDIUM if steps[0].level == "medium" else _NAMED, after
    most_links = HUMAN_LINKS if expert else HARD_LINKS
    if chain := chains.shortest(position, most_links, thorough=False):
        links = max(1, len(chain.links))
        kind = _LONG_CHAIN if links > HARD_LINKS else _SHORT_CHAIN * links
        return kind, _after_chains(ladder, chains, position, most_links)
    # Where an exact count is the only way out, no move makes the impasse an expert one.
    if not chains.shortest(position, HUMAN_LINKS, thorough=False):
        return _LONG_CHAIN, position
    if ladder.exact_counts and (step := next(ladder.exact_counts(position, ANY_EXACT_COUNT), None)):
        return _EXACT_COUNT, step.after(position)
    return _LONG_CHAIN, _after_chains(ladder, chains, position, HUMAN_LINKS)


def _after_chains(ladder: Ladder, chains: ChainSearch, position: Position, links: int) -> Position:
    """The position after every chain that the last search turned up."""
    while chain := chains.left_over(position, links):
        spot, filled = chain.assumption
        position = assume(ladder.links, (spot, not filled), position)
    return position

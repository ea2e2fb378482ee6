"""Lets the solver choose among the puzzles that a board may show."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from starbattle3d.formats.images.candidates import Candidate, like_an_answer
from starbattle3d.formats.star_numbers import region_miscount, star_statuses
from starbattle3d.games.star_battle import StarBattle
from starbattle3d.games.within_budget import verdict_on
from starbattle3d.solving import Status
from starbattle3d.support.budget import Budget

_FAULTS: dict[Status, str] = {
    "unique": "",
    "timeout": "the solver could not check in time that the picture was read rightly",
    "multiple": "the puzzle as read has several solutions, so the picture may have been misread",
    "none": "the puzzle as read has no solution, so the picture may have been misread",
}
_AMBIGUOUS = "the picture can be read in two ways, each of which has one solution"
_ANSWERED = "the black cells seem to be the answer, and they hide which regions they belong to"


class Settled(NamedTuple):
    candidate: Candidate
    fault: str
    statuses: dict[int, Status]
    """For a Star Battle, the verdict with each number of stars that was tried."""

    @property
    def solvable(self) -> bool:
        """Whether it has a solution, or may have one for all that the solver found in its time."""
        return self.fault in (_FAULTS["unique"], _FAULTS["multiple"], _FAULTS["timeout"])


def settle(candidates: Iterable[Candidate], stars: int | None, budget: Budget) -> Settled | None:
    """Returns the first candidate that has exactly one solution, or else the first of all.

    An unclear candidate is at fault if another that is as likely has exactly one solution too.
    """
    first = unique = None
    for candidate in candidates:
        tried = _tried(candidate, stars, budget)
        if not tried.fault:
            if unique and _rivals(unique.candidate, tried.candidate):
                return unique._replace(fault=_AMBIGUOUS)
            unique = unique or tried
            if not unique.candidate.doubts:
                break
        first = first or tried
        if budget.spent or tried.fault == _FAULTS["timeout"]:
            break
    return unique or first


def _rivals(first: Candidate, later: Candidate) -> bool:
    return later.puzzle != first.puzzle and len(later.doubts) <= len(first.doubts)


def _tried(candidate: Candidate, stars: int | None, budget: Budget) -> Settled:
    puzzle = candidate.puzzle
    if isinstance(puzzle, StarBattle) and puzzle.regions and like_an_answer(~candidate.free):
        return Settled(candidate, _ANSWERED, {})
    if miscount := region_miscount(puzzle):
        return Settled(candidate, miscount, {})
    if not isinstance(puzzle, StarBattle):
        return Settled(candidate, _FAULTS[verdict_on(puzzle, budget).status], {})
    statuses = star_statuses(puzzle, budget, only=stars)
    if stars:
        candidate = candidate._replace(puzzle=replace(puzzle, line_stars=stars, region_stars=stars))
    faults = (fault for status, fault in _FAULTS.items() if status in statuses.values())
    return Settled(candidate, next(faults, _FAULTS["none"]), statuses)

"""Solving and grading a puzzle within a budget, which also covers stating its rules."""

from starbattle3d.errors import OutOfTimeError
from starbattle3d.games.puzzle import Puzzle
from starbattle3d.solving import Grade, Verdict, decide, grade
from starbattle3d.support.budget import Budget


def verdict_on(puzzle: Puzzle, budget: Budget) -> Verdict:
    try:
        with budget.enforced():
            return decide(puzzle.model(), budget)
    except OutOfTimeError:
        return Verdict("timeout", ())


def grade_of(puzzle: Puzzle, budget: Budget) -> Grade:
    """Raises `OutOfTimeError`."""
    with budget.enforced():
        return grade(puzzle.ladder(), budget)

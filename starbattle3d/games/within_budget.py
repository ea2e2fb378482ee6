"""Solves and grades puzzles within a budget, which also covers building the model or the ladder."""

from starbattle3d.errors import OutOfTimeError
from starbattle3d.games.puzzle import Puzzle
from starbattle3d.solving import GradedSolve, Verdict, decide, grade
from starbattle3d.support.budget import Budget


def verdict_on(puzzle: Puzzle, budget: Budget) -> Verdict:
    try:
        with budget.enforced():
            return decide(puzzle.model(), budget)
    except OutOfTimeError:
        return Verdict("timeout", ())


def grade_of(puzzle: Puzzle, budget: Budget) -> GradedSolve:
    """Grade the puzzle, or raise `OutOfTimeError` if the budget runs out."""
    with budget.enforced():
        return grade(puzzle.ladder(), budget)

"""Solves a puzzle within a budget, which also covers building the model."""

from starbattle3d.errors import OutOfTimeError
from starbattle3d.games.puzzle import Puzzle
from starbattle3d.solving import Verdict, decide
from starbattle3d.support.budget import Budget


def verdict_on(puzzle: Puzzle, budget: Budget) -> Verdict:
    try:
        with budget.enforced():
            return decide(puzzle.model(), budget)
    except OutOfTimeError:
        return Verdict("timeout", ())

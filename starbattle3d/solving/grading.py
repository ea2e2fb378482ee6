"""The deduction loop, and grading by it."""

import math
from dataclasses import dataclass
from typing import Literal

from starbattle3d.solving.last_resorts import LastResorts
from starbattle3d.solving.position import Position
from starbattle3d.solving.steps import LEVELS, Ladder, Level, SolveStep
from starbattle3d.support.budget import Budget


@dataclass(frozen=True)
class GradedSolve:
    steps: tuple[SolveStep, ...]
    position: Position
    """The position that the steps lead to."""
    status: Literal["solved", "stuck", "none"]
    """It is `none` if the steps end in a contradiction."""
    level: Level
    """The level of the hardest step, which was taken only where every easier technique failed."""
    score: int

    @property
    def solved(self) -> bool:
        """A finished solve that began from an empty board proves that the solution is unique."""
        return self.status == "solved"


def next_step(
    ladder: Ladder, position: Position, budget: Budget, up_to: Level = "expert"
) -> SolveStep | None:
    """The simplest step there is. Raises `OutOfTimeError`."""
    with budget.enforced():
        found = _next(ladder, LastResorts(ladder, thorough=True), position, budget, up_to)
    return found and found[0]


def grade(
    ladder: Ladder,
    budget: Budget,
    up_to: Level = "expert",
    start: Position | None = None,
    most_score: float = math.inf,
) -> GradedSolve:
    """Solve as a person would, for as long as the techniques allow. Raises `OutOfTimeError`."""
    with budget.enforced():
        return _grade(ladder, budget, up_to, start or Position(), most_score)


def _grade(
    ladder: Ladder, budget: Budget, up_to: Level, position: Position, most_score: float
) -> GradedSolve:
    last_resorts = LastResorts(ladder, thorough=False)
    steps, hardest, score = [], 0, 0
    while ladder.undecided(position) and not ladder.contradiction(position):
        found = _next(ladder, last_resorts, position, budget, up_to)
        if found is None or score + found[1] > most_score:
            break
        step, cost = found
        steps.append(step)
        position = step.after(position)
        hardest, score = max(hardest, LEVELS.index(step.level)), score + cost
    undecided = ladder.undecided(position)
    return GradedSolve(
        tuple(steps),
        position,
        "none" if ladder.contradiction(position) else "stuck" if undecided else "solved",
        LEVELS[hardest],
        score,
    )


def _next(
    ladder: Ladder, last_resorts: LastResorts, position: Position, budget: Budget, up_to: Level
) -> tuple[SolveStep, int] | None:
    for technique in ladder.techniques:
        if LEVELS.index(technique.level) > LEVELS.index(up_to):
            return None
        budget.check()
        if step := next(technique.find(position), None):
            return step._replace(level=technique.level), technique.cost
    return last_resorts.step(position, budget, up_to)

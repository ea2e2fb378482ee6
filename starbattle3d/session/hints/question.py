"""A question for the tutor, as a request that a front end can run on any thread."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from starbattle3d.session.hints.explanations import Explanation, explain_rules, without_trials
from starbattle3d.session.hints.tutor import Tutor
from starbattle3d.solving import Position
from starbattle3d.support.budget import Budget

Kind = Literal["hint", "check", "rules", "replay", "solution"]


@dataclass(frozen=True)
class Question:
    tutor: Tutor
    """It holds the puzzle, and what earlier questions have found out about it."""
    kind: Kind
    positions: tuple[Position, ...]
    followed: int = 0
    """`positions` and `followed` are as in `Tutor`."""
    in_trial: bool = False

    def answers(self, budget: Budget) -> Iterator[Explanation]:
        tutor, position = self.tutor, self.positions[-1]
        if self.kind == "rules":
            yield explain_rules(tutor.puzzle)
        elif self.kind == "replay":
            yield tutor.replay(budget)
        elif self.kind == "solution":
            yield tutor.solution(position, budget)
        else:
            ask = tutor.hint if self.kind == "hint" else tutor.check
            explanation = ask(self.positions, budget, self.followed)
            yield without_trials(explanation, position) if self.in_trial else explanation

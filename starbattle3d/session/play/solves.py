"""How a puzzle has gone for the player: each solve, with its time and its hints."""

from collections.abc import Sequence
from typing import Annotated, Literal

import msgspec

Completion = Literal["begun", "helped", "solved"]
"""A puzzle is "helped" if it has been solved, but never without hints."""
Seconds = Annotated[float, msgspec.Meta(ge=0, le=1e9)]
_Hints = Annotated[int, msgspec.Meta(ge=0)]


class Solve(msgspec.Struct, frozen=True):
    seconds: Seconds | None
    """Version 1 of the progress file did not keep the time of an earlier attempt."""
    hints: _Hints = 0
    day: str = ""
    """The date, as 2026-01-31. Version 1 did not keep it."""


class Attempt(msgspec.Struct, frozen=True, omit_defaults=True):
    hints: _Hints = 0
    """A look at the solution or at a replay counts as a hint."""
    recorded: bool = False
    """Whether it has its `Solve`. Taking a move back and making it again is no second solve."""


def completion_of(
    history_index: int, ever_solved: bool, solves: Sequence[Solve] = ()
) -> Completion | None:
    if solves and all(solve.hints for solve in solves):
        return "helped"
    return "solved" if ever_solved else "begun" if history_index else None


def best_seconds(solves: Sequence[Solve]) -> float | None:
    """Return the best time of the solves that took no hint."""
    return min((s.seconds for s in solves if s.seconds is not None and not s.hints), default=None)

"""The `grade` command."""

from collections import Counter
from functools import partial
from typing import Annotated, Any

from cyclopts import Parameter

from starbattle3d.cli.arguments import (
    NO_FLAGS,
    Json,
    ReadFlags,
    Report,
    Seconds,
    Source,
    report_on_each,
)
from starbattle3d.cli.output import FINE, NEGATIVE
from starbattle3d.errors import OutOfTimeError
from starbattle3d.games import Puzzle
from starbattle3d.limits import DEFAULT_SECONDS
from starbattle3d.solving import SolveStep
from starbattle3d.solving import grade as deduce
from starbattle3d.support.budget import Budget, checkpoint
from starbattle3d.support.wording import counted

_Steps = Annotated[bool, Parameter(help="Print every step in words.", show_default=False)]
_UNSOLVED = {"solved": False, "difficulty": None, "score": None, "solution": None}


def grade(
    *puzzle: Source,
    reading: ReadFlags = NO_FLAGS,
    steps: _Steps = False,
    timeout: Seconds = DEFAULT_SECONDS,
    json: Json = False,
) -> int:
    """Solve puzzles as a person would, and say how hard they are."""
    return report_on_each(
        puzzle,
        reading.options(timeout),
        json,
        lambda p: _grade(p, Budget(timeout), steps or json),
    )


def _grade(puzzle: Puzzle, budget: Budget, spelled_out: bool) -> Report:
    try:
        with budget.enforced():
            graded = deduce(puzzle.ladder(), budget)
            steps = [_step(puzzle, step) for step in graded.steps if spelled_out]
    except OutOfTimeError:
        text = "timeout; --timeout allows more time"
        return {"status": "timeout", **_UNSOLVED, "steps": []}, text, NEGATIVE
    count = counted(len(graded.steps), "step")
    result: dict[str, Any] = {"status": graded.status, **_UNSOLVED}
    if graded.solved:
        result |= {
            "solved": True,
            "difficulty": graded.level,
            "score": graded.score,
            "solution": puzzle.cells_by_piece(graded.position.placed),
        }
        lines = [f"{graded.level}, score {graded.score}, {count}"]
    elif graded.status == "none":
        lines = [f"no solution: a contradiction after {count}"]
    else:
        lines = [f"not solved: no technique applies after {count}. `solve` says if it is unique"]
    if uses := Counter(step.title for step in graded.steps):
        lines.append(", ".join(f"{name} ×{number}" for name, number in uses.items()))
    if spelled_out:
        result["steps"] = steps
        lines += [f"{n}. {step['text']}" for n, step in enumerate(result["steps"], 1)]
    return result, "\n  ".join(lines), FINE if graded.solved else NEGATIVE


def _step(puzzle: Puzzle, step: SolveStep) -> dict[str, Any]:
    checkpoint()
    explanation = step.explain()
    cells_of = partial(puzzle.cells_by_piece, with_given=False)
    named = {cell for cells in cells_of(explanation.spots).values() for cell in cells}
    result = {
        "technique": step.technique,
        "level": step.level,
        "text": explanation.text,
        "reason": {"cells": sorted(named), "units": [area._asdict() for area in explanation.areas]},
        "conclusion": {
            "place": cells_of(step.place),
            "cross": cells_of(step.cross),
        },
    }
    if chain := [_step(puzzle, link) for link in explanation.chain]:
        # Inside the chain, the assumption has not been refuted yet.
        chain[0]["text"] = explanation.chain[0].explain().reason
        return result | {"chain": chain}
    return result

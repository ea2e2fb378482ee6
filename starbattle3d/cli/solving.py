"""The `info`, `solve` and `grade` commands."""

import sys
from collections import Counter
from functools import partial
from typing import Annotated, Any

from cyclopts import Parameter

from starbattle3d.builders import geometry_name
from starbattle3d.cli.arguments import (
    NO_FLAGS,
    Json,
    ReadFlags,
    Report,
    Seconds,
    Source,
    Switch,
    report_on_each,
)
from starbattle3d.cli.output import FINE, NEGATIVE, complain
from starbattle3d.errors import InputError, OutOfTimeError
from starbattle3d.formats import puzzle_name
from starbattle3d.formats.star_numbers import better_reading
from starbattle3d.formats.text.squares import grid_rows
from starbattle3d.games import Puzzle
from starbattle3d.games.within_budget import verdict_on
from starbattle3d.limits import DEFAULT_SECONDS
from starbattle3d.solving import SolveStep
from starbattle3d.solving import grade as deduce
from starbattle3d.support.budget import Budget, checkpoint
from starbattle3d.support.wording import counted

_PIECE_SIGNS = "*o"
_VERDICTS = {
    "unique": "unique",
    "multiple": "multiple solutions",
    "none": "no solution",
    "timeout": "timeout; --timeout allows more time",
}
_Steps = Annotated[Switch, Parameter(help="Print every step in words.")]
_UNSOLVED = {"solved": False, "difficulty": None, "score": None, "solution": None}


def info(*puzzle: Source, reading: ReadFlags = NO_FLAGS, json: Json = False) -> int:
    """Describe puzzles. With --json, spell out their cells, lines and clues."""
    return report_on_each(puzzle, reading.options(), json, _describe)


def solve(
    *puzzle: Source,
    reading: ReadFlags = NO_FLAGS,
    timeout: Seconds = DEFAULT_SECONDS,
    json: Json = False,
) -> int:
    """Solve puzzles, and prove that each has only one solution."""
    return report_on_each(
        puzzle, reading.options(timeout), json, lambda p: _solve(p, Budget(timeout))
    )


def _describe(puzzle: Puzzle) -> Report:
    board = puzzle.board
    result = {
        "game": puzzle.game,
        "title": puzzle.title,
        "author": puzzle.author,
        "geometry": geometry_name(board.recipe),
        "cells": board.cells,
        "blocked": sorted(board.blocked),
    } | puzzle.details()
    scenery = puzzle.scenery
    sizes = {
        "cell": len(board),
        "line": len(board.lines),
        "region": len(scenery.regions),
        "blocked cell": len(board.blocked),
        "wall": len(scenery.walls - board.blocked),
        "number": len(scenery.numbers),
        "moon": len(scenery.moons),
        "given piece": scenery.given.bit_count(),
    }
    counts = [counted(number, noun) for noun, number in sizes.items() if number]
    counts += ["no regions"] * (result.get("regions") == [])
    lines = [
        puzzle_name(puzzle) + f", by {puzzle.author}" * bool(puzzle.author),
        f"{puzzle.game} on {result['geometry']}",
        ", ".join(counts),
        f"{puzzle.goal}. {puzzle.rules}",
        board.line_rule,
    ]
    return result, "\n  ".join(lines), FINE


def _solve(puzzle: Puzzle, budget: Budget) -> Report:
    verdict = verdict_on(puzzle, budget)
    solutions = [puzzle.cells_by_piece(solution) for solution in verdict.solutions]
    result: dict[str, Any] = {"status": verdict.status, "solution": None}
    result |= zip(("solution", "second_solution"), solutions, strict=False)
    lines = [_VERDICTS[verdict.status]]
    if verdict.status in ("none", "multiple") and (better := better_reading(puzzle, budget)):
        result["unique_with_stars"] = better[0]
        complain(f"the number of stars may be wrong: {better[1]}")
    for solution in solutions:
        lines += [f"{piece}: {' '.join(map(str, cells))}" for piece, cells in solution.items()]
        # Programs that read the output get only the numbers.
        if sys.stdout.isatty():
            lines += _as_grid(puzzle, solution)
    return result, "\n  ".join(lines), FINE if verdict.status == "unique" else NEGATIVE


def _as_grid(puzzle: Puzzle, solution: dict[str, list[int]]) -> list[str]:
    """Return the rows of a picture of the solution, or none if the board is not a plain grid."""
    signs = dict.fromkeys(puzzle.scenery.walls, "#")
    for sign, cells in zip(_PIECE_SIGNS, solution.values(), strict=False):
        signs |= dict.fromkeys(cells, sign)
    try:
        rows = grid_rows(puzzle, [signs.get(cell, ".") for cell in range(len(puzzle.board))])
    except InputError:
        return []
    return [" ".join(row) for row in rows]


def grade(
    *puzzle: Source,
    reading: ReadFlags = NO_FLAGS,
    steps: _Steps = False,
    timeout: Seconds = DEFAULT_SECONDS,
    json: Json = False,
) -> int:
    """Solve puzzles as a person would, and say how hard they are."""
    return report_on_each(
        puzzle, reading.options(timeout), json, lambda p: _grade(p, Budget(timeout), steps or json)
    )


def _grade(puzzle: Puzzle, budget: Budget, spelled_out: bool) -> Report:
    try:
        with budget.enforced():
            graded = deduce(puzzle.ladder(), budget)
            steps = [_step(puzzle, step) for step in graded.steps if spelled_out]
    except OutOfTimeError:
        return {"status": "timeout", **_UNSOLVED, "steps": []}, _VERDICTS["timeout"], NEGATIVE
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
        "pages": len(explanation.all_pages),
        "reason": {"cells": sorted(named), "units": [area._asdict() for area in explanation.areas]},
        "conclusion": {
            "place": cells_of(step.place),
            "cross": cells_of(step.cross),
        },
    }
    if chain := [_step(puzzle, link) for link in explanation.chain]:
        return result | {"chain": chain}
    return result

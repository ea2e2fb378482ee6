"""The editor's live verdict on a design of any game: how many solutions it has, and why."""

import contextlib
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from starbattle3d.editor.spec import Design, EditorSpec, Overlay
from starbattle3d.errors import OutOfTimeError
from starbattle3d.games.puzzle import Puzzle
from starbattle3d.solving import Level, Position, Search, Status, decide, grade
from starbattle3d.support.bits import members
from starbattle3d.support.budget import Budget
from starbattle3d.support.wording import counted, listed

_SECONDS_A_TRIAL = 0.15
_MOST_NAMES = 8
_SHARE_WORTH_SHOWING = 1 / 3
_HEADLINES = {"none": "No solution", "unique": "Unique", "multiple": "Several solutions"}


@dataclass(frozen=True)
class DesignVerdict:
    status: Status
    overlay: Overlay
    """Its text is the verdict in words; its `deduced.placed` is a solution, or a part of all."""
    complete: bool = True
    """False while a more detailed verdict is still being worked out."""
    level: Level | None = None
    score: int | None = None


def assess(
    editor_spec: EditorSpec[Any], design: Design[Any], budget: Budget
) -> Iterator[DesignVerdict]:
    """Yields the verdict as soon as it is known, and then again with the details."""
    puzzle = design.puzzle
    if fault := editor_spec.plainly_impossible(puzzle):
        yield DesignVerdict("none", replace(fault, text=f"No solution: {fault.text}"))
        return
    verdict = decide(puzzle.model(), budget)
    if verdict.status == "timeout":
        yield DesignVerdict("timeout", Overlay(f"No verdict within {budget.seconds:g} s."))
        return
    first, second = (*verdict.solutions, 0, 0)[:2]
    overlay = Overlay(f"{_HEADLINES[verdict.status]}.", Position(first), second & ~first)
    report = DesignVerdict(verdict.status, overlay, complete=False)
    if verdict.status == "multiple":
        # It is not yet known whether these two solutions are worth showing.
        report = replace(report, overlay=Overlay(overlay.text))
    yield report
    with contextlib.suppress(OutOfTimeError):
        if verdict.status == "none":
            report = replace(report, overlay=_conflict(editor_spec, puzzle, budget))
        elif verdict.status == "multiple":
            report = replace(report, overlay=_differences(puzzle, first, second, budget))
        else:
            report = _graded(report, design, budget)
    yield replace(report, complete=True)


def brief_verdict(editor_spec: EditorSpec[Any], puzzle: Puzzle, budget: Budget) -> str:
    """Returns the verdict in a few words, for a list of drafts."""
    if editor_spec.plainly_impossible(puzzle):
        return _HEADLINES["none"]
    status = decide(puzzle.model(), budget).status
    if status == "unique":
        with contextlib.suppress(OutOfTimeError):
            result = grade(puzzle.ladder(), budget)
            return f"Unique: {result.level if result.solved else 'needs guessing'}"
    return _HEADLINES.get(status, "No quick verdict")


def _graded(report: DesignVerdict, design: Design[Any], budget: Budget) -> DesignVerdict:
    result = grade(design.puzzle.ladder(), budget)
    text = "Unique, but the techniques cannot finish it: a person would have to guess."
    if result.solved:
        text = f"Unique: {result.level}, with a score of {result.score}."
        if not all(step.is_human for step in result.steps):
            text += " Few people could finish it, since short chains and exact counts do not."
        report = replace(report, level=result.level, score=result.score)
    if design.target & ~report.overlay.deduced.placed:
        text += " Its solution is not your target."
    return replace(report, overlay=replace(report.overlay, text=text))


def _differences(puzzle: Puzzle, first: int, second: int, budget: Budget) -> Overlay:
    """Two solutions out of very many say nothing, so until few cells are open none is shown.

    The pieces that every solution has are always shown.
    """
    size, varying = len(puzzle.board), _varying(puzzle, first, first ^ second, budget)
    cells = sorted({spot % size for spot in members(varying)})
    text = f"Several solutions: {counted(len(cells), 'cell')} still undecided."
    if len(cells) <= size * _SHARE_WORTH_SHOWING:
        return Overlay(text, Position(first), second & ~first, {"undecided": cells})
    if varying == puzzle.playable:
        text = "Several solutions: nothing is decided yet. Draw, or press Finish for me."
    return Overlay(text, Position(first & ~varying))


def _varying(puzzle: Puzzle, solution: int, varying: int, budget: Budget) -> int:
    """Returns the spots on which the solutions differ.

    Each new solution usually reveals many such spots, so few searches are needed.
    """
    with Search(puzzle.model()) as search:
        for spot in members(puzzle.playable):
            if not varying >> spot & 1:
                other = search.find(budget, [~spot if solution >> spot & 1 else spot])
                varying |= 0 if other is None else other ^ solution
    return varying


def _conflict(editor_spec: EditorSpec[Any], puzzle: Puzzle, budget: Budget) -> Overlay:
    """Finds a small set of demands that cannot be met together.

    It drops demands, many at a time and then singly, for as long as the rest still conflict.
    """
    demands = editor_spec.demands(puzzle)
    kept = list(range(len(demands)))
    size = len(kept)
    while size := size // 2 if size > 3 else size - 1 if size else 0:
        for chunk in [kept[start : start + size] for start in range(0, len(kept), size)]:
            budget.check()
            rest = [index for index in kept if index not in chunk]
            with (
                Search(editor_spec.model_of(puzzle, rest)) as search,
                contextlib.suppress(OutOfTimeError),
            ):
                if search.find(Budget(_SECONDS_A_TRIAL, within=budget)) is None:
                    kept = rest
    areas = tuple(demands[index] for index in kept)
    names = [area.name for area in areas if area.name]
    if not areas:
        return Overlay("No solution: the board cannot be solved even without its clues.")
    what = listed(names) if len(areas) == len(names) <= _MOST_NAMES else "what is outlined"
    together = "both " if len(areas) == len(names) == 2 else "all " * (len(names) > 1)
    return Overlay(f"No solution: {what} cannot {together}be satisfied.", areas=areas)

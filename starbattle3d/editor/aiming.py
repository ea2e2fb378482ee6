"""The actions that bring a design of any game to a level: Finish for me, Harder and Easier."""

import contextlib
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any

from starbattle3d.editor.board_tools.cells_and_lines import symmetry_of
from starbattle3d.editor.registry import editor_for
from starbattle3d.editor.spec import (
    Action,
    Aim,
    Choice,
    Design,
    Kind,
    Outcome,
    Overlay,
    ToolSetting,
    Values,
)
from starbattle3d.errors import InputError, OutOfTimeError
from starbattle3d.games.game import LevelMissedError, first_of_level, with_grade
from starbattle3d.games.puzzle import Puzzle
from starbattle3d.solving import LEVELS, decide
from starbattle3d.support.budget import Budget
from starbattle3d.support.wording import counted, listed, sentence

_MOST_PROPOSALS = 4
_SECONDS_FOR_MORE = 2.0

LEVEL = ToolSetting(
    "level",
    "Level to aim at",
    None,
    lambda *_: [Choice(None, "Any"), *(Choice(level, level.capitalize()) for level in LEVELS)],
)


def aim_of(design: Design[Any], values: Values) -> Aim:
    return Aim(values.get("level"), symmetry_of(design.puzzle.board, values))


def finished(design: Design[Kind], aim: Aim, random: Random, budget: Budget) -> Kind:
    """Return the first puzzle that meets the aim. The same seed gives the same one."""
    with budget.enforced():
        puzzles = _finishes(design, aim, random, budget)
        return first_of_level(puzzles, aim.level, budget) if aim.level else next(puzzles)


def proposals(design: Design[Any], aim: Aim, random: Random, budget: Budget) -> Outcome:
    """Propose several ways to finish the design, with the one that changes least first."""
    try:
        first = finished(design, aim, random, budget)
    except LevelMissedError as missed:
        nearest = _proposal(design, missed.nearest)
        return nearest._replace(text=f"{sentence(str(missed))}. {nearest.text}", gave_up=True)
    if first.identity == design.puzzle.identity:
        return Outcome(design, f"The puzzle is finished already, and it is {first.difficulty}.")
    return _with_more(
        design, first, aim, lambda p: aim.level in (None, p.difficulty), random, budget
    )


def _shifted(
    step: int, design: Design[Any], values: Values, random: Random, budget: Budget
) -> Outcome:
    """Move one level, or at either end of the levels, move the score."""
    with budget.enforced():
        now = with_grade(design.puzzle, budget)
        was, score = (now.difficulty, now.score or 0) if now else (None, 0)
        if was is None and decide(design.puzzle.model(), budget).status != "unique":
            raise InputError(
                "the techniques cannot finish this draft, so press Finish for me first"
            )
        if was is None and step > 0:
            raise InputError("this draft is already harder than expert")
        rank = LEVELS.index(was) if was else len(LEVELS)
        level = LEVELS[min(max(rank + step, 0), len(LEVELS) - 1)]
        aim = aim_of(design, values)._replace(level=level, near=True)

        def wanted(puzzle: Puzzle) -> bool:
            further = level != was or step * ((puzzle.score or 0) - score) > 0
            return puzzle.difficulty == level and further

        first = next(filter(wanted, _finishes(design, aim, random, budget)), None)
    if first is None:
        raise InputError("nothing can change, since all of the puzzle is locked")
    return _with_more(design, first, aim, wanted, random, budget)


def _finishes(design: Design[Kind], aim: Aim, random: Random, budget: Budget) -> Iterator[Kind]:
    return editor_for(design.puzzle.game).finishes(design, aim, random, budget)


def _with_more(
    design: Design[Any],
    first: Puzzle,
    aim: Aim,
    wanted: Callable[[Puzzle], bool],
    random: Random,
    budget: Budget,
) -> Outcome:
    found = {first.identity: first}
    brief = Budget(_SECONDS_FOR_MORE, within=budget)
    with contextlib.suppress(OutOfTimeError), brief.enforced():
        for puzzle in filter(wanted, _finishes(design, aim, random, brief)):
            found.setdefault(puzzle.identity, puzzle)
            if len(found) == _MOST_PROPOSALS:
                break
    changes = partial(editor_for(first.game).changes, design.puzzle)
    nearest_first = sorted(found.values(), key=lambda puzzle: len(changes(puzzle).altered))
    best, *others = (_proposal(design, puzzle) for puzzle in nearest_first)
    return best._replace(others=tuple(others))


def _proposal(design: Design[Any], puzzle: Puzzle) -> Outcome:
    altered, added = editor_for(puzzle.game).changes(design.puzzle, puzzle)
    changes = [f"fills in {counted(len(added), 'cell')}"] * bool(added)
    changes.append(f"changes {len(altered) or 'none'} of the cells that you drew")
    grade = f"{puzzle.difficulty}, with a score of {puzzle.score}"
    text = f"This version is {grade}. It {listed(changes)}. {puzzle.remark}".strip()
    if altered and not design.locked:
        text += " Use the Lock tool to keep a part as it is."
    preview = Overlay(tints={"bad": altered, "good": added})
    return Outcome(
        replace(design, puzzle=puzzle, target=design.target & puzzle.playable), text, preview
    )


FINISH = Action(
    "design:finish_for_me",
    "Keep what is locked, and make the rest a unique puzzle of the level that you aim at.",
    lambda design, values, random, budget: proposals(
        design, aim_of(design, values), random, budget
    ),
)
HARDER = Action("design:harder", "Change a few cells to go up a level.", partial(_shifted, 1))
EASIER = Action("design:easier", "Change a few cells to go down a level.", partial(_shifted, -1))
ITEMS = LEVEL, FINISH, HARDER, EASIER

"""The actions that bring a design of any game to a level: Finish for me, Harder and Easier."""

import contextlib
from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from typing import Any

from starbattle3d.editor.board_tools.cells_and_lines import symmetry_of
from starbattle3d.editor.keeping import cost_of, drawn_cells, proposal, released
from starbattle3d.editor.registry import editor_for
from starbattle3d.editor.spec import (
    Action,
    Aim,
    Choice,
    Design,
    FaultyDesignError,
    Kind,
    Outcome,
    Overlay,
    ToolSetting,
    Values,
)
from starbattle3d.errors import InputError, OutOfTimeError
from starbattle3d.games import game_named
from starbattle3d.games.game import LevelMissedError, first_of_level, with_grade
from starbattle3d.games.puzzle import Puzzle
from starbattle3d.solving import LEVELS, Level, decide
from starbattle3d.support.bits import mask_of
from starbattle3d.support.budget import Budget
from starbattle3d.support.wording import sentence

_MOST_PROPOSALS = 4
_SECONDS_FOR_MORE = 1.0
# The search that keeps all that was drawn leaves some time for one that does not.
_SHARE_FOR_KEEPING = 0.7

LEVEL = ToolSetting(
    "level",
    "Level to aim at",
    None,
    lambda *_: [Choice(None, "Any"), *(Choice(level, level.capitalize()) for level in LEVELS)],
)


def aim_of(design: Design[Any], values: Values) -> Aim:
    return Aim(values.get("level"), symmetry_of(design.puzzle.board, values))


def finished(design: Design[Kind], aim: Aim, random: Random, budget: Budget) -> Kind:
    """Return the first puzzle that meets the aim and keeps the locks, whatever else was drawn.

    The same seed gives the same one.
    """
    return _first(released(design), aim, random, budget)


def proposals(design: Design[Any], aim: Aim, random: Random, budget: Budget) -> Outcome:
    """Propose several ways to finish the design, with the one that changes least first."""
    return _proposed(
        design, aim, _first, lambda p: aim.level in (None, p.difficulty), random, budget
    )


def _first(design: Design[Kind], aim: Aim, random: Random, budget: Budget) -> Kind:
    with budget.enforced():
        if aim.level and (reason := _why_missing(design.puzzle, aim.level)):
            below = aim._replace(level=LEVELS[LEVELS.index(aim.level) - 1])
            as_drawn = with_grade(design.puzzle, budget)
            if not as_drawn or as_drawn.difficulty != aim.level:
                nearest = _first(design, below, random, budget)
                message = f"{reason}; the nearest is {below.level}"
                raise LevelMissedError(message, nearest, time_may_help=False)
        puzzles = _finishes(design, aim, random, budget)
        return first_of_level(puzzles, aim.level, budget) if aim.level else next(puzzles)


def _why_missing(puzzle: Puzzle, level: Level | None) -> str:
    """Say so if the puzzle's board, under its usual rules, is known to lack this level."""
    game, editor, board = game_named(puzzle.game), editor_for(puzzle.game), puzzle.board
    missing = game.missing_levels(game.request(board.recipe, 0, level))
    if level is None or level not in missing:
        return ""
    if editor.carry(puzzle, board, {}).identity != editor.blank(board).identity:
        return ""
    return f"this board has next to no {level} puzzles, but {missing[level]} has them"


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
        if step > 0 and level != was and (reason := _why_missing(design.puzzle, level)):
            raise InputError(reason)
        aim = aim_of(design, values)._replace(level=level, near=True)

        def wanted(puzzle: Puzzle) -> bool:
            further = level != was or step * ((puzzle.score or 0) - score) > 0
            return puzzle.difficulty == level and further

    def search(design: Design[Puzzle], aim: Aim, random: Random, budget: Budget) -> Puzzle:
        with budget.enforced():
            if first := next(filter(wanted, _finishes(design, aim, random, budget)), None):
                return first
        raise FaultyDesignError("the puzzle is all drawn or locked, so it has no room to change")

    return _proposed(design, aim, search, wanted, random, budget)


def _finishes(design: Design[Kind], aim: Aim, random: Random, budget: Budget) -> Iterator[Kind]:
    return editor_for(design.puzzle.game).finishes(design, aim, random, budget)


def _proposed(
    design: Design[Any],
    aim: Aim,
    search: Callable[[Design[Any], Aim, Random, Budget], Puzzle],
    wanted: Callable[[Puzzle], bool],
    random: Random,
    budget: Budget,
) -> Outcome:
    """Search with all that was drawn kept, and then let go of whatever stands in the way."""
    allowed, obstacle, may_retry = design, "", False
    nearest: list[Outcome] = []
    while True:
        drawn = drawn_cells(allowed)
        share = Budget(budget.seconds * _SHARE_FOR_KEEPING, within=budget) if drawn else budget
        try:
            first = search(allowed, aim, random, share)
            break
        except FaultyDesignError as fault:
            if not drawn:
                raise
            culprits = drawn & mask_of(cell for area in fault.areas for cell in area.cells)
            # Where the setter drew everything, a region can only change along with its neighbours.
            alone = design.filled or design.puzzle.playable & ~drawn & ~design.locked
            allowed = released(allowed, culprits if culprits and alone else -1)
            obstacle = obstacle or str(fault)
        except OutOfTimeError as error:
            if budget.cancelled:
                raise
            helps = not isinstance(error, LevelMissedError) or error.time_may_help
            if isinstance(error, LevelMissedError):
                nearest.append(_nearest(design, error, obstacle))
            if not drawn:
                if not nearest:
                    raise
                return nearest[0]._replace(gave_up=helps)
            obstacle = obstacle or f"with all that you drew kept, {error}"
            allowed, may_retry = released(allowed), helps
        aim = aim._replace(near=True)
    if first.identity == design.puzzle.identity:
        return Outcome(design, f"The puzzle is finished already, and it is {first.difficulty}.")
    found = _with_more(allowed, first, aim, wanted, random, budget)
    found.sort(key=partial(cost_of, design))
    best, *others = (proposal(design, puzzle, obstacle) for puzzle in found)
    others += [outcome for outcome in nearest if outcome.design != design]
    return best._replace(others=tuple(others), gave_up=may_retry)


def _nearest(design: Design[Any], missed: LevelMissedError, obstacle: str) -> Outcome:
    reason = sentence(f"{missed}.")
    if missed.nearest.identity == design.puzzle.identity:
        return Outcome(design, reason, Overlay())
    nearest = proposal(design, missed.nearest, obstacle)
    return nearest._replace(text=f"{reason} {nearest.text}")


def _with_more(
    design: Design[Any],
    first: Puzzle,
    aim: Aim,
    wanted: Callable[[Puzzle], bool],
    random: Random,
    budget: Budget,
) -> list[Puzzle]:
    found = {first.identity: first}
    brief = Budget(_SECONDS_FOR_MORE, within=budget)
    with contextlib.suppress(OutOfTimeError, FaultyDesignError), brief.enforced():
        for puzzle in filter(wanted, _finishes(design, aim, random, brief)):
            found.setdefault(puzzle.identity, puzzle)
            if len(found) == _MOST_PROPOSALS:
                break
    return list(found.values())


FINISH = Action(
    "design:finish_for_me",
    "Keep what you drew, and make the rest a unique puzzle of the level that you aim at.",
    lambda design, values, random, budget: proposals(
        design, aim_of(design, values), random, budget
    ),
)
HARDER = Action("design:harder", "Change a few cells to go up a level.", partial(_shifted, 1))
EASIER = Action("design:easier", "Change a few cells to go down a level.", partial(_shifted, -1))
ITEMS = LEVEL, FINISH, HARDER, EASIER

"""What makes the solve of a puzzle a good one for its level."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from starbattle3d.board import Board
from starbattle3d.games.star_battle.generator.regions.sizes import shortfall
from starbattle3d.games.star_battle.generator.scoring.fast_deduction import FastDeducer
from starbattle3d.games.star_battle.puzzle import StarBattle
from starbattle3d.solving import Level, SolveStep, grade
from starbattle3d.support.bits import mask_of
from starbattle3d.support.budget import Budget

FULL_MARKS = 3
# The start of a solve lasts until this share of the cells is decided.
_START = 0.25


class Rated(NamedTuple):
    puzzle: StarBattle
    """It has its level and its score."""
    marks: int
    steps: tuple[SolveStep, ...]


def most_score(board: Board) -> int:
    """A puzzle with a higher score is a grind."""
    return 400 + 3 * len(board)


def rated(puzzle: StarBattle, up_to: Level, budget: Budget) -> Rated | None:
    """It is None if the techniques up to this level do not finish the puzzle."""
    result = grade(puzzle.ladder().human(), budget, up_to, most_score=most_score(puzzle.board))
    if not result.solved:
        return None
    marks = marks_for(result.steps, result.level, puzzle.playable, puzzle.playable)
    return Rated(replace(puzzle, difficulty=result.level, score=result.score), marks, result.steps)


def marks_for(steps: Sequence[SolveStep], level: Level, cells: int, open_: int) -> int:
    """A hard or expert solve gets no mark unless it needs its level. It then gets one, one more
    for a second step that is at least hard, and one for such a step after the start.
    An expert solve has that last mark in any case, since its difficulty is often the way in.

    `open_` is the cells that the steps begin with.
    """
    if not any(step.level == level for step in steps):
        return 0
    if level in ("easy", "medium"):
        return FULL_MARKS
    uses, late = 0, False
    for step in steps:
        if step.level in ("hard", "expert"):
            uses += 1
            late = open_.bit_count() <= (1 - _START) * cells.bit_count()
        open_ &= ~(step.place | step.cross)
    return min(uses, 2) + (late or level == "expert")


def meets_the_standard(found: Rated) -> bool:
    """Whether a puzzle is good enough for the library, in its shape and in its solve."""
    puzzle, masks = found.puzzle, list(map(mask_of, found.puzzle.regions))
    if found.marks < FULL_MARKS or (masks and shortfall(list(map(len, puzzle.regions)))):
        return False
    if puzzle.difficulty == "easy":
        deducer = FastDeducer(puzzle.board, puzzle.line_units, puzzle.region_stars, medium=False)
        return not deducer.solve(masks).open
    return True

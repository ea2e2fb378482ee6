"""Walks among solvable layouts until the puzzle is as hard as was asked."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from starbattle3d.games.game import with_grade
from starbattle3d.games.star_battle.generation.fast_deduction import FastDeducer
from starbattle3d.games.star_battle.generation.layout import Layout
from starbattle3d.games.star_battle.puzzle import StarBattle
from starbattle3d.solving import Level, Position, decide, grade
from starbattle3d.support.budget import Budget

_MOVES_A_CELL = 12
# Beyond the quick rules. More would be a long grind of suppositions.
_MOST_SCORE = 400


def graded(puzzle: StarBattle, layout: Layout, up_to: Level, budget: Budget) -> StarBattle | None:
    """The puzzle with these regions and its grade, if the techniques finish it."""
    most_score = _MOST_SCORE + 2 * len(puzzle.board)
    return with_grade(replace(puzzle, regions=layout.cell_lists()), budget, up_to, most_score)


def harden(
    puzzle: StarBattle, layout: Layout, level: Level, random: Random, budget: Budget
) -> Iterator[StarBattle]:
    """Puzzles of this level, as the walk meets them. `layout` starts as an easier one's."""
    board = puzzle.board
    easier = FastDeducer(board, puzzle.line_units, puzzle.region_stars, medium=level != "medium")
    progress = easier.solve(layout.regions)
    for _ in range(_MOVES_A_CELL * len(board)):
        budget.check()
        move = layout.random_move(random, board.free_cells)
        if move is None:
            continue
        layout.apply(move)
        tried = easier.after(move, layout.regions, progress)
        # Never slide back towards easy; and what the quick rules do no worse on needs no grading.
        if tried.open == progress.open and not tried.open & move.cells:
            if tried is progress or not tried.open:
                progress = tried
                continue
        elif tried.open.bit_count() >= progress.open.bit_count():
            draft = replace(puzzle, regions=layout.cell_lists())
            start = Position(tried.stars, draft.playable & ~tried.open & ~tried.stars)
            if decide(draft.model(), budget).status == "unique":
                rest = grade(draft.ladder().plain(), budget, level, start, _MOST_SCORE)
                if rest.solved:
                    progress = tried
                    found = rest.level == level and graded(puzzle, layout, level, budget)
                    if found and found.difficulty == level:
                        yield found
                    continue
        layout.undo(move)

"""Walks among layouts with one solution until the puzzle is as hard as was asked."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from starbattle3d.games.star_battle.generator.regions.layout import RegionLayout
from starbattle3d.games.star_battle.generator.regions.repair import find_other_solutions
from starbattle3d.games.star_battle.generator.scoring.fast_deduction import Deduced, FastDeducer
from starbattle3d.games.star_battle.generator.scoring.quality import (
    FULL_MARKS,
    Rated,
    marks_for,
    most_score,
    rated,
)
from starbattle3d.games.star_battle.puzzle import StarBattle
from starbattle3d.solving import GradedSolve, Level, Position, grade
from starbattle3d.support.budget import Budget

_MOVES_A_CELL = 10
_OTHER_ANSWERS_KEPT = 60
# Grading an expert puzzle is dear, so the walk takes this many steps between two tries.
_STEPS_BETWEEN_GRADES = 4


def raise_level(
    blank: StarBattle, layout: RegionLayout, level: Level, random: Random, budget: Budget
) -> Iterator[Rated]:
    """Better and better puzzles of this level. `layout` starts as that of an easier puzzle."""
    walk = _Walk(blank, layout, level, random, budget)
    return walk.to_expert() if level == "expert" else walk.to_level()


class _Walk:
    def __init__(
        self, blank: StarBattle, layout: RegionLayout, level: Level, random: Random, budget: Budget
    ) -> None:
        self._blank, self._layout, self._level = blank, layout, level
        self._random, self._budget = random, budget
        self._easier = FastDeducer.of(blank, layout, medium=level != "medium")
        self._numbers = layout.numbers()
        self._progress = self._easier.solve(layout.regions)
        self._other_answers: list[int] = []

    def to_level(self) -> Iterator[Rated]:
        """Keep a move if the level's techniques still finish the puzzle, with no fewer marks."""
        best = 0
        for tried in self._unique_moves():
            rest = self._solve_the_rest(tried)
            marks = marks_for(rest.steps, self._level, self._blank.playable, tried.open)
            if rest.solved and marks >= best:
                self._progress = tried
                if marks > best or marks == FULL_MARKS:
                    yield from self._rated()
                best = marks

    def to_expert(self) -> Iterator[Rated]:
        """Keep a move if the named techniques get no further. Now and then, try the rest."""
        stuck = wait = 0
        for tried in self._unique_moves():
            rest = self._solve_the_rest(tried)
            left = (tried.open & ~rest.position.placed & ~rest.position.crossed).bit_count()
            if left < stuck:
                continue
            self._progress, stuck, wait = tried, left, wait - 1
            if 2 * left > len(self._blank.board) and wait <= 0:
                found = list(self._rated())
                if not found:
                    return
                yield from found
                wait = _STEPS_BETWEEN_GRADES

    def _unique_moves(self) -> Iterator[Deduced]:
        """Each move that matters and keeps one solution. It is undone unless the caller keeps it,
        by making it the walk's progress.
        """
        layout, cells = self._layout, self._blank.board.free_cells
        for _ in range(_MOVES_A_CELL * len(cells)):
            self._budget.check()
            move = layout.random_move(self._random, cells)
            if move is None:
                continue
            layout.apply(move)
            before = self._progress
            tried = self._easier.after(move, layout.regions, before)
            if tried is before or not (tried.open or before.open):
                self._progress = tried
            elif tried.open.bit_count() >= before.open.bit_count() and self._is_unique():
                yield tried
            if self._progress is not tried:
                layout.undo(move)

    def _is_unique(self) -> bool:
        """A rival that spoiled an earlier move often spoils this one, which saves a search."""
        if any(
            self._fits(other_answer, self._layout.regions) for other_answer in self._other_answers
        ):
            return False
        found = find_other_solutions(
            self._layout, self._blank.line_units, self._budget, 1, loose=False
        )
        self._other_answers = (found + self._other_answers)[:_OTHER_ANSWERS_KEPT]
        return not found

    def _fits(self, stars: int, regions: Sequence[int]) -> bool:
        return [(stars & region).bit_count() for region in regions] == self._numbers

    def _solve_the_rest(self, start: Deduced) -> GradedSolve:
        ladder = self._puzzle().ladder()
        if self._level == "expert":
            # Proving that no small count is left is the dear part, so it waits for the grade.
            ladder = replace(ladder, counting=None)
        known = Position(start.stars, ladder.spots & ~start.open & ~start.stars)
        level: Level = "medium" if self._level == "medium" else "hard"
        return grade(ladder, self._budget, level, known, most_score(self._blank.board))

    def _puzzle(self) -> StarBattle:
        return replace(self._blank, regions=self._layout.cell_lists())

    def _rated(self) -> Iterator[Rated]:
        if found := rated(self._puzzle(), self._level, self._budget):
            yield found

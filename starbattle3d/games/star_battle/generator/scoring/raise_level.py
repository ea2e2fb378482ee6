"""Walks among layouts with one solution until the puzzle is as hard as was asked."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from starbattle3d.games.star_battle.generator.regions.layout import Move, RegionLayout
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
from starbattle3d.solving import LEVELS, GradedSolve, Level, Position, grade
from starbattle3d.support.budget import Budget

_MOVES_A_CELL = 10
_OTHER_ANSWERS_KEPT = 60
_FIRST_STRIDE = 4
# A stride is graded only if the quick deductions leave this share of the cells open.
_OPEN_SHARE = 0.3
# What a hard or expert step counts for in the climb, by the links of its chain.
_EFFORTS = 1, 1, 4, 16, 20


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
        best, trail = 0, list[Move]()
        for tried in self._unique_moves(trail):
            rest = self._solve_the_rest(tried)
            marks = marks_for(rest.steps, self._level, self._blank.playable, tried.open)
            if rest.solved and marks >= best:
                self._progress = tried
                if marks > best or marks == FULL_MARKS:
                    yield from self._rated()
                best = marks
            else:
                self._layout.undo(trail.pop())

    def to_expert(self) -> Iterator[Rated]:
        """Climb in strides of several moves, since each grade is dear.

        A stride is kept if human steps still finish the puzzle, and take more effort to.
        """
        layout, stride, best = self._layout, _FIRST_STRIDE, 0.0
        kept, trail = self._progress, list[Move]()
        for tried in self._unique_moves(trail):
            self._progress = tried
            if len(trail) < stride or tried.open.bit_count() < _OPEN_SHARE * len(layout.board):
                continue
            rest = self._solve_the_rest(tried)
            effort = sum(_EFFORTS[step.links] for step in rest.steps if step.level in LEVELS[2:])
            if rest.solved and effort >= best:
                stride += effort == best
                kept, best = tried, effort
                trail.clear()
                if rest.level == "expert":
                    yield from self._rated()
            else:
                stride = max(1, stride - 1 if rest.solved else stride // 2)
                self._take_back(trail, kept)

    def _take_back(self, trail: list[Move], to: Deduced) -> None:
        while trail:
            self._layout.undo(trail.pop())
        self._progress = to

    def _unique_moves(self, trail: list[Move]) -> Iterator[Deduced]:
        """Make moves that keep one solution, and yield those that matter.

        Each is added to `trail`, so that the caller can take it back.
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
                trail.append(move)
            elif tried.open.bit_count() >= before.open.bit_count() and self._is_unique():
                trail.append(move)
                yield tried
            else:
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
        ladder = self._puzzle().ladder().human()
        known = Position(start.stars, ladder.spots & ~start.open & ~start.stars)
        return grade(ladder, self._budget, self._level, known, most_score(self._blank.board))

    def _puzzle(self) -> StarBattle:
        return replace(self._blank, regions=self._layout.cell_lists())

    def _rated(self) -> Iterator[Rated]:
        if found := rated(self._puzzle(), self._level, self._budget):
            yield found

"""Walks among layouts with one solution until the puzzle is as hard as was asked."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from starbattle3d.games.star_battle.generator.regions.layout import Move, RegionLayout
from starbattle3d.games.star_battle.generator.regions.repair import (
    find_other_solutions,
    other_solution_within,
)
from starbattle3d.games.star_battle.generator.scoring.estimate import Estimate, estimate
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
from starbattle3d.support.bits import members
from starbattle3d.support.budget import Budget

_MOVES_A_CELL = 10
# Where the quick deductions leave few cells open, chains are short and cheap to find. So the walk
# keeps that number between a floor and a ceiling, which rise only slowly.
_FIRST_CEILING, _MOVES_TO_RAISE_THE_CEILING, _FLOOR_SHARE = 66, 50, 0.72
_OTHER_ANSWERS_KEPT = 60
# With no more open cells than this, a search of those alone is quicker than one of the whole board.
_FEW_OPEN = 110
# The share of moves that are made among the open cells, where they are likely to matter.
_AIMED = 0.4
# An estimate below this shows that the open part is too small to be hard, and raises the ceiling.
_SLACK = 8
_FIRST_STRIDE, _SHORTEST_STRIDE, _LONGEST_STRIDE = 3, 2, 8
# A move counts towards a stride once the quick deductions leave this share, or this many, open.
_OPEN_SHARE, _ENOUGH_OPEN = 0.3, 40
# A stride may lose a little tightness, so that the climb does not stick on a low peak.
_KEPT_SHARE = 0.85


def raise_level(
    blank: StarBattle, layout: RegionLayout, level: Level, random: Random, budget: Budget
) -> Iterator[Rated]:
    """Better and better puzzles of this level. `layout` starts as that of an easier puzzle."""
    walk = _Walk(blank, layout, level, random, budget)
    return walk.to_expert() if level == "expert" else walk.to_level()


class _Stop(NamedTuple):
    """A layout that the walk can go back to, by undoing all but so many moves."""

    moves: int
    progress: Deduced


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
        self._ceiling = _FIRST_CEILING

    def to_level(self) -> Iterator[Rated]:
        """Keep a move if the level's techniques still finish the puzzle, with no fewer marks."""
        best, trail = 0, list[Move]()
        for tried in self._unique_moves(trail):
            rest = self._solve_the_rest(tried)
            marks = marks_for(rest.steps, self._level, self._blank.playable, tried.open)
            if rest.solved and marks >= best:
                self._progress = tried
                if (marks > best or marks == FULL_MARKS) and (found := self._rated()):
                    yield found
                best = marks
            else:
                self._layout.undo(trail.pop())

    def to_expert(self) -> Iterator[Rated]:
        """Climb in strides of several moves, since even an estimate of the level is dear.

        A stride is kept if it leaves the solve about as tight. One that goes beyond human steps is
        halved until it no longer does, as the expert puzzles lie on the way.
        """
        stride, best, trail = _FIRST_STRIDE, 0.0, list[Move]()
        stops = [_Stop(0, self._progress)]
        enough = min(_OPEN_SHARE * len(self._layout.board), _ENOUGH_OPEN)
        for tried in self._unique_moves(trail):
            self._progress = tried
            if tried.open.bit_count() >= enough:
                stops.append(_Stop(len(trail), tried))
            if len(stops) <= stride:
                continue
            while len(stops) > 1:
                level, tightness = self._estimate()
                self._ceiling += level is not None and tightness < _SLACK
                if level == "expert" and (found := self._rated()):
                    yield found
                elif level in (None, "expert"):
                    del stops[(len(stops) + 1) // 2 :]
                    stride = max(1, len(stops) - 1)
                    self._go_back(trail, stops[-1])
                    continue
                stride += 1 if tightness >= best else -1
                stride = min(max(stride, _SHORTEST_STRIDE), _LONGEST_STRIDE)
                if tightness >= _KEPT_SHARE * best:
                    best, stops = tightness, stops[-1:]
                del stops[1:]
                self._go_back(trail, stops[0])

    def _estimate(self) -> Estimate:
        with self._budget.enforced():
            ladder = self._puzzle().ladder()
            return estimate(ladder, self._easier, self._layout.regions, self._progress)

    def _go_back(self, trail: list[Move], stop: _Stop) -> None:
        while len(trail) > stop.moves:
            self._layout.undo(trail.pop())
        self._progress = stop.progress

    def _unique_moves(self, trail: list[Move]) -> Iterator[Deduced]:
        """Make moves that keep one solution, and yield those that matter.

        Each is added to `trail`, so that the caller can take it back.
        """
        layout, cells = self._layout, self._blank.board.free_cells
        for moves in range(_MOVES_A_CELL * len(cells)):
            self._budget.check()
            aimed = self._random.random() < _AIMED and members(self._progress.open)
            move = layout.random_move(self._random, aimed or cells)
            if move is None:
                continue
            layout.apply(move)
            before = self._progress
            tried = self._easier.after(move, layout.regions, before)
            if tried is before or not (tried.open or before.open):
                self._progress = tried
                trail.append(move)
            elif self._is_promising(
                before.open.bit_count(), tried.open.bit_count(), moves
            ) and self._is_unique(tried):
                trail.append(move)
                yield tried
            else:
                layout.undo(move)

    def _is_promising(self, before: int, after: int, moves: int) -> bool:
        """Judge a move by the number of cells that the quick deductions leave open."""
        if self._level == "medium":
            return after >= before
        ceiling = self._ceiling + moves // _MOVES_TO_RAISE_THE_CEILING
        floor = min(ceiling, len(self._layout.board)) * _FLOOR_SHARE
        return min(before, floor) <= after <= max(before, ceiling)

    def _is_unique(self, deduced: Deduced) -> bool:
        """A rival that spoiled an earlier move often spoils this one, which saves a search."""
        if any(
            self._fits(other_answer, self._layout.regions) for other_answer in self._other_answers
        ):
            return False
        layout, lines = self._layout, self._blank.line_units
        if deduced.open.bit_count() <= _FEW_OPEN:
            found = other_solution_within(layout, lines, deduced.open, self._budget)
        else:
            found = find_other_solutions(layout, lines, self._budget, 1, loose=False)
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

    def _rated(self) -> Rated | None:
        return rated(self._puzzle(), self._level, self._budget)

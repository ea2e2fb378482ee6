"""Finish for me, for the games whose clues fill cells.

It varies a sketch until the techniques can solve it, and then takes away what is not needed.
"""

import contextlib
import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from random import Random
from typing import Generic

from starbattle3d.editor.cell_clues.clues import CellClues, Clues
from starbattle3d.editor.cell_clues.locks import ClueLocks
from starbattle3d.editor.cell_clues.sketching import Change, Sketch, Sketcher
from starbattle3d.editor.cell_clues.thinning import thinned
from starbattle3d.editor.spec import Aim, Design, FaultyDesignError, Kind
from starbattle3d.editor.stalling import Nearest
from starbattle3d.games.game import DEFAULT_LEVEL, with_grade
from starbattle3d.games.puzzle import Puzzle
from starbattle3d.solving import LEVELS, Area, Level, Position, decide, exhaust
from starbattle3d.support.bits import mask_of, members
from starbattle3d.support.budget import Budget

# The search is steered by its failures, never by the clock, so that a seed gives one puzzle.
_FAILURES_WITH_THE_WHOLE_TARGET = 4
_FAILURES_WITH_THE_TARGET = 8
_FAILURES_WITH_DRAWN_VALUES = 6
# A search has stalled after this many more failures for each second of its budget.
_FAILURES_A_SECOND = 1
_FAILURES_A_LEVEL = 2
_FAILURES_A_FILLING = 4
_STEPS_A_CELL, _LEAST_STEPS = 6, 100
_MISSES_A_WALK = 8
_SHARE_OF_RETURNS = 0.5
_TEMPERATURE = 1.5
# Prices are in spots that the techniques leave open.
_PRICE_OF_A_CLUE_CELL = 3
_PRICE_OF_AN_ALTERATION = 6
_ANY_CHANGE: tuple[Change, ...] = "add", "add", "move", "move", "remove", "answer"
_NO_MORE_CLUE_CELLS: tuple[Change, ...] = "move", "move", "move", "answer"


def finishes(
    game: CellClues[Kind], design: Design[Kind], aim: Aim, random: Random, budget: Budget
) -> Iterator[Kind]:
    """Drawn numbers and light are held as if locked, for as long as that gives puzzles."""
    drawn = {c: clue for c, clue in game.read(design.puzzle).items() if not design.filled >> c & 1}
    if mask_of(drawn) & ~design.locked and len(drawn) == len(game.read(design.puzzle)):
        _require_room_to_harden(design.puzzle, aim, budget)
    held = design.locked | mask_of(cell for cell, clue in drawn.items() if clue != game.unnumbered)
    if held != design.locked:
        with contextlib.suppress(FaultyDesignError):
            strict = _Finisher(game, replace(design, locked=held), aim, random, budget)
            yield from strict.puzzles(_FAILURES_WITH_DRAWN_VALUES)
    finisher = _Finisher(game, design, aim, random, budget)
    yield from finisher.puzzles(_FAILURES_WITH_THE_TARGET + _FAILURES_A_SECOND * budget.seconds)
    if finisher.has_stalled:
        raise finisher.nearest.stalled()


def _require_room_to_harden(puzzle: Puzzle, aim: Aim, budget: Budget) -> None:
    """More clues seldom make a puzzle harder, so one that is all drawn must lose some."""
    rank = LEVELS.index(aim.level or "easy")
    if rank and (easier := with_grade(puzzle, budget, LEVELS[rank - 1])):
        raise FaultyDesignError(f"the clues that you drew make it {easier.difficulty} already")


class _Finisher(Generic[Kind]):
    def __init__(
        self, game: CellClues[Kind], design: Design[Kind], aim: Aim, random: Random, budget: Budget
    ) -> None:
        self._game, self._aim, self._random, self._budget = game, aim, random, budget
        self._draft = replace(design.puzzle, remark="")
        self._target = design.target & design.puzzle.playable
        self._drawn = game.read(self._draft)
        self._locks = ClueLocks(game, design, aim.symmetry)
        self._locks.require_a_solution(budget)
        self._sketcher = Sketcher(game, design, self._locks, random, budget)
        self._failures = 0
        self.nearest, self.has_stalled = Nearest(aim.level), False

    def puzzles(self, most_failures: float) -> Iterator[Kind]:
        game, locks = self._game, self._locks
        clue_cells = game.clue_cells(self._draft)
        symmetric = locks.clue_cells <= clue_cells and all(
            clue_cell in locks.clue_cells
            or clue_cells.issuperset(locks.orbits.get(clue_cell, [-1]))
            for clue_cell in clue_cells
        )
        as_drawn = self._graded(self._drawn) if symmetric else None
        if not locks.orbits and locks.clue_cells - self._draft.board.blocked <= locks.locked:
            yield from self._the_only_one(as_drawn)
            return
        if as_drawn and not as_drawn.remark:
            self.nearest.meet(as_drawn)
            yield as_drawn
        sparse = len(clue_cells) < game.usual_share * len(self._draft.board) / 2
        while self._failures < most_failures:
            self._budget.check()
            failures, met = self._failures, False
            sketch = self._sketcher.first(
                self._target if failures < _FAILURES_WITH_THE_TARGET else 0,
                failures < _FAILURES_WITH_THE_WHOLE_TARGET,
                (sparse and not as_drawn)
                or failures % _FAILURES_A_FILLING == _FAILURES_A_FILLING - 1,
            )
            for puzzle in self._walk(sketch) if sketch else ():
                met = self._is_wanted(puzzle)
                self.nearest.meet(puzzle)
                yield puzzle
            self._failures += not met
        self.has_stalled = True

    def _the_only_one(self, as_drawn: Kind | None) -> Iterator[Kind]:
        reason = "the locked cells leave nothing to change, and "
        if as_drawn is None:
            undecided = self._game.undecided(self._draft, 0, "medium")
            cells = sorted({spot % len(self._draft.board) for spot in members(undecided)})
            raise FaultyDesignError(
                f"{reason}the techniques cannot finish the puzzle that they make",
                (Area(tuple(cells)),) * bool(cells),
            )
        yield as_drawn
        if not self._aim.near and self._aim.level not in (None, as_drawn.difficulty):
            raise FaultyDesignError(f"{reason}the puzzle that they make is {as_drawn.difficulty}")

    def _is_wanted(self, puzzle: Kind) -> bool:
        return self._aim.level in (None, puzzle.difficulty)

    @property
    def _ceiling(self) -> Level:
        """The hardest level to allow. If none was asked for, failures raise it."""
        rank = LEVELS.index(DEFAULT_LEVEL) + self._failures // _FAILURES_A_LEVEL
        return self._aim.level or LEVELS[min(rank, len(LEVELS) - 1)]

    def _walk(self, start: Sketch) -> Iterator[Kind]:
        """Anneal the sketch. It ends at the first puzzle of the level, or after so many steps."""
        random, level, misses = self._random, self._ceiling, 0
        sketch, undecided = start, self._undecided(start, level)
        seen = {self._draft.identity}

        def price(sketch: Sketch, undecided: int) -> int:
            altered = sum(
                c not in sketch.clues or clue not in (sketch.clues[c], self._game.unnumbered)
                for c, clue in self._drawn.items()
            )
            clue_cells = _PRICE_OF_A_CLUE_CELL * len(sketch.clue_cells ^ start.clue_cells)
            alteration = max(_PRICE_OF_AN_ALTERATION - self._failures // 2, 1)
            return undecided.bit_count() + clue_cells + alteration * altered

        fresh, unsolved_for = True, 0
        for _ in range(_LEAST_STEPS + _STEPS_A_CELL * len(self._draft.board)):
            self._budget.check()
            found = None
            unsolved_for = unsolved_for + 1 if undecided else 0
            if fresh and not undecided and not (misses and self._stays_too_easy(sketch)):
                found, misses = self._polished(sketch, level), misses + 1
            elif fresh and undecided and level == "expert" and misses:
                found = self._graded(sketch.clues) if self._game.unnumbered is None else None
            if found and found.identity not in seen:
                seen.add(found.identity)
                yield found
                if self._is_wanted(found):
                    return
            if misses == _MISSES_A_WALK:
                return
            bold, fresh = bool(self._failures or (misses and self._aim.near)), False
            if not undecided and self._aim.near and random.random() < _SHARE_OF_RETURNS:
                sketch = start
            changes = self._changes(unsolved_for, misses > 0)
            if other := self._sketcher.varied(sketch, undecided, changes, bold):
                left = self._undecided(other, level)
                gain = price(sketch, undecided) - price(other, left)
                # A sketch that is solved but not wanted has to be left, whatever that costs.
                if not undecided or gain >= 0 or random.random() < math.exp(gain / _TEMPERATURE):
                    sketch, undecided, fresh = other, left, True

    def _polished(self, sketch: Sketch, level: Level) -> Kind | None:
        """Take away our own spare clues, and the setter's only if the level needs it."""
        game, locks, values = self._game, self._locks, self._sketcher.values
        orbits = sorted({locks.orbits.get(cell, (cell,)) for cell in sketch.clues})
        self._random.shuffle(orbits)
        # A clue cell that only the symmetry fixes may lose its number, but must stay.
        if game.unnumbered is None:
            orbits = [orbit for orbit in orbits if orbit[0] in locks.orbits]

        def suffices(clues: Clues) -> bool:
            ladder = game.write(self._draft, clues).ladder()
            end = exhaust(ladder.up_to(level), Position())[1]
            same = end.placed == sketch.answer & ladder.spots
            return same and not ladder.undecided(end) and not ladder.contradiction(end)

        own = {cell: clue for cell, clue in sketch.clues.items() if values.get(cell) == clue}
        if level == "expert" and self._aim.level:
            whole, nearest = game.write(self._draft, sketch.clues), None
            for clues in game.least_clues(
                whole, sketch.answer, locks.clues, self._random, self._budget
            ):
                nearest = self._graded(clues) or nearest
                if nearest and self._is_wanted(nearest):
                    return self._with_own_clues(clues, sketch, orbits, own)
            if nearest:
                return nearest
        clues = thinned(game, sketch.clues, orbits, own | locks.clues, suffices)
        puzzle = self._graded(clues)
        if puzzle and self._is_wanted(puzzle) and puzzle.identity != self._draft.identity:
            return puzzle
        # Starting again from all the clues lets ours stand in for some of the setter's.
        clues = sketch.clues if self._random.random() < 0.5 else clues
        clues = thinned(game, clues, orbits, locks.clues, suffices)
        if level == "expert":
            options = (o for orbit in orbits for o in game.without(clues, orbit))
            kept = (o for o in options if locks.clues.items() <= o.items())
            clues = next((o for o in kept if self._has_level(o, sketch.answer)), clues)
        if not self._has_level(clues, sketch.answer):
            return puzzle
        return self._with_own_clues(clues, sketch, orbits, own)

    def _with_own_clues(
        self, clues: Clues, sketch: Sketch, orbits: Iterable[Sequence[int]], own: Clues
    ) -> Kind | None:
        """Give the setter's clues back, as far as the level stays."""
        for orbit in orbits:
            restored = clues | {cell: sketch.clues[cell] for cell in orbit if cell in own}
            whole = self._game.unnumbered is not None or all(cell in restored for cell in orbit)
            if whole and restored != clues and self._has_level(restored, sketch.answer):
                clues = restored
        return self._graded(clues)

    def _has_level(self, clues: Clues, answer: int) -> bool:
        puzzle = self._game.write(self._draft, clues)
        if not puzzle.is_solved(Position(answer & puzzle.playable)):
            return False
        graded = self._graded(clues)
        return graded is not None and self._is_wanted(graded)

    def _undecided(self, sketch: Sketch, level: Level) -> int:
        return self._game.undecided(
            self._game.write(self._draft, sketch.clues), sketch.answer, level
        )

    def _stays_too_easy(self, sketch: Sketch) -> bool:
        """Whether the level below solves a sketch that has nothing to lose but its clue cells."""
        rank = LEVELS.index(self._aim.level or "easy")
        return (
            self._game.unnumbered is None
            and rank > 0
            and not self._undecided(sketch, LEVELS[rank - 1])
        )

    def _changes(self, unsolved_for: int, too_easy: bool) -> tuple[Change, ...]:
        """Where no clue cell is unnumbered, fewer make a harder puzzle, so none is added yet."""
        if not unsolved_for:
            return "move", "remove", "remove", "remove"
        patient = unsolved_for < len(self._draft.board)
        return (
            _NO_MORE_CLUE_CELLS
            if too_easy and patient and self._game.unnumbered is None
            else _ANY_CHANGE
        )

    def _graded(self, clues: Clues) -> Kind | None:
        """It is None unless the clues have one solution, which the techniques can find."""
        puzzle = self._game.write(self._draft, clues)
        verdict = decide(puzzle.model(), self._budget)
        self._budget.check()
        if verdict.status != "unique":
            return None
        if self._target & ~(verdict.solutions[0] | puzzle.scenery.given):
            puzzle = replace(puzzle, remark="No version was found that keeps all of your target.")
        return with_grade(puzzle, self._budget)

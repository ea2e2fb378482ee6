"""Tries constellation after constellation until one gives a good puzzle of the level wanted."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from random import Random

from starbattle3d.errors import ImpossibleBoardError, OutOfTimeError
from starbattle3d.games.star_battle.generator.regions.annealing import anneal
from starbattle3d.games.star_battle.generator.regions.layout import RegionLayout
from starbattle3d.games.star_battle.generator.regions.nucleation import (
    grow_to_the_end,
    seed_crystals,
)
from starbattle3d.games.star_battle.generator.regions.repair import find_other_solutions, repair
from starbattle3d.games.star_battle.generator.regions.sizes import (
    ANY_SHAPE,
    LOOSENINGS,
    ShapeStandard,
    shortfall,
)
from starbattle3d.games.star_battle.generator.regions.symmetric_layout import (
    NoSymmetryError,
    symmetric_layout,
)
from starbattle3d.games.star_battle.generator.scoring.fast_deduction import FastDeducer
from starbattle3d.games.star_battle.generator.scoring.quality import FULL_MARKS, Rated, rated
from starbattle3d.games.star_battle.generator.scoring.raise_level import raise_level
from starbattle3d.games.star_battle.generator.stars.constellations import Start
from starbattle3d.games.star_battle.puzzle import StarBattle
from starbattle3d.solving import LEVELS, Level
from starbattle3d.support.budget import Budget

_FAILURES_BEFORE_REPAIR = 6
# The search is steered by its failures, never by the clock, so that a seed gives one puzzle.
# The shape is loosened when the failures, each weighed by the board's cells, come to this much.
_PATIENCE = 2_400
_MOST_WEIGHT, _LEAST_WEIGHT = 400, 40
_WEIGHT_OF_A_BAD_START = 0.01
_HASTE = 6
_WALKS_BEFORE_SETTLING = 8
_MOST_SYMMETRIC_TRIES = 1_500


class FruitlessError(ImpossibleBoardError):
    """Every try failed, which is not a proof that the board has no puzzle."""


@dataclass
class Attempts:
    blank: StarBattle
    level: Level
    random: Random
    budget: Budget
    nucleates: bool = False
    keeps_stars: bool = False
    """If true, the constellation that a try starts from must be the solution."""
    _frustration: float = 0.0
    _failures: int = 0

    def puzzles(self, starts: Iterator[Start], most_tries: float) -> Iterator[StarBattle]:
        """Puzzles of other levels come as they are met. One of the level wanted ends the search,
        so it is held back for a while if its solve is a poor one.
        """
        best: Rated | None = None
        walks = 0
        try:
            for tries, start in enumerate(starts, 1):
                if tries > most_tries and not walks:
                    raise FruitlessError(
                        f"none of {most_tries:,} tries gave regions with only one solution"
                    )
                if start.symmetry and tries > _MOST_SYMMETRIC_TRIES and not self._failures:
                    raise NoSymmetryError(
                        f"in {_MOST_SYMMETRIC_TRIES:,} tries, no symmetric constellation could be "
                        "shared out among connected regions that map onto each other"
                    )
                # A limit on the tries must not end the search before every shape was allowed.
                self._frustration = max(self._frustration, _HASTE * _PATIENCE * tries / most_tries)
                made = False
                for found in self._from(start):
                    made = True
                    if found.puzzle.difficulty != self.level:
                        yield _with_remarks(found, start.remark)
                    elif best is None or found.marks > best.marks:
                        best = found._replace(puzzle=_with_remarks(found, start.remark))
                        if best.marks == FULL_MARKS:
                            break
                walks += made
                if best and (best.marks == FULL_MARKS or walks >= _WALKS_BEFORE_SETTLING):
                    yield best.puzzle
        except OutOfTimeError:
            if best is None or self.budget.cancelled:
                raise
            yield best.puzzle

    @property
    def _shape(self) -> ShapeStandard:
        spent = self._frustration / _PATIENCE
        return next((shape for shape, until in LOOSENINGS if spent < until), ANY_SHAPE)

    def _from(self, start: Start) -> Iterator[Rated]:
        weight = min(max(len(self.blank.board), _LEAST_WEIGHT), _MOST_WEIGHT)
        layout = self._first_layout(start)
        if layout is None:
            self._frustration += _WEIGHT_OF_A_BAD_START * weight
            return
        self._failures += 1
        # If the level keeps failing, now and then take any puzzle, to have one to offer.
        desperate = self._failures % _FAILURES_BEFORE_REPAIR == 0
        aim = "expert" if desperate else self.level
        solved = self._make_unique(layout, start, aim)
        self._frustration += weight
        if not solved and desperate and not (self.nucleates or start.symmetry):
            solved = repair(layout, self.blank.line_units, self.random, self.budget)
        puzzle = replace(self.blank, regions=layout.cell_lists())
        if solved and layout.is_balanced() and (found := rated(puzzle, aim, self.budget)):
            yield found
            if LEVELS.index(found.puzzle.difficulty or "expert") < LEVELS.index(self.level):
                yield from raise_level(self.blank, layout, self.level, self.random, self.budget)

    def _first_layout(self, start: Start) -> RegionLayout | None:
        board, stars, each = self.blank.board, start.stars, self.blank.region_stars
        if start.symmetry:
            return symmetric_layout(board, stars, each, self._shape, start.symmetry, self.random)
        if self.nucleates:
            return seed_crystals(board, stars, each, self.random, self._shape)
        return RegionLayout.grow(board, stars, each, self.random, self._shape)

    def _make_unique(self, layout: RegionLayout, start: Start, aim: Level) -> bool:
        blank, random, budget = self.blank, self.random, self.budget
        deducer = FastDeducer(blank.board, blank.line_units, blank.region_stars, aim != "easy")

        def other_solutions() -> list[int]:
            return find_other_solutions(
                layout, blank.line_units, budget, 1, symmetry=start.symmetry
            )

        others = None if self.keeps_stars else other_solutions
        if not anneal(layout, deducer, random, budget, other_solutions=others):
            return False
        if self.nucleates:
            crystals = range(len(layout.regions) - 1)
            grow_to_the_end(
                layout, crystals, lambda new: not deducer.solve(new.regions).open, random, budget
            )
            layout.sizes = self._shape.sizes(len(blank.board.free_cells), len(layout.regions))
        return True


def _with_remarks(found: Rated, remark: str) -> StarBattle:
    poor = "No puzzle was found that needs hard steps twice, and after the start of its solve."
    remarks = (
        remark,
        shortfall(list(map(len, found.puzzle.regions))),
        poor * (found.marks < FULL_MARKS),
    )
    return replace(found.puzzle, remark=" ".join(filter(None, remarks)))

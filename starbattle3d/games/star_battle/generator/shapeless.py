"""Makes shapeless puzzles, which have no regions: their clues are blocked cells.

Every cell but the stars starts blocked, and cells are freed while the puzzle can still be solved.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import cycle
from random import Random

from starbattle3d.board.symmetry import Symmetry, symmetries_named
from starbattle3d.builders import build
from starbattle3d.errors import OutOfTimeError
from starbattle3d.games.star_battle.generator.regions.symmetric_layout import NoSymmetryError
from starbattle3d.games.star_battle.generator.scoring.fast_deduction import FastDeducer
from starbattle3d.games.star_battle.generator.scoring.quality import (
    FULL_MARKS,
    Rated,
    marks_for,
    most_score,
    rated,
)
from starbattle3d.games.star_battle.generator.stars.constellations import (
    Start,
    random_constellations,
    with_symmetry,
)
from starbattle3d.games.star_battle.puzzle import StarBattle
from starbattle3d.solving import Level, Position, Search, grade
from starbattle3d.support.bits import lowest, mask_of, members
from starbattle3d.support.budget import Budget

# The search is steered by counts, never by the clock, so that a seed gives one puzzle.
_TRIES_BEFORE_SETTLING = 12
_SWAPS_A_CELL = {"easy": 0, "medium": 1, "hard": 3, "expert": 3}
_MOST_BLOCKS_A_SWAP = 2
# Medium steps are rare without regions, and are met most where the blocked cells are spread evenly.
_SPARE_CELLS_A_LINE = {"easy": 2, "medium": 6, "hard": 2, "expert": 2}


def shapeless_puzzles(
    blank: StarBattle, starts: Iterator[Start], level: Level, random: Random, budget: Budget
) -> Iterator[StarBattle]:
    """Yield puzzles of other levels as they are met, and then one of the level wanted.

    The cells that are blocked in `blank` stay blocked. A poor solve is held back for a while.
    """
    best: Rated | None = None
    try:
        for tries, start in enumerate(starts, 1):
            for found in Blocker(blank, start, level, random, budget).puzzles():
                if found.puzzle.difficulty != level:
                    yield replace(found.puzzle, remark=start.remark)
                elif best is None or found.marks > best.marks:
                    best = found._replace(puzzle=_with_remarks(found, start.remark))
                    if best.marks == FULL_MARKS:
                        break
            if best and (best.marks == FULL_MARKS or tries >= _TRIES_BEFORE_SETTLING):
                yield best.puzzle
    except OutOfTimeError:
        if best is None or budget.cancelled:
            raise
        yield best.puzzle


def shapeless_starts(
    blank: StarBattle, wanted: str | Symmetry, random: Random, budget: Budget
) -> Iterator[Start]:
    """Return constellations for one symmetry, or in turn for each of a name that admits one."""
    sources = []
    for symmetry in symmetries_named(blank.board, wanted) if isinstance(wanted, str) else [wanted]:
        model = with_symmetry(blank.model(), symmetry)
        source = random_constellations(blank.board, blank.line_units, random, budget, model)
        if next(source, None) is not None:
            sources.append(map(partial(Start, symmetry=symmetry), source))
    if not sources:
        raise NoSymmetryError(
            "its one solution would have to be symmetric too, and no constellation is"
        )
    return map(next, cycle(sources))


def with_blocked(puzzle: StarBattle, cells: int) -> StarBattle:
    """Return the puzzle with these cells blocked as well."""
    board = puzzle.board
    blocked = (*board.recipe.blocked, *(board.origins[cell] for cell in members(cells)))
    return replace(puzzle, board=build(replace(board.recipe, blocked=blocked)))


def _with_remarks(found: Rated, remark: str) -> StarBattle:
    poor = "No puzzle was found that needs hard steps twice, and after the start of its solve."
    return replace(found.puzzle, remark=f"{remark} {poor * (found.marks < FULL_MARKS)}".strip())


class Blocker:
    """Chooses the blocked cells that leave one constellation as the only solution."""

    def __init__(
        self, blank: StarBattle, start: Start, level: Level, random: Random, budget: Budget
    ) -> None:
        self._blank, self._level, self._random, self._budget = blank, level, random, budget
        self._free = mask_of(blank.board.free_cells)
        # Nothing could force a star that only "at most" lines pass through.
        wanted = mask_of(cell for line in blank.line_units if line.least for cell in line.cells)
        self._stars = start.stars & wanted
        symmetry = start.symmetry or Symmetry("none", tuple(range(len(blank.board))))
        self._orbits = [mask_of(symmetry.orbit(cell)) for cell in range(len(blank.board))]
        self._quick = FastDeducer(blank.board, blank.line_units, 1, medium=level != "easy")
        self._easier = FastDeducer(blank.board, blank.line_units, 1, level in ("hard", "expert"))

    def puzzles(self) -> Iterator[Rated]:
        """Yield a puzzle that the quick rules finish, and then ever better ones of the level."""
        blocked = self.thinned()
        if found := self._rated(blocked):
            yield found
            yield from filter(None, map(self._rated, self._with_level_raised(blocked)))

    def _rated(self, blocked: int) -> Rated | None:
        return rated(with_blocked(self._blank, blocked), self._level, self._budget)

    def _shuffled_orbits(self, cells: int) -> list[int]:
        orbits = [self._orbits[c] for c in members(cells) if lowest(self._orbits[c]) == c]
        self._random.shuffle(orbits)
        return orbits

    def thinned(self) -> int:
        """Return cells to block, of which the quick rules can do without none."""
        blocked = self._free & ~self._stars
        # Each line gets a few spare cells first, so that none gives its stars away.
        lines = self._blank.unit_masks
        first = [
            self._orbits[self._random.choice(cells)]
            for _ in range(_SPARE_CELLS_A_LINE[self._level])
            for line in lines
            if (cells := members(line & blocked))
        ]
        for orbit in dict.fromkeys(first + self._shuffled_orbits(blocked)):
            self._budget.check()
            if not self._quick.solve([], blocked ^ orbit).open:
                blocked ^= orbit
        return blocked

    def _with_level_raised(self, blocked: int) -> Iterator[int]:
        """Free and move blocked cells, and yield them whenever the solve earns more marks."""
        ladder, marks = self._blank.ladder().human(), 0
        limit = most_score(self._blank.board)
        with Search(self._blank.model(), budget=self._budget) as other_answers:
            other_answers.exclude(self._stars)
            for _ in range(_SWAPS_A_CELL[self._level] * len(self._blank.board)):
                if not blocked:
                    return
                if (tried := self._swapped(blocked, other_answers)) is None:
                    continue
                open_, stars, *_ = self._easier.solve([], tried)
                earned = 0
                if open_:
                    stuck = Position(stars, self._free & ~open_ & ~stars)
                    rest = grade(ladder, self._budget, self._level, stuck, limit)
                    if not rest.solved:
                        continue
                    earned = marks_for(rest.steps, self._level, self._free & ~tried, open_)
                # A swap may block more cells than it frees only if the solve gains by it.
                if (earned, -tried.bit_count()) >= (marks, -blocked.bit_count()):
                    if earned > marks or earned == FULL_MARKS:
                        yield tried
                    blocked, marks = tried, earned

    def _swapped(self, blocked: int, other_answers: Search) -> int | None:
        """Free one cell, and block others until the solution is unique again, if a few will do."""
        freed = self._orbits[self._random.choice(members(blocked))]
        blocked ^= freed
        for _ in range(_MOST_BLOCKS_A_SWAP + 1):
            other_answer = other_answers.find(self._budget, [~cell for cell in members(blocked)])
            if other_answer is None:
                return blocked
            if not (choices := members(other_answer & ~self._stars & ~freed)):
                break
            blocked |= self._orbits[self._random.choice(choices)]
        return None

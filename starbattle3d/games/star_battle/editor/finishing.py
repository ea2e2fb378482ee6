"""Completes or repairs a designer's regions into a unique puzzle, changing little."""

import contextlib
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from random import Random

from starbattle3d.errors import ImpossibleBoardError, OutOfTimeError
from starbattle3d.games.game import with_grade
from starbattle3d.games.star_battle.constraints import star_model
from starbattle3d.games.star_battle.feasibility import star_total
from starbattle3d.games.star_battle.generation.advice import require_feasible
from starbattle3d.games.star_battle.generation.annealing import anneal
from starbattle3d.games.star_battle.generation.constellations import find_pinned, scatter
from starbattle3d.games.star_battle.generation.fast_deduction import FastDeducer
from starbattle3d.games.star_battle.generation.layout import Layout, partition
from starbattle3d.games.star_battle.generation.region_sizes import ANY_SHAPE, GOOD_SHAPE, SizeRange
from starbattle3d.games.star_battle.generation.repair import find_rivals, repair
from starbattle3d.games.star_battle.puzzle import StarBattle
from starbattle3d.games.star_battle.units import Unit
from starbattle3d.solving import Search, decide
from starbattle3d.support.bits import mask_of, members
from starbattle3d.support.budget import Budget

_CANDIDATES = 6
_DRAWS = 30
_MOST_CELLS_TO_TRY = 250
_FAILURES_A_REGION = 10
_SECONDS_FOR_BETTER = 3.0
# A candidate that the techniques cannot solve costs as much as this many changed cells.
_COST_OF_GUESSWORK = 6


def finish(
    draft: StarBattle, locked: int, target: int, random: Random, budget: Budget
) -> StarBattle:
    """Returns a unique puzzle close to the draft. Regions with a locked cell are not changed."""
    require_feasible(draft.board, draft.line_stars, draft.region_stars, budget)
    if mended := _by_one_cell(draft, locked, budget):
        return mended
    finisher = _Finisher(draft, locked, target, random, budget)
    found = [next(finisher.candidates())]
    finisher.budget = Budget(_SECONDS_FOR_BETTER, within=budget)
    with contextlib.suppress(OutOfTimeError):
        for candidate in islice(finisher.candidates(), _CANDIDATES - 1 if found[0][0] else 0):
            found.append(candidate)
    return min(found, key=lambda candidate: candidate[0])[1]


def _by_one_cell(draft: StarBattle, locked: int, budget: Budget) -> StarBattle | None:
    """Returns the draft if it is full and unique, as it stands or with one cell moved."""
    board = draft.board
    owner = {cell: index for index, region in enumerate(draft.regions) for cell in region}
    if (
        draft.uncovered
        or draft.macros
        or len(owner) > _MOST_CELLS_TO_TRY
        or (
            star_total(board, draft.line_stars)
            not in (None, len(draft.regions) * draft.region_stars)
        )
    ):
        return None
    movable = [cell for cell in owner if not locked >> cell & 1]
    moves = {
        (c, owner[o])
        for c in movable
        for o in board.neighbours[c]
        if o in movable and owner[o] != owner[c]
    }
    for cell, target in [(-1, -1), *sorted(moves)]:
        regions = [
            tuple(c for c in own if c != cell) + (cell,) * (i == target)
            for i, own in enumerate(draft.regions)
        ]
        if all(len(board.pieces(region)) == 1 for region in regions):
            puzzle = replace(draft, regions=tuple(regions))
            if decide(puzzle.model(), budget).status == "unique":
                return puzzle
    return None


def changed_cells(draft: StarBattle, finished: StarBattle) -> list[int]:
    """Returns the drawn cells that are no longer in the same region as most of their old one."""
    masks = finished.unit_masks[len(finished.line_units) :]
    moved = 0
    for region in map(mask_of, draft.regions):
        moved |= region & ~max(masks, key=lambda mask: (mask & region).bit_count())
    return members(moved)


class _Finisher:
    def __init__(
        self, draft: StarBattle, locked: int, target: int, random: Random, budget: Budget
    ) -> None:
        self._draft, self._target, self._random, self.budget = draft, target, random, budget
        board = self._board = draft.board
        self._locked = [unit for unit in draft.region_units if mask_of(unit.cells) & locked]
        # Macro regions are divided again from scratch, and a split region keeps its largest piece.
        self._loose = [
            Unit(tuple(sorted(board.pieces(unit.cells), key=len)[-1]), unit.least, unit.most)
            for unit in draft.region_units
            if unit not in self._locked and unit.most == draft.region_stars
        ]
        self._drawn = mask_of(cell for region in draft.regions for cell in region)
        self._failures = 0
        taken = {cell for unit in self._locked for cell in unit.cells}
        self._pockets = board.pieces(set(board.free_cells) - taken)
        if self._stars(self._locked) is None:
            raise ImpossibleBoardError("the locked regions have no solution; unlock or change one")

    def candidates(self) -> Iterator[tuple[int, StarBattle]]:
        """Yields finished puzzles, each with its cost.

        The cost is the number of cells changed, plus a penalty if a person could not solve it.
        """
        while True:
            self.budget.check()
            layout = self._start()
            if layout is None or not self._repair(layout):
                self._failures += 1
                continue
            counts = ((region, (region & layout.stars).bit_count()) for region in layout.regions)
            macros = tuple((members(region)[0], count) for region, count in counts)
            puzzle = replace(self._draft, regions=layout.cell_lists(), macros=macros)
            graded = with_grade(puzzle, self.budget, most_score=600)
            cost = len(changed_cells(self._draft, puzzle)) + _COST_OF_GUESSWORK * (graded is None)
            yield cost, graded or puzzle

    def _repair(self, layout: Layout) -> bool:
        lines = self._draft.line_units
        if len(self._locked) == len(layout.regions) and find_rivals(layout, lines, self.budget, 1):
            raise ImpossibleBoardError("every region is locked, and there are several solutions")
        good = GOOD_SHAPE.sizes(len(self._board.free_cells), len(layout.regions))
        layout.sizes = SizeRange(1, max(good.largest, *map(int.bit_count, layout.regions)))
        if not find_rivals(layout, lines, self.budget, 1):
            return True
        # Annealing gives puzzles that a person can solve, but it needs every region to hold the
        # same number of stars.
        each = self._draft.region_stars
        if (
            all(unit.most == each for unit in self._locked)
            and (self._failures + 1) % _FAILURES_A_REGION
        ):
            deducer = FastDeducer(self._board, lines, each, medium=True)
            home = [region & self._drawn for region in layout.regions]
            return anneal(layout, deducer, self._random, self.budget, home)
        return repair(layout, lines, self._random, self.budget, spare=self._drawn)

    def _stars(self, regions: list[Unit]) -> int | None:
        """Finds a constellation that suits these regions, or returns None.

        Each pocket (a connected area outside the locked regions) gets at least a region's stars.
        """
        draft, random = self._draft, self._random
        total = star_total(self._board, draft.line_stars)
        if total is not None and sum(unit.least for unit in regions) > total:
            return None
        pockets = [Unit(tuple(cells), draft.region_stars, len(cells)) for cells in self._pockets]
        with Search(star_model(self._board, draft.line_units, regions + pockets)) as search:
            scatter(search, self._board, random)
            wanted = members(self._target) if self._failures < 10 * _FAILURES_A_REGION else []
            pinned = wanted + random.sample(
                self._board.free_cells, min(3, len(self._board.free_cells))
            )
            locked = mask_of(cell for unit in self._locked for cell in unit.cells)
            stars = None
            for _ in range(_DRAWS):
                if (found := find_pinned(search, pinned, self.budget)) is None:
                    break
                # Reshaping cannot remove a second solution that differs only in locked regions.
                search.exclude(stars := found)
                twin = search.find(self.budget, members(stars & ~locked)) if locked else None
                if twin is None:
                    break
                while twin is not None:
                    search.exclude(twin)
                    twin = search.find(self.budget, members(stars & ~locked))
            return stars

    def _start(self) -> Layout | None:
        """Makes a first layout from as many drawn regions as still allow a solution.

        It keeps fewer of them as the failures mount up.
        """
        random, board = self._random, self._board
        dropped = self._failures // _FAILURES_A_REGION % (len(self._loose) + 1)
        loose = random.sample(self._loose, len(self._loose))[dropped:]
        kept = self._locked + loose
        if (stars := self._stars(kept)) is None:
            kept, stars = list(self._locked), self._stars(self._locked)
            for unit in loose:
                if (with_it := self._stars([*kept, unit])) is not None:
                    kept, stars = [*kept, unit], with_it
        regions = [mask_of(unit.cells) for unit in kept]
        rest = self._draft.playable & ~sum(regions)
        fresh = partition(board, rest, (stars or 0) & rest, self._draft.region_stars, random)
        if stars is None or fresh is None:
            return None
        layout = Layout(board, stars, regions + fresh, ANY_SHAPE)
        layout.frozen = set(range(len(self._locked)))
        return layout if layout.absorb_strays(random) else None

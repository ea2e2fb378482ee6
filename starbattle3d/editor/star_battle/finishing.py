"""Completes or reshapes a designer's regions into a good puzzle of a level, changing little."""

import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from random import Random

from starbattle3d.editor.spec import Aim, Changes, Design, FaultyDesignError
from starbattle3d.editor.stalling import Nearest
from starbattle3d.editor.star_battle.locks import Locks
from starbattle3d.games.star_battle.feasibility import star_total
from starbattle3d.games.star_battle.generator.advice import require_feasible
from starbattle3d.games.star_battle.generator.regions.annealing import anneal
from starbattle3d.games.star_battle.generator.regions.count_solutions import Census
from starbattle3d.games.star_battle.generator.regions.layout import Move, RegionLayout
from starbattle3d.games.star_battle.generator.regions.repair import (
    find_other_solutions,
    other_solution_within,
)
from starbattle3d.games.star_battle.generator.regions.sizes import (
    ANY_SHAPE,
    GOOD_SHAPE,
    ShapeStandard,
    SizeRange,
)
from starbattle3d.games.star_battle.generator.regions.symmetric_layout import (
    SymmetricLayout,
    shared_out,
    turns_of,
    with_strays,
)
from starbattle3d.games.star_battle.generator.scoring.fast_deduction import FastDeducer
from starbattle3d.games.star_battle.generator.scoring.quality import FULL_MARKS, Rated, rated
from starbattle3d.games.star_battle.generator.scoring.raise_level import raise_level
from starbattle3d.games.star_battle.puzzle import StarBattle
from starbattle3d.games.star_battle.units import Unit
from starbattle3d.solving import LEVELS, Area, Level, decide
from starbattle3d.support.bits import mask_of, members
from starbattle3d.support.budget import Budget
from starbattle3d.support.wording import letters

# The search is steered by its failures, never by the clock, so that a seed gives one puzzle.
_SHAPES = (
    *(GOOD_SHAPE, GOOD_SHAPE, ShapeStandard(2, 0.25, 2.15), ShapeStandard(2, 0.25, 2.3)),
    *(ShapeStandard(2, 0.1, 2.5), ShapeStandard(1, 0, 3), ANY_SHAPE),
)
_MISSES_A_SHAPE = 10
_FAILURES_A_REGION = 3
_FAILURES_WITH_THE_TARGET = 20
# Counting solutions is slow, and pays only where the regions are large.
_MISSES_A_CENSUS, _MISSES_A_CENSUS_IF_DENSE = 2, 12
_CELLS_A_SPARSE_REGION = 12
# A layout with no more than this share of its cells left open is worth more than a fresh one.
_NEARLY_SOLVED, _MOST_ANNEALS = 0.45, 4
_WEIGHT_OF_A_BAD_START = 0.1
_WEIGHT_OF_A_WALK = 0.3
_WALKS_BEFORE_CHOOSING = 6
_MOST_SINGLE_MOVES = 80
# A search round a theme has stalled after every shape was allowed, and then after this many more
# failures for each free cell and each second of its budget.
_PATIENCE = 0.05
# The free regions get this much room above their mean size, if the standard would give less.
_ELBOW_ROOM = 1.15


def finishes(
    design: Design[StarBattle], aim: Aim, random: Random, budget: Budget
) -> Iterator[StarBattle]:
    draft = design.puzzle
    require_feasible(draft.board, draft.line_stars, draft.region_stars, budget)
    return _Finisher(replace(design, locked=_kept(design)), aim, random, budget).puzzles()


def _kept(design: Design[StarBattle]) -> int:
    """Return the locked cells, and those of each region that the setter had a hand in."""
    draft, kept = design.puzzle, design.locked
    for number, cells in _plain_regions(draft).items():
        if mask_of(cells) & ~design.filled and not mask_of(cells) & design.locked:
            if len(draft.board.pieces(cells)) > 1:
                name = f"region {letters(number)}"
                raise FaultyDesignError(f"{name} is in pieces", (Area(cells, name=name),))
            kept |= mask_of(cells)
    return kept


def _plain_regions(draft: StarBattle) -> dict[int, tuple[int, ...]]:
    """Leave out the macro regions, which are there to be divided."""
    units = enumerate(draft.region_units)
    return {number: unit.cells for number, unit in units if unit.most == draft.region_stars}


def changes(draft: StarBattle, finished: StarBattle) -> Changes:
    """A drawn cell is altered if it is no longer in the same region as most of its old one."""
    masks, moved = list(map(mask_of, finished.regions)), 0
    for region, home in zip(map(mask_of, draft.regions), _carriers(draft, masks), strict=True):
        moved |= region & ~masks[home]
    plain = _plain_regions(draft).values()
    drawn = sum(map(mask_of, {*plain, *({*draft.regions} & {*finished.regions})}))
    return Changes(members(moved & drawn), members(sum(masks) & ~drawn))


def _carriers(draft: StarBattle, masks: list[int]) -> list[int]:
    """Return, for each drawn region, the new region that has most of it."""
    return [
        max(range(len(masks)), key=lambda index: (masks[index] & region).bit_count())
        for region in map(mask_of, draft.regions)
    ]


class _Finisher:
    def __init__(self, design: Design[StarBattle], aim: Aim, random: Random, budget: Budget):
        draft = self._draft = design.puzzle
        self._target, self._aim, self._random, self._budget = design.target, aim, random, budget
        self._locks = Locks(draft, design.locked, aim.symmetry, budget)
        self._blank, self._board = self._locks.as_puzzle(), draft.board
        self._turns = turns_of(aim.symmetry, len(draft.board))
        self._loose = self._loose_regions()
        self._count_solutions = Census(draft.line_units, len(draft.board), random, budget)
        self._nearest = Nearest(aim.level)
        self._failures = 0.0
        self._misses = 0.0
        """Tries that gave no unique layout at all. Only these loosen the shape."""

    def puzzles(self) -> Iterator[StarBattle]:
        """The draft and its nearest variants come first. A poor solve is held back for a while."""
        level, walks = self._aim.level, 0
        best: Rated | None = None
        for found in self._candidates():
            if found is None:
                walks += best is not None
            elif level in (None, found.puzzle.difficulty):
                best = found if best is None or found.marks > best.marks else best
            else:
                self._nearest.meet(puzzle := self._remarked(found))
                yield puzzle
            good_enough = level is None or self._aim.near or walks >= _WALKS_BEFORE_CHOOSING
            if best and (best.marks == FULL_MARKS or good_enough):
                yield self._remarked(best)
                best, walks, self._failures = None, 0, min(self._failures, _FAILURES_A_REGION)
        if self._nearest.puzzle and not self._aim.near:
            reason = f"the regions that are kept leave no room to make it {level}"
            raise self._nearest.missed(reason, time_may_help=False)

    def _candidates(self) -> Iterator[Rated | None]:
        """None marks the end of each try that gave a puzzle."""
        yield from self._by_one_cell()
        for tries in count():
            self._budget.check()
            self._require_hope(tries)
            layout = self._start()
            if layout is None:
                self._failures += _WEIGHT_OF_A_BAD_START
                self._misses += _WEIGHT_OF_A_BAD_START / 2
                continue
            if found := self._rated(layout):
                # A draft that stands as it was drawn needs no better solve to count as finished.
                as_drawn = found.puzzle.identity == self._draft.identity
                yield found._replace(marks=FULL_MARKS) if as_drawn else found
            if len(layout.frozen) == len(layout.regions) and self._is_forced:
                if found := found or rated(self._puzzle(layout), "expert", self._budget):
                    yield found._replace(marks=FULL_MARKS)
                    return
                raise FaultyDesignError(
                    "the regions that are kept leave nothing to change, and the techniques cannot "
                    "finish the puzzle that they make"
                )
            if not tries and not self._draft.uncovered:
                yield from self._by_one_move(layout)
            self._failures += _WEIGHT_OF_A_WALK if found else 1
            yield from self._reshaped(layout, found)

    def _require_hope(self, tries: int) -> None:
        """Raise if the theme gives the puzzle away, or if the search round it has stalled."""
        if not self._locks.cells:
            return
        rank = LEVELS.index(self._aim.level or "easy")
        is_due = rank and tries == _FAILURES_A_REGION and self._nearest.puzzle
        if is_due and (given_away := rated(self._blank, LEVELS[rank - 1], self._budget)):
            level = given_away.puzzle.difficulty
            reason = f"{level} steps solve the puzzle from the regions that are kept alone"
            raise self._nearest.missed(reason, time_may_help=False)
        free = (self._draft.playable & ~self._locks.cells).bit_count()
        patience = len(_SHAPES) * _MISSES_A_SHAPE + _PATIENCE * free * self._budget.seconds
        if self._failures > patience:
            raise self._nearest.stalled()

    def _by_one_cell(self) -> Iterator[Rated]:
        """Mend a whole draft that has a region in pieces, or no solution, by moving one cell.

        No layout stands for such a draft, so no walk could start from it.
        """
        draft, board = self._draft, self._board
        if draft.uncovered or draft.macros or self._aim.symmetry or not self._aim.near:
            return
        masks = list(map(mask_of, draft.regions))
        split = {i for i, cells in enumerate(draft.regions) if len(board.pieces(cells)) > 1}
        if not masks or (not split and decide(draft.model(), self._budget).solutions):
            return
        owner = {cell: i for i, cells in enumerate(draft.regions) for cell in cells}
        free = {cell: i for cell, i in owner.items() if not self._locks.cells >> cell & 1}
        moves = {(c, free[n]) for c in free for n in board.neighbours[c] if n in free}
        for cell, target in sorted(moves):
            self._budget.check()
            pair = {free[cell], target}
            if len(pair) == 1 or not split <= pair:
                continue
            regions = tuple(tuple(members(m ^ (i in pair) << cell)) for i, m in enumerate(masks))
            if all(len(board.pieces(regions[i])) == 1 for i in pair):
                puzzle = replace(draft, regions=regions)
                unique = decide(puzzle.model(), self._budget).status == "unique"
                if unique and (found := rated(puzzle, self._aim.level or "expert", self._budget)):
                    yield found

    def _by_one_move(self, layout: RegionLayout) -> Iterator[Rated]:
        moves = [move for cell in self._board.free_cells for move in layout.moves_of(cell)]
        self._random.shuffle(moves)
        moves.sort(key=lambda move: move.cells.bit_count())
        for move in moves[:_MOST_SINGLE_MOVES]:
            layout.apply(move)
            found = self._rated(layout)
            layout.undo(move)
            if found:
                yield found

    def _reshaped(self, layout: RegionLayout, found: Rated | None) -> Iterator[Rated | None]:
        level, random, budget = self._aim.level, self._random, self._budget
        home = self._home(layout)
        if not (found or (self._make_unique(layout, home) and (found := self._rated(layout)))):
            self._misses += 1
            return
        self._misses -= self._misses % _MISSES_A_SHAPE
        if level and LEVELS.index(found.puzzle.difficulty or level) < LEVELS.index(level):
            yield found
            regions = None
            for harder in raise_level(self._blank, layout, level, random, budget):
                if harder.puzzle.difficulty == level:
                    found, regions = harder, list(layout.regions)
                    if harder.marks == FULL_MARKS or self._aim.near:
                        break
            if regions is None:
                return
            layout = self._layout(layout.stars, regions, layout.frozen)
        yield self._pulled_home(layout, home, found)
        yield None

    def _make_unique(self, layout: RegionLayout, home: list[int]) -> bool:
        lines, symmetry = self._draft.line_units, self._aim.symmetry
        cells = len(self._board.free_cells)
        sparse = cells >= _CELLS_A_SPARSE_REGION * len(layout.regions)
        period = _MISSES_A_CENSUS if sparse else _MISSES_A_CENSUS_IF_DENSE
        stalled = int(self._misses + 1) % period == 0 and not (symmetry or self._wanted)
        if stalled and not self._count_solutions.make_unique(layout):
            return False
        if stalled and self._rated(layout):
            return True

        def other_solutions() -> list[int]:
            if not symmetry:
                open_ = deducer.solve(layout.regions).open
                return other_solution_within(layout, lines, open_, self._budget)
            return find_other_solutions(layout, lines, self._budget, 1, symmetry=symmetry)

        deducer = FastDeducer.of(self._blank, layout, medium=self._aim.level != "easy")
        others = None if self._wanted else other_solutions
        for _ in range(_MOST_ANNEALS):
            if anneal(layout, deducer, self._random, self._budget, home, others):
                return True
            # The level's own techniques may finish what the quick deductions cannot.
            if self._rated(layout):
                return True
            if deducer.solve(layout.regions).open.bit_count() > _NEARLY_SOLVED * cells:
                break
        return False

    def _pulled_home(self, layout: RegionLayout, home: list[int], found: Rated) -> Rated:
        """Give cells back to the regions that they were drawn in, where nothing is lost by it."""

        def homeward(move: Move) -> bool:
            gained, lost = (move.cells & home[region] for region in (move.target, move.source))
            return gained.bit_count() > lost.bit_count()

        for cell in members(sum(home)) * 2:
            for move in filter(homeward, list(layout.moves_of(cell))):
                layout.apply(move)
                tried = self._rated(layout)
                level = found.puzzle.difficulty
                marks = 0 if self._aim.near else found.marks
                if tried and tried.puzzle.difficulty == level and tried.marks >= marks:
                    found = tried
                    break
                layout.undo(move)
        return found

    def _home(self, layout: RegionLayout) -> list[int]:
        """Return, for each region of the layout, the drawn cells that it should keep."""
        home = [0] * len(layout.regions)
        for cells, carrier in zip(
            self._draft.regions, _carriers(self._draft, layout.regions), strict=True
        ):
            home[carrier] |= mask_of(cells) * (carrier not in layout.frozen)
        return home

    def _rated(self, layout: RegionLayout) -> Rated | None:
        """It is None unless the layout is unique, and no harder than the aim."""
        if find_other_solutions(layout, self._draft.line_units, self._budget, 1, loose=False):
            return None
        up_to: Level = self._aim.level or "expert"
        return rated(self._puzzle(layout), up_to, self._budget)

    def _puzzle(self, layout: RegionLayout) -> StarBattle:
        return replace(self._blank, regions=layout.cell_lists())

    @property
    def _is_forced(self) -> bool:
        """Whether a layout with a region in each pocket is the only one that there can be."""
        draft = self._draft
        return not self._locks.pockets or star_total(draft.board, draft.line_stars) is not None

    def _remarked(self, found: Rated) -> StarBattle:
        puzzle = found.puzzle
        good = GOOD_SHAPE.sizes(len(self._board.free_cells), len(puzzle.regions))
        sizes = [len(cells) for cells in puzzle.regions if not mask_of(cells) & self._locks.cells]
        remarks = []
        if sizes and not good.allows(sizes):
            remarks.append(
                f"The other regions have {min(sizes)} to {max(sizes)} cells, since none was found "
                f"with {good.smallest} to {good.largest} beside yours."
            )
        if found.marks < FULL_MARKS and self._aim.level == puzzle.difficulty:
            remarks.append(f"It needs {puzzle.difficulty} steps only once, or only at the start.")
        return replace(puzzle, remark=" ".join(remarks), colours=self._draft.colours)

    @property
    def _wanted(self) -> int:
        return self._target if self._failures < _FAILURES_WITH_THE_TARGET else 0

    def _loose_regions(self) -> list[list[Unit]]:
        """Return the drawn regions that may be kept, each with its images.

        Macro regions are divided again from scratch, and a split region keeps its largest piece.
        """
        taken, found = self._locks.cells, []
        for unit in self._draft.region_units:
            largest = max(self._board.pieces(unit.cells), key=len)
            images = self._locks.images_of(unit._replace(cells=tuple(sorted(largest))))
            cells = [cell for image in images for cell in image.cells]
            apart = not mask_of(cells) & taken and len({*cells}) == len(cells)
            if apart and unit.most == self._draft.region_stars:
                taken |= mask_of(cells)
                found.append(images)
        return found

    def _start(self) -> RegionLayout | None:
        """Make a first layout from as many drawn regions as still allow a solution.

        It keeps fewer of them as the failures mount up.
        """
        random, locks, board = self._random, self._locks, self._board
        dropped = int(self._failures / _FAILURES_A_REGION) % (len(self._loose) + 1)
        loose = random.sample(self._loose, len(self._loose))[dropped:]
        kept = locks.regions + [unit for images in loose for unit in images]
        if (stars := locks.stars(kept, self._wanted, random, self._budget)) is None:
            kept, stars = (
                locks.regions,
                locks.stars(locks.regions, self._wanted, random, self._budget),
            )
            for images in loose:
                if found := locks.stars(kept + images, self._wanted, random, self._budget):
                    kept, stars = kept + images, found
        regions = [mask_of(unit.cells) for unit in kept]
        rest, each = self._draft.playable & ~sum(regions), self._draft.region_stars
        fresh = shared_out(board, rest, (stars or 0) & rest, each, self._turns, random)
        if stars is None or fresh is None:
            return None
        locked, free = len(locks.regions), self._draft.playable & ~locks.cells
        grown = with_strays(board, free, regions[locked:] + fresh, self._turns, random)
        if grown is None:
            return None
        regions[locked:] = grown
        # A region that fills a pocket is as fixed as a locked one.
        pockets = set(map(mask_of, locks.pockets))
        frozen = {i for i, region in enumerate(regions) if i < locked or region in pockets}
        layout = self._layout(stars, regions, frozen)
        return layout if layout.even_out(random) else None

    def _layout(self, stars: int, regions: list[int], frozen: set[int]) -> RegionLayout:
        board = self._board
        layout = (
            SymmetricLayout(board, stars, regions, ANY_SHAPE, self._turns)
            if self._aim.symmetry
            else RegionLayout(board, stars, regions, ANY_SHAPE)
        )
        layout.frozen = frozen
        shape = _SHAPES[min(int(self._misses / _MISSES_A_SHAPE), len(_SHAPES) - 1)]
        smallest, largest = shape.sizes(len(board.free_cells), len(regions))
        if sizes := layout.free_sizes():
            mean = sum(sizes) / len(sizes)
            layout.sizes = SizeRange(
                min(smallest, int(mean)), max(largest, math.ceil(_ELBOW_ROOM * mean))
            )
        return layout

"""Backward design. Tiny regions, the crystals, pin a constellation down and then grow.

The cells in no crystal are the open territory, which is the last region of a layout.
"""

from collections.abc import Callable, Iterator, Sequence
from random import Random

from starbattle3d.board import Board
from starbattle3d.games.star_battle.generator.regions.layout import Move, RegionLayout
from starbattle3d.games.star_battle.generator.regions.repair import find_other_solutions
from starbattle3d.games.star_battle.generator.regions.sizes import (
    ANY_SHAPE,
    GOOD_SHAPE,
    ShapeStandard,
)
from starbattle3d.games.star_battle.units import Unit
from starbattle3d.support.bits import members
from starbattle3d.support.budget import Budget, checkpoint, paced

Safe = Callable[[RegionLayout], bool]


def uniqueness(lines: Sequence[Unit], budget: Budget) -> Safe:
    return lambda layout: not find_other_solutions(layout, lines, budget, 1)


def seed_crystals(
    board: Board, stars: int, stars_each: int, random: Random, shape: ShapeStandard = ANY_SHAPE
) -> RegionLayout | None:
    """Share the whole board out, then let one region take every cell that the others can spare."""
    layout = RegionLayout.grow(
        board, stars, stars_each, random, shape._replace(most_share=ANY_SHAPE.most_share)
    )
    territory = len(layout.regions) - 1 if layout else 0
    shrinking = layout is not None
    while layout and shrinking:
        shrinking = False
        for cell in paced(random.sample(board.free_cells, len(board.free_cells))):
            for move in layout.moves_of(cell):
                if move.target == territory:
                    layout.apply(move)
                    shrinking = True
                    break
    return layout


def growths(
    layout: RegionLayout, crystal: int, safe: Safe, random: Random | None = None
) -> Iterator[int]:
    """The cells of open territory that the crystal can take, one of them at a time."""
    territory = len(layout.regions) - 1
    board, open_ = layout.board, layout.regions[territory]
    beside = {
        other for cell in members(layout.regions[crystal]) for other in board.neighbours[cell]
    }
    cells = sorted(cell for cell in beside if (open_ & ~layout.stars) >> cell & 1)
    pieces = len(board.pieces(members(open_)))
    for cell in random.sample(cells, len(cells)) if random else cells:
        checkpoint()
        if len(board.pieces(members(open_ ^ 1 << cell))) <= pieces:
            move = Move(1 << cell, territory, crystal)
            layout.apply(move)
            stays = safe(layout)
            layout.undo(move)
            if stays:
                yield cell


def grow_once(
    layout: RegionLayout, crystals: Sequence[int], safe: Safe, random: Random
) -> list[int]:
    """Each crystal takes a cell while the territory is above the mean. Returns those that did."""
    territory, grew = len(layout.regions) - 1, []
    ordinary = len(layout.board.free_cells) / len(layout.regions)
    for crystal in sorted(crystals, key=lambda index: layout.regions[index].bit_count()):
        if layout.regions[territory].bit_count() <= ordinary:
            break
        if layout.regions[crystal].bit_count() + 1 > GOOD_SHAPE.most_share * ordinary:
            continue
        if (cell := next(growths(layout, crystal, safe, random), None)) is not None:
            layout.apply(Move(1 << cell, territory, crystal))
            grew.append(crystal)
    return grew


def grow_to_the_end(
    layout: RegionLayout, crystals: Sequence[int], safe: Safe, random: Random, budget: Budget
) -> None:
    while grow_once(layout, crystals, safe, random):
        budget.check()

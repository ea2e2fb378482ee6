"""Star Battle's rules for the exact solver."""

from collections.abc import Sequence

from starbattle3d.board import Board
from starbattle3d.games.star_battle.analysis.clumps import (
    band_clumps,
    side_by_side,
    split_into_clumps,
)
from starbattle3d.games.star_battle.units import Unit
from starbattle3d.solving import Model
from starbattle3d.support.budget import paced


def star_model(board: Board, lines: Sequence[Unit], regions: Sequence[Unit] = ()) -> Model:
    """Variable c is a star on cell c. `lines` has one unit for each line of the board."""
    units = [*lines, *regions]
    counted = {cell for unit in units if unit.least == unit.most for cell in unit.cells}
    model = Model(len(board), may_nest=not counted.issuperset(board.free_cells))
    model.count(sorted(board.blocked), 0, 0)
    for around in board.vertex_cells:
        model.count(around, 0, 1)
    for unit in units:
        model.count(*unit)
    model.shortcuts = lambda model: _count_clumps(model, board, lines, regions)
    return model


def _count_clumps(
    model: Model, board: Board, lines: Sequence[Unit], regions: Sequence[Unit]
) -> None:
    """Say each count again over clumps. By itself the solver cannot see how tight the room is."""
    variables: dict[frozenset[int], int] = {}

    def count(clumps: list[list[int]], least: int, most: int) -> None:
        for clump in clumps:
            if frozenset(clump) not in variables:
                variables[frozenset(clump)] = model.either(clump)
        model.count([variables[frozenset(clump)] for clump in clumps], least, most)

    for region in paced(regions):
        count(split_into_clumps(board, region.cells), region.least, region.most)
    for (i, j), clumps in zip(paced(side_by_side(board)), band_clumps(board), strict=True):
        count(clumps, lines[i].least + lines[j].least, lines[i].most + lines[j].most)

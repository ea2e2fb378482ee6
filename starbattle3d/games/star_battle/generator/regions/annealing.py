"""Reshapes regions until the fast deductions finish the puzzle, which also proves it unique."""

import math
from collections.abc import Callable, Sequence
from random import Random

from starbattle3d.games.star_battle.generator.regions.layout import RegionLayout
from starbattle3d.games.star_battle.generator.scoring.fast_deduction import Deduced, FastDeducer
from starbattle3d.support.bits import members
from starbattle3d.support.budget import Budget

_TEMPERATURE = 0.8
# A round is a run of moves that get no nearer. The search ends after so many rounds in a row.
_MOVES_A_CELL_IN_A_ROUND = 0.2
_IDLE_ROUNDS = 20
# The share of moves that try to shrink one of the two tightest regions.
_AIMED = 0.5
_COST_OF_LEAVING_HOME = 1.0


def anneal(
    layout: RegionLayout,
    deducer: FastDeducer,
    random: Random,
    budget: Budget,
    home: Sequence[int] = (),
    other_solutions: Callable[[], list[int]] | None = None,
) -> bool:
    """It returns False if it goes too long without getting nearer. Cells resist leaving `home`.

    No move can shift a star of the layout's solution, and that is often what blocks the way. Given
    `other_solutions`, each idle round ends by taking another solution as the layout's own.
    """
    progress = deducer.solve(layout.regions)
    best = cost = _cost(layout, progress, home)
    cells = layout.board.free_cells
    round_moves, idle = math.ceil(_MOVES_A_CELL_IN_A_ROUND * len(cells)), 0
    tight: list[int] = []
    while progress.open and idle < _IDLE_ROUNDS * round_moves:
        budget.check()
        idle += 1
        if other_solutions and idle % round_moves == 0:
            layout.stars = next(iter(other_solutions()), layout.stars)
        if not tight:
            parts = sorted(
                (r & progress.open for r in layout.regions if r & progress.open), key=int.bit_count
            )
            tight = members(sum(parts[:2]))
        move = layout.random_move(random, tight) if random.random() < _AIMED else None
        move = move or layout.random_move(random, cells)
        if move is None:
            continue
        layout.apply(move)
        tried = deducer.after(move, layout.regions, progress)
        new_cost = _cost(layout, tried, home)
        if new_cost <= cost or random.random() < math.exp((cost - new_cost) / _TEMPERATURE):
            progress, cost, tight = tried, new_cost, []
            if cost < best:
                best, idle = cost, 0
        else:
            layout.undo(move)
    return not progress.open


def _cost(layout: RegionLayout, progress: Deduced, home: Sequence[int]) -> float:
    """Each open cell costs 1, and more in the two tightest regions, where a way in will come."""
    open_ = progress.open
    sizes = sorted([size for region in layout.regions if (size := (region & open_).bit_count())])
    away = sum((cells & ~now).bit_count() for cells, now in zip(home, layout.regions, strict=False))
    return open_.bit_count() + 0.5 * sum(sizes[:2]) + _COST_OF_LEAVING_HOME * away

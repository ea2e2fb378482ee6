"""Gives each line a number of its own, for boards on which no one number fits every line."""

from dataclasses import replace
from random import Random

from starbattle3d.board import Board
from starbattle3d.board.symmetry import Symmetry
from starbattle3d.builders import build
from starbattle3d.support.bits import mask_of
from starbattle3d.support.budget import paced

_SCATTERINGS = 6


def with_numbers(board: Board, stars: int) -> Board:
    """Return the board on which each line asks for the stars of this constellation that it has."""
    lines = tuple(
        replace(
            line,
            cells=tuple(board.origins[cell] for cell in line.cells),
            at_most=False,
            stars=(mask_of(line.cells) & stars).bit_count(),
        )
        for line in board.lines
    )
    return build(replace(board.recipe, lines=lines))


def crowded_stars(board: Board, each: int, symmetry: Symmetry | None, random: Random) -> int:
    """Scatter as many stars as will fit and can be shared out `each` to a region.

    The fullest of several scatterings is kept, since dense stars make the best puzzles.
    """
    return max(
        (_scattered(board, each, symmetry, random) for _ in range(_SCATTERINGS)), key=int.bit_count
    )


def _scattered(board: Board, each: int, symmetry: Symmetry | None, random: Random) -> int:
    stars = shareable = 0
    closed = set(board.blocked)
    for cell in paced(random.sample(board.free_cells, len(board.free_cells))):
        orbit = symmetry.orbit(cell) if symmetry else [cell]
        near = {other for own in orbit for other in board.touching[own]}
        if closed.isdisjoint(orbit) and near.isdisjoint(orbit):
            stars |= mask_of(orbit)
            closed.update(near, orbit)
            shareable = shareable if stars.bit_count() % each else stars
    return shareable

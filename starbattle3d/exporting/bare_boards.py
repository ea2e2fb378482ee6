"""Lets puzzles that differ only in blocked cells and line numbers share the work on their board."""

from dataclasses import replace
from functools import lru_cache

from starbattle3d.board import Board, Line
from starbattle3d.board.board import Recipe


@lru_cache(maxsize=8)
def bare(board: Board) -> Board:
    """Return the board without what one puzzle adds to it."""
    return replace(
        board,
        lines=tuple(Line(line.cells, course=line.course) for line in board.lines),
        blocked=frozenset(),
        recipe=Recipe(board.recipe.builder, removed=board.recipe.removed),
    )

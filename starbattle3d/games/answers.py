"""Tells whether two puzzles on a board have the same answer, up to the board's symmetries."""

from dataclasses import replace
from functools import lru_cache

from starbattle3d.board import Board, Recipe
from starbattle3d.board.symmetry import automorphisms
from starbattle3d.games.puzzle import Puzzle
from starbattle3d.support.bits import members


def answer_key(puzzle: Puzzle, solution: int) -> tuple[int, ...]:
    """Return a key that is equal for two answers if a symmetry of the board maps one on the other.

    `solution` is the mask of the spots that hold a piece. Given pieces count as part of it.
    """
    size = len(puzzle.board)
    pieces = [divmod(spot, size) for spot in members(solution | puzzle.scenery.given)]
    return min(
        tuple(sorted(piece * size + images[cell] for piece, cell in pieces))
        for images in _all_symmetries(_without_clues(puzzle.board))
    )


def _without_clues(board: Board) -> Board:
    """Blocked cells and the lines' numbers differ from puzzle to puzzle, and turn with it."""
    lines = tuple(replace(line, stars=None) for line in board.lines)
    return replace(board, lines=lines, blocked=frozenset(), recipe=Recipe("custom"))


@lru_cache(maxsize=8)
def _all_symmetries(board: Board) -> tuple[tuple[int, ...], ...]:
    # On a board in several parts the search finds nothing, not even the identity.
    return tuple(range(len(board))), *automorphisms(board)

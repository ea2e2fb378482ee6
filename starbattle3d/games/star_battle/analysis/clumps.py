"""A clump is a set of cells that all touch, so that it holds one star at most."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from starbattle3d.board import Board, Touching
from starbattle3d.support.budget import checkpoint, paced

_MANY_CELLS = 200


def split_into_clumps(board: Board, touching: Touching, cells: Iterable[int]) -> list[list[int]]:
    """Greedy, in the order given: each cell left takes the fullest of its vertices."""
    left = dict.fromkeys(cell for cell in cells if cell not in board.blocked)
    clumps = []
    if len(left) > _MANY_CELLS:
        checkpoint()
    for first in list(left):
        if first not in left:
            continue
        points = touching.contacts[first]
        clump = max(([c for c in touching.clumps[p] if c in left] for p in points), key=len)
        for cell in clump:
            del left[cell]
        clumps.append(clump)
    return clumps


@lru_cache(maxsize=16)
def side_by_side(board: Board) -> tuple[tuple[int, int], ...]:
    """The pairs of lines that share no cell and run beside each other for most of their length."""
    pairs = []
    for index, line in enumerate(paced(board.lines)):
        crossing = {other for cell in line.cells for other in board.lines_through[cell]}
        beside = Counter(
            other
            for cell in line.cells
            for other in {i for near in board.touching[cell] for i in board.lines_through[near]}
            if other > index and other not in crossing
        )
        pairs += [(index, other) for other in sorted(beside) if 2 * beside[other] > len(line.cells)]
    return tuple(pairs)


@lru_cache(maxsize=16)
def band_clumps(board: Board, touching: Touching) -> tuple[list[list[int]], ...]:
    """For each pair of `side_by_side`, its cells as clumps."""
    return tuple(
        split_into_clumps(board, touching, board.lines[one].cells + board.lines[other].cells)
        for one, other in paced(side_by_side(board))
    )

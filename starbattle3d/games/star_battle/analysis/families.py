"""Sets of lines that share no cell. On a grid they are the rows, and the columns."""

from functools import lru_cache

from starbattle3d.board import Board
from starbattle3d.games.star_battle.analysis.clumps import side_by_side
from starbattle3d.support.budget import checkpoint

_MOST_BANDS_A_FAMILY = 250


@lru_cache(maxsize=16)
def _beside(board: Board) -> list[list[int]]:
    beside: list[list[int]] = [[] for _ in board.lines]
    for one, other in side_by_side(board):
        beside[one].append(other)
        beside[other].append(one)
    return beside


@lru_cache(maxsize=16)
def families(board: Board) -> tuple[tuple[int, ...], ...]:
    """Every line is in one at least. Each grows sideways first, then takes what else fits."""
    found: list[tuple[int, ...]] = []
    placed: set[int] = set()
    for seed in range(len(board.lines)):
        if seed in placed:
            continue
        checkpoint()
        family: list[int] = []
        taken: set[int] = set()
        waiting = [*reversed(range(len(board.lines))), seed]
        while waiting:
            if taken.isdisjoint(board.lines[line := waiting.pop()].cells):
                family.append(line)
                taken.update(board.lines[line].cells)
                waiting += _beside(board)[line]
        found.append(tuple(sorted(family)))
        placed.update(family)
    return tuple(found)


@lru_cache(maxsize=16)
def bands(board: Board) -> tuple[tuple[int, ...], ...]:
    """Runs of a family's lines that lie side by side, narrowest first."""
    found: set[tuple[int, ...]] = set()
    for family in families(board):
        within = set(family)
        own: set[tuple[int, ...]] = set()
        width: set[tuple[int, ...]] = {(line,) for line in family}
        while width and len(own) < _MOST_BANDS_A_FAMILY:
            checkpoint()
            own |= width
            width = {
                tuple(sorted((*band, other)))
                for band in width
                for line in band
                for other in _beside(board)[line]
                if other in within and other not in band
            }
        found |= own
    return tuple(sorted(found, key=lambda band: (len(band), band)))

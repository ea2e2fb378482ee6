"""Finds out whether a board has the capacity for a Star Battle and, if it has not, why.

A constellation is a set of stars that fills every line, with no two stars touching.
"""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from starbattle3d.board import Board, Line
from starbattle3d.games.star_battle.analysis.clumps import (
    band_clumps,
    side_by_side,
    split_into_clumps,
)
from starbattle3d.games.star_battle.constraints import star_model
from starbattle3d.games.star_battle.units import line_units
from starbattle3d.solving import Search
from starbattle3d.support.budget import Budget, checkpoint, paced
from starbattle3d.support.wording import counted


def obstacle(board: Board, line_stars: int, region_stars: int | None, budget: Budget) -> str | None:
    """Return the reason why no puzzle fits on the board, or None if none is found.

    `region_stars` is None for a puzzle without regions.
    """
    if reason := plain_obstacle(board, line_stars, region_stars or 1):
        return reason
    with _constellations(board, line_stars, budget) as search:
        if (stars := search.find(budget)) is None:
            return "the lines cannot all be filled without two stars touching"
        search.exclude(stars)
        one_region = region_stars and star_total(board, line_stars) == region_stars
        if one_region and search.find(budget) is not None:
            return "there would be only one region, which cannot tell the constellations apart"
    return None


@lru_cache(maxsize=16)
def plain_obstacle(board: Board, line_stars: int, region_stars: int) -> str | None:
    """Return a reason why no puzzle fits that counting alone can find, or None."""
    if not board.free_cells:
        return "every cell is blocked"
    return _lacks_capacity(board, line_stars) or _miscounts(board, line_stars, region_stars)


def barren_cells(board: Board, line_stars: int, budget: Budget) -> list[int]:
    """Return the free cells that no constellation uses."""
    used = 0
    with _constellations(board, line_stars, budget) as search:
        for cell in board.free_cells:
            if not used >> cell & 1:
                used |= search.find(budget, [cell]) or 0
    return [cell for cell in board.free_cells if not used >> cell & 1]


@lru_cache(maxsize=16)
def star_total(board: Board, line_stars: int) -> int | None:
    """Return the number of stars in every constellation, or None if the lines do not fix it."""
    return next((wanted // depth for _, _, wanted, depth in _even_covers(board, line_stars)), None)


def _constellations(board: Board, line_stars: int, budget: Budget) -> Search:
    return Search(star_model(board, line_units(board, line_stars)), loose=True, budget=budget)


def _even_covers(board: Board, line_stars: int) -> list[tuple[str, int, int, int]]:
    """Find the kinds of line that pass through every free cell equally often.

    Each result is the kind, the number of such lines, their stars in all, and how many of them
    pass through a cell.
    """
    kinds = dict.fromkeys(line.kind for line in board.lines)
    groups = [(kind, [line for line in board.lines if line.kind == kind]) for kind in kinds]
    # Where cells span several rows, only the rows and columns together may cover evenly.
    even = _even_among(board, line_stars, groups)
    return even or _even_among(board, line_stars, [("line", board.lines)])


def _even_among(
    board: Board, line_stars: int, groups: Sequence[tuple[str, Sequence[Line]]]
) -> list[tuple[str, int, int, int]]:
    even = []
    for kind, lines in groups:
        cover = Counter(cell for line in lines for cell in line.cells)
        depths = {cover[cell] for cell in board.free_cells}
        if len(depths) == 1 and 0 not in depths and not any(line.at_most for line in lines):
            wanted = sum(line.star_range(line_stars)[1] for line in lines)
            even.append((kind, len(lines), wanted, depths.pop()))
    return even


def _lacks_capacity(board: Board, stars: int) -> str | None:
    checkpoint()
    units, touching = line_units(board, stars), board.vertex_touching
    for line, unit in zip(paced(board.lines), units, strict=True):
        if len(split_into_clumps(board, touching, line.cells)) < unit.least:
            return (
                f"a {line.kind} of {counted(len(set(line.cells) - board.blocked), 'cell')} "
                f"cannot hold {counted(unit.least, 'star')} apart"
            )
    for (i, j), clumps in zip(side_by_side(board), band_clumps(board, touching), strict=True):
        if len(clumps) < (needed := units[i].least + units[j].least):
            return f"two {board.lines[i].kind}s side by side cannot hold {needed} stars apart"
    return None


def _miscounts(board: Board, line_stars: int, region_stars: int) -> str | None:
    totals: dict[str, int] = {}
    for kind, count, wanted, depth in _even_covers(board, line_stars):
        if wanted % depth:
            return (
                f"its {count} {kind}s want {wanted} stars between them, but every star "
                f"counts in {depth} {kind}s, and {depth} does not divide {wanted}"
            )
        totals[kind] = wanted // depth
    if len(set(totals.values())) > 1:
        return " but ".join(f"the {k}s hold {counted(n, 'star')} in all" for k, n in totals.items())
    for total in totals.values():
        if total % region_stars:
            return f"its {counted(total, 'star')} cannot be shared out {region_stars} to a region"
    return None

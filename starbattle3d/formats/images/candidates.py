"""Lists the puzzles that a board may show, the likeliest first."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from starbattle3d.builders import build, grid_recipe
from starbattle3d.formats.images.cells import Cells, colour_groups
from starbattle3d.formats.images.reading import Array, Doubt
from starbattle3d.formats.images.regions import Division, divisions
from starbattle3d.formats.images.walls import Walls, possible_walls
from starbattle3d.formats.text.squares import grid_star_battle
from starbattle3d.games import Puzzle
from starbattle3d.games.akari import Akari
from starbattle3d.games.star_battle import StarBattle

_STARK = 30
"""Cells that differ this much in lightness from all others, on a plain board, are surely walls."""
_BLACK = 20
_MOST_DIVISIONS = 6
_SLIGHT_MISFIT, _MOST_MISFIT = 0.6, 6


class Candidate(NamedTuple):
    puzzle: Puzzle
    """A Star Battle has one star until the solver has found its number."""
    free: Array
    """Whether each cell can hold a piece."""
    doubts: tuple[Doubt, ...] = ()

    @property
    def has_regions(self) -> bool:
        return isinstance(self.puzzle, StarBattle) and not self.puzzle.shapeless


def candidates(cells: Cells) -> Iterator[Candidate]:
    walls = possible_walls(cells)
    plain = colour_groups(cells.colours, 14).max() < 3
    numbered = [w for w in walls if w.numbered]
    for some in numbered[:1]:
        yield from _akaris(cells, some)
    if numbered and len(numbered[0].numbers) > 2 and plain:
        return
    bare = [w for w in walls if not w.numbers and not w.doubts]
    if cells.width == cells.height:
        # Among colours, only black is blocked: the darkest of them is a region like any other.
        blocks = [w.mask for w in bare if plain or abs(cells.colours[w.mask]).max() < _BLACK]
        frees = [~mask for mask in blocks[:1] if mask.mean() < 0.3]
        stark = plain and any(w.contrast > _STARK for w in walls)
        if not stark and not any(like_an_answer(~free) for free in frees):
            frees.insert(0, np.ones(cells.count, bool))
        ways = [way for free in frees for way in divisions(cells, free)]
        ways = [way for way in ways if 2 < way.regions <= 2 * cells.height]
        yield from _star_battles(cells, ways)
        if ways and (not plain or any(way.misfit < _MOST_MISFIT for way in ways)):
            return
    if plain:
        for some in (bare or walls)[:1]:
            if cells.width == cells.height and bare:
                labels = [None if wall else "." for wall in some.mask]
                yield Candidate(grid_star_battle(cells.width, labels, 1), ~some.mask)
            if not numbered:
                yield from _akaris(cells, some)


def shows_regions(cells: Cells) -> bool:
    """Whether a grid of any shape is plainly divided into regions."""
    ways = divisions(cells, np.ones(cells.count, bool))
    return any(2 < way.regions <= cells.count / 3 and way.misfit < _MOST_MISFIT for way in ways)


def like_an_answer(cells: Array) -> bool:
    """Whether the cells of a square board lie apart, with as many in each row and column."""
    grid = cells.reshape(math.isqrt(len(cells)), -1).astype(int)
    counts = {*grid.sum(axis=0), *grid.sum(axis=1)}
    blocks = grid[1:, 1:] + grid[1:, :-1] + grid[:-1, 1:] + grid[:-1, :-1]
    return len(counts) == 1 and bool(blocks.max() == 1)


def _akaris(cells: Cells, walls: Walls) -> Iterator[Candidate]:
    board = build(grid_recipe(cells.width, cells.height))
    solid = tuple(np.flatnonzero(walls.mask).tolist())
    for numbers in walls.numberings():
        puzzle = Akari(board=board, walls=solid, numbers=tuple(numbers.items()))
        yield Candidate(puzzle, ~walls.mask, walls.doubts)


def _star_battles(cells: Cells, ways: list[Division]) -> Iterator[Candidate]:
    """Yields the divisions with a region for each row, or failing that the nearest one."""
    fitting = [w for w in ways if w.regions == cells.height and w.misfit < _MOST_MISFIT]
    nearest = sorted(ways, key=lambda w: w.misfit + abs(w.regions - cells.height))[:1]
    distinct: dict[tuple[int, ...], Division] = {}
    for way in sorted(fitting, key=lambda w: (bool(w.doubts), w.misfit)) or nearest:
        _, firsts, places = np.unique(way.labels, return_index=True, return_inverse=True)
        distinct.setdefault(tuple(firsts[places]), way)
    best = list(distinct.values())[:_MOST_DIVISIONS]
    if best and not best[0].doubts:
        # What is plain to see is not overruled for the sake of a better puzzle.
        best = [way for way in best if not way.doubts or way.misfit < _SLIGHT_MISFIT]
    for way in best:
        doubts = way.doubts
        if not doubts:
            # The colours may say one thing clearly and the borders another.
            rivals = [other for other in best if way is not best[0] or not other.doubts]
            doubts = tuple(d for other in rivals[:2] for d in _differences(cells, way, other))
        labels = [None if label < 0 else label for label in way.labels.tolist()]
        yield Candidate(grid_star_battle(cells.width, labels, 1), way.labels >= 0, doubts)


def _differences(cells: Cells, one: Division, other: Division) -> list[Doubt]:
    borders = [np.not_equal(*way.labels[cells.edges.T]) for way in (one, other)]
    return [Doubt("the border", tuple(e)) for e in cells.edges[borders[0] != borders[1]].tolist()]

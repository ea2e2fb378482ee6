"""Applies a recipe's edits to the board that its builder made."""

from dataclasses import dataclass, replace

import numpy as np

from starbattle3d.board.board import Board, Recipe
from starbattle3d.board.lines import Line, trace_lines
from starbattle3d.board.net import Net
from starbattle3d.board.surface import Surface
from starbattle3d.errors import InputError
from starbattle3d.limits import MAX_STARS
from starbattle3d.support.arrays import Floats, Ints

_TRACED = "A line leaves each cell by the side opposite its entry, and ends at an edge or a hole."
_DRAWN = "This puzzle's designer changed the lines: point at a cell to see them."


def edited(whole: Board, recipe: Recipe) -> Board:
    """Returns the board with the recipe's edits applied. The remaining cells keep their order."""
    whole.check_cells(recipe.blocked, "the list of blocked cells")
    whole.check_cells(recipe.removed, "the list of removed cells")
    if recipe.lines == "own" and not recipe.removed:
        return replace(whole, blocked=frozenset(recipe.blocked), recipe=recipe)
    kept = sorted(set(range(len(whole))).difference(recipe.removed))
    if not kept:
        raise InputError("a board needs at least one cell")
    number = {cell: index for index, cell in enumerate(kept)}
    ids: dict[int, int] = {}
    cells = tuple(tuple(ids.setdefault(v, len(ids)) for v in whole.cells[cell]) for cell in kept)
    sides = np.isin(whole.net.side_cell, kept)
    if recipe.lines == "traced":
        lines, rule = trace_lines(cells, "line"), _TRACED
    else:
        source = whole.lines if recipe.lines == "own" else recipe.lines
        lines = [_renumbered(whole, line, number) for line in source]
        rule = whole.line_rule if recipe.lines == "own" else _rule_for(lines, whole, number)
    return Board(
        cells,
        tuple(line for line in lines if line.cells),
        Net(np.cumsum([0, *map(len, cells)]), whole.net.corners[sides], whole.net.sweeps[sides]),
        _Part(whole.surface, np.array(kept)) if recipe.removed else whole.surface,
        rule,
        frozenset(number[cell] for cell in recipe.blocked if cell in number),
        recipe,
    )


def check_line(board: Board, line: Line) -> None:
    board.check_cells(line.cells, "a line")
    if not line.cells or len(set(line.cells)) < len(line.cells):
        raise InputError("a line has no cells, or the same cell twice")
    if not (1 <= line.share <= MAX_STARS and 0 <= (line.stars or 0) <= MAX_STARS):
        raise InputError(f"a line's number must be from 0 to {MAX_STARS:,}")


def _rule_for(lines: list[Line], whole: Board, number: dict[int, int]) -> str:
    """Keeps the builder's rule if the lines only have new numbers, or the shortest are gone."""
    paths = [line.cells for line in lines if line.cells]
    own = [cells for line in whole.lines if (cells := _renumbered(whole, line, number).cells)]
    if paths == own:
        return whole.line_rule
    least = min(map(len, paths), default=0)
    if paths == [cells for cells in own if len(cells) >= least]:
        return f"{whole.line_rule} Those with fewer than {least} cells do not count."
    return _DRAWN


def _renumbered(whole: Board, line: Line, number: dict[int, int]) -> Line:
    """Renumbers a line's cells and drops the removed ones, so the line continues across a hole."""
    check_line(whole, line)
    return replace(line, cells=tuple(number[cell] for cell in line.cells if cell in number))


@dataclass(frozen=True, eq=False)
class _Part(Surface):
    whole: Surface
    origins: Ints

    def __post_init__(self) -> None:
        for name in "flat", "see_through", "creased", "rolls", "disc", "lap", "home_direction":
            object.__setattr__(self, name, getattr(self.whole, name))

    @property
    def cuts(self) -> int:
        return self.whole.cuts

    def lift(self, cells: Ints, points: Floats) -> Floats:
        return self.whole.lift(self.origins[cells], points)

    def tangents(self, cells: Ints, points: Floats) -> Floats:
        return self.whole.tangents(self.origins[cells], points)

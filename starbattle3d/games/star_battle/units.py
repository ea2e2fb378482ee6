"""A unit is a line or a region: a set of cells that must hold some number of stars."""

from typing import NamedTuple

from starbattle3d.board import Board


class Unit(NamedTuple):
    cells: tuple[int, ...]
    least: int
    most: int


def line_units(board: Board, stars: int) -> tuple[Unit, ...]:
    return tuple(Unit(line.cells, *line.star_range(stars)) for line in board.lines)

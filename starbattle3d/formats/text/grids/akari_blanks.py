"""An Akari whose white cells are left blank, so that its edges cannot be seen."""

import re
from itertools import product

from starbattle3d.errors import InputError
from starbattle3d.formats.text.common import ReadOptions
from starbattle3d.formats.text.grids.akari_grids import Row, check_not_cut_off, is_number, puzzle_of
from starbattle3d.formats.text.grids.ambiguity import settled
from starbattle3d.formats.text.squares import check_grid_size
from starbattle3d.games.akari import Akari
from starbattle3d.limits import MAX_CELLS

_SPACED = re.compile(r"[ 0-5#\r\n]+")
_MOST_READINGS = 40
_REMEDY = "put a dot in each white cell, and # for a wall without a number"


def without_margins(grids: list[list[Row]], options: ReadOptions, keep_rows: bool = False) -> Akari:
    """Settles how many of the blank rows and columns at the edges belong to the puzzle."""
    doubt = "blank cells at the edge may be white cells, or only a margin"
    readings = []
    for grid in grids:
        width = len(grid[0].cells)
        check_grid_size(width, len(grid))
        walls = [(r, c) for r, row in enumerate(grid) for c in range(width) if row.cells[c] != "."]
        down, across = zip(*walls, strict=True)
        down = (0, len(grid) - 1) if keep_rows else down
        for top, bottom, left, right in product(
            range(min(down) + 1),
            range(max(down) + 1, len(grid) + 1),
            range(min(across) + 1),
            range(max(across) + 1, width + 1),
        ):
            readings.append([Row(line, cells[left:right]) for line, cells in grid[top:bottom]])
            if len(readings) > _MOST_READINGS:
                raise InputError(f"{doubt}; {_REMEDY}")
    return settled(map(puzzle_of, readings), doubt, _REMEDY, options)


def spaced_rows(text: str) -> list[str]:
    """Returns the rows of a grid in which a space is a white cell, or none for any other text."""
    text = text.strip("\ufeff\r\n")
    if len(text) > 3 * MAX_CELLS or not _SPACED.fullmatch(text):
        return []
    rows = text.splitlines()
    used = {column for row in rows for column, cell in enumerate(row) if cell != " "}
    is_close_set = any(column + 1 in used for column in used)
    is_mostly_white = 2 * text.count(" ") > sum(map(len, rows))
    return rows if len(rows) > 2 and is_close_set and is_mostly_white else []


def read_spaced(rows: list[str], options: ReadOptions) -> Akari:
    used = [index for index, row in enumerate(rows) if row.strip()]
    width = len(rows[used[0]])
    for index in range(used[0], used[-1] + 1):
        if len(rows[index]) != width:
            raise InputError(
                f"spaces seem to be the white cells of an Akari, but rows {used[0] + 1} and "
                f"{index + 1} differ in length; {_REMEDY}"
            )
    for row in rows[used[0]], rows[used[-1]]:
        if " " not in row and is_number(row):
            raise InputError(f"{row[:40]!r} may be a title or a row of walls; {_REMEDY}")
    # A blank line that is exactly as wide as the grid is one of its rows.
    rows = [row for row in rows if len(row) == width]
    signs = str.maketrans(" 5", ".#")
    grid = [Row(n, list(row.translate(signs))) for n, row in enumerate(rows)]
    puzzle = without_margins([grid], options, keep_rows=True)
    check_not_cut_off(puzzle, options)
    return puzzle

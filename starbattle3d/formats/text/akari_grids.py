"""Akari as a plain grid, whose rows are hard to tell from numbers, dates and a second puzzle."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from starbattle3d.errors import InputError
from starbattle3d.formats.text.common import Given
from starbattle3d.formats.text.rows import Rows, cells_of, checked_row
from starbattle3d.formats.text.squares import akari_cells, akari_of, check_grid_size, grid_rows
from starbattle3d.games import Puzzle
from starbattle3d.games.akari import Akari

CELLS = frozenset(".#01234")
_NUMBER_OR_DATE = re.compile(
    r"#?\d+|\d{1,3}\.|\d\d?\.\d\d?\.(19|20)\d\d|(19|20)\d\d\.\d\d?\.\d\d?"
    r"|([0-2]\d|3[01])\.(0\d|1[0-2])\.\d\d"
)
_MOST_ROWS_OF_WALLS = 50
_FEWEST_ROWS_OF_A_PUZZLE = 3


class Row(NamedTuple):
    line: int
    cells: list[str]


def is_row(cells: Sequence[str]) -> bool:
    return bool(cells) and CELLS.issuperset(cells)


def starts(rows: Rows, ahead: int, given: Given) -> bool:
    """Returns whether an Akari grid starts `ahead` rows on.

    A first row with a mistake in it counts, so that it is refused rather than taken for a title.
    """
    row = cells_of(rows.peek(ahead))
    if is_row(row) and ("." in row or given.game == Akari.game):
        return True
    if 2 * sum(cell in CELLS or cell == "…" for cell in row) < max(1, len(row)):
        return False
    for below in range(ahead + 1, min(len(rows), ahead + _MOST_ROWS_OF_WALLS)):
        other = cells_of(rows.peek(below))
        if not is_row(other) or not (len(other) == len(row) or {".", "…"} & set(row)):
            return False
        if "." in other:
            return True
    return False


def is_title(rows: Rows, ahead: int, given: Given) -> bool:
    """Whether that line is a number or a date above a grid, and not the grid's first row."""
    if not (_could_be_title(rows.peek(ahead)) and starts(rows, ahead + 1, given)):
        return False
    text, width = rows.peek(ahead).strip(",;\t "), len(cells_of(rows.peek(ahead + 1)))
    if width == 1:
        return False
    if len(text) != width or _cannot_be_walls(text, rows_beside=1):
        return True
    below = [rows.peek(ahead + 1 + n) for n in range(width + 1)]
    # It is a title if counting it as a row would make the grid one row taller than a square.
    return all(is_row(cells_of(row)) for row in below[:-1]) and (
        not is_row(cells_of(below[-1]))
        or _could_be_title(below[-1])
        or rows.gap_before(ahead + 1 + width)
    )


def remark_on_title(title: str, first_row: str, given: Given) -> None:
    """Warns if the title could have been a row of walls, and only the grid's shape decided."""
    as_wide = len(title) == len(cells_of(first_row))
    if as_wide and _could_be_title(title) and not _cannot_be_walls(title, rows_beside=1):
        given.warn(f"{title[:40]!r} was taken for a title, not a row of walls")


def _could_be_title(line: str) -> bool:
    return bool(_NUMBER_OR_DATE.fullmatch(line.strip(",;\t ")))


def _cannot_be_walls(text: str, rows_beside: int) -> bool:
    """Whether some number in it asks for more bulbs than could stand round it."""
    return any(
        cell.isdecimal() and int(cell) > rows_beside + text[max(0, i - 1) : i + 2].count(".")
        for i, cell in enumerate(text)
    )


def read(rows: Rows, given: Given) -> Puzzle:
    width = len(cells_of(rows.peek()))
    grid: list[Row] = []
    while rows and not (grid and _has_ended(rows, grid, given)):
        text = rows.take()
        cells = checked_row(text, width, len(grid))
        check_cells(cells)
        if width > 3 and _could_be_title(text):
            given.warn(f"{text[:40]!r} was taken for a row of walls, not a title")
        grid.append(Row(rows.number, cells))
        check_grid_size(width, len(grid))
    return puzzle_of(with_empty_rows(grid, rows, given), given)


def check_cells(cells: Sequence[str]) -> None:
    for column, cell in enumerate(cells, 1):
        if cell not in CELLS:
            raise InputError(f"{cell[:20]!r} in column {column} is not a dot, # or 0 to 4")


def _has_ended(rows: Rows, grid: list[Row], given: Given) -> bool:
    """Returns whether the grid is over.

    It continues, even past blank lines, while the next row looks like one of its own.
    """
    width, text, gap = len(grid[0].cells), rows.peek(), rows.gap_before(0)
    row = cells_of(text)
    if width > 1 and len(grid) > 1 and _could_be_title(text) and starts(rows, 1, given):
        fits = len(row) == width and not _cannot_be_walls("".join(row), rows_beside=2)
        if not fits or (len(grid) == width and is_title(rows, 0, given)):
            return True
    own = 2 * sum(cell in CELLS for cell in row) > len(row)
    close_set = len(grid) > 1 and grid[-1].line == grid[-2].line + 1
    another = gap and close_set and len(row) == len(cells_of(rows.peek(1)))
    return (not own or (len(row) != width and another)) and (gap or len(row) != width)


def with_empty_rows(grid: list[Row], rows: Rows, given: Given) -> list[Row]:
    """Decides whether empty rows are white cells or only spacing, in a grid with dots for white."""
    width = len(grid[0].cells)
    empty = [n for n in range(grid[0].line, grid[-1].line) if rows.is_empty_row(n, width)]
    double_spaced = len(grid) > 2 and all(b.line > a.line + 1 for a, b in pairwise(grid))
    if not empty or double_spaced or len(grid) == width:
        return grid
    if len(grid) + len(empty) != width:
        raise InputError(
            f"the empty row on line {empty[0]} may be white cells, or only a gap; fill it with "
            "dots, or remove it, or put a title there"
        )
    given.warn(f"the empty row on line {empty[0]} was taken for white cells")
    return sorted(grid + [Row(line, ["."] * width) for line in empty])


def puzzle_of(grid: list[Row], given: Given) -> Puzzle:
    """Makes the puzzle, but refuses a grid whose blank lines may separate several puzzles."""
    steps = [b.line - a.line for a, b in pairwise(grid)]
    spacing = min(steps, default=1)
    cuts = [index for index, step in enumerate(steps, 1) if step > spacing]
    heights = [b - a for a, b in pairwise([0, *cuts, len(grid)])]
    if sum(height >= _FEWEST_ROWS_OF_A_PUZZLE for height in heights) > 1:
        raise InputError(
            f"the blank lines may separate {len(heights)} puzzles, or be inside one; remove them, "
            "or put a title between the puzzles"
        )
    if cuts:
        given.warn(f"the gap above line {grid[cuts[0]].line} was taken to be inside the grid")
    cells = [cell for row in grid for cell in row.cells]
    return akari_of(len(grid[0].cells), cells, white=".", wall="#")


def write(puzzle: Akari) -> str:
    rows = grid_rows(puzzle, akari_cells(puzzle, ".", "#"))
    # Bars keep a row such as #1101 from being read back as a title.
    separator = "|" * any(_could_be_title("".join(row)) for row in rows)
    return "\n".join(map(separator.join, rows))

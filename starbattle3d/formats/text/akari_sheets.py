"""Akari from a spreadsheet or a data frame: white cells left empty, rows and columns labelled."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from string import ascii_uppercase

from starbattle3d.errors import InputError
from starbattle3d.formats.text.akari_grids import (
    CELLS,
    Row,
    check_cells,
    puzzle_of,
    with_empty_rows,
)
from starbattle3d.formats.text.common import Given
from starbattle3d.formats.text.rows import Rows, fields_of
from starbattle3d.formats.text.squares import check_grid_size
from starbattle3d.games import Puzzle
from starbattle3d.games.akari import Akari
from starbattle3d.games.star_battle import StarBattle
from starbattle3d.limits import MAX_CELLS
from starbattle3d.support.wording import counted

_ROWS_TO_RECOGNISE = 12
# Three walls that count up along the rim cannot all be satisfied, so they must be labels.
_FEWEST_LABELS = 3
# A data frame writes 2 as 2.0 in a column that has empty cells.
_DECIMAL = re.compile(r"(?<=^\d)\.0$")
# No wall and no first label has two digits, so this is the header of another format.
_A_SIZE = re.compile(r"[1-9]\d+ \d")


def starts(rows: Rows, ahead: int, given: Given) -> bool:
    if given.game not in (None, Akari.game, StarBattle.game) or _A_SIZE.match(rows.peek(ahead)):
        return False
    table = list(islice(_table(rows, ahead), _ROWS_TO_RECOGNISE))
    grid, labelled = _without_labels(table)
    cells = [cell for row in _without_margins(grid) for cell in row.cells]
    empty, known = cells.count(""), sum(cell in CELLS for cell in cells)
    if len(grid) < 2 or 4 * known < 3 * (len(cells) - empty):
        return False
    # A shapeless Star Battle is written as an Akari is, but it has no numbers.
    if given.game == StarBattle.game and not set(cells) <= {"", ".", "#"}:
        return False
    if "." in cells:
        is_even = len({len(row.cells) for row in grid}) == 1
        return labelled or (empty > 0 and is_even and len(cells) >= 2 * len(grid))
    # A Star Battle that lacks a label or two is not an Akari.
    return 3 * empty > len(cells)


def check_title(rows: Rows, lines: int) -> None:
    """Refuses a title that is really a table's first rows, cut off by a line of words."""
    for ahead in range(lines):
        for _, cells in islice(_table(rows, ahead), 1):
            if CELLS.issuperset(filter(None, cells)):
                words = rows.number_of(lines - 1)
                for _ in range(lines + sum(1 for _ in _table(rows, lines))):
                    rows.take()
                raise InputError(f"the words on line {words} are inside the grid; remove them")


def read(rows: Rows, given: Given) -> Puzzle:
    above = rows.number
    table: list[Row] = []
    try:
        for row in _table(rows, 0):
            table.append(row)
            check_grid_size(max(1, len(row.cells) - 1), max(1, len(table) - 1))
    finally:
        for _ in table:
            rows.take()
    grid, labelled = _without_labels(table)
    dotted = any("." in row.cells for row in grid)
    grid = _without_margins(grid) if dotted else grid
    width = len(grid[0].cells)
    used_width = len(_without_margins(grid)[0].cells)
    has_empty_cells = any("" in row.cells for row in grid)
    grid = [Row(line, [cell or "." for cell in cells]) for line, cells in grid]
    for line, cells in grid:
        rows.number = line
        if len(cells) != width:
            raise InputError(f"the row has {counted(len(cells), 'cell')}, not {width}")
        check_cells(cells)
    if dotted:
        grid = with_empty_rows(grid, rows, given)
    else:
        above = above if grid[0].line == table[0].line else table[0].line
        grid = _with_white_rows(grid, rows, above)
        if width > len(grid) == used_width:
            raise InputError(
                "an empty column may be white cells, or only a margin; put a dot in each white cell"
            )
    check_grid_size(width, len(grid))
    puzzle = puzzle_of(grid, given)
    if labelled:
        given.warn("the labels of the rows or columns were left out of the grid")
    if has_empty_cells:
        given.warn(f"empty cells were taken for white, in a grid {width} wide and {len(grid)} high")
    return puzzle


def _table(rows: Rows, ahead: int) -> Iterator[Row]:
    """Yields the rows from `ahead` on, with their empty cells, up to a title or other text."""
    first = rows.line(rows.number_of(ahead))
    separator = next((mark for mark in ",;\t" if mark in first), " ")
    for index in range(ahead, len(rows)):
        line = rows.number_of(index)
        fields = fields_of(rows.line(line), separator)
        if len(fields) > MAX_CELLS:
            return
        cells = [_DECIMAL.sub("", field) for field in fields]
        filled = [cell for cell in cells if cell]
        if len(cells) < 2 or (len(filled) == 1 and len(filled[0]) > 1):
            return
        if index == ahead or separator == " " or rows.gap_before(index):
            is_words = 2 * sum(len(cell) > 1 and not cell.isdigit() for cell in filled) > len(
                filled
            )
            if is_words:
                return
        yield Row(line, cells)


def _counts_up(cells: Sequence[str]) -> bool:
    numbers = list(map(str, range(len(cells) + 1)))
    return len(cells) >= _FEWEST_LABELS and list(cells) in (
        numbers[:-1],
        numbers[1:],
        list(ascii_uppercase[: len(cells)]),
    )


def _without_labels(table: list[Row]) -> tuple[list[Row], bool]:
    """Returns the table without its row and column labels, and whether it had any."""
    top = [cell for row in table[:1] for cell in row.cells if cell]
    has_header = _counts_up(top) or (_counts_up(top[1:]) and top[0] not in CELLS)
    grid = table[has_header:]
    has_index = _counts_up([row.cells[0] for row in grid]) or (
        has_header and all(row.cells[0].isdigit() and len(row.cells) > len(top) for row in grid)
    )
    return [Row(line, cells[has_index:]) for line, cells in grid], has_header or has_index


def _without_margins(grid: list[Row]) -> list[Row]:
    used = [column for row in grid for column, cell in enumerate(row.cells) if cell]
    start, stop = min(used, default=0), max(used, default=0) + 1
    return [Row(line, cells[start:stop]) for line, cells in grid]


def _with_white_rows(grid: list[Row], rows: Rows, above: int) -> list[Row]:
    """Restores the rows that are all white, in a table that leaves white cells empty.

    `above` is the number of the last line before the grid that is not part of it.
    """
    width, first, last = len(grid[0].cells), grid[0].line, grid[-1].line
    empty = [n for n in range(above + 1, rows.number_of(0)) if rows.is_empty_row(n, width)]
    inner = [line for line in empty if first < line < last]
    if len(grid) + len(inner) == width:
        empty = inner
    elif empty != inner and len(grid) + len(empty) != width:
        outer = next(line for line in empty if not first < line < last)
        raise InputError(
            f"the empty row on line {outer} may be white cells, or only a margin; put a dot in "
            "each white cell"
        )
    return sorted(grid + [Row(line, ["."] * width) for line in empty])

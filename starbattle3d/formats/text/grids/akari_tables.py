"""Akari from a spreadsheet or a data frame: white cells left empty, rows and columns labelled."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from string import ascii_uppercase

from starbattle3d.errors import InputError
from starbattle3d.formats.text.common import ReadOptions
from starbattle3d.formats.text.grids.akari_blanks import without_margins
from starbattle3d.formats.text.grids.akari_grids import (
    CELLS,
    Row,
    check_cells,
    check_gaps,
    settled_rows,
)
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
_A_ROW = re.compile(r'(?:"?[.#0-4]?"?[,;\t]){2}')


def starts(rows: Rows, ahead: int, options: ReadOptions) -> bool:
    if options.game not in (None, Akari.game, StarBattle.game) or _A_SIZE.match(rows.peek(ahead)):
        return False
    table = list(islice(_table(rows, ahead), _ROWS_TO_RECOGNISE))
    grid, labelled = _without_labels(table)
    cells = [cell for row in _without_margins(grid) for cell in row.cells]
    empty, known = cells.count(""), sum(cell in CELLS for cell in cells)
    if len(grid) < 2 or 4 * known < 3 * (len(cells) - empty):
        return False
    # A shapeless Star Battle is written as an Akari is, but it has no numbers.
    if options.game == StarBattle.game and not set(cells) <= {"", ".", "#"}:
        return False
    if "." in cells:
        is_even = len({len(row.cells) for row in grid}) == 1
        return labelled or (empty > 0 and is_even and len(cells) >= 2 * len(grid))
    # A Star Battle that lacks a label or two is not an Akari.
    return 3 * empty > len(cells)


def check_title(rows: Rows, lines: int) -> None:
    """Refuses a title that is really a table's first rows, cut off by a line of words."""
    for ahead in range(lines):
        line = rows.line(rows.number_of(ahead))
        if _A_ROW.match(line):
            words = rows.number_of(lines - 1)
            rows.skip(lines + sum(1 for _ in _table(rows, lines)))
            raise InputError(f"the words on line {words} are inside the grid; remove them")


def read(rows: Rows, options: ReadOptions) -> Puzzle:
    above = rows.number
    table: list[Row] = []
    try:
        for row in _table(rows, 0):
            table.append(row)
            check_grid_size(max(1, len(row.cells) - 1), max(1, len(table) - 1))
    finally:
        rows.skip(len(table))
    grid, labelled = _without_labels(table)
    dotted = any("." in row.cells for row in grid)
    grid = _without_margins(grid) if dotted else grid
    width = len(grid[0].cells)
    if dotted and [cell for row in grid for cell in row.cells if not cell] == grid[-1].cells[-1:]:
        raise InputError("the last row is cut off before its last cell")
    grid = [Row(line, [cell or "." for cell in cells]) for line, cells in grid]
    for line, cells in grid:
        rows.number = line
        if len(cells) != width:
            raise InputError(f"the row has {counted(len(cells), 'cell')}, not {width}")
        check_cells(cells)
    if labelled:
        options.warn("the labels of the rows or columns were left out of the grid")
    if dotted:
        return settled_rows(grid, rows, options)
    # In a table that leaves white cells empty, an empty row is all white.
    above = above if grid[0].line == table[0].line else table[0].line
    empty = [n for n in range(above + 1, rows.number_of(0)) if rows.is_empty_row(n, width)]
    whole = sorted(grid + [Row(line, ["."] * width) for line in empty])
    below_the_gap = [row for row in whole if row.line >= grid[0].line]
    if above and len(below_the_gap) == width:
        # An empty row between a title and a square is only the usual gap.
        whole = below_the_gap
    puzzle = without_margins([whole, grid] if len(grid) == width else [whole], options)
    below = (rows.line(rows.number_of(n)) for n in range(min(len(rows), _ROWS_TO_RECOGNISE)))
    if len(puzzle.board) < len(whole) * width and any(map(_A_ROW.match, below)):
        raise InputError(f"the words on line {rows.number_of(0)} may be inside the grid")
    check_gaps(whole, rows, puzzle, options)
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

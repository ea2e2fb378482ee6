"""Akari as a plain grid. Nothing states its size, so each line near it must be accounted for."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise, product
from typing import NamedTuple

from starbattle3d.errors import InputError
from starbattle3d.formats.text.common import ReadOptions, as_title
from starbattle3d.formats.text.grids.ambiguity import settled, statuses_of
from starbattle3d.formats.text.rows import Rows, cells_of, checked_row
from starbattle3d.formats.text.squares import (
    akari_cells,
    akari_of,
    check_grid_size,
    grid_rows,
    grid_width,
)
from starbattle3d.games.akari import Akari
from starbattle3d.limits import MAX_CELLS

CELLS = frozenset(".#01234")
SIGNS = "in an Akari a dot is a white cell, # is a wall, and 0 to 4 are numbered walls"
FEWEST_ROWS = 3
_DATE = r"\d\d?[./-]\d\d?[./-](?:\d\d){1,2}|\d{4}[./-]\d\d?[./-]\d\d?"
_NUMBER_OR_DATE = re.compile(rf"#?\d+\.?|\d+x\d+|{_DATE}|(\d\d\.\d\d?|\d\.\d\d)\.?")
_NUMBER_IN_WORDS = re.compile(rf"(?<![.#\d])(?:{_DATE}|#?\d{{2,}})(?![.#\d])")
_SEPARATORS = re.compile(r'[\s,;|"]')
# A word processor turns three dots into one sign, which an old encoding may then spoil.
_SIGNS_AS_TYPED = re.compile("[.#0-4…\ufffd]+")
_MOST_ROWS_OF_WALLS = 50


class Row(NamedTuple):
    line: int
    cells: list[str]


def is_row(cells: Sequence[str]) -> bool:
    return bool(cells) and CELLS.issuperset(cells)


def is_number(line: str) -> bool:
    return bool(_NUMBER_OR_DATE.fullmatch(line.strip(",;\t ")))


def _holds_a_row(line: str, width: int) -> bool:
    """Whether the line is a row, even one with a mistake in it or a remark beside it."""
    cells = cells_of(line)
    if is_number(line):
        return len(cells) == width and is_row(cells) and (width == 1 or _could_be_walls(cells))
    signs = sum(cell in CELLS or cell == "…" for cell in cells)
    if 2 * signs >= len(cells) > 0 and (len(cells) == width or "." in cells or is_row(cells)):
        return True
    packed = _SEPARATORS.sub("", _NUMBER_IN_WORDS.sub("_", line))
    return any(
        (len(run) >= width or run == packed) and not {".", "#", "…"}.isdisjoint(run)
        for run in _SIGNS_AS_TYPED.findall(packed)
    )


def _could_be_walls(cells: Sequence[str]) -> bool:
    """Whether each number has room for its bulbs, supposing white cells above and below it."""
    return all(
        int(cell) <= 2 + cells[max(0, i - 1) : i + 2].count(".")
        for i, cell in enumerate(cells)
        if cell.isdigit()
    )


def starts(rows: Rows, ahead: int, options: ReadOptions) -> bool:
    """Returns whether an Akari grid starts `ahead` rows on, even with a faulty first row."""
    for below in range(ahead, min(len(rows), ahead + _MOST_ROWS_OF_WALLS)):
        line = rows.peek(below)
        cells = cells_of(line)
        is_sure = ("." in cells or options.game == Akari.game) and not is_number(line)
        if is_row(cells) and (is_sure or (options.game == Akari.game and below + 1 == len(rows))):
            lines = map(rows.peek, range(ahead, below))
            return all(_holds_a_row(above, len(cells)) for above in lines)
        if not (is_number(line) or _SIGNS_AS_TYPED.search(line)):
            break
    return False


def read(rows: Rows, options: ReadOptions) -> Akari:
    width = len(cells_of(rows.peek()))
    grid: list[Row] = []
    # These are the places in the grid of the rows that may be numbers or dates instead.
    doubtful = []
    while (ahead := len(grid)) < len(rows) and not (grid and _has_ended(rows, ahead, width)):
        try:
            _check_no_remark(rows.peek(ahead))
            cells = checked_row(rows.peek(ahead), width, ahead)
            check_cells(cells)
            check_grid_size(width, ahead + 1)
        except InputError:
            rows.skip(ahead + 1)
            raise
        if width > 1 and is_number(rows.peek(ahead)):
            doubtful.append(ahead)
        grid.append(Row(rows.number_of(ahead), cells))
    try:
        puzzle, height = _without_titles(grid, doubtful, rows, options)
    except InputError:
        rows.skip(len(grid))
        rows.number = grid[doubtful[0] if doubtful else 0].line
        raise
    # A number after the last row was settled to be no row, and it is the title of nothing.
    rows.skip(height + (height + 1 == len(grid)))
    return puzzle


def _check_no_remark(line: str) -> None:
    words = line.split()
    remark = " ".join(word for word in words if not is_row(cells_of(word)))
    if len(remark) > 1 and any(len(word) > 2 and is_row(cells_of(word)) for word in words):
        raise InputError(f"{remark[:40]!r} stands beside a row of the grid; remove it")


def _has_ended(rows: Rows, ahead: int, width: int) -> bool:
    """The grid goes on, even past blank lines, while the next line holds a row."""
    line = rows.peek(ahead)
    cells = cells_of(line)
    if line == "#" and rows.only_comments(ahead):
        return True
    is_last = ahead + 1 == len(rows)
    if is_last and is_row(cells) and len(cells) < width and not rows.gap_before(ahead):
        return False
    if len(cells) != width and rows.gap_before(ahead):
        next_two = (len(cells_of(rows.peek(ahead + n))) for n in (1, 2))
        if is_row(cells) and all(length == len(cells) for length in next_two):
            return True
    return not _holds_a_row(line, width)


def _without_titles(
    grid: list[Row], doubtful: list[int], rows: Rows, options: ReadOptions
) -> tuple[Akari, int]:
    """Returns the first puzzle in these rows, and how many of them it uses, title included."""
    starts = [0, 1] if 0 in doubtful else [0]
    ends = [*[place for place in doubtful if place >= FEWEST_ROWS][:1], len(grid)]
    readings = {
        replace(puzzle, title=as_title(rows.peek()) if start else ""): end
        for start, end in product(starts, ends)
        if end - start >= FEWEST_ROWS or end - start == len(grid)
        for puzzle in _with_and_without_empty_rows(grid[start:end], rows)
    }
    if len(starts) + len(ends) > 2:
        doubt = f"{rows.peek(0 if 0 in doubtful else ends[0])!r} may be a title or a row of walls"
        remedy = "put a word before a title, or spaces between a row's cells"
    else:
        gaps = (b.line - 1 for a, b in pairwise(grid) if b.line > a.line + 1)
        doubt = f"the empty row on line {next(gaps, 0)} may be white cells, or only a gap"
        remedy = "fill it with dots, or remove it"
    puzzle = settled(readings, doubt, remedy, options)
    check_gaps(grid[bool(puzzle.title) : readings[puzzle]], rows, puzzle, options)
    return puzzle, readings[puzzle]


def _with_and_without_empty_rows(grid: list[Row], rows: Rows) -> list[Akari]:
    """A spreadsheet's empty row among dots may be white cells, unless one follows every row."""
    width = len(grid[0].cells)
    empty = [n for n in range(grid[0].line, grid[-1].line) if rows.is_empty_row(n, width)]
    if not empty or (len(grid) > 2 and all(b.line > a.line + 1 for a, b in pairwise(grid))):
        return [puzzle_of(grid)]
    return [puzzle_of(grid), puzzle_of(sorted(grid + [Row(n, ["."] * width) for n in empty]))]


def settled_rows(grid: list[Row], rows: Rows, options: ReadOptions) -> Akari:
    """Makes the puzzle from rows that are known to be rows."""
    return _without_titles(grid, [], rows, options)[0]


def check_cells(cells: Sequence[str]) -> None:
    for column, cell in enumerate(cells, 1):
        if cell not in CELLS:
            raise InputError(f"{cell[:20]!r} in column {column} is not a cell; {SIGNS}")


def check_gaps(grid: list[Row], rows: Rows, puzzle: Akari, options: ReadOptions) -> None:
    """Refuses a grid whose blank lines may separate several puzzles."""
    width = len(grid[0].cells)
    steps = [b.line - a.line for a, b in pairwise(grid)]
    spacing = min(steps, default=1)
    cuts = [index for index, step in enumerate(steps, 1) if step > spacing]
    if len(grid) * width < len(puzzle.board):
        cuts = [cut for cut in cuts if not rows.is_empty_row(grid[cut].line - 1, width)]
    blocks = sum(b - a >= FEWEST_ROWS for a, b in pairwise([0, *cuts, len(grid)]))
    is_doubtful = cuts and blocks and len(puzzle.board) != width**2
    if blocks > 1 or (is_doubtful and statuses_of([puzzle], options) != ["unique"]):
        raise InputError(
            f"the gap above line {grid[cuts[0]].line} may separate {len(cuts) + 1} puzzles, or be "
            "inside one; remove it, or put a title between the puzzles"
        )


def puzzle_of(grid: Sequence[Row]) -> Akari:
    cells = [cell for row in grid for cell in row.cells]
    return akari_of(len(grid[0].cells), cells, white=".", wall="#")


def check_not_cut_off(puzzle: Akari, options: ReadOptions) -> None:
    """A grid that is wider than high may have lost its last rows, so it must prove itself."""
    width = grid_width(puzzle)
    height = len(puzzle.board) // width
    if options.game == Akari.game or height >= max(width, 2):
        return
    if height < FEWEST_ROWS or statuses_of([puzzle], options) != ["unique"]:
        options.doubt([Akari.game])
        raise InputError(
            f"the grid may be cut off: it is {width} wide and only {height} high; if it is whole, "
            "say so with --game akari"
        )


def are_separate(parts: Sequence[Akari], options: ReadOptions) -> bool:
    """Whether grids of one width are each a puzzle, and not one puzzle with words inside it."""
    width = grid_width(parts[0])
    cells = [cell for part in parts for cell in akari_cells(part, ".", "#")]
    if any(status != "unique" for status in statuses_of(parts, options)):
        return False
    return len(cells) > MAX_CELLS or statuses_of([akari_of(width, cells, ".", "#")], options) in (
        ["none"],
        ["multiple"],
    )


def write(puzzle: Akari) -> str:
    rows = grid_rows(puzzle, akari_cells(puzzle, ".", "#"))
    # Bars keep a row such as #1101 from being read back as a title.
    separator = "|" * any(is_number("".join(row)) for row in rows)
    return "\n".join(map(separator.join, rows))

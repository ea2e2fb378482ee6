"""Plain grids: one row a line, and no header. Also a square Star Battle as one line of numbers."""

import math
from collections import Counter
from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from starbattle3d.errors import InputError
from starbattle3d.formats.star_numbers import (
    check_region_count,
    region_miscount,
    with_working_stars,
)
from starbattle3d.formats.text.common import ReadOptions
from starbattle3d.formats.text.grids import akari_grids, shapeless
from starbattle3d.formats.text.rows import Rows, cells_of, checked_row
from starbattle3d.formats.text.squares import (
    check_grid_size,
    grid_rows,
    grid_star_battle,
    region_labels,
    region_numbers,
)
from starbattle3d.games import Puzzle
from starbattle3d.games.akari import Akari
from starbattle3d.games.star_battle import StarBattle
from starbattle3d.limits import MAX_CELLS
from starbattle3d.support.wording import counted

_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
_SMALLEST_ON_ONE_LINE = 16


def starts(rows: Rows, ahead: int, reach: int, options: ReadOptions, surely: bool) -> bool:
    """Returns whether a plain grid starts `ahead` rows on.

    Usually the only sign is that the first row is as wide as one of the next two. With `surely`,
    that sign is not enough. Titles may stand on the lines before `reach`.
    """
    row, *below = (cells_of(rows.peek(ahead + n)) for n in range(3))
    if akari_grids.starts(rows, ahead, options) or _is_one_line(row):
        return True
    if akari_grids.starts(rows, ahead + 1, options) or _is_a_heading(rows, ahead, reach, options):
        return False
    alike = [other for other in below if len(other) == len(row) > 1]
    akari_below = any("." in other and akari_grids.is_row(other) for other in alike)
    # A row of the wrong length is recognised by its repeated labels, which recur below it.
    shared = sum(map({*below[0], *below[1]}.__contains__, row))
    misfit = len(row) > 2 and 2 * shared > len(row) and _has_runs(row)
    if surely:
        return misfit and any(map(_has_runs, alike))
    return misfit or (bool(alike) and not akari_below)


def _is_a_heading(rows: Rows, ahead: int, reach: int, options: ReadOptions) -> bool:
    """Returns whether the lines here are words above a grid that starts within `reach`.

    Such lines can pass for a grid themselves if they happen to be equally wide.
    """
    for below in range(ahead + 1, reach):
        line = rows.peek(below - 1).strip(",;\t ")
        words = cells_of(line)
        width = len(cells_of(rows.peek(below)))
        # A phone capitalises a grid's rows too, but those repeat a letter side by side.
        is_word = line.istitle() and (len(words) != width or not _has_runs(words))
        is_prose = is_word or (" " in line and len(set(words)) == len(words))
        if not (is_prose and any(a.isalpha() and b.isalpha() for a, b in pairwise(line))):
            return False
        if akari_grids.starts(rows, below, options) or (
            width > 3 and _is_whole(rows, below, width)
        ):
            return True
    return False


def _is_whole(rows: Rows, ahead: int, width: int) -> bool:
    """Whether a square grid starts there, with as many regions as rows."""
    if width**2 > MAX_CELLS:
        return False
    labels = [cell for n in range(width) for cell in cells_of(rows.peek(ahead + n))]
    return len(labels) == width**2 and len(set(region_labels(labels, width)) - {None}) == width


def is_square_block(rows: Rows) -> bool:
    """Whether a square grid comes next, with a blank line or the end after it and none within."""
    width = len(cells_of(rows.peek()))
    return (
        1 < width <= len(rows)
        and all(
            not rows.gap_before(n) and len(cells_of(rows.peek(n))) == width for n in range(1, width)
        )
        and (len(rows) == width or rows.gap_before(width))
    )


def _has_runs(row: Sequence[str]) -> bool:
    return any(a == b for a, b in pairwise(row))


def _is_one_line(row: Sequence[str]) -> bool:
    side = math.isqrt(len(row))
    return (
        side**2 == len(row) >= _SMALLEST_ON_ONE_LINE
        and len(set(row)) == side
        and all(map(str.isdigit, row))
    )


def read(rows: Rows, options: ReadOptions) -> Puzzle:
    first = cells_of(rows.peek())
    width = len(first)
    if options.game == Akari.game or (
        options.game is None and akari_grids.starts(rows, 0, options)
    ):
        return akari_grids.read(rows, options)
    if options.game not in (None, StarBattle.game):
        rows.take()
        raise InputError(f"a plain grid cannot hold {options.game}; puzzlekit text can")
    alike = 1
    while alike <= 2 * width and len(cells_of(rows.peek(alike))) == width:
        if alike >= width and rows.only_comments(alike):
            break
        alike += 1
    if _is_one_line(first) and alike != width:
        width, labels = math.isqrt(width), cells_of(rows.take())
    else:
        labels = _square(rows, width, alike, options)
    if len(labels[0]) > 1 and labels[0][0] in "[({" and labels[width - 1][-1] in "])}":
        raise InputError(
            "the regions cannot be right, since brackets would be part of their labels; remove "
            "the brackets, and leave one row a line"
        )
    signs = shapeless.with_usual_signs(labels, width)
    if options.game is None and _is_clues(signs):
        raise InputError(
            f"these seem to be clues, not regions; {akari_grids.SIGNS}, and Moonlight needs its "
            "height and width alone on the line above. --game star-battle reads them as regions"
        )
    puzzle = grid_star_battle(width, region_labels(signs, width), 1)
    return with_working_stars(check_region_count(puzzle), options)


def _is_clues(labels: Sequence[str]) -> bool:
    """Whether one sign that is no number fills most of the grid, and numbers stand in it."""
    ((commonest, count),) = Counter(labels).most_common(1)
    return 2 * count > len(labels) and not commonest.isdigit() and any(map(str.isdigit, labels))


def _square(rows: Rows, width: int, alike: int, options: ReadOptions) -> list[str]:
    """Reads a square grid's labels. `alike` counts the consecutive rows that have this width."""
    if width**2 > MAX_CELLS:
        rows.take()
        check_grid_size(width, width)

    has_its_regions = partial(_is_whole, rows, width=width)
    # A row of regions repeats labels side by side, which a heading seldom does.
    has_runs = _has_runs(cells_of(rows.peek()))
    if alike > width and not has_runs and not has_its_regions(0) and has_its_regions(1):
        options.warn(f"{rows.take()[:40]!r} was taken for a heading, not a row")
    elif width < alike < 2 * width and not (
        has_its_regions(0) and rows.gap_before(width) > rows.gap_before(1)
    ):
        rows.skip(alike)
        raise InputError(f"the grid has {alike} rows of {width} cells, and a Star Battle is square")
    labels = []
    for done in range(width):
        if not rows:
            raise InputError(
                f"the grid is {width} cells wide, but ends after {counted(done, 'row')}"
            )
        labels += checked_row(rows.take(), width, done)
    return labels


def write(puzzle: Puzzle) -> str:
    if isinstance(puzzle, Akari):
        return akari_grids.write(puzzle)
    assert isinstance(puzzle, StarBattle)
    few = len(puzzle.regions) <= len(_LETTERS)
    if puzzle.shapeless:
        labels = [".#"[cell in puzzle.board.blocked] for cell in range(len(puzzle.board))]
    else:
        numbers = region_numbers(puzzle, bordered=False)
        labels = ["#" if n is None else _LETTERS[n] if few else str(n + 1) for n in numbers]
    rows = grid_rows(puzzle, labels)
    if len(rows) != len(rows[0]) or len(rows) < 2:
        raise InputError("it holds only a square Star Battle")
    if miscount := region_miscount(puzzle):
        raise InputError(miscount)
    return "\n".join(map(("" if few else " ").join, rows))

"""Recognises each puzzle in a text by its content."""

import contextlib
import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Protocol

from starbattle3d.errors import InputError
from starbattle3d.formats import native
from starbattle3d.formats.star_numbers import region_miscount
from starbattle3d.formats.text import (
    akari_grids,
    akari_sheets,
    arrays,
    grids,
    joined_rows,
    puzzlekit,
    pzprv3,
    shapeless,
    spaced_akari,
    tatham_saves,
    titled_line,
)
from starbattle3d.formats.text.common import NOT_READ, READABLE, Given, as_title
from starbattle3d.formats.text.rows import LONGEST_ROW, Rows, cells_of
from starbattle3d.games import Puzzle
from starbattle3d.games.akari import Akari


class Format(Protocol):
    def recognises(self, row: str) -> bool:
        """Whether a puzzle in this format starts with this line."""

    def read(self, rows: Rows, given: Given) -> Puzzle:
        """Reads one puzzle, taking its lines from `rows`."""


_ON_ONE_LINE: tuple[Format, ...] = *titled_line.FORMATS, titled_line, joined_rows
_FORMATS: tuple[Format, ...] = native, pzprv3, tatham_saves, *_ON_ONE_LINE, puzzlekit
_DOCUMENT = re.compile(r"\W{0,20}(<\?xml|<!doctype|<html|<svg|%PDF|\\rtf)", re.IGNORECASE)
# A row of a grid may start with # too, but it has no words in it.
_COMMENT = re.compile(r"#|//.*|# \d[\d./-]{3,}|#[ \xa0].*[^\W\d_]{2}.*")
_MOST_TITLE_LINES = 3
Reader = Callable[[Rows, Given], Puzzle]


def format_of(row: str) -> Format | None:
    # Only our own file can be so long on one line, and the others are slow to rule out.
    formats = _FORMATS if len(row) <= LONGEST_ROW else (native,)
    return next((format for format in formats if format.recognises(row)), None)


def read_text(text: str, given: Given | None = None) -> Iterator[Puzzle | InputError]:
    """Yields each puzzle in the text, or an error in its place. There is always at least one."""
    given = given or Given()
    outcomes = _line_by_line(text, given)
    first = next(outcomes)
    # These forms have no first line to know them by, so they are tried when all else has failed.
    if isinstance(first, InputError) and f'"{native.FORMAT}"' not in text:
        if readers := _whole_text_readers(text):
            yield from _without_repeats(readers, given)
            return
        if _DOCUMENT.match(text):
            first = InputError(NOT_READ)
    yield first
    yield from outcomes


def _whole_text_readers(text: str) -> list[Callable[[Given], Puzzle]]:
    if rows := spaced_akari.rows_in(text):
        return [partial(spaced_akari.read, rows)]
    return [partial(arrays.read, table) for table in arrays.tables_in(text)]


def _without_repeats(
    readers: list[Callable[[Given], Puzzle]], given: Given
) -> Iterator[Puzzle | InputError]:
    """A file may spell one puzzle twice, such as with numbers and with colours."""
    seen = set()
    for read in readers:
        try:
            puzzle = _checked(read(given), given)
        except InputError as error:
            yield error
        else:
            if puzzle.identity not in seen:
                seen.add(puzzle.identity)
                yield puzzle


def _line_by_line(text: str, given: Given) -> Iterator[Puzzle | InputError]:
    try:
        rows = Rows(text)
        if not rows:
            raise InputError(f"it is empty; expected {READABLE}")
        _drop_closing_comments(rows)
    except InputError as error:
        yield error
        return
    several_lines = "\n" in text.strip()
    # In a list of links, a stray line is a broken link, unless the list began with a title.
    titled = True
    while rows:
        before = len(rows)
        try:
            title, read = _title_and_reader(rows, given, titled)
            titled = bool(title)
            puzzle = read(rows, given)
            if isinstance(puzzle, Akari) and read in (grids.read, akari_sheets.read):
                puzzle = shapeless.likelier_reading(puzzle, given)
            puzzle = _checked(puzzle, given)
            # Only our own file can hold a draft, or regions with numbers of their own.
            if read is not native.read and (miscount := region_miscount(puzzle)):
                given.warn(miscount)
        except InputError as error:
            if len(rows) == before:
                rows.take()
            yield type(error)(f"line {rows.number}: {error}") if several_lines else error
            _skip_to_the_next(rows)
        else:
            yield replace(puzzle, title=title) if title and not puzzle.title else puzzle


def _is_comment(line: str) -> bool:
    return bool(_COMMENT.fullmatch(line)) and not format_of(line)


def _drop_closing_comments(rows: Rows) -> None:
    start = len(rows)
    while start > 1 and _is_comment(rows.line(rows.number_of(start - 1))):
        start -= 1
    # A row whose labels are words is as wide as the row above, and shares a label with it.
    while start < len(rows):
        above, below = cells_of(rows.peek(start - 1)), cells_of(rows.peek(start))
        if len(above) != len(below) or not (set(above) & set(below) - {"#"} or len(above) == 1):
            break
        start += 1
    # A lone # may be a spreadsheet's row whose other cells are empty.
    if any(rows.peek(ahead) != "#" for ahead in range(start, len(rows))):
        rows.drop_last(len(rows) - start)


def _title_and_reader(rows: Rows, given: Given, titled: bool) -> tuple[str, Reader]:
    reach = range(min(_MOST_TITLE_LINES + 1, len(rows)))
    # A title may happen to be as wide as a line below it that names its own format.
    announced = any(format_of(rows.peek(ahead)) for ahead in reach)
    for ahead in reach:
        format = format_of(rows.peek(ahead))
        # A table's column numbers look like puzzlekit's header.
        if format in (None, puzzlekit) and akari_sheets.starts(rows, ahead, given):
            akari_sheets.check_title(rows, ahead)
            return _take_title(rows, ahead, given), akari_sheets.read
        if not format and akari_grids.is_title(rows, ahead, given):
            continue
        is_grid = not format and grids.starts(rows, ahead, given, surely=announced)
        if is_grid and grids.is_a_heading(rows, ahead, reach.stop, given):
            continue
        if format in _ON_ONE_LINE and ahead and not (titled and _reads_as_words(rows.peek())):
            break
        if format or is_grid:
            return _take_title(rows, ahead, given), format.read if format else grids.read
    raise InputError(f"{rows.take()[:40]!r} is not the start of {READABLE}")


def _take_title(rows: Rows, lines: int, given: Given) -> str:
    titles = [rows.take() for _ in range(lines)]
    if titles and not format_of(rows.peek()):
        akari_grids.remark_on_title(titles[-1], rows.peek(), given)
    return as_title("".join(titles[:1]))


def _reads_as_words(row: str) -> bool:
    return " " in row or row.strip(",;:").isalpha()


def _checked(puzzle: Puzzle, given: Given) -> Puzzle:
    if given.game not in (None, puzzle.game):
        raise InputError(f"this puzzle is {puzzle.game}, but --game says {given.game}")
    own = puzzle.star_number
    if own and given.stars not in (None, own):
        given.warn(f"the puzzle gives its own number of stars, {own}, so --stars is not used")
    return puzzle


def _skip_to_the_next(rows: Rows) -> None:
    """Skips the rest of a broken puzzle, so that it is never read as another puzzle."""
    while rows and format_of(rows.peek()) is None:
        with contextlib.suppress(InputError):
            if rows.gap_before(0) and grids.is_square_block(rows):
                return
        rows.take()

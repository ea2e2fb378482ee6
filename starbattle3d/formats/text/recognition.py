"""Recognises each puzzle in a text by its content.

Every line is a title, a part of a puzzle or a closing comment. Any other line is refused.
"""

import contextlib
import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple, Protocol

from starbattle3d.errors import InputError
from starbattle3d.formats import native
from starbattle3d.formats.star_numbers import region_miscount
from starbattle3d.formats.text import own_link, titled_line
from starbattle3d.formats.text.common import NOT_READ, READABLE, UNDECODED, ReadOptions, as_title
from starbattle3d.formats.text.grids import (
    akari_blanks,
    akari_grids,
    akari_tables,
    arrays,
    joined_rows,
    plain,
    shapeless,
)
from starbattle3d.formats.text.programs import puzzlekit, pzprv3, tatham_saves
from starbattle3d.formats.text.rows import LONGEST_ROW, Rows
from starbattle3d.formats.text.squares import grid_width, is_square
from starbattle3d.games import Puzzle
from starbattle3d.games.akari import Akari


class Format(Protocol):
    def recognises(self, row: str) -> bool:
        """Whether a puzzle in this format starts with this line."""

    def read(self, rows: Rows, options: ReadOptions) -> Puzzle:
        """Reads one puzzle, taking its lines from `rows`."""


class _Unsized(NamedTuple):
    """An Akari whose size nothing states, so that the lines below may be more of it."""

    line: int
    puzzle: Akari


_ON_ONE_LINE: tuple[Format, ...] = *titled_line.FORMATS, titled_line, joined_rows
_FORMATS: tuple[Format, ...] = native, pzprv3, tatham_saves, *_ON_ONE_LINE, puzzlekit
_DOCUMENT = re.compile(r"\W{0,20}(<\?xml|<!doctype|<[a-z]+[\s>]|%PDF|\\rtf)", re.IGNORECASE)
_COORDINATES = re.compile(r"^ {0,9}\w{1,3}([ ,;\t]{1,9}\d{1,3}){1,2} {0,9}\r?$", re.MULTILINE)
_FEWEST_COORDINATES = 6
_MOST_TITLE_LINES = 3
Reader = Callable[[Rows, ReadOptions], Puzzle]


def format_of(row: str) -> Format | None:
    # Only our own formats can be so long on one line, and the others are slow to rule out.
    formats = _FORMATS if len(row) <= LONGEST_ROW else (native, own_link)
    return next((format for format in formats if format.recognises(row)), None)


def read_text(text: str, options: ReadOptions | None = None) -> Iterator[Puzzle | InputError]:
    """Yields each puzzle in the text, or an error in its place. There is always at least one."""
    options = options or ReadOptions()
    if rows := akari_blanks.spaced_rows(text):
        yield from _without_repeats([partial(akari_blanks.read_spaced, rows)], options)
        return
    pairs = len(_COORDINATES.findall(text))
    if pairs >= _FEWEST_COORDINATES and 3 * pairs > 2 * len(text.strip().splitlines()):
        yield InputError(f"this is a list of coordinates, which is not read; give {READABLE}")
        return
    outcomes = _whole_puzzles(_line_by_line(text, options), options)
    first = next(outcomes)
    # Arrays have no first line to know them by, so they are tried when all else has failed.
    if isinstance(first, InputError) and f'"{native.FORMAT}"' not in text:
        if tables := arrays.tables_in(text):
            if text.count("[") > text.count("]"):
                yield InputError("the array is cut off: a bracket is never closed")
            else:
                yield from _without_repeats([partial(arrays.read, t) for t in tables], options)
            return
        if _DOCUMENT.match(text):
            yield InputError(NOT_READ)
            return
    yield first
    yield from outcomes


def _without_repeats(
    readers: list[Callable[[ReadOptions], Puzzle]], options: ReadOptions
) -> Iterator[Puzzle | InputError]:
    """A file may spell one puzzle twice, such as with numbers and with colours."""
    seen = set()
    for read in readers:
        try:
            puzzle = _checked(read(options), options)
        except InputError as error:
            yield error
        else:
            if puzzle.identity not in seen:
                seen.add(puzzle.identity)
                yield puzzle


def _line_by_line(text: str, options: ReadOptions) -> Iterator[Puzzle | _Unsized | InputError]:
    try:
        rows = Rows(own_link.rejoined(text))
        if not rows:
            raise InputError(f"it is empty; expected {READABLE}")
    except InputError as error:
        yield error
        return
    several_lines = "\n" in text.strip() or "\r" in text.strip()
    # In a list of links, a stray line is a broken link, unless the list began with a title.
    titled = True
    while rows and not (rows.number and _only_comments(rows)):
        before, line = len(rows), rows.number_of(0)
        try:
            title, read = _title_and_reader(rows, options, titled)
            titled = bool(title)
            puzzle = read(rows, options)
            puzzle = replace(puzzle, title=title) if title and not puzzle.title else puzzle
            outcome: Puzzle | _Unsized
            if isinstance(puzzle, Akari) and read in (plain.read, akari_tables.read):
                outcome = _Unsized(line, puzzle)
            else:
                outcome = _checked(puzzle, options)
            # A link may hold a draft, whose fault this explains. Ours may have unequal numbers.
            if not _is_ours(read, rows) and (miscount := region_miscount(puzzle)):
                options.warn(miscount)
        except InputError as error:
            if len(rows) == before:
                rows.take()
            is_undecoded = type(error) is InputError and "\ufffd" in rows.line(rows.number)
            fault = InputError(UNDECODED) if is_undecoded else error
            yield type(fault)(f"line {rows.number}: {fault}") if several_lines else fault
            _skip_to_the_next(rows)
        else:
            yield outcome


def _is_ours(read: Reader, rows: Rows) -> bool:
    """Whether the puzzle that was just read came in our own file or link."""
    return read is native.read or any(map(own_link.recognises, rows.line(rows.number).split()))


def _only_comments(rows: Rows) -> bool:
    return rows.only_comments(0) and not any(format_of(rows.peek(n)) for n in range(len(rows)))


def _whole_puzzles(
    outcomes: Iterator[Puzzle | _Unsized | InputError], options: ReadOptions
) -> Iterator[Puzzle | InputError]:
    """Holds each unsized Akari back until it is clear that what follows is no part of it."""
    held: list[_Unsized] = []
    for outcome in outcomes:
        if held and isinstance(outcome, InputError) and not is_square(held[-1].puzzle):
            yield InputError(f"{outcome}. The grid from line {held[0].line} may go on there")
            held = []
            continue
        if held and not (isinstance(outcome, _Unsized) and _may_go_on(held[-1], outcome)):
            yield from _released(held, options)
            held = []
        if isinstance(outcome, _Unsized):
            held.append(outcome)
        else:
            yield outcome
    yield from _released(held, options)


def _height(grid: _Unsized) -> int:
    return len(grid.puzzle.board) // grid_width(grid.puzzle)


def _may_go_on(above: _Unsized, below: _Unsized) -> bool:
    if grid_width(above.puzzle) != grid_width(below.puzzle):
        return _height(below) < akari_grids.FEWEST_ROWS
    return not (is_square(above.puzzle) and is_square(below.puzzle))


def _released(held: list[_Unsized], options: ReadOptions) -> Iterator[Puzzle | InputError]:
    is_short = any(_height(grid) < akari_grids.FEWEST_ROWS for grid in held)
    if len(held) > 1 and (
        is_short or not akari_grids.are_separate([grid.puzzle for grid in held], options)
    ):
        yield InputError(
            f"line {held[1].line}: this may be a remark inside a grid, or the title of another; "
            "remove it, or give each puzzle a file of its own"
        )
    else:
        for line, puzzle in held:
            try:
                akari_grids.check_not_cut_off(puzzle, options)
                yield _checked(shapeless.likelier_reading(puzzle, options), options)
            except InputError as error:
                yield InputError(f"line {line}: {error}")


def _title_and_reader(rows: Rows, options: ReadOptions, titled: bool) -> tuple[str, Reader]:
    reach = range(min(_MOST_TITLE_LINES + 1, len(rows)))
    # A title may happen to be as wide as a line below it that names its own format.
    announced = any(format_of(rows.peek(ahead)) for ahead in reach)
    for ahead in reach:
        format = format_of(rows.peek(ahead))
        # A table's column numbers look like puzzlekit's header.
        if format in (None, puzzlekit) and akari_tables.starts(rows, ahead, options):
            akari_tables.check_title(rows, ahead)
            return _take_title(rows, ahead), akari_tables.read
        if format in _ON_ONE_LINE and ahead and not (titled and _reads_as_words(rows.peek())):
            break
        if format:
            return _take_title(rows, ahead), format.read
        if plain.starts(rows, ahead, reach.stop, options, surely=announced):
            return _take_title(rows, ahead), plain.read
    raise InputError(f"{rows.take()[:40]!r} is not the start of {READABLE}")


def _take_title(rows: Rows, lines: int) -> str:
    title = as_title(rows.peek()) if lines else ""
    rows.skip(lines)
    return title


def _reads_as_words(row: str) -> bool:
    return " " in row or row.strip(",;:").isalpha()


def _checked(puzzle: Puzzle, options: ReadOptions) -> Puzzle:
    if options.game not in (None, puzzle.game):
        raise InputError(f"this puzzle is {puzzle.game}, but --game says {options.game}")
    own = puzzle.star_number
    if own and options.stars not in (None, own):
        options.warn(f"the puzzle gives its own number of stars, {own}, so --stars is not used")
    return puzzle


def _skip_to_the_next(rows: Rows) -> None:
    """Skips the rest of a broken puzzle, so that it is never read as another puzzle."""
    while rows:
        with contextlib.suppress(InputError):
            format = format_of(rows.peek())
            if puzzlekit.is_whole(rows) if format is puzzlekit else format:
                return
            if rows.gap_before(0) and plain.is_square_block(rows):
                return
        rows.take()

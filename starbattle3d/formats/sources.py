"""Turns what a user names (a file, a library id, a link, `-`) into puzzles."""

import os
import re
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from starbattle3d.errors import InputError
from starbattle3d.formats.files import read_bytes, read_limited
from starbattle3d.formats.images import picture_format
from starbattle3d.formats.library import library
from starbattle3d.formats.native import FORMAT
from starbattle3d.formats.text.common import NOT_READ, ReadOptions
from starbattle3d.formats.text.grids.arrays import tables_in
from starbattle3d.formats.text.recognition import format_of, read_text
from starbattle3d.games import Puzzle
from starbattle3d.support.decoding import NotTextError, decoded
from starbattle3d.support.wording import did_you_mean

# The library is read only for a source that could be one of its ids.
_ID = re.compile(r"[a-z0-9-]+")
_LONGEST_NAME = 60
_COMMAS_IN_A_GRID = 15


class Loaded(NamedTuple):
    name: str
    """Where the puzzle came from, for use in messages."""
    outcome: Puzzle | InputError

    def puzzle(self) -> Puzzle:
        if isinstance(self.outcome, InputError):
            raise type(self.outcome)(f"{self.name}: {self.outcome}")
        return self.outcome


def load(source: str, options: ReadOptions | None = None) -> Iterator[Loaded]:
    """Yields each puzzle or error that the source holds. There is always at least one."""
    # This uses os.path because Path's tests raise an error on a name as long as a link.
    is_file = os.path.exists(source)  # noqa: PTH110
    first_line = source.strip().partition("\n")[0].strip()
    name = first_line if len(first_line) <= _LONGEST_NAME else first_line[:_LONGEST_NAME] + "…"
    if source == "-" and sys.stdin is None:
        yield Loaded("standard input", InputError("it is closed"))
    elif source == "-":
        yield from _named("standard input", lambda: read_limited(sys.stdin.buffer), options)
    elif _ID.fullmatch(source) and source in library() and not os.path.isfile(source):  # noqa: PTH113
        yield Loaded(source, library()[source].load())
    elif is_file:
        yield from load_file(Path(source), options)
    elif (
        "\n" in source.strip()
        or format_of(first_line)
        or first_line.count(",") >= _COMMAS_IN_A_GRID
        or tables_in(first_line)
    ):
        yield from _named(name, lambda: source, options)
    else:
        fault = "there is no such file or library puzzle, and it is not a puzzle link."
        advice = did_you_mean(source, library()) or " `starbattle3d list` shows the library."
        yield Loaded(name, InputError(fault + advice))


def load_file(path: Path, options: ReadOptions | None = None) -> Iterator[Loaded]:
    return _named(str(path), lambda: read_bytes(path), options)


def load_content(name: str, content: bytes, options: ReadOptions | None = None) -> Iterator[Loaded]:
    return _named(name, lambda: content, options)


def _outcomes(content: str | bytes, options: ReadOptions | None) -> Iterator[Puzzle | InputError]:
    if isinstance(content, bytes) and picture_format(content):
        # This is imported late, since OpenCV is slow to load.
        from starbattle3d.formats.images.reader import read_picture

        return read_picture(content, options or ReadOptions())
    return read_text(content if isinstance(content, str) else _text(content, options), options)


def _text(content: bytes, options: ReadOptions | None) -> str:
    encoding = options.encoding if options else None
    try:
        text = decoded(content, encoding)
    except NotTextError:
        raise InputError(f"{NOT_READ}. If it is text, name its encoding with --encoding") from None
    # Our own files are written in UTF-8, so any other byte in one is damage.
    return decoded(content, encoding, strict=True) if f'"{FORMAT}"' in text else text


def _named(
    name: str, fetch: Callable[[], str | bytes], options: ReadOptions | None
) -> Iterator[Loaded]:
    try:
        outcomes = _outcomes(fetch(), options)
    except InputError as error:
        yield Loaded(name, error)
        return
    for number, outcome in enumerate(outcomes, 1):
        yield Loaded(name if number == 1 else f"{name} #{number}", outcome)

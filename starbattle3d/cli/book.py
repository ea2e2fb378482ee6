"""The `book` command."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

from starbattle3d.cli.arguments import NO_FLAGS, Output, ReadFlags
from starbattle3d.cli.output import FINE, say


def book(
    file: Path,
    /,
    *,
    output: Output,
    paper: str | None = None,
    colour: Annotated[bool | None, Parameter(alias="--color", negative="--no-colour")] = None,
    reading: ReadFlags = NO_FLAGS,
) -> int:
    """Make a book for a printer, with chapters, contents, rules and answers.

    Parameters
    ----------
    file
        A TOML file that gives the book's title and its chapters.
    output
        The PDF to write.
    paper
        The trim size, such as a5, 6x9in or 150x200mm, in place of the file's.
    colour
        Colour the regions, or use only black and greys, whatever the file says.
    """
    from starbattle3d.exporting.paper.book import make_book

    with _progress_by_stage() as report:
        make_book(file, output, reading.options(), paper, colour, report=report)
    say(str(output))
    return FINE


@contextmanager
def _progress_by_stage() -> Iterator[Callable[[str, int, int], None]]:
    """Say what is being done on standard error, if that is a terminal."""
    if sys.stderr is None or not sys.stderr.isatty():
        yield lambda doing, done, total: None
        return
    from rich.console import Console

    with Console(stderr=True).status("Reading the puzzles") as status:
        yield lambda doing, done, total: status.update(doing + f" {done}/{total}" * bool(total))

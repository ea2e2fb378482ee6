"""Prints the commands' results, messages and progress bars."""

import contextlib
import errno
import json
import os
import re
import sys
from collections.abc import Generator, Iterable, Iterator, Sequence
from pathlib import Path
from typing import TextIO, TypeVar

FINE, NEGATIVE, BAD_INPUT = 0, 1, 2
_Item = TypeVar("_Item")


def say(text: str) -> None:
    print(_harmless(text, sys.stdout.encoding), flush=True)


def say_exactly(text: str) -> None:
    """Print in UTF-8 whatever the terminal's encoding, for text that a program will read."""
    sys.stdout.flush()
    sys.stdout.buffer.write(f"{text}\n".encode())
    sys.stdout.buffer.flush()


def complain(text: str) -> None:
    if sys.stderr is not None:
        with reader_may_leave(sys.stderr):
            print(_harmless(f"starbattle3d: {text}", sys.stderr.encoding), file=sys.stderr)


def say_json(result: object) -> None:
    print(json.dumps(result), flush=True)


def say_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Print plain columns that are never cut short, so that names can be copied and piped."""
    cells = [[str(cell) for cell in row] for row in (header, *rows)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    say("\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in cells))


@contextlib.contextmanager
def reader_may_leave(stream: TextIO) -> Iterator[None]:
    """If the stream is a pipe that was closed, as `head` does, leave the block and carry on."""
    try:
        yield
    except OSError as error:
        # Windows reports a closed pipe as an invalid argument.
        on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
        if not (on_windows or isinstance(error, BrokenPipeError)):
            raise
        discard(stream)


def discard(stream: TextIO) -> None:
    """Send the rest of a stream nowhere, so that no later write or flush fails."""
    with contextlib.suppress(OSError), Path(os.devnull).open("wb") as nowhere:
        os.dup2(nowhere.fileno(), stream.fileno())


def _harmless(text: str, encoding: str | None) -> str:
    """Replace control codes, and characters that the terminal cannot encode, by question marks."""
    shown = re.sub(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]", "?", text)
    return shown.encode(encoding or "utf-8", "replace").decode(encoding or "utf-8")


def with_progress(items: Iterable[_Item], total: int, what: str) -> Generator[_Item, None, None]:
    """Yield the items, and show a progress bar on standard error if that is a terminal.

    The bar is hidden while the caller prints each result.
    """
    if sys.stderr is None or not sys.stderr.isatty():
        yield from items
        return
    from rich import progress
    from rich.console import Console

    with progress.Progress(
        progress.SpinnerColumn(),
        progress.TextColumn(what),
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TimeElapsedColumn(),
        console=Console(stderr=True),
        transient=True,
        redirect_stdout=False,
        redirect_stderr=False,
    ) as bar:
        task = bar.add_task(what, total=total)
        for item in items:
            bar.advance(task)
            bar.stop()
            yield item
            bar.start()

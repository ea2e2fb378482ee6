"""A progress bar for batches."""

import sys
from collections.abc import Generator, Iterable
from typing import TypeVar

_Item = TypeVar("_Item")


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

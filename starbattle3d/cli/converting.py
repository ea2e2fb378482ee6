"""The `convert` command."""

import sys

from starbattle3d.cli.arguments import NO_FLAGS, Hints, ReadFlags, Source, load_each
from starbattle3d.cli.output import BAD_INPUT, FINE, complain, reader_may_leave, say_exactly
from starbattle3d.errors import InputError
from starbattle3d.formats.text.writing import FormatName, write_text


def convert(
    *puzzle: Source,
    to: FormatName,
    hints: Hints = True,
    reading: ReadFlags = NO_FLAGS,
) -> int:
    """Print puzzles in another format.

    Parameters
    ----------
    to
        The format to print. Only the native format can hold every board and game.
    hints
        Put the answer check in a Penpa+ link, and the progress in pzprv3. Both can hold the answer.
    """
    if not puzzle:
        raise InputError("name at least one puzzle to convert")
    options, status, written = reading.options(), FINE, 0
    with reader_may_leave(sys.stdout):
        for name, outcome in load_each(puzzle, options):
            try:
                if isinstance(outcome, InputError):
                    raise outcome
                text = write_text(outcome, to, options.warn, hints=hints)
            except InputError as error:
                complain(f"{name}: {error}")
                status = BAD_INPUT
                continue
            if written and to == "grid":
                # Nothing else would tell where one grid ends and the next begins.
                text = f"\n--- puzzle {written + 1}\n{text}"
            say_exactly(text)
            written += 1
    return status

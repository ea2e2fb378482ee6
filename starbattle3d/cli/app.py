"""Puts the commands together, and turns errors into messages."""

import sys
from collections.abc import Callable
from importlib.metadata import version
from typing import Literal

from cyclopts import App, CycloptsError, Parameter

from starbattle3d.cli import (
    catalogue,
    converting,
    exporting,
    finishing,
    generating,
    grading,
    publishing,
    solving,
    viewing,
)
from starbattle3d.cli.output import BAD_INPUT, FINE, NEGATIVE, complain, discard, reader_may_leave
from starbattle3d.errors import OutOfTimeError, PuzzleError


def _app() -> App:
    app = App(
        name="starbattle3d",
        help="Star Battle, Moonlight and Akari on any geometry. With no command, the window opens.",
        version=lambda: version("starbattle3d"),
        default_parameter=Parameter(negative=()),
        result_action="return_value",
        suppress_keyboard_interrupt=False,
    )

    def completion(shell: Literal["bash", "zsh", "fish"], /) -> None:
        """Print a script that completes commands and options in a shell."""
        print(app.generate_completion(shell=shell))

    # Each command has its function's name, and the help lists them in this order.
    commands: list[Callable[..., int | None]] = [viewing.play, viewing.edit]
    commands += [catalogue.list_, catalogue.geometries, solving.info, solving.solve, grading.grade]
    commands += [generating.generate, finishing.finish]
    commands += [converting.convert, exporting.export, publishing.site, viewing.screenshot]
    for place, command in enumerate([*commands, completion]):
        app.command(command, sort_key=place)
    return app


def run(tokens: list[str]) -> int:
    if sys.stdout is None:
        complain("standard output is closed")
        return BAD_INPUT
    status = None
    try:
        with reader_may_leave(sys.stdout):
            status = _app()(tokens, exit_on_error=False, print_error=False)
            sys.stdout.flush()
    except CycloptsError as error:
        complain(f"{error} See `starbattle3d --help`.")
        return BAD_INPUT
    except PuzzleError as error:
        complain(str(error))
        return NEGATIVE if isinstance(error, OutOfTimeError) else BAD_INPUT
    except OSError as error:
        # Python would complain again when it flushes on exit.
        discard(sys.stdout)
        complain(f"{error.filename or 'cannot write the results'}: {error.strerror}")
        return BAD_INPUT
    return status or FINE

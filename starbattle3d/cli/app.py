"""Puts the commands together, and turns errors into messages."""

import sys
from collections.abc import Iterable
from pkgutil import resolve_name
from typing import Literal

from cyclopts import App, CycloptsError, Parameter

from starbattle3d.cli.output import BAD_INPUT, FINE, NEGATIVE, complain, discard, reader_may_leave
from starbattle3d.errors import OutOfTimeError, PuzzleError

# The help lists the commands in this order.
_COMMANDS = {
    "play": "viewing:play",
    "edit": "viewing:edit",
    "list": "catalogue:list_",
    "geometries": "catalogue:geometries",
    "info": "solving:info",
    "solve": "solving:solve",
    "grade": "solving:grade",
    "generate": "generating:generate",
    "finish": "finishing:finish",
    "convert": "exporting:convert",
    "export": "exporting:export",
    "book": "book:book",
    "site": "exporting:site",
    "screenshot": "viewing:screenshot",
    "completion": "app:completion",
}


def completion(shell: Literal["bash", "zsh", "fish"], /) -> None:
    """Print a script that completes commands and options in a shell."""
    print(_app(_COMMANDS).generate_completion(shell=shell))


def _version() -> str:
    from importlib.metadata import version

    return version("starbattle3d")


def _app(commands: Iterable[str]) -> App:
    """Import these commands, and no others, since each brings in the packages that it needs."""
    app = App(
        name="starbattle3d",
        help="Star Battle, Moonlight and Akari on any geometry. With no command, the window opens.",
        version=_version,
        default_parameter=Parameter(negative=()),
        result_action="return_value",
        suppress_keyboard_interrupt=False,
    )
    for place, name in enumerate(commands):
        app.command(resolve_name(f"{__package__}.{_COMMANDS[name]}"), name=name, sort_key=place)
    return app


def run(tokens: list[str]) -> int:
    if sys.stdout is None:
        complain("standard output is closed")
        return BAD_INPUT
    commands = tokens[:1] if tokens[0] in _COMMANDS else _COMMANDS
    status = None
    try:
        with reader_may_leave(sys.stdout):
            status = _app(commands)(tokens, exit_on_error=False, print_error=False)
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

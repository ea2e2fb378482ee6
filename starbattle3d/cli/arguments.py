"""The arguments that several commands share."""

import glob
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from cyclopts import Parameter

from starbattle3d.cli.output import BAD_INPUT, FINE, complain, reader_may_leave, say, say_json
from starbattle3d.errors import InputError
from starbattle3d.formats import ReadOptions, load
from starbattle3d.formats.sources import Loaded
from starbattle3d.games import Puzzle, game_named
from starbattle3d.limits import DEFAULT_SECONDS

_SOURCE = "A file, a library id, a link or puzzle text, or - for standard input."
_TIMEOUT = "Give up on a puzzle after this many seconds."
_LONGEST_PATTERN = 500


def _positive(kind: object, value: float | None) -> None:
    if value is not None and not value > 0:
        raise ValueError("Must be more than 0.")


def _not_an_option(kind: object, value: str | tuple[str, ...]) -> None:
    """Refuse a mistyped option, which gets this far because a source may be `-`."""
    for word in [value] if isinstance(value, str) else value:
        if word.startswith("-") and word != "-":
            raise InputError(f"unknown option {word}. See `starbattle3d --help`.")


if TYPE_CHECKING:
    TextOrFile = str
else:
    # The value is always the first type. The second makes a shell complete the names of files.
    TextOrFile = str | Path
Source = Annotated[
    TextOrFile, Parameter(help=_SOURCE, allow_leading_hyphen=True, validator=_not_an_option)
]
Switch = Annotated[bool, Parameter(show_default=False)]
Json = Annotated[Switch, Parameter(help="Print the results as JSON, one object on each line.")]
Count = Annotated[int | None, Parameter(validator=_positive)]
Output = Annotated[Path, Parameter(alias="-o")]
Hints = Annotated[bool, Parameter(negative="--no-hints")]
Seconds = Annotated[float, Parameter(help=_TIMEOUT, validator=_positive)]

Report = tuple[dict[str, Any], str, int]
"""A report holds one result as JSON and as text, and its exit status."""


@Parameter(name="*", group="Reading a puzzle")
@dataclass(frozen=True, kw_only=True)
class ReadFlags:
    """The options of every command that reads a puzzle.

    Parameters
    ----------
    game
        The game, if the input does not say.
    stars
        The number of stars, if the input does not say.
    encoding
        The encoding of a text file that is not in UTF-8, such as cp1252 or shift_jis.
    standard_rules
        Read a variant as if it had only the usual rules and clues.
    """

    game: str | None = None
    stars: Count = None
    encoding: str | None = None
    standard_rules: Switch = False

    def options(self, seconds: float = DEFAULT_SECONDS) -> ReadOptions:
        return ReadOptions(
            game=self.game and game_named(self.game).name,
            stars=self.stars,
            encoding=self.encoding,
            standard_rules=self.standard_rules,
            warn=lambda text: complain(f"warning: {text}"),
            seconds=seconds,
        )


NO_FLAGS = ReadFlags()


def files_of(*sources: str) -> list[Path]:
    """List the files that the sources name, so that no output replaces one of them."""
    return [Path("/dev/stdin" if name == "-" else name) for name in _expanded(sources) if name]


def _expanded(sources: Iterable[str]) -> Iterator[str]:
    """Replace a pattern such as `*.json` by the files that it matches, as Windows shells do not."""
    for source in sources:
        is_pattern = len(source) <= _LONGEST_PATTERN and ("*" in source or "?" in source)
        if is_pattern and not os.path.lexists(source):
            # On Windows a bracket is an ordinary part of a name.
            yield from sorted(glob.glob(source.replace("[", "[[]"))) or [source]  # noqa: PTH207
        else:
            yield source


def load_each(sources: Iterable[str], options: ReadOptions) -> Iterator[Loaded]:
    for source in _expanded(sources):
        yield from load(source, options)


def one_puzzle(source: str, options: ReadOptions) -> Puzzle:
    loaded = load_each([source], options)
    puzzle = next(loaded).puzzle()
    if next(loaded, None):
        complain("warning: the input holds several puzzles; using the first")
    return puzzle


def report_on_each(
    sources: Iterable[str], options: ReadOptions, as_json: bool, report: Callable[[Puzzle], Report]
) -> int:
    """Print a report or an error for each puzzle, and return the worst exit status."""
    if not sources:
        raise InputError(f"name at least one puzzle. {_SOURCE}")
    worst = FINE
    with reader_may_leave(sys.stdout):
        for name, outcome in load_each(sources, options):
            if isinstance(outcome, InputError):
                complain(f"{name}: {outcome}")
                result, text, status = {"error": str(outcome)}, "", BAD_INPUT
            else:
                result, text, status = report(outcome)
            worst = max(worst, status)
            if as_json:
                say_json({"source": name} | result)
            elif text:
                say(f"{name}: {text}")
    return worst

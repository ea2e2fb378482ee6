"""What the readers of text formats share."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from starbattle3d.errors import InputError, VariantError
from starbattle3d.limits import DEFAULT_SECONDS

if TYPE_CHECKING:
    from starbattle3d.formats.images.reading import Reading

# Some sites also add "=" to the puzzle itself, which they take for a parameter with no value.
_TRACKING = re.compile(r"=?(?:&amp;|[&?#])(?:[\w.-]+=|:~:)|[=&#](?<![ /]#)$")

READABLE = (
    "a starbattle3d file or link, a puzz.link or Penpa+ link, pzprv3, a Light Up id or save, SBN, "
    "puzzlekit text, a grid, an array of rows, or a PNG, JPEG or WebP picture"
)
NOT_READ = f"this kind of file is not read; give {READABLE}"
HOW_TO_READ = " To read it with only the usual rules and clues, give --standard-rules"
UNDECODED = "some bytes are not text in this encoding; name the right one with --encoding"


@dataclass(frozen=True)
class ReadOptions:
    """What the user supplies where the input does not say, and where warnings go."""

    game: str | None = None
    stars: int | None = None
    warn: Callable[[str], None] = lambda message: None
    doubt: Callable[[Sequence[str]], None] = lambda games: None
    """Is called with the games that a puzzle could be, just before it is refused as ambiguous."""
    doubt_stars: Callable[[Sequence[int]], None] = lambda numbers: None
    """Is called in the same way with the numbers of stars that it could have."""
    guess_stars: bool = False
    """Whether to guess a picture's number of stars, because the user will review the reading."""
    seconds: float = DEFAULT_SECONDS
    """The time allowed for finding a number of stars that is not given."""
    pictured: Callable[["Reading"], None] = lambda reading: None
    """Is called with what was made of each board in a picture."""
    encoding: str | None = None
    """The encoding of a text file, by Python's name for it. Otherwise the file is Unicode."""
    standard_rules: bool = False
    """Whether to read a variant as if it had only the usual rules and clues."""


def as_title(line: str) -> str:
    return line.strip('#-=*",;:\t ')


def without_tracking(body: str) -> str:
    """The puzzle's part of a link, less what sites add to it, such as `&fbclid=…`."""
    return _TRACKING.split(body, maxsplit=1)[0]


def whole_number(text: str, what: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) < 10):
        raise InputError(f"{what} must be a whole number, not {text[:20]!r}")
    return int(text)


def check_standard(differences: Sequence[str], options: ReadOptions) -> None:
    """Refuse a variant, unless the user asks to read it as the standard game.

    Each of the `differences` is a clause that says how the puzzle is not standard.
    """
    if not differences:
        return
    found = "; ".join(differences)
    if not options.standard_rules:
        raise VariantError(f"this may be a variant, since {found}.{HOW_TO_READ}")
    options.warn(f"only the usual rules and clues apply here, although {found}")


def check_announced_rules(flag: str, options: ReadOptions) -> None:
    """puzz.link's `v:` says that there are extra rules, and the text after it may name them."""
    check_standard([f"{flag[:60]!r} announces extra rules"], options)

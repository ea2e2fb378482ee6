"""What the readers of text formats share."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from starbattle3d.errors import InputError
from starbattle3d.limits import DEFAULT_SECONDS

_LONGEST_TITLE = 200


@dataclass(frozen=True)
class Given:
    """What the user supplies where the input does not say, and where warnings go."""

    game: str | None = None
    stars: int | None = None
    warn: Callable[[str], None] = field(default=lambda message: None)
    doubt: Callable[[Sequence[str]], None] = field(default=lambda games: None)
    """Hears which games a puzzle could be, just before it is refused as ambiguous."""
    guess_stars: bool = False
    """Where the number is in doubt, take the likeliest with a warning instead of refusing."""
    seconds: float = DEFAULT_SECONDS
    """For finding a number of stars that is not given."""


def as_title(line: str) -> str:
    return line.strip('#-=*",;:\t ')[:_LONGEST_TITLE]


def whole_number(text: str, what: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) < 10):
        raise InputError(f"{what} must be a whole number, not {text[:20]!r}")
    return int(text)

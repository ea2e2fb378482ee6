"""A puzzle's rules as plain data."""

from dataclasses import dataclass
from typing import NamedTuple

from starbattle3d.board import Touching


class CountRule(NamedTuple):
    """A rule that some spots hold between `least` and `most` pieces."""

    spots: tuple[int, ...]
    least: int
    most: int
    owner: int
    """The number of the line or region that the count belongs to, or the cell of its clue."""


class SightRule(NamedTuple):
    """A rule about the nearest piece that a clue sees along `cells`, which run away from it.

    If `wanted`, that piece is of the first kind. Otherwise it is of the second, or there is none.
    """

    clue: int
    cells: tuple[int, ...]
    wanted: bool
    line: int
    """The rule counts as broken only once this line has a piece of every kind."""


@dataclass(frozen=True)
class Rulebook:
    """A puzzle's rules as data. The solver, the referee and the web page all work from it."""

    faults: dict[str, tuple[str, str]]
    """For each kind of fault that the game can have, in order: a noun, and what is wrong with it.

    A kind is a field below, "shared" for a cell with two pieces, or "starved_" and a kind of lack
    that the spots still open cannot supply.
    """
    lacks: dict[str, tuple[str, str]]
    """The same wording for what is merely unfinished: "lines", "regions", "numbers" and "dark"."""
    lines: tuple[CountRule, ...] = ()
    regions: tuple[CountRule, ...] = ()
    apart: Touching = Touching()  # noqa: RUF009
    """Two cells that touch in this sense may not both hold a piece."""
    beams: tuple[CountRule, ...] = ()
    """Stretches of cells along a line. A piece on one cell of a stretch lights all of it."""
    to_light: tuple[int, ...] = ()
    """The cells that must hold a piece or be lit by one. They include every beam's cells."""
    numbers: tuple[CountRule, ...] = ()
    """The counts that are written on a clue's cell."""
    sights: tuple[SightRule, ...] = ()
    totals: tuple[int, ...] = ()
    """How many of each piece a solution has, if the player is told."""

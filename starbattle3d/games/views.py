"""What a puzzle tells the drawing layer, as plain data."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from starbattle3d.board import Line, Touching
from starbattle3d.support.arrays import Flags

Symbol = Literal["star", "bulb", "sun", "cloud"]


class Tally(NamedTuple):
    """How many pieces some cells hold, and how many they should."""

    cells: tuple[int, ...]
    count: int  # type: ignore[assignment]
    least: int
    most: int

    def __str__(self) -> str:
        return f"{self.count} of {'at most ' if self.least < self.most else ''}{self.most}"


@dataclass(frozen=True)
class Scenery:
    """The fixed things to draw."""

    regions: tuple[tuple[int, ...], ...] = ()
    walls: frozenset[int] = frozenset()
    numbers: tuple[tuple[int, int], ...] = ()
    """Cells, each with the number written on it."""
    moons: tuple[tuple[int, tuple[bool, ...]], ...] = ()
    """Cells, each with whether each of its sides is lit, in the order of `Net.sides_of`."""
    given: int = 0
    """Spots that are filled from the start. They are in no `Position`."""
    bricked: bool = False
    """Whether the walls are drawn as brickwork, to show that they stop light."""


@dataclass(frozen=True)
class Review:
    """A position checked against the rules. It gives away nothing of the solution."""

    regions: tuple[Tally, ...] = ()
    overfull_lines: tuple[tuple[Line, Tally], ...] = ()
    clashes: tuple[tuple[int, int], ...] = ()
    """Pairs of cells whose pieces may not both be there."""
    text: str = ""
    broken: tuple[int, ...] = ()
    """Cells whose clue or piece breaks a rule, or that can no longer get what they lack."""
    unmet: tuple[int, ...] = ()
    """Cells that still lack something."""


@dataclass(frozen=True)
class Focus:
    """All that bears on one cell."""

    lines: tuple[tuple[Line, Tally], ...]
    near: tuple[int, ...] = ()
    """The cells that a piece here would rule out by being close."""
    region: Tally | None = None


@dataclass(frozen=True, eq=False)
class Light:
    """What the pieces do at once, without the player asking."""

    lit: Flags
    """(cells,)"""
    beams: Flags
    """For each cell of each line of the board in turn: whether light runs along the line there."""
    clashing_beams: Flags
    wrong: Flags
    """(cells,): pieces that clash, and numbers that are exceeded."""
    met: Flags
    """(cells,): numbers that are met."""


class Count(NamedTuple):
    """How many pieces some spots must hold."""

    spots: tuple[int, ...]
    least: int
    most: int
    owner: int = -1
    """The line of the board that it runs along, or the cell of its clue."""


class Sight(NamedTuple):
    """Whether the nearest piece on some cells is of the first kind."""

    clue: int
    cells: tuple[int, ...]
    wanted: bool
    line: int
    """It is judged once this line has a piece of every kind."""


@dataclass(frozen=True)
class Rulebook:
    """A puzzle's rules as data. The window and the web page both judge a position by it."""

    faults: dict[str, tuple[str, str]]
    """For each kind of fault that the game can have, in order: a noun, and what is wrong with it.

    A kind is a field below, "shared" for a cell with two pieces, or "starved_" and a kind of lack
    that the spots still open cannot supply.
    """
    lacks: dict[str, tuple[str, str]]
    """The same for what is only unfinished: "lines", "regions", "numbers" and "dark" cells."""
    lines: tuple[Count, ...] = ()
    regions: tuple[Count, ...] = ()
    apart: Touching = Touching()  # noqa: RUF009
    """Two cells that touch in this sense may not both hold a piece."""
    beams: tuple[Count, ...] = ()
    """Stretches that a piece lights."""
    to_light: tuple[int, ...] = ()
    numbers: tuple[Count, ...] = ()
    sights: tuple[Sight, ...] = ()
    totals: tuple[int, ...] = ()
    """How many of each piece a solution has, if the player is told."""

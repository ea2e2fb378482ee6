"""The plain data in which a puzzle describes its look and the state of play."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from starbattle3d.board import Line
from starbattle3d.support.arrays import Flags

Symbol = Literal["star", "bulb", "sun", "cloud"]
RegionColour = Literal["shade", "red", "orange", "yellow", "green", "blue", "purple"]
Coloured = tuple[tuple[tuple[int, ...], RegionColour], ...]
"""The cells of some regions, each with the colour that the designer gave it."""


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
    """The parts of a puzzle's picture that never change during play."""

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
    colours: Coloured = ()
    numbered_lines: tuple[int, ...] = ()
    """The lines that show a number of their own, as indices into the board's lines."""
    drawn_lines: tuple[int, ...] = ()
    """The lines that are always drawn, because only they need their full number."""


@dataclass(frozen=True)
class Errors:
    """The result of checking a position against the rules. It reveals nothing of the solution."""

    regions: tuple[Tally, ...] = ()
    overfull_lines: tuple[tuple[Line, Tally], ...] = ()
    short_lines: tuple[tuple[Line, Tally], ...] = ()
    clashes: tuple[tuple[int, int], ...] = ()
    """Pairs of cells whose pieces may not both be there."""
    text: str = ""
    broken: tuple[int, ...] = ()
    """Cells whose clue or piece breaks a rule, or that can no longer get what they lack."""
    unmet: tuple[int, ...] = ()
    """Cells that are still dark, and numbers that are still short of pieces."""


@dataclass(frozen=True)
class Focus:
    """The lines, nearby cells and region that are highlighted when the player points at a cell."""

    lines: tuple[tuple[Line, Tally], ...]
    near: tuple[int, ...] = ()
    """The cells that a piece here would rule out by being close."""
    region: Tally | None = None


@dataclass(frozen=True, eq=False)
class Light:
    """The light that the placed pieces cast, and the clues that they meet or exceed."""

    lit: Flags
    """(cells,): whether each cell is lit."""
    beams: Flags
    """For each cell of each line of the board in turn: whether light runs along the line there."""
    clashing_beams: Flags
    wrong: Flags
    """(cells,): pieces that clash, and numbers that are exceeded."""
    met: Flags
    """(cells,): numbers that are met."""

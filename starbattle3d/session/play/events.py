"""The events that only play has."""

from typing import Any

from starbattle3d.games import Puzzle
from starbattle3d.session.events import Event


class Opened(Event, frozen=True):
    """The player has chosen a puzzle, which goes on from its stored progress."""

    puzzle: Puzzle


class Held(Event, frozen=True):
    """The pointer has come to rest on a cell, whose lines are then unrolled."""

    cell: int
    on_strip: bool = False


class OptionChanged(Event, frozen=True):
    name: str
    """The name of a field of `Options`."""
    value: Any


class PresenceChanged(Event, frozen=True):
    """The player has turned to the puzzle or away from it, which starts or stops the clock."""

    present: bool

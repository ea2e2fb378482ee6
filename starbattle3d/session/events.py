"""What a front end tells a controller. Every event is plain data, so JSON can carry it."""

from typing import Any

import msgspec

from starbattle3d.games import Click


class Event(msgspec.Struct, frozen=True, tag=True):
    """The base of all events. A controller may declare more of its own."""


class Commanded(Event, frozen=True):
    """The user gave a command, by its id in `COMMANDS` or from a button of a `Message`."""

    command: str


class Pointed(Event, frozen=True):
    cell: int | None
    by_keys: bool = False


class Clicked(Event, frozen=True):
    cell: int
    click: Click
    button: int | None = None
    """The piece whose small button was hit, in a game that has such buttons."""
    rim_place: tuple[int, bool] | None = None
    """The nearest corner of the cell, or its nearest side and True."""
    on_strip: bool = False


class StrokeBegan(Event, frozen=True):
    cell: int
    button: int | None = None
    on_strip: bool = False


class StrokeCrossed(Event, frozen=True):
    cells: tuple[int, ...]


class DigitTyped(Event, frozen=True):
    digit: int


class Answered(Event, frozen=True):
    """A job has given one of its answers."""

    job: int
    answer: Any


class Finished(Event, frozen=True):
    """A job has no more answers. If it gave up, `failure` says why."""

    job: int
    failure: str = ""

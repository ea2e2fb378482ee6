"""The puzzle of the day, which follows from the date and the library alone."""

import datetime
import hashlib
from collections.abc import Sequence

from starbattle3d.formats import Entry, numbered
from starbattle3d.games import games


def puzzle_of_the_day(day: datetime.date) -> Entry:
    """Take the boards of the first game in turn, and another puzzle of each on every round."""
    shelves = rota()
    rounds, place = divmod(day.toordinal(), len(shelves))
    return shelves[place][rounds % len(shelves[place])]


def rota(entries: Sequence[Entry] = ()) -> list[list[Entry]]:
    """Return the puzzles of each board, in their turns. By default they are the first game's."""
    shelves: dict[str, list[Entry]] = {}
    for entry in sorted(entries or numbered(next(iter(games()))), key=lambda e: _scrambled(e.id)):
        shelves.setdefault(entry.geometry, []).append(entry)
    return [shelves[geometry] for geometry in sorted(shelves, key=_scrambled)]


def today() -> datetime.date:
    return datetime.datetime.now().astimezone().date()


def _scrambled(name: str) -> bytes:
    """A key that parts similar boards and mixes the levels, alike on every system."""
    return hashlib.sha256(name.encode()).digest()

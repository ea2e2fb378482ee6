"""The puzzle of the day, which follows from the date and the library alone."""

import datetime
import hashlib

from starbattle3d.formats import Entry, numbered
from starbattle3d.games import games


def puzzle_of_the_day(day: datetime.date) -> Entry:
    """Take the boards of the first game in turn, and another puzzle of each on every round."""
    shelves: dict[str, list[Entry]] = {}
    for entry in numbered(next(iter(games()))):
        shelves.setdefault(entry.geometry, []).append(entry)
    rounds, place = divmod(day.toordinal(), len(shelves))
    shelf = sorted(shelves[sorted(shelves, key=_scrambled)[place]], key=lambda e: _scrambled(e.id))
    return shelf[rounds % len(shelf)]


def today() -> datetime.date:
    return datetime.datetime.now().astimezone().date()


def _scrambled(name: str) -> bytes:
    """A key that parts similar boards and mixes the levels, alike on every system."""
    return hashlib.sha256(name.encode()).digest()

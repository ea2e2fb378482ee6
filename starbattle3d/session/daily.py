"""The puzzle of the day, which follows from the date and the library alone.

Each puzzle draws a lot from its identity and the date, and the highest wins (rendezvous hashing).
So a date's puzzle changes only if it is retired, or if a new puzzle draws a higher lot.
"""

import datetime
import zlib

from starbattle3d.formats import Entry, numbered
from starbattle3d.games import games

_DAYS_A_WEEK = 7
_WORD = 0xFFFFFFFF


def puzzle_of_the_day(day: datetime.date) -> Entry:
    turns, number = rota(), day.toordinal()
    return max(turns[number % len(turns)], key=lambda entry: _lot(entry.identity, number))


def rota() -> list[list[Entry]]:
    """Return the candidates for each day of the week. A board has one day, so none comes twice."""
    turns: list[list[Entry]] = [[] for _ in range(_DAYS_A_WEEK)]
    for entry in numbered(next(iter(games()))):
        turns[zlib.crc32(entry.geometry.encode()) % _DAYS_A_WEEK].append(entry)
    return turns


def today() -> datetime.date:
    return datetime.datetime.now().astimezone().date()


def _lot(identity: str, day: int) -> int:
    """Mix the two into 32 bits, with only arithmetic that `web/site/catalogue.js` can repeat."""
    lot = int(identity[:8], 16) ^ day
    for _ in range(3):
        lot = (lot ^ lot >> 16) * 0x45D9F3B & _WORD
    return lot

"""The Tour: library puzzles with themes, in an order that introduces the boards one by one."""

from itertools import pairwise

from starbattle3d.formats.library import Entry, library
from starbattle3d.games import Puzzle


def tour() -> list[Entry]:
    """Return the Tour's entries in order. Each record has a `title` and a `note`."""
    entries = (entry for entry in library().values() if entry.on_tour and not entry.retired)
    return sorted(entries, key=lambda entry: entry.id)


def next_on_tour(puzzle: Puzzle) -> Entry | None:
    """Return the entry after this puzzle, unless it is the Tour's last or is not on the Tour."""
    pairs = pairwise(tour())
    return next((after for entry, after in pairs if entry.identity == puzzle.identity), None)

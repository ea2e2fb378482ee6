"""The Tour: library puzzles with themes, in an order that introduces the boards one by one."""

from starbattle3d.formats.library import Entry, library


def tour() -> list[Entry]:
    """Return the Tour's entries in order. Each record has a `title` and a `note`."""
    entries = (entry for entry in library().values() if entry.on_tour and not entry.retired)
    return sorted(entries, key=lambda entry: entry.id)

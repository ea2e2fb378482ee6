"""The one rule for text that can be read in several ways: take a reading if it alone is unique."""

from collections.abc import Iterable

from starbattle3d.errors import InputError
from starbattle3d.formats.text.common import ReadOptions
from starbattle3d.formats.text.squares import grid_width, is_square
from starbattle3d.games import Puzzle
from starbattle3d.games.akari import Akari
from starbattle3d.games.within_budget import verdict_on
from starbattle3d.solving import Status
from starbattle3d.support.budget import Budget


def alone_unique(statuses: Iterable[Status]) -> int | None:
    """Returns the index of the unique reading, if every other is proved not to be unique."""
    standing = [(i, s) for i, s in enumerate(statuses) if s in ("unique", "timeout")]
    return standing[0][0] if [status for _, status in standing] == ["unique"] else None


def statuses_of(readings: Iterable[Puzzle], options: ReadOptions) -> list[Status]:
    budget = Budget(options.seconds)
    return [verdict_on(reading, budget).status for reading in readings]


def settled(readings: Iterable[Akari], doubt: str, remedy: str, options: ReadOptions) -> Akari:
    """Chooses among the ways to read an Akari's rows, or refuses and names the `doubt`.

    Most grids are square, drafts too. So a square that has solutions is never passed over, and
    it is taken if no reading is unique.
    """
    distinct = list({reading.identity: reading for reading in readings}.values())
    if len(distinct) == 1:
        return distinct[0]
    statuses = statuses_of(distinct, options)
    drafts = [i for i, s in enumerate(statuses) if s == "multiple" and is_square(distinct[i])]
    index = alone_unique(statuses)
    if index is not None and (not drafts or is_square(distinct[index])):
        reason = "has exactly one solution"
    elif len(drafts) == 1 and {"unique", "timeout"}.isdisjoint(statuses):
        index, reason = drafts[0], "is square and has solutions"
    else:
        raise InputError(f"{doubt}; {remedy}")
    width = grid_width(distinct[index])
    size = f"{width} wide and {len(distinct[index].board) // width} high"
    options.warn(f"{doubt}; the grid is read as {size}, since only that {reason}")
    return distinct[index]

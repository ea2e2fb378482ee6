"""A draft as it is stored."""

from typing import Any, NamedTuple

import msgspec

from starbattle3d.errors import InputError
from starbattle3d.formats.native import from_record, to_record
from starbattle3d.games.editing.spec import Design
from starbattle3d.support.bits import mask_of, members


class DraftRecord(msgspec.Struct, frozen=True):
    version: int
    puzzle: Any
    target: tuple[int, ...] = ()
    locked: tuple[int, ...] = ()


class DraftSummary(NamedTuple):
    name: str
    saved: float
    """The time of the last save, in seconds since the epoch."""
    title: str
    game: str
    builder: str


class _BoardBuilder(msgspec.Struct):
    builder: str


class _DraftHeading(msgspec.Struct):
    game: str
    board: _BoardBuilder
    title: str = ""


class _Outline(msgspec.Struct):
    puzzle: _DraftHeading


def record_of(design: Design[Any], version: int) -> DraftRecord:
    target, locked = tuple(members(design.target)), tuple(members(design.locked))
    return DraftRecord(version, to_record(design.puzzle), target, locked)


def design_of(record: object) -> Design[Any]:
    draft = msgspec.convert(record, DraftRecord)
    puzzle = from_record(draft.puzzle)
    cells = len(puzzle.board)
    for numbers, limit in (draft.target, cells * len(puzzle.pieces)), (draft.locked, cells):
        if any(not 0 <= number < limit for number in numbers):
            raise InputError("its target or its locked cells do not fit the board")
    return Design(puzzle, mask_of(draft.target), mask_of(draft.locked))


def summary_of(name: str, saved: float, text: str) -> DraftSummary:
    """Summarise a stored draft without building its board."""
    heading = msgspec.json.decode(text, type=_Outline).puzzle
    return DraftSummary(name, saved, heading.title, heading.game, heading.board.builder)

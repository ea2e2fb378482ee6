"""The versions of a draft: its states in the history, and its snapshots."""

from dataclasses import replace
from functools import lru_cache
from itertools import pairwise
from typing import Annotated, Any, NamedTuple

import msgspec

from starbattle3d.board import Board
from starbattle3d.editor.keeping import drawn_cells, released
from starbattle3d.editor.spec import Design
from starbattle3d.errors import InputError
from starbattle3d.formats.native import from_record, to_record
from starbattle3d.games.notes import Note, Notes, fits, in_order
from starbattle3d.session.edit.json_edits import Patch, difference
from starbattle3d.solving import Level
from starbattle3d.support.bits import mask_of, members


class Aims(NamedTuple):
    """The settings that are saved with a draft, under their own names."""

    symmetry: str = "none"
    level: Level | None = None


NO_AIMS = Aims()


class Work(NamedTuple):
    """A design, the notes that are written on it, and what it aims at."""

    design: Design[Any]
    notes: Notes = frozenset()
    aims: Aims = NO_AIMS


class WorkRecord(msgspec.Struct, frozen=True):
    puzzle: Any
    target: tuple[int, ...] = ()
    locked: tuple[int, ...] = ()
    notes: tuple[Note, ...] = ()
    filled: tuple[int, ...] | None = None
    """None is for work from before version 3, which did not record who drew what."""
    loose_borders: tuple[tuple[int, int], ...] = ()
    symmetry: Annotated[str, msgspec.Meta(pattern=r"^\S+( [1-9][0-9]{0,3})?$")] = "none"
    level: Level | None = None


class Snapshot(msgspec.Struct, frozen=True):
    name: str
    taken: Annotated[float, msgspec.Meta(ge=0, le=1e10)]
    """The time at which it was taken, in seconds since the epoch."""
    work: dict[str, Any]


def record_of_work(work: Work) -> dict[str, Any]:
    """Return the work exactly as it would be read back from JSON."""
    design = work.design
    record = WorkRecord(
        to_record(design.puzzle),
        tuple(members(design.target)),
        tuple(members(design.locked)),
        in_order(work.notes),
        tuple(members(design.filled)),
        tuple(sorted(design.loose_borders)),
        *work.aims,
    )
    return msgspec.json.decode(msgspec.json.encode(record), type=dict)


def work_of(record: object) -> Work:
    try:
        stored = msgspec.convert(record, WorkRecord)
    except msgspec.ValidationError as error:
        raise InputError(f"this version of the draft is damaged: {error}") from None
    puzzle = from_record(stored.puzzle)
    cells = len(puzzle.board)
    for numbers, limit in (stored.target, cells * len(puzzle.pieces)), (stored.locked, cells):
        if any(not 0 <= number < limit for number in numbers):
            raise InputError("its target or its locked cells do not fit the board")
    if not all(fits(note, puzzle.board) for note in stored.notes):
        raise InputError("its notes do not fit the board")
    borders = frozenset(stored.loose_borders)
    if any(not 0 <= cell < cells for cell in stored.filled or ()):
        raise InputError("its filled cells do not fit the board")
    borders = borders and borders & _edges(puzzle.board)
    design = Design(puzzle, mask_of(stored.target), mask_of(stored.locked), loose_borders=borders)
    if stored.filled is not None:
        design = replace(design, filled=mask_of(stored.filled))
    elif puzzle.difficulty:
        # Any edit clears the grade, so this puzzle is as the program left it.
        design = as_generated(design)
    return Work(design, frozenset(stored.notes), Aims(stored.symmetry, stored.level))


def as_generated(design: Design[Any]) -> Design[Any]:
    """Count every clue that is not locked as filled in by the program."""
    return released(design, drawn_cells(design))


def _edges(board: Board) -> set[tuple[int, int]]:
    sides = (side for cell in board.cells for side in pairwise((*cell, cell[0])))
    return {(min(side), max(side)) for side in sides}


class Version:
    """A state in a draft's history. One from a file is built only when undo reaches it."""

    def __init__(self, source: Work | dict[str, Any], name: str) -> None:
        self._source = source
        self.name = name
        """The name of the draft that this state belongs to."""
        self._patch: tuple[Version, Patch, int] | None = None

    def work(self) -> Work:
        return self._source if isinstance(self._source, Work) else work_of(self._source)

    def record(self) -> dict[str, Any]:
        return _recent_record(self) if isinstance(self._source, Work) else self._source

    def patch_from(self, neighbour: "Version") -> tuple[Patch, int]:
        """Return the patch that leads here, and its size. It is kept for the next save."""
        if self._patch is None or self._patch[0] is not neighbour:
            self.keep_patch(neighbour, difference(neighbour.record(), self.record()))
        assert self._patch
        return self._patch[1:]

    def keep_patch(self, neighbour: "Version", patch: Patch) -> None:
        self._patch = neighbour, patch, len(msgspec.json.encode(patch))


@lru_cache(maxsize=4)
def _recent_record(version: Version) -> dict[str, Any]:
    return record_of_work(version.work())

"""What a player can write on a board besides pieces and marks. A note is never a mistake."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Literal, TypeVar

import msgspec

from starbattle3d.board import Board
from starbattle3d.solving import Position

COLOURS = 6
Bound = Literal["exactly", "at least", "at most"]
_Index = Annotated[int, msgspec.Meta(ge=0)]
_Cells = Annotated[tuple[_Index, ...], msgspec.Meta(min_length=1)]


class _Note(msgspec.Struct, frozen=True, order=True, tag_field="note", tag=str.lower):
    pass


class Tint(_Note, frozen=True):
    """A colour on a cell."""

    cell: _Index
    colour: Annotated[int, msgspec.Meta(ge=0, lt=COLOURS)]


class Dot(_Note, frozen=True):
    """A dot on a vertex, or on the edge between two vertices: a piece is among the cells there."""

    vertices: Annotated[tuple[_Index, ...], msgspec.Meta(min_length=1, max_length=2)]
    cells: _Cells


class Group(_Note, frozen=True):
    """Cells that hold so many pieces."""

    cells: _Cells
    number: Annotated[int, msgspec.Meta(ge=0, le=9999)] = 1
    bound: Bound = "exactly"


class Pin(_Note, frozen=True):
    """A line or a region that stays lit, and whose pieces are counted with the other pins'."""

    cells: _Cells
    is_region: bool = False


class Trial(_Note, frozen=True):
    """The moves since this note was written are only being tried. The outermost has depth 1."""

    depth: Annotated[int, msgspec.Meta(ge=1)]


Note = Tint | Dot | Group | Pin | Trial
Notes = frozenset[Note]
_Kind = TypeVar("_Kind", Tint, Dot, Group, Pin, Trial)


def of_kind(notes: Iterable[Note], kind: type[_Kind]) -> list[_Kind]:
    return sorted(note for note in notes if isinstance(note, kind))


def in_order(notes: Iterable[Note]) -> tuple[Note, ...]:
    """Sort notes of any kinds, so that the same notes are always stored alike."""
    return tuple(sorted(notes, key=lambda note: (type(note).__name__, note)))


def dot_at(board: Board, cell: int, corner: int, on_side: bool) -> Dot:
    """Return the dot on a corner of a cell, or on the side that begins at that corner."""
    loop = board.cells[cell]
    if not on_side:
        return Dot((loop[corner],), tuple(sorted({*board.vertex_cells[loop[corner]]})))
    across = int(board.across[board.net.sides_of(cell)[corner]])
    ends = loop[corner], loop[(corner + 1) % len(loop)]
    return Dot(tuple(sorted(ends)), tuple(sorted({cell, across} - {-1})))


def fits(note: Note, board: Board) -> bool:
    """Whether a stored note can be of this board."""
    cells = (note.cell,) if isinstance(note, Tint) else getattr(note, "cells", ())
    if any(cell >= len(board) for cell in cells):
        return False
    return not isinstance(note, Dot) or all({*note.vertices} <= {*board.cells[c]} for c in cells)


def carried(notes: Notes, old: Board, new: Board) -> Notes:
    """Return the notes that survive when cells are removed from a board or restored to it."""
    if not notes or old.cells == new.cells:
        return notes
    if old.recipe.unedited != new.recipe.unedited:
        return frozenset()
    number = {origin: cell for cell, origin in enumerate(new.origins)}
    kept: set[Note] = set()
    for note in notes:
        before = (note.cell,) if isinstance(note, Tint) else getattr(note, "cells", ())
        cells = tuple(number.get(old.origins[cell], -1) for cell in before)
        if -1 in cells:
            continue
        if isinstance(note, Tint):
            kept.add(Tint(number[old.origins[note.cell]], note.colour))
        elif isinstance(note, Dot):
            first = note.cells[0]
            loop = old.cells[first]
            corner = loop.index(note.vertices[0])
            on_side = len(note.vertices) == 2
            corner -= on_side and loop[corner - 1] == note.vertices[1]
            kept.add(dot_at(new, number[old.origins[first]], corner % len(loop), on_side))
        else:
            kept.add(msgspec.structs.replace(note, cells=cells))
    return frozenset(kept)


def renumbered(notes: Notes, new: Board, goes_to: Mapping[int, int]) -> Notes:
    """Return the notes that survive on a board that was built from theirs."""
    kept: set[Note] = set()
    for note in notes:
        before = (note.cell,) if isinstance(note, Tint) else getattr(note, "cells", ())
        if not all(cell in goes_to for cell in before):
            continue
        cells = tuple(sorted(goes_to[cell] for cell in before))
        if isinstance(note, Tint):
            kept.add(Tint(goes_to[note.cell], note.colour))
        elif isinstance(note, Dot):
            shared = set.intersection(*(set(new.cells[cell]) for cell in cells))
            if len(shared) == len(note.vertices):
                kept.add(Dot(tuple(sorted(shared)), cells))
        else:
            kept.add(msgspec.structs.replace(note, cells=cells))
    return frozenset(kept)


def tried_in_each(starts: Iterable[Position], now: Position) -> tuple[Position, ...]:
    """Return what each trial has added, given the position at the start of each."""
    layers = []
    for start in reversed(list(starts)):
        layers.append(Position(now.placed & ~start.placed, now.crossed & ~start.crossed))
        now = Position(now.placed & start.placed, now.crossed & start.crossed)
    return tuple(reversed(layers))

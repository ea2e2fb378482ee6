"""Turns clicks and strokes into notes, according to the tool in hand."""

from collections.abc import Iterable
from typing import Literal, Protocol

from starbattle3d.board import Board
from starbattle3d.games import Click
from starbattle3d.games.notes import Bound, Dot, Group, Note, Notes, Tint, dot_at, of_kind

Tool = Literal["pieces", "colour", "dot", "group", "pin"]
Place = tuple[int, bool]
"""A corner of a cell, and whether the side that begins there is meant instead."""

INSTRUCTIONS: dict[Tool, str] = {
    "pieces": "",
    "colour": "Click a cell to colour it, or paint with a right drag. 1 to 6 choose the colour.",
    "dot": "Click near a side or a corner: one of the cells that meet there holds a piece.",
    "group": "Click or right drag to choose cells, then type their number. Right click erases.",
    "pin": "Click a cell, and choose which of its lines or its region to pin.",
}


class Notebook(Protocol):
    @property
    def notes(self) -> Notes: ...
    def write(self, notes: Notes, continuing: bool = False) -> None: ...


class NoteTools:
    def __init__(self, board: Board, book: Notebook) -> None:
        self.colour = 0
        self.bound: Bound = "exactly"
        self.start(board, book)

    def start(self, board: Board, book: Notebook) -> None:
        self.board, self.book, self._erasing = board, book, False
        self.take("pieces")

    def take(self, tool: Tool) -> None:
        self.tool = tool
        self.chosen: frozenset[int] = frozenset()
        """The cells of the group that is being made."""

    def click(self, cell: int, click: Click, place: Place | None = None) -> None:
        """A primary click writes or erases a note, and any other only erases."""
        if self.tool == "colour":
            self._erasing = click != "primary" or Tint(cell, self.colour) in self.book.notes
            self._paint([cell], continuing=False)
        elif self.tool == "group" and (click == "primary" or cell in self.chosen):
            self.chosen ^= {cell}
        elif click != "primary":
            notes = self.book.notes
            kind = of_kind(notes, Dot) if self.tool == "dot" else of_kind(notes, Group)
            self.book.write(notes.difference(note for note in kind if cell in note.cells))
        elif place:
            self.flip(dot_at(self.board, cell, *place))
        else:
            self._move_dot_round(cell)

    def begin_stroke(self, cell: int) -> None:
        coloured = Tint(cell, self.colour) in self.book.notes
        self._erasing = coloured if self.tool == "colour" else cell in self.chosen
        self.extend_stroke([cell], continuing=False)

    def extend_stroke(self, cells: Iterable[int], continuing: bool = True) -> None:
        if self.tool == "colour":
            self._paint(cells, continuing)
        elif self.tool == "group":
            self.chosen = (self.chosen.difference if self._erasing else self.chosen.union)(cells)

    def finish_group(self, number: int) -> None:
        """Make the chosen cells a group, in place of any group of the same cells."""
        if cells := tuple(sorted(self.chosen)):
            notes = self.book.notes
            old = [group for group in of_kind(notes, Group) if group.cells == cells]
            self.book.write(notes.difference(old) | {Group(cells, number, self.bound)})
            self.chosen = frozenset()

    def flip(self, *notes: Note) -> None:
        self.book.write(self.book.notes.symmetric_difference(notes))

    def _paint(self, cells: Iterable[int], continuing: bool) -> None:
        covered, notes = set(cells), self.book.notes
        old = [tint for tint in of_kind(notes, Tint) if tint.cell in covered]
        new = () if self._erasing else [Tint(cell, self.colour) for cell in covered]
        self.book.write(notes.difference(old).union(new), continuing)

    def _move_dot_round(self, cell: int) -> None:
        """The keyboard cannot point within a cell, so each press moves its dot one place on."""
        corners = range(len(self.board.cells[cell]))
        dots = [dot_at(self.board, cell, c, on_side) for c in corners for on_side in (False, True)]
        last = max((i for i, dot in enumerate(dots) if dot in self.book.notes), default=-1)
        self.flip(*dots[max(last, 0) : last + 2])

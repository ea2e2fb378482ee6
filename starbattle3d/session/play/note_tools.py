"""Turns clicks and strokes into notes, according to the tool in hand."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, Protocol, get_args

from starbattle3d.board import Board
from starbattle3d.games import Click, Puzzle
from starbattle3d.games.notes import (
    COLOURS,
    Bound,
    Dot,
    Group,
    Note,
    Notes,
    Pin,
    Tint,
    Trial,
    dot_at,
    of_kind,
)
from starbattle3d.games.unit_counts import open_cells, units_of
from starbattle3d.session.events import DigitTyped, Event
from starbattle3d.solving import Position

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


class PinChosen(Event, frozen=True):
    pin: Pin


class BoundChosen(Event, frozen=True):
    bound: Bound


class PinChoice(NamedTuple):
    label: str
    style: int | None
    """The style in which the line is drawn. A region has none."""
    pin: Pin


class ToolState(NamedTuple):
    """What the bar of tools shows."""

    tool: Tool
    colour: int
    choosing: bool
    """Whether cells have been chosen for a group, which now waits for its number."""
    trials: int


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

    def state(self, trials: int = 0) -> ToolState:
        return ToolState(self.tool, self.colour, bool(self.chosen), trials)

    def put_down(self) -> None:
        """Let go of the chosen cells, or of the tool if there are none."""
        self.take(self.tool if self.chosen else "pieces")

    def obey(self, command: str) -> None:
        """Carry out a command, if it is one of the notes' own."""
        notes = self.book.notes
        if command == "unpin":
            self.flip(*of_kind(notes, Pin))
        elif command == "clear_notes":
            self.book.write(frozenset(of_kind(notes, Trial)))
        for tool in get_args(Tool):
            if command == f"tool:{tool}":
                # A tool's key, pressed again, puts the tool down.
                self.take("pieces" if tool == self.tool else tool)

    def handle(self, event: Event) -> bool:
        """Take a choice from the bar, the keys or the menu of pins. Return whether it was one."""
        match event:
            case PinChosen(pin):
                self.flip(pin)
            case BoundChosen(bound):
                self.bound = bound
            case DigitTyped(digit) if self.tool == "group":
                self.finish_group(digit)
            case DigitTyped(digit) if self.tool == "colour" and 1 <= digit <= COLOURS:
                self.colour = digit - 1
            case _:
                return False
        return True

    def pin_choices(self, puzzle: Puzzle, position: Position, cell: int) -> tuple[PinChoice, ...]:
        choices, open_ = [], open_cells(puzzle, position)
        for style, unit in enumerate(units_of(puzzle.focus(cell, position))):
            verb = "Unpin" if unit.pin in self.book.notes else "Pin"
            text = unit.described(puzzle.board, open_)
            label = f"{verb} {text[0].lower()}{text[1:]}"
            choices.append(PinChoice(label, style if unit.line else None, unit.pin))
        return tuple(choices)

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

"""Counts for the player: the lines and the region at a cell, and the totals of what is pinned."""

from typing import NamedTuple

from starbattle3d.board import Board, Line
from starbattle3d.games import Focus, Puzzle, Tally
from starbattle3d.games.notes import Notes, Pin, of_kind
from starbattle3d.solving import Position
from starbattle3d.support.bits import mask_of
from starbattle3d.support.wording import counted, sentence


class CountedUnit(NamedTuple):
    """A line, or else a region."""

    line: Line | None
    tally: Tally

    @property
    def pin(self) -> Pin:
        return Pin(self.tally.cells, self.line is None)

    def described(self, board: Board, open_: int) -> str:
        """Such as "Row 3: 1 of 2, 5 open"."""
        name = self.line.kind if self.line else "region"
        for index in board.lines_through[self.tally.cells[0]]:
            name = board.line_names[index] if board.lines[index] is self.line else name
        still_open = sum(open_ >> cell & 1 for cell in self.tally.cells)
        return f"{sentence(name)}: {self.tally}, {still_open} open"


def units_of(focus: Focus) -> list[CountedUnit]:
    lines = [CountedUnit(line, tally) for line, tally in focus.lines]
    return [*lines, CountedUnit(None, focus.region)] if focus.region else lines


def open_cells(puzzle: Puzzle, position: Position) -> int:
    """Return the cells that may still take a piece, for all that the marks and pieces show."""
    closed = position.placed | position.crossed | puzzle.evident(position)
    spots, size = puzzle.playable & ~closed & ~puzzle.automatic_marks(position), len(puzzle.board)
    cells = 0
    for piece in range(len(puzzle.pieces)):
        cells |= spots >> piece * size
    return cells & (1 << size) - 1


def pinned(puzzle: Puzzle, notes: Notes, position: Position) -> tuple[CountedUnit, ...]:
    return tuple(
        unit
        for pin in of_kind(notes, Pin)
        for unit in units_of(puzzle.focus(pin.cells[0], position))
        if unit.pin == pin
    )


def pinned_totals(puzzle: Puzzle, units: tuple[CountedUnit, ...]) -> str:
    """Such as "2 lines need 3 stars · 1 region needs 2 stars"."""
    piece = puzzle.pieces[0].removesuffix("s") if len(puzzle.pieces) == 1 else "piece"
    parts = []
    for noun in "line", "region":
        if tallies := [unit.tally for unit in units if bool(unit.line) == (noun == "line")]:
            need = sum(max(0, tally.least - tally.count) for tally in tallies)
            room = sum(max(0, tally.most - tally.count) for tally in tallies)
            cells = [cell for tally in tallies for cell in tally.cells]
            verb = ("take" if room and not need else "need") + "s" * (len(tallies) == 1)
            span = f"{need} to " if 0 < need < room else "at most " * (need < room)
            crossing = " (crossings count twice)" * (mask_of(cells).bit_count() < len(cells))
            more = counted(room, f"more {piece}") if room else f"no more {piece}s"
            parts.append(f"{counted(len(tallies), noun)} {verb} {span}{more}{crossing}")
    return " · ".join(parts)

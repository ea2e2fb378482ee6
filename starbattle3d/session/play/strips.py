"""The cell in hand, and its lines as straight strips. `web/play/strips.js` does the same."""

from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

from starbattle3d.board import Board
from starbattle3d.drawing.highlights import Highlights
from starbattle3d.drawing.layers.hint import FULL_LINE_STYLE, ROLE_STYLES
from starbattle3d.drawing.unrolled import cut, folds, needs_unrolling
from starbattle3d.games import Puzzle, Tally
from starbattle3d.solving import Position
from starbattle3d.support.wording import sentence


class Strip(NamedTuple):
    name: str
    style: int
    """The style in which the board draws this line."""
    cells: tuple[int, ...]
    borders: tuple[int, ...]
    """The places of the cells that lie in another region than the cell before."""
    folds: tuple[int, ...]
    """The places of the cells before which the line goes round a corner."""
    closed: bool
    tally: Tally | None
    """Where walls divide the line, it counts only the corridor that matters, if there is one."""

    def backwards(self) -> "Strip":
        borders, folds = (
            tuple(len(self.cells) - place for place in reversed(places))
            for places in (self.borders, self.folds)
        )
        return self._replace(cells=self.cells[::-1], borders=borders, folds=folds)


class Unrolled(NamedTuple):
    """The colours and the glyphs of the strips' cells are those of the screen's picture."""

    strips: tuple[Strip, ...]
    in_hand: int | None
    region: Tally | None
    most_strips: int
    most_cells: int
    """Room is kept for `most_strips` of this length, so that the board never jumps."""


class _Row(NamedTuple):
    line: int
    start: int


class Hand:
    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle = puzzle
        self.cell: int | None = None
        self._rows: list[_Row] = []

    def take(self, cell: int, on_strip: bool = False) -> None:
        """Take a cell in hand. A strip must not move under the pointer, so there it stays put."""
        board = self._puzzle.board
        if cell == self.cell or not needs_unrolling(board):
            return
        through = board.lines_through[cell]
        staying = [row if on_strip and row.line in through else None for row in self._rows]
        stayed = {row.line for row in staying if row}
        fresh = [_Row(line, cut(board, line, cell)) for line in through if line not in stayed]
        rows = []
        for place, row in enumerate(staying):
            # A row with nothing to replace it is kept too, if a later one would otherwise move up.
            if row or fresh or any(staying[place:]):
                rows.append(row or (fresh.pop(0) if fresh else self._rows[place]))
        self.cell, self._rows = cell, rows + fresh

    def unrolled(self, position: Position, highlights: Highlights | None) -> Unrolled | None:
        """The lines that a hint or a task names, or else those in hand."""
        board = self._puzzle.board
        if not needs_unrolling(board):
            return None
        if named := highlights and self._named(highlights):
            strips = tuple(
                self._strip(_Row(line, cut(board, line, None)), style, cells, position)
                for line, (style, cells) in named.items()
            )
            return Unrolled(strips, None, None, *_room(board))
        if self.cell is None:
            return Unrolled((), None, None, *_room(board))
        styles = {line: style for style, line in enumerate(board.lines_through[self.cell])}
        strips = tuple(
            self._strip(row, styles.get(row.line, len(styles)), [self.cell], position)
            for row in self._rows
        )
        # Beside a hint about another region, this one's count would mislead.
        region = (
            None
            if highlights and highlights.areas
            else self._puzzle.focus(self.cell, position).region
        )
        return Unrolled(strips, self.cell, region, *_room(board))

    def _named(self, highlights: Highlights) -> dict[int, tuple[int, tuple[int, ...]]]:
        """Each line that is named, whole or by one of its corridors, with its style and cells."""
        named: dict[int, tuple[int, tuple[int, ...]]] = {}
        for area in highlights.areas:
            line, cells = area.line, set(area.cells)
            if line is None and len(cells) > 1:
                beams = self._puzzle.checker.rules.beams
                line = next((beam.owner for beam in beams if cells == set(beam.spots)), None)
            if line is not None:
                named.setdefault(line, (ROLE_STYLES[area.role], area.cells))
        for line in highlights.full_lines:
            named.setdefault(line, (FULL_LINE_STYLE, ()))
        return named

    def _strip(self, row: _Row, style: int, about: Collection[int], position: Position) -> Strip:
        puzzle, board = self._puzzle, self._puzzle.board
        line, region_of = board.lines[row.line], _regions(puzzle.scenery.regions)
        cells = line.cells[row.start :] + line.cells[: row.start]
        regions = [region_of.get(cell) for cell in cells]
        return Strip(
            sentence(board.line_names[row.line]),
            style,
            cells,
            tuple(i for i in range(1, len(cells)) if regions[i] != regions[i - 1]),
            tuple(sorted({(f - row.start) % len(cells) for f in folds(board, row.line)} - {0})),
            line.course == "closed",
            self._tally(row.line, about, position),
        )

    def _tally(self, line: int, about: Collection[int], position: Position) -> Tally | None:
        puzzle, rules = self._puzzle, self._puzzle.checker.rules
        counts = [count for count in rules.lines if count.owner == line]
        cells = puzzle.board.lines[line].cells
        for beam in rules.beams:
            if beam.owner == line and about and all(cell in beam.spots for cell in about):
                counts, cells = [beam], tuple(beam.spots)
        if not counts:
            return None
        held = position.placed | puzzle.scenery.given
        return Tally(
            cells,
            sum(held >> spot & 1 for count in counts for spot in count.spots),
            sum(count.least for count in counts),
            sum(count.most for count in counts),
        )


@lru_cache(maxsize=8)
def _room(board: Board) -> tuple[int, int]:
    return max(map(len, board.lines_through)), max(len(line.cells) for line in board.lines)


@lru_cache(maxsize=8)
def _regions(regions: tuple[tuple[int, ...], ...]) -> dict[int, int]:
    return {cell: index for index, region in enumerate(regions) for cell in region}

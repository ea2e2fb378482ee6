"""Composes the Picture of a puzzle in play."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from starbattle3d.board import Board, Line
from starbattle3d.drawing import palette
from starbattle3d.drawing.glyphs.clues import clues_of
from starbattle3d.drawing.glyphs.labels import label_places
from starbattle3d.drawing.glyphs.symbols import USUAL_DYES, Dyes, Symbols
from starbattle3d.drawing.highlights import Highlights
from starbattle3d.drawing.interiors import interiors
from starbattle3d.drawing.layers import bands, celebration, hint, notes
from starbattle3d.drawing.layers.line_counts import count_beside
from starbattle3d.drawing.layers.line_marks import beams, line_marks
from starbattle3d.drawing.layers.line_numbers import number_glyphs
from starbattle3d.drawing.picture import Band, Colour, Glyphs, Picture
from starbattle3d.drawing.schemes import SCHEMES, SOLVED_SCHEMES
from starbattle3d.drawing.style import Colours, Size
from starbattle3d.games import Errors, Focus, Puzzle, Tally
from starbattle3d.solving import Position
from starbattle3d.support.arrays import Bytes, Flags, Floats, Ints

_MOST_SHORT_LINES_LABELLED = 12
AUTOMATIC_MARK_SIZE = 0.12


@dataclass(frozen=True)
class Showing:
    """What to show besides the bare puzzle."""

    position: Position = Position()  # noqa: RUF009
    automatic_marks: int = 0
    region_colours: bool = True
    fills: Bytes | None = None
    """The colour of each cell, in place of the puzzle's own."""
    errors: Errors | None = None
    conflicts: Errors | None = None
    """Of these errors, only the pieces that touch and the units with too many are shown."""
    written: notes.Written = notes.Written()  # noqa: RUF009
    cursor: int | None = None
    focus: Focus | None = None
    solved: bool = False
    highlights: Highlights | None = None
    size: Size = "medium"
    colours: Colours = "light"
    dyes: Dyes = USUAL_DYES
    notes: bool = True
    """Whether to show marks and buttons. They would only clutter a picture of a solution."""
    still: bool = False
    """Whether the picture is for paper, where there are no buttons and no light."""


def draw(puzzle: Puzzle, showing: Showing | None = None) -> Picture:
    showing = showing or Showing()
    composer = _Composer(puzzle, showing)
    if showing.solved:
        composer.fills = celebration.enamelled(composer.fills, composer.placed[0])
        composer.overlays += celebration.rays(puzzle, composer.placed[0])
    elif showing.errors:
        composer.show_errors(showing.errors)
    else:
        composer.show_written(showing.written)
        if showing.conflicts:
            composer.show_conflicts(showing.conflicts)
    if showing.highlights:
        composer.show_highlights(showing.highlights)
    elif showing.focus and showing.cursor is not None and not showing.errors:
        composer.show_focus(showing.focus)
    if showing.cursor is not None:
        outline = bands.outline_band(puzzle.board, (showing.cursor,), palette.CURSOR, 0.07)
        composer.bands.append(outline)
    return composer.picture()


class _Composer:
    """Builds up a picture, layer by layer. Arrays of spots are (pieces, cells)."""

    def __init__(self, puzzle: Puzzle, showing: Showing) -> None:
        self.puzzle, self.board, self.showing = puzzle, puzzle.board, showing
        self.clues = clues_of(puzzle, showing.region_colours)
        self.symbols = Symbols(puzzle, showing.size, showing.dyes)
        self.walls = self.clues.solid
        self.fills = (self.clues.fills if showing.fills is None else showing.fills).copy()
        self.bands: list[Band] = []
        self.overlays: list[Glyphs] = []
        self.labels: dict[int, tuple[str, Colour]] = {}
        self.placed = self.symbols.spots(showing.position.placed | puzzle.scenery.given)
        self.crossed = self.symbols.spots(showing.position.crossed)
        self.filled: Flags = np.logical_or.reduce(self.placed)
        self.marks: Flags = np.logical_or.reduce(self.crossed) & (not self.symbols.buttons)
        self.wrong = np.zeros_like(self.placed)
        self.light = None if showing.still else puzzle.light(showing.position)
        # Only a plain picture has space for a count on every line. Light and buttons replace it.
        self.plain = self.light is None and not self.symbols.buttons
        if self.light:
            self.fills[self.light.lit] = palette.LIT
            self.wrong |= self.light.wrong & self.filled
            self.bands += beams(self.board, self.light)

    def show_written(self, written: notes.Written) -> None:
        if self.plain and self.showing.automatic_marks and not self.showing.highlights:
            # Among many dots, the few open cells are found by their full colour.
            closed = self.marks | self.symbols.spots(self.showing.automatic_marks).any(axis=0)
            self.fills[closed] = palette.mix(self.fills[closed], palette.FADED, 0.64)
        notes.tint(self.fills, written)
        for band in notes.note_bands(self.board, written):
            self._add_stripe(band)
        self.overlays += notes.note_glyphs(self.board, written)

    def show_conflicts(self, errors: Errors) -> None:
        self._show_excesses(errors)
        for cells in (tally.cells for tally in errors.regions if tally.count > tally.most):
            self.bands.append(bands.outline_band(self.board, cells, palette.ERROR, 0.2, 1))
            self.wrong[:, cells] |= self.placed[:, cells]

    def _show_excesses(self, errors: Errors) -> None:
        for line, tally in errors.overfull_lines:
            self._add_stripe(bands.line_band(self.board, line, 1, palette.ERROR))
            members = np.array(line.cells)
            held = self.placed[:, members]
            self.wrong[:, members] |= held & (held.sum(axis=1, keepdims=True) > tally.most)
        if errors.clashes:
            self.bands.append(bands.link_band(self.board, errors.clashes, palette.ERROR))
            cells = [cell for pair in errors.clashes for cell in pair]
            self.wrong[:, cells] |= self.placed[:, cells]

    def show_errors(self, errors: Errors) -> None:
        short = dict(errors.short_lines)
        for line in short:
            self._add_stripe(bands.line_band(self.board, line, 2, palette.LINES[0], 0.06))
        self._show_excesses(errors)
        for tally in errors.regions:
            too_many, too_few = tally.count > tally.most, tally.count < tally.least
            fill = palette.TOO_MANY if too_many else palette.TOO_FEW if too_few else palette.WHITE
            self.fills[list(tally.cells)] = fill
            for cell in label_places(self.board, tally.cells, self.showing.position.placed):
                self.labels[cell] = _fraction(tally), palette.INK
        for listed, pale, deep, shape in (
            (errors.unmet, palette.TOO_FEW, palette.LINES[0], "ring"),
            (errors.broken, palette.TOO_MANY, palette.BROKEN_CLUE, "corners"),
        ):
            cells = np.array(listed, dtype=np.intp)
            clues = cells[self.walls[cells]]
            self.fills[cells], self.fills[clues] = pale, deep
            size = 0.9 if shape == "ring" else 1.1
            self.overlays.append(Glyphs(shape, clues, palette.WHITE, size))
        for line, tally in errors.overfull_lines:
            first_piece = next(cell for cell in line.cells if self.filled[cell])
            self._label_line(line, tally, first_piece, palette.ERROR)
        if self.plain and len(short) <= _MOST_SHORT_LINES_LABELLED:
            for line, tally in short.items():
                self._label_line(line, tally, line.cells[0], palette.LINES[0])

    def show_highlights(self, highlights: Highlights) -> None:
        concluded = palette.CONCLUDED if self.plain else palette.CONCLUDED_GREEN
        kept = self.walls | self.light.lit if self.light else self.walls
        if self.light and (supposed := self.puzzle.light(Position(highlights.tried.placed))):
            self.fills[supposed.lit & ~kept] = palette.SUPPOSED_LIGHT
            kept = kept | supposed.lit
        hint.tint(self.board, self.fills, kept, highlights, concluded)
        for band in hint.area_bands(self.board, highlights, bool(self.symbols.buttons)):
            self._add_stripe(band)
        if highlights.wrong:
            # Of two pieces that clash, one may be right.
            self.wrong = self.symbols.spots(highlights.wrong)
        if self.symbols.buttons and highlights.aim:
            # With two candidates in it, a cell can be shown without giving the step away.
            aimed = hint.cells_of(self.board, highlights.aim)
            if not highlights.concluded:
                self.fills[aimed] = palette.AIMED
            cells = tuple(aimed.tolist())
            surround = bands.outline_band(self.board, cells, palette.SURROUND, 0.2, hugging=True)
            self.bands.append(surround)
        self.overlays += hint.glyphs(self.board, highlights, self.symbols, self.filled)
        marked = self.marks | bool(self.symbols.buttons)
        taken = self.filled | self.walls
        for layer in number_glyphs(self.puzzle):
            taken[layer.cells] = True
        self.overlays += hint.badges(self.board, highlights, taken, marked)
        self.overlays += hint.tags(self.puzzle, highlights.tags(len(self.board)))

    def show_focus(self, focus: Focus) -> None:
        near = list(focus.near)
        self.fills[near] = palette.shade(self.fills[near])
        for style, (line, tally) in enumerate(focus.lines):
            if self.plain:
                self.bands.append(bands.pointed_band(self.board, line, style))
                if count := count_beside(self.board, line, _fraction(tally)):
                    self.overlays.append(count)
            elif len(line.cells) > 1:
                self._add_stripe(bands.pointed_band(self.board, line, style))

    def _add_stripe(self, band: Band) -> None:
        """Add a band that breaks at brick walls, where it would look like light passing through."""
        walls = self.clues.bricked
        self.bands.append(bands.stopped_at(band, walls) if walls else band)

    def _label_line(self, line: Line, tally: Tally, near: int, colour: Colour) -> None:
        """Write a line's count on an empty cell close to `near`, on the same face if possible."""
        cells = np.array(line.cells)
        cost = _remoteness(self.board, line, near) + 1.5 * self.marks[cells]
        for cell in cells[np.argsort(cost, kind="stable")].tolist():
            is_clue = self.walls[cell] and not self.plain
            if not (cell == near or self.filled[cell] or cell in self.labels or is_clue):
                self.labels[cell] = _fraction(tally), colour
                return

    def picture(self) -> Picture:
        glyphs = [*self._clues(), *self._notes(), *self._pieces(), *number_glyphs(self.puzzle)]
        glyphs += [*self.overlays, *self._labels()]
        scheme = (SOLVED_SCHEMES if self.showing.solved else SCHEMES)[self.showing.colours]
        return Picture(
            self.board,
            scheme.fills(self.fills),
            self.clues.borders,
            scheme.setting,
            tuple(map(scheme.band, (*self.bands, *line_marks(self.puzzle)))),
            tuple(scheme.glyphs(layer) for layer in glyphs if len(layer.cells)),
            self.symbols.buttons,
            frozenset(np.flatnonzero(self.filled).tolist()),
            self.showing.solved,
        )

    def _clues(self) -> Iterable[Glyphs]:
        yield from self.clues.glyphs
        met = exceeded = np.zeros_like(self.walls)
        if self.light:
            met, exceeded = self.light.met, self.light.wrong & self.walls
        yield from self.clues.numbers(met, exceeded, self.symbols.scale)

    def _notes(self) -> Iterable[Glyphs]:
        """Yield the buttons if the game has them, and otherwise the player's marks."""
        if self.showing.solved or self.showing.still or not self.showing.notes:
            return
        symbols, crossed = self.symbols, self.crossed
        if symbols.buttons:
            free = symbols.spots(self.puzzle.playable) & ~self.filled
            if highlights := self.showing.highlights:
                free &= ~symbols.spots(highlights.tried.placed).any(axis=0)
            for colour, _, tried in self._trials():
                yield from symbols.traces(free & tried, colour)
                free = free & ~tried
            yield from symbols.traces(free & crossed & ~self.wrong)
            yield from symbols.candidates(free & ~crossed)
            yield from symbols.candidates(free & crossed & self.wrong, palette.ERROR)
        else:
            implied = symbols.spots(self.showing.automatic_marks).any(axis=0) & ~self.marks
            if highlights := self.showing.highlights:
                implied &= ~symbols.spots(highlights.known).any(axis=0)
            yield Glyphs(
                "dot", np.flatnonzero(implied), palette.AUTOMATIC_MARK, AUTOMATIC_MARK_SIZE
            )
            for colour, _, tried in self._trials():
                yield from symbols.crosses(tried, colour)
                crossed = crossed & ~tried
            yield from symbols.crosses(crossed & ~self.wrong, palette.MARK)
            yield from symbols.crosses(crossed & self.wrong, palette.ERROR)

    def _pieces(self) -> Iterable[Glyphs]:
        growth = 1.12 if self.showing.solved else 1.0
        real = self.placed & ~self.wrong
        for colour, tried, _ in self._trials():
            yield from self.symbols.faint(real & tried, self.symbols.scale, palette.WHITE, colour)
            real = real & ~tried
        yield from self.symbols.pieces(real, growth)
        yield from self.symbols.wrong_pieces(self.placed & self.wrong)

    def _trials(self) -> Iterable[tuple[Colour, Flags, Flags]]:
        """Yield the colour, the pieces and the marks of each open trial."""
        for depth, (placed, crossed) in enumerate(self.showing.written.tried, 1):
            yield notes.trial_colour(depth), self.symbols.spots(placed), self.symbols.spots(crossed)

    def _labels(self) -> Iterable[Glyphs]:
        groups = defaultdict(list)
        for cell, (text, colour) in self.labels.items():
            # A label on a star moves aside, so that both can be seen.
            groups[text, colour, bool(self.filled[cell] or self.marks[cell])].append(cell)
        for (text, colour, aside), members in groups.items():
            cells: Ints = np.array(members)
            size, offset = (0.5, (0.0, -0.6)) if aside else (0.76, (0.0, 0.0))
            yield Glyphs("label", cells, colour, size, offset, upright=True)
            yield Glyphs(f"text:{text}", cells, palette.WHITE, 0.8 * size, offset, upright=True)


@lru_cache(maxsize=64)
def _remoteness(board: Board, line: Line, near: int) -> Floats:
    cells, place = np.array(line.cells), line.cells.index(near)
    steps = abs(np.arange(len(cells)) - place)
    if line.course == "closed":
        steps = np.minimum(steps, len(cells) - steps)
    normals = board.surface.normals(cells, interiors(board).centres[cells])
    cost: Floats = abs(steps - 1.9) + 3 * (1 - normals @ normals[place])
    return cost


def _fraction(tally: Tally) -> str:
    return f"{tally.count}{'≤' if tally.least < tally.most else '/'}{tally.most}"

"""What the board shows, and how that is drawn."""

from dataclasses import replace
from typing import NamedTuple

from starbattle3d.drawing import Picture, Showing, draw
from starbattle3d.drawing.highlights import Highlights
from starbattle3d.drawing.layers.notes import Written
from starbattle3d.games import Errors, Puzzle
from starbattle3d.games.notes import Notes
from starbattle3d.games.unit_counts import open_cells, pinned, pinned_totals, units_of
from starbattle3d.session.hints.explanations import ExplanationPage
from starbattle3d.session.options import Options
from starbattle3d.session.play.screen import KeyRow
from starbattle3d.solving import Position


class DrawnBoard(NamedTuple):
    picture: Picture
    status: str
    legend: tuple[KeyRow, ...]
    """It describes each line through the cell under the cursor, and that cell's region."""
    written: Written
    errors: Errors | None


class BoardState(NamedTuple):
    """All that a puzzle's picture depends on, so an equal state need not be drawn again."""

    own_position: Position
    solved: bool
    notes: Notes
    tried: tuple[Position, ...]
    chosen: frozenset[int]
    cursor: int | None
    page: ExplanationPage | None
    guidance: Highlights | None
    showing_errors: bool
    options: Options

    def drawn(self, puzzle: Puzzle) -> DrawnBoard:
        options, page = self.options, self.page
        watching = page is not None and page.position is not None
        position = (page and page.position) or self.own_position
        cursor, written = None, Written()
        if not (self.solved or watching):
            pins = pinned(puzzle, self.notes, position)
            cursor, written = self.cursor, Written(self.notes, self.tried, pins, self.chosen)
        errors = puzzle.errors(position) if self.showing_errors else None
        focus = None if cursor is None else puzzle.focus(cursor, position)
        shown_focus = focus and replace(
            focus,
            lines=focus.lines if options.show_lines else (),
            near=focus.near if options.show_touching else (),
        )
        conflicts = options.show_conflicts and page is None and not self.showing_errors
        guidance = None if self.showing_errors else self.guidance
        if guidance and guidance.singles_out(cursor):
            # A task may ask the player to point at its cell, to see the lines through it.
            guidance = None
        automatic = options.automatic_marks and not watching
        showing = Showing(
            written=written,
            conflicts=puzzle.checker.conflicts(position) if conflicts else None,
            position=position,
            automatic_marks=puzzle.automatic_marks(position) if automatic else 0,
            region_colours=options.region_colours,
            errors=errors,
            cursor=cursor,
            focus=shown_focus,
            solved=self.solved and not watching,
            highlights=page.highlights if page else guidance,
            size=options.size,
            colours=options.colours,
            dyes=options.dyes,
            notes=not (watching and puzzle.is_solved(position)),
        )
        legend: tuple[KeyRow, ...] = ()
        if focus:
            open_ = open_cells(puzzle, position)
            legend = tuple(
                (style if unit.line else None, unit.described(puzzle.board, open_))
                for style, unit in enumerate(units_of(focus))
            )
        totals = pinned_totals(puzzle, written.pinned)
        status = f"Pinned: {totals}" if totals else puzzle.status(position)
        return DrawnBoard(draw(puzzle, showing), status, legend, written, errors)

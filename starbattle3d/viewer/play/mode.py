"""Connects a game in play to the board on screen."""

from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from starbattle3d.drawing import Picture, Showing, draw
from starbattle3d.drawing.highlights import Highlights
from starbattle3d.drawing.layers.notes import Written
from starbattle3d.games import Click, Errors, Focus
from starbattle3d.games.notes import Trial, of_kind
from starbattle3d.games.unit_counts import open_cells, pinned, pinned_totals, units_of
from starbattle3d.session.hints.explanations import ExplanationPage
from starbattle3d.session.play.game import Play
from starbattle3d.session.play.note_tools import INSTRUCTIONS, NoteTools
from starbattle3d.session.storage.store import Store
from starbattle3d.solving import Position
from starbattle3d.viewer.canvas.board_view import BoardView
from starbattle3d.viewer.canvas.scene import Stage
from starbattle3d.viewer.widgets.legend import Row


class PlayMode(QObject):
    redrawn = Signal()
    started = Signal()
    moved = Signal()
    succeeded = Signal()
    pin_wanted = Signal(int)

    def __init__(self, view: BoardView, store: Store, play: Play) -> None:
        super().__init__(view)
        self._view = view
        self._store = store
        self.play = play
        self.showing_errors = False
        self.errors: Errors | None = None
        self.focus: Focus | None = None
        self.page: ExplanationPage | None = None
        self.guidance: Highlights | None = None
        """What a task of the course points at, while no page is shown."""
        self._hovered: int | None = None
        self._keyed: int | None = None
        self.tools = NoteTools(play.puzzle.board, play)
        self.written = Written()
        self._seen, self._seen_notes = play.position, play.notes
        self._was_solved = play.solved
        view.clicked.connect(self._click)
        view.stroke_began.connect(self._begin_stroke)
        view.stroke_crossed.connect(self._extend_stroke)
        view.hovered.connect(self._hover)

    def start(self, play: Play, stage: Stage) -> None:
        self.play, self._seen, self._was_solved = play, play.position, play.solved
        self._seen_notes = play.notes
        self.tools.start(play.puzzle.board, play)
        self._hovered = self._keyed = self.page = self.guidance = None
        self.showing_errors = False
        self._view.set_stage(self._picture(), stage)
        self.started.emit()
        self.redrawn.emit()

    def show_errors(self, showing: bool) -> None:
        self.showing_errors = showing
        self.redraw()

    def show_page(self, page: ExplanationPage | None) -> None:
        if page is not self.page:
            self.page = page
            # The error colours would be taken for part of the hint.
            self.showing_errors &= page is None
            self.redraw()

    @property
    def watching(self) -> bool:
        """Whether the board shows a lesson's position in place of the player's."""
        return self.page is not None and self.page.position is not None

    @property
    def position(self) -> Position:
        """The position that is shown: a lesson's if it has one, and otherwise the player's."""
        return (self.page and self.page.position) or self.play.position

    @property
    def prompt(self) -> str:
        """What to do next: how to use the tool in hand, or else the puzzle's goal."""
        trying = "These moves are a trial. Enter keeps them, and Shift+T discards them."
        doing = INSTRUCTIONS[self.tools.tool] or trying * bool(self.written.tried)
        return doing or self.play.puzzle.goal

    @property
    def status(self) -> str:
        puzzle = self.play.puzzle
        totals = pinned_totals(puzzle, self.written.pinned)
        return f"Pinned: {totals}" if totals else puzzle.status(self.position)

    def legend(self) -> list[Row]:
        """Describe each line through the cell under the pointer, and its region."""
        if self.focus is None:
            return []
        puzzle = self.play.puzzle
        open_ = open_cells(puzzle, self.position)
        return [
            (style if unit.line else None, unit.described(puzzle.board, open_))
            for style, unit in enumerate(units_of(self.focus))
        ]

    def move_to(self, position: Position) -> None:
        self.play.move_to(position)
        self.after_move()

    def undo(self) -> None:
        self.play.undo()
        self.after_move()

    def redo(self) -> None:
        self.play.redo()
        self.after_move()

    def restart(self) -> None:
        self.play.restart()
        self.after_move()

    def begin_trial(self) -> None:
        self.tools.take("pieces")
        self.play.begin_trial()
        self.after_move()

    def keep_trial(self) -> None:
        self.play.keep_trial()
        self.after_move()

    def discard_trial(self, rule_out: bool = False) -> None:
        self.play.discard_trial(rule_out, self._store.options.follow_on)
        self.after_move()

    def redraw(self) -> None:
        self._view.show_picture(self._picture())
        self.redrawn.emit()

    def _picture(self) -> Picture:
        play, options = self.play, self._store.options
        puzzle, position = play.puzzle, self.position
        cursor = self.cursor if self.playable else None
        automatic = options.automatic_marks and not self.watching
        self.errors = puzzle.errors(position) if self.showing_errors else None
        self.focus = None if cursor is None else puzzle.focus(cursor, position)
        shown = self.focus and replace(
            self.focus,
            lines=self.focus.lines if options.show_lines else (),
            near=self.focus.near if options.show_touching else (),
            region=self.focus.region if options.show_lines else None,
        )
        self.written = Written()
        if self.playable:
            pins = pinned(puzzle, play.notes, position)
            self.written = Written(play.notes, play.tried, pins, self.tools.chosen)
        conflicts = options.show_conflicts and self.page is None and not self.showing_errors
        conflicts = conflicts and puzzle.checker.has_conflict(position)
        guidance = None if self.showing_errors else self.guidance
        if guidance and guidance.singles_out(cursor):
            # A task may ask the player to point at its cell, to see the lines through it.
            guidance = None
        showing = Showing(
            written=self.written,
            conflicts=puzzle.errors(position) if conflicts else None,
            position=position,
            automatic_marks=puzzle.automatic_marks(position) if automatic else 0,
            region_colours=options.region_colours,
            errors=self.errors,
            cursor=cursor,
            focus=shown,
            solved=play.solved and not self.watching,
            highlights=self.page.highlights if self.page else guidance,
            size=options.size,
            colours=options.colours,
            dyes=options.dyes,
            notes=not (self.watching and puzzle.is_solved(position)),
        )
        return draw(puzzle, showing)

    def _hover(self, cell: int | None) -> None:
        self._hovered = cell
        self.redraw()

    def point_by_keys(self, cell: int | None) -> None:
        """Put the keyboard's cursor on a cell. None gives the cursor back to the mouse."""
        if cell != self._keyed:
            self._keyed = cell
            self.redraw()

    @property
    def pointing_by_keys(self) -> bool:
        return self._keyed is not None

    @property
    def cursor(self) -> int | None:
        return self._hovered if self._keyed is None else self._keyed

    @property
    def playable(self) -> bool:
        """Whether clicks make moves.

        A stray click must not spoil a solved or hidden position. Undo and Restart always work.
        """
        return not (self.play.solved or self.watching)

    def _click(self, cell: int, click: Click, button: int | None) -> None:
        if not self.playable:
            return
        if self.tools.tool == "pieces":
            self.play.click(cell, click, button, self._store.options.follow_on)
        elif self.tools.tool == "pin":
            self.pin_wanted.emit(cell)
        else:
            self.tools.click(cell, click, None if self.pointing_by_keys else self._view.rim_place())
        self.after_move(redraw=self.tools.tool == "group")

    def _begin_stroke(self, cell: int) -> None:
        if not self.playable:
            return
        if self.tools.tool == "pieces":
            self.play.begin_stroke(cell, self._view.pressed_button, self._store.options.follow_on)
        else:
            self.tools.begin_stroke(cell)
        self.after_move(redraw=self.tools.tool == "group")

    def _extend_stroke(self, cells: list[int]) -> None:
        if self.playable:
            (self.play if self.tools.tool == "pieces" else self.tools).extend_stroke(cells)
            self.after_move(redraw=self.tools.tool == "group")

    def after_move(self, redraw: bool = False) -> None:
        """Redraw and save, if the position or the notes have changed since the last call."""
        noted, self._seen_notes = self.play.notes ^ self._seen_notes, self.play.notes
        # A hint stays open while the player writes notes, but it depends on which trials are open.
        if self.play.position == self._seen and not of_kind(noted, Trial):
            if noted or redraw:
                self.redraw()
                self._store.save(self.play)
            return
        just_solved = self.play.solved and not self._was_solved
        self._seen, self._was_solved = self.play.position, self.play.solved
        self.page = None
        self.redraw()
        self.moved.emit()
        self._store.save(self.play)
        if just_solved:
            self.succeeded.emit()

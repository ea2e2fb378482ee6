"""Connects a game in play to the board on screen."""

from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from starbattle3d.drawing import Picture, Showing, draw
from starbattle3d.games import Click, Focus, Review
from starbattle3d.session import LessonPage, Play, Store
from starbattle3d.solving import Position
from starbattle3d.viewer.canvas.board_view import BoardView
from starbattle3d.viewer.canvas.scene import Stage


class PlayMode(QObject):
    redrawn = Signal()
    started = Signal()
    moved = Signal()
    succeeded = Signal()

    def __init__(self, view: BoardView, store: Store, play: Play) -> None:
        super().__init__(view)
        self._view = view
        self._store = store
        self.play = play
        self.showing_errors = False
        self.review: Review | None = None
        self.focus: Focus | None = None
        self.page: LessonPage | None = None
        self._hovered: int | None = None
        self._keyed: int | None = None
        self._seen = play.position
        self._was_solved = play.solved
        view.clicked.connect(self._click)
        view.stroke_began.connect(self._begin_stroke)
        view.stroke_crossed.connect(self._extend_stroke)
        view.hovered.connect(self._hover)

    def start(self, play: Play, stage: Stage) -> None:
        self.play, self._seen, self._was_solved = play, play.position, play.solved
        self._hovered = self._keyed = self.page = None
        self.showing_errors = False
        self._view.set_stage(self._picture(), stage)
        self.started.emit()
        self.redrawn.emit()

    def show_errors(self, showing: bool) -> None:
        self.showing_errors = showing
        self.redraw()

    def show_page(self, page: LessonPage | None) -> None:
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

    def redraw(self) -> None:
        self._view.show_picture(self._picture())
        self.redrawn.emit()

    def _picture(self) -> Picture:
        play, options = self.play, self._store.options
        puzzle, position = play.puzzle, self.position
        cursor = self.cursor if self.playable else None
        automatic = options.automatic_marks and not self.watching
        self.review = puzzle.review(position) if self.showing_errors else None
        self.focus = None if cursor is None else puzzle.focus(cursor, position)
        shown = self.focus and replace(
            self.focus,
            lines=self.focus.lines if options.show_lines else (),
            near=self.focus.near if options.show_touching else (),
        )
        showing = Showing(
            position=position,
            automatic_marks=puzzle.automatic_marks(position) if automatic else 0,
            region_colours=options.region_colours,
            review=self.review,
            cursor=cursor,
            focus=shown,
            solved=play.solved and not self.watching,
            pointers=self.page.pointers if self.page else None,
            size=options.size,
            colours=options.colours,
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
        if self.playable:
            self.play.click(cell, click, button, self._store.options.follow_on)
            self.after_move()

    def _begin_stroke(self, cell: int) -> None:
        if self.playable:
            self.play.begin_stroke(cell)
            self.after_move()

    def _extend_stroke(self, cells: list[int]) -> None:
        if self.playable:
            self.play.extend_stroke(cells)
            self.after_move()

    def after_move(self) -> None:
        """Redraw and save, if the position has changed since the last call."""
        if self.play.position == self._seen:
            return
        just_solved = self.play.solved and not self._was_solved
        self._seen, self._was_solved = self.play.position, self.play.solved
        self.page = None
        self.redraw()
        self.moved.emit()
        self._store.save(self.play)
        if just_solved:
            self.succeeded.emit()

"""The editor's window, which shows each `EditScreen` and passes events to the controller."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QMainWindow, QMenu, QWidget

from starbattle3d.drawing.camera.framing import importance
from starbattle3d.games import Click, Puzzle, games
from starbattle3d.session.edit.controller import EditController
from starbattle3d.session.edit.events import (
    DraftBegun,
    DraftOpened,
    Drawn,
    PenLifted,
    PuzzleOpened,
    Shown,
)
from starbattle3d.session.edit.open_draft import STROKE
from starbattle3d.session.edit.screen import EditScreen
from starbattle3d.session.events import (
    Clicked,
    Commanded,
    Event,
    Pointed,
    StrokeBegan,
    StrokeCrossed,
)
from starbattle3d.session.storage.store import Store
from starbattle3d.viewer.canvas.view_commands import add_view_commands
from starbattle3d.viewer.editor.digits import Digits
from starbattle3d.viewer.editor.panel import Panel
from starbattle3d.viewer.editor.path_panel import PathPanel
from starbattle3d.viewer.editor.verdict_bar import VerdictBar
from starbattle3d.viewer.editor.versions import VersionsDialog
from starbattle3d.viewer.editor.view import EditorView
from starbattle3d.viewer.files.opener import Opener
from starbattle3d.viewer.files.saver import Saver
from starbattle3d.viewer.job_runner import JobRunner
from starbattle3d.viewer.notes.controls import TOOL_COMMANDS, NoteControls
from starbattle3d.viewer.widgets.banner import Banner
from starbattle3d.viewer.widgets.basics import plain_label
from starbattle3d.viewer.widgets.icons import icon
from starbattle3d.viewer.widgets.layouts import NO_MARGINS, hbox, vbox
from starbattle3d.viewer.widgets.menus import Menus
from starbattle3d.viewer.widgets.toolbar import Toolbar

_CONTROLS = (
    "Shift acts as the right button. To move the board, drag beside it or use the arrow keys."
)
_TOOLBAR = """new_draft drafts snapshots open save save_page export | undo redo | unfold both_views
    reset_view solve_path | test_play leave_editor"""
_LABELLED = "test_play solve_path leave_editor new_draft drafts snapshots open save save_page"
_LEAST_WIDTH_FOR_BOTH_PANELS = 1230
_KEYS = {
    Qt.Key.Key_Comma: "previous_page",
    Qt.Key.Key_Period: "next_page",
    Qt.Key.Key_Escape: "escape",
}
# These commands act on the draft, which is hidden while a proposal is shown.
_ON_THE_DRAFT = "test_play", "save", "save_design", "save_page", "export"


class Editor(QWidget):
    tested = Signal(object)
    """Carries the puzzle that the setter wants to test."""
    left = Signal()
    export_wanted = Signal()

    def __init__(self, window: QMainWindow, store: Store, puzzle: Puzzle | None) -> None:
        """Without a puzzle, the editor opens the last draft, or else a blank one."""
        super().__init__(window)
        self.store, self.controller = store, EditController(store, puzzle)
        self._latest = self.controller.screen()
        self._on_show, self._showing = self._latest, False
        self.jobs = JobRunner(self, self.send)
        right = QWidget()
        self.view = EditorView(right, self._latest.picture)
        self.bar, self.banner = VerdictBar(self.send), Banner(right, top=4)
        # The banner lies over this label, and so hides no cell.
        self.goal = plain_label(quiet=True)
        self.goal.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.goal.setFixedHeight(54)
        self.panel, self.path_panel = Panel(self.send), PathPanel(self.send)
        self.versions: VersionsDialog | None = None
        self.opener, self.saver = Opener(self, for_editor=True), Saver(self.banner, self._to_save)
        self.opener.opened.connect(lambda opened, _: self.edit(opened))
        self.opener.remarked.connect(lambda text, choices: self.banner.say(text, "note", choices))
        self.opener.failed.connect(lambda text: self.banner.say(text, "warning"))
        self.menus = self._make_menus(window)
        self.notes = NoteControls(self.view, self.menus, self.send)
        column = self.goal, (self.view, 1), self.notes.bar, self.bar
        vbox(*column, on=right, margins=NO_MARGINS, spacing=0)
        hbox(self.panel, (right, 1), self.path_panel, on=self, margins=NO_MARGINS, spacing=0)
        self.toolbar = Toolbar(self.menus, _TOOLBAR, _LABELLED, QWidget())
        self._digits = Digits(self, self.view, self.send)
        self._listen_to_view()
        for field in self.panel.title, self.panel.author, self.panel.note:
            field.returnPressed.connect(self.view.setFocus)
        self._show_parts(self._latest)

    def _listen_to_view(self) -> None:
        view, send = self.view, self.send

        def on_cells(event: Event) -> None:
            # While a new board is being staged, the pointer is on a cell of the old one.
            if not view.stager.busy:
                send(event)

        def click(cell: int, kind: Click, _: int | None) -> None:
            on_cells(Clicked(cell, kind, rim_place=view.rim_place()))

        view.pressed.connect(lambda stroke: send(Drawn(stroke)))
        view.dragged.connect(lambda stroke: send(Drawn(stroke, begins=False)))
        view.released.connect(lambda: send(PenLifted()))
        view.hovered.connect(lambda cell: send(Pointed(None if view.stager.busy else cell)))
        view.clicked.connect(click)
        view.stroke_began.connect(lambda cell: on_cells(StrokeBegan(cell)))
        view.stroke_crossed.connect(lambda cells: on_cells(StrokeCrossed(tuple(cells))))

    def _make_menus(self, window: QMainWindow) -> Menus:
        menus = Menus(window, "&File", "&Edit", "&Notes", "&View")
        (file, edit, notes, view), new = menus.bar, QMenu(self)
        self._new_drafts = {
            name: new.addAction(game.title, partial(self._begin_draft, name))
            for name, game in games().items()
        }
        menus.add(file, new_draft=new, drafts=partial(self.show_versions, False))
        menus.add(file, snapshots=partial(self.show_versions, True))
        menus.add_sent(file, "duplicate_draft discard_draft", self.give)
        menus.add(file, open=self.opener.ask_for_file, paste=self.opener.paste)
        menus.add(file, save=partial(self._save, self.saver.save))
        menus.add(file, save_design=partial(self._save, self.saver.save_design))
        menus.add(file, save_page=self.saver.save_page)
        self.saver.add_copy_commands(menus, file, self._to_save)
        menus.add(file, export=self.export_wanted.emit)
        menus.add_group(file, quit=window.close)
        menus.add_sent(edit, "undo redo", self.give)
        menus.add_group(edit, test_play=lambda: self.tested.emit(self.drawn()))
        menus.add(edit, leave_editor=self.left.emit)
        menus.add_sent(notes, " ".join([*TOOL_COMMANDS, "| unpin clear_notes"]), self.give)
        usual = menus["tool:pieces"]
        usual.setText("&Back to the design tool")
        usual.setToolTip("Back to the design tool (Q)")
        usual.setIconText("Design")
        usual.setIcon(icon("edit"))
        add_view_commands(menus, view, self.view, self.store)
        menus.add_sent(view, "| solve_path", self.give)
        return menus

    def send(self, event: Event) -> EditScreen:
        self._latest = self.controller.handle(event)
        # Showing a screen can itself cause an event, whose screen is then shown next.
        if not self._showing:
            self._showing = True
            try:
                while self._on_show is not self._latest:
                    self._show(self._latest)
            finally:
                self._showing = False
        return self._latest

    def give(self, command: str) -> None:
        self.send(Commanded(command))

    def _show(self, screen: EditScreen) -> None:
        old, self._on_show, view = self._on_show, screen, self.view
        if not screen.pen_is_down:
            view.lift_pen()
        view.building = "building" in screen.conditions
        if screen.picture is not old.picture:
            view.present(screen.picture)
        if screen.draft is not old.draft and screen.message is None:
            # The opener and the saver use the banner too, and speak of the draft as it was.
            self.banner.hide()
        self._show_parts(screen)
        if screen.path.card != old.path.card:
            self._frame(screen)
        if screen.drafts_opened != old.drafts_opened or "ask_why" in old.checked - screen.checked:
            view.setFocus()

    def _show_parts(self, screen: EditScreen) -> None:
        conditions = screen.conditions
        self.view.drawing, self.view.noting = "drawing" in conditions, "noting" in conditions
        self._digits.wanted = "numbering" in conditions
        self.goal.setText(f"{screen.goal}\n{_CONTROLS}")
        self.banner.show_message(screen.message, self.send)
        self.menus.follow(conditions, screen.checked)
        for command in _ON_THE_DRAFT:
            self.menus[command].setEnabled("draft_shown" in conditions)
        for game, action in self._new_drafts.items():
            action.setShortcut("Ctrl+N" * (game == screen.draft.puzzle.game))
        for part in self.bar, self.panel, self.path_panel:
            part.show_screen(screen)
        self.notes.show_state(screen.notes, screen.pin_choices)
        self._arrange()
        self.jobs.follow(screen.jobs)
        self.view.show_lag(self.jobs.is_running(STROKE))

    def _frame(self, screen: EditScreen) -> None:
        """Keep in view what the explanation names."""
        card, board = screen.path.card, screen.picture.board
        if card is None:
            self.view.forget_things()
        elif (highlights := card.page.highlights) and not self.view.stager.busy:
            self.view.show_things(highlights.named_cells(len(board)), importance(board, highlights))

    def _arrange(self) -> None:
        """A narrow window shows one panel at a time, so that the board keeps most of the width."""
        path = "solve_path" in self._on_show.checked
        self.path_panel.setVisible(path)
        self.panel.setVisible(not path or self.width() >= _LEAST_WIDTH_FOR_BOTH_PANELS)
        self.notes.bar.setVisible(path or self.view.noting)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def minimumSizeHint(self) -> QSize:
        # Both panels must not count, or a window that shows them could never become narrow enough.
        least = super().minimumSizeHint()
        return least.boundedTo(QSize(self.panel.width() + self.view.minimumWidth(), least.height()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if command := _KEYS.get(Qt.Key(event.key())):
            self.give(command)
        if command == "escape":
            self.banner.hide()
            self.view.setFocus()

    def edit(self, puzzle: Puzzle) -> None:
        self.send(PuzzleOpened(puzzle))

    def open_draft(self, name: str) -> None:
        self.send(DraftOpened(name))

    def _begin_draft(self, game: str) -> None:
        self.send(DraftBegun(game))

    def show_versions(self, snapshots: bool) -> None:
        self.versions = self.versions or VersionsDialog(self, self.store, self.send)
        self.versions.ask(self.finish_strokes(), snapshots)

    def finish_strokes(self) -> EditScreen:
        """Wait until every stroke that has been drawn is applied, and so saved."""
        self.jobs.finish(STROKE)
        return self._latest

    def drawn(self) -> Puzzle:
        puzzle: Puzzle = self.finish_strokes().draft.puzzle
        return puzzle

    def _to_save(self) -> Puzzle:
        puzzle: Puzzle = self.finish_strokes().draft.to_save()
        return puzzle

    def _save(self, save: Callable[[], None]) -> None:
        self.give("cancel")
        save()

    def wake(self) -> None:
        self.send(Shown(True))
        self.view.setFocus()

    def rest(self) -> None:
        self.send(Shown(False))
        self.banner.hide()

    def shut_down(self) -> None:
        self.view.close()

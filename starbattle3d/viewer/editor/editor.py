"""Holds the editor's parts together, and decides which draft is open."""

from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QMainWindow, QMenu, QWidget

from starbattle3d.drawing import draw
from starbattle3d.editor.spec import Design
from starbattle3d.games import Puzzle, games
from starbattle3d.session.edit.controller import EditMode
from starbattle3d.session.edit.editing import Editing, blank, holds_work
from starbattle3d.session.storage.store import Store
from starbattle3d.support.wording import sentence
from starbattle3d.viewer.background import Background
from starbattle3d.viewer.canvas.view_commands import add_view_commands
from starbattle3d.viewer.editor.digits import Digits
from starbattle3d.viewer.editor.display import Display
from starbattle3d.viewer.editor.notes import DraftNotes
from starbattle3d.viewer.editor.panel import Panel
from starbattle3d.viewer.editor.path_guide import PathGuide
from starbattle3d.viewer.editor.path_panel import PathPanel
from starbattle3d.viewer.editor.verdict_bar import VerdictBar
from starbattle3d.viewer.editor.versions import VersionsDialog
from starbattle3d.viewer.editor.view import EditorView
from starbattle3d.viewer.files.opener import Opener
from starbattle3d.viewer.files.saver import Saver
from starbattle3d.viewer.widgets.banner import Banner
from starbattle3d.viewer.widgets.basics import plain_label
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
_PAGE_KEYS = {Qt.Key.Key_Comma: -1, Qt.Key.Key_Period: 1}


class Editor(QWidget):
    tested = Signal(object)
    """Carries the puzzle that the designer wants to test."""
    left = Signal()
    export_wanted = Signal()
    _stroke_done = Signal()

    def __init__(self, window: QMainWindow, store: Store, puzzle: Puzzle | None) -> None:
        """Without a puzzle, the editor opens the last draft, or else a blank one."""
        super().__init__(window)
        self.store = store
        editing = (None if puzzle else store.last_draft()) or Editing(
            Design.opened(puzzle or blank())
        )
        self._drafts = [editing]
        """The drafts that have been opened so far. Each keeps its own undo history."""
        right = QWidget()
        self.view = EditorView(right, draw(editing.design.puzzle))
        self.bar, self.banner = VerdictBar(), Banner(right, top=4)
        # The banner lies over this label, and so hides no cell.
        self.goal = plain_label(quiet=True)
        self.goal.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.goal.setFixedHeight(54)
        worker = Background(self)
        self.mode = mode = EditMode(self.banner, store, editing, worker)
        worker.failed.connect(mode.refuse)
        self.path_panel = PathPanel()
        self.guide = PathGuide(self.path_panel, self.view)
        self.versions: VersionsDialog | None = None
        self.opener, self.saver = Opener(self, for_editor=True), Saver(self.banner, self._to_save)
        self.opener.opened.connect(lambda opened, _: self.edit(opened))
        self.opener.remarked.connect(lambda text, choices: self.banner.say(text, "note", choices))
        self.opener.failed.connect(lambda text: self.banner.say(text, "warning"))
        self.menus = self._make_menus(window)
        self.notes = DraftNotes(
            mode, self.view, self.guide, self.menus, self.menus.titled("&Notes")
        )
        self.notes.changed.connect(self._arrange)
        self.display = Display(mode, self.view, self.bar, store, self.guide, self.notes)
        self.panel = Panel(mode)
        column = self.goal, (self.view, 1), self.notes.bar, self.bar
        vbox(*column, on=right, margins=NO_MARGINS, spacing=0)
        hbox(self.panel, (right, 1), self.path_panel, on=self, margins=NO_MARGINS, spacing=0)
        self._arrange()
        mode.tool_taken.append(self._arrange)
        self.toolbar = Toolbar(self.menus, _TOOLBAR, _LABELLED, QWidget())
        Digits(self, self.view, mode)
        self.view.pressed.connect(self.mode.begin_stroke)
        self.view.dragged.connect(self.mode.extend_stroke)
        self.view.released.connect(self.mode.end_stroke)
        self._stroke_done.connect(self._collect_strokes, Qt.ConnectionType.QueuedConnection)
        mode.strokes.done.append(self._stroke_done.emit)
        mode.strokes.advanced.append(lambda: self.view.show_lag(mode.strokes.busy))
        mode.interrupted.append(self.view.lift_pen)
        mode.changed.append(self._show_state)
        for field in self.panel.title, self.panel.author, self.panel.note:
            field.returnPressed.connect(self.view.setFocus)
        self.panel.show_draft()
        if puzzle:
            self._shelve(puzzle)

    def _make_menus(self, window: QMainWindow) -> Menus:
        menus = Menus(window, "&File", "&Edit", "&Notes", "&View")
        (file, edit, _, view), new = menus.bar, QMenu(self)
        self._new_drafts = {
            name: new.addAction(game.title, partial(self.new, name))
            for name, game in games().items()
        }
        menus.add(file, new_draft=new, drafts=partial(self.show_versions, False))
        menus.add(file, snapshots=partial(self.show_versions, True))
        menus.add(file, duplicate_draft=self.duplicate, discard_draft=self.discard)
        menus.add(file, open=self.opener.ask_for_file, paste=self.opener.paste)
        menus.add(file, save=self.save, save_design=self.save_design)
        menus.add(file, save_page=self.saver.save_page)
        self.saver.add_copy_commands(menus, file, self._to_save)
        menus.add(file, export=self.export_wanted.emit)
        menus.add_group(file, quit=window.close)
        menus.add(edit, undo=self.mode.undo, redo=self.mode.redo)
        menus.add_group(edit, test_play=self.test, leave_editor=self.left.emit)
        add_view_commands(menus, view, self.view, self.store)
        menus.add_group(view, solve_path=self._toggle_path)
        return menus

    def show_versions(self, snapshots: bool) -> None:
        if self.versions is None:
            self.versions = VersionsDialog(self, self.store, self.mode)
            self.versions.opened.connect(self.open_draft)
            self.versions.duplicated.connect(self.duplicate)
        self.versions.ask(snapshots)

    def duplicate(self, name: str = "") -> None:
        """Go on in a copy of the named draft, or else of the open one."""
        self.mode.cancel()
        if not name:
            self.store.save_draft(self.mode.editing)
        if original := self.store.draft(name) if name else self.mode.editing:
            self._start(original.duplicate())
            self.store.save_draft(self.mode.editing)
            self.banner.say("This is a copy. The original is kept in Drafts.")

    def _toggle_path(self) -> None:
        self._arrange()
        self.guide.leave()
        self.display.refresh()

    def _arrange(self) -> None:
        """A narrow window shows one panel at a time, so that the board keeps most of the width."""
        path = self.menus["solve_path"].isChecked()
        self.path_panel.setVisible(path)
        self.panel.setVisible(not path or self.width() >= _LEAST_WIDTH_FOR_BOTH_PANELS)
        self.notes.bar.setVisible(path or self.notes.in_hand)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def minimumSizeHint(self) -> QSize:
        # Both panels must not count, or a window that shows them could never become narrow enough.
        least = super().minimumSizeHint()
        return least.boundedTo(QSize(self.panel.width() + self.view.minimumWidth(), least.height()))

    def edit(self, puzzle: Puzzle) -> None:
        """Edit the puzzle in the draft that it came from if that is open, or else in a new one."""
        drafts = self.mode.editing, *self._drafts
        same = (draft for draft in drafts if draft.design.puzzle == puzzle)
        if any(puzzle.editor_data):
            same = (
                draft for draft in same if draft.design.to_save().editor_data == puzzle.editor_data
            )
        self._start(next(same, None) or Editing(Design.opened(puzzle)))
        self._shelve(puzzle)

    def _shelve(self, puzzle: Puzzle) -> None:
        if holds_work(Design(puzzle)):
            self.store.shelve(puzzle)

    def new(self, game: str) -> None:
        self._start(Editing(Design(blank(game))))

    def open_draft(self, name: str) -> None:
        opened = next((draft for draft in self._drafts if draft.name == name), None)
        if editing := opened or self.store.draft(name):
            for other in self._drafts:
                if other is not editing:
                    other.release(name)
            self._start(editing)

    def discard(self) -> None:
        self.mode.cancel()
        editing = self.mode.editing
        self._drafts.remove(editing)

        def restore() -> None:
            self.store.save_draft(editing)
            self._start(editing)

        self.store.discard_draft(editing.name)
        self.new(editing.design.puzzle.game)
        self.banner.say("The draft is discarded.", "note", [("Bring it back", restore)])

    def save(self) -> None:
        self.mode.cancel()
        self.saver.save()

    def save_design(self) -> None:
        self.mode.cancel()
        self.saver.save_design()

    def _to_save(self) -> Puzzle:
        self.mode.strokes.finish()
        puzzle: Puzzle = self.mode.editing.design.to_save()
        return puzzle

    def test(self) -> None:
        self.tested.emit(self.mode.drawn())

    def wake(self) -> None:
        self.panel.open_page()
        self.view.setFocus()

    def rest(self) -> None:
        """Cancel the editor's searches, so that they do not slow play while it is hidden."""
        self.mode.cancel()
        self.display.rest()
        self.panel.rest()

    def shut_down(self) -> None:
        self.mode.strokes.close()
        self.view.close()

    def _start(self, editing: Editing) -> None:
        if editing is not self.mode.editing:
            if editing not in self._drafts:
                self._drafts.append(editing)
            self.mode.start(editing)
            self.panel.show_draft()
        self.view.setFocus()

    def _collect_strokes(self) -> None:
        self.mode.strokes.collect()

    def _show_state(self) -> None:
        puzzle = self.mode.design.puzzle
        self.goal.setText(f"{sentence(puzzle.goal)}.\n{_CONTROLS}")
        for game, action in self._new_drafts.items():
            action.setShortcut("Ctrl+N" * (game == puzzle.game))
        self.menus["undo"].setEnabled(self.mode.editing.can_undo or bool(self.mode.proposal))
        self.menus["redo"].setEnabled(self.mode.editing.can_redo)
        # These commands act on the draft, which is hidden while a proposal is shown.
        for command_id in "test_play", "save", "save_design", "save_page", "export":
            self.menus[command_id].setEnabled(self.mode.design == self.mode.editing.design)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.guide.leave()
            self.mode.cancel()
            self.view.setFocus()
        elif step := _PAGE_KEYS.get(Qt.Key(event.key())):
            self.guide.turn_page(step)

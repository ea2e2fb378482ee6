"""The editor's window, which shows each `EditScreen` and passes events to the controller."""

from collections.abc import Callable
from functools import cached_property, partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractSpinBox, QComboBox, QLineEdit, QMainWindow, QMenu, QWidget

from starbattle3d.drawing.camera.framing import importance
from starbattle3d.editor.registry import editor_for
from starbattle3d.games import Click, Puzzle
from starbattle3d.session.commands import COMMANDS, EDITOR_COMMANDS, Command
from starbattle3d.session.edit.controller import EditController
from starbattle3d.session.edit.editing import holds_work
from starbattle3d.session.edit.events import (
    DraftOpened,
    Drawn,
    PenLifted,
    PuzzleOpened,
    Shown,
    TabOpened,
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
from starbattle3d.viewer.editor.bars.options_row import OptionsRow
from starbattle3d.viewer.editor.bars.palette import Palette
from starbattle3d.viewer.editor.bars.selection_bar import SelectionBar
from starbattle3d.viewer.editor.bars.top_bar import TopBar
from starbattle3d.viewer.editor.bars.verdict_bar import VerdictBar
from starbattle3d.viewer.editor.cards.side_card import SideCard
from starbattle3d.viewer.editor.digits import Digits
from starbattle3d.viewer.editor.draft_saver import DraftSaver
from starbattle3d.viewer.editor.new_draft import NewDraftDialog
from starbattle3d.viewer.editor.share import ShareMenu
from starbattle3d.viewer.editor.versions import VersionsDialog
from starbattle3d.viewer.editor.view import EditorView
from starbattle3d.viewer.files.opener import Opener
from starbattle3d.viewer.job_runner import JobRunner
from starbattle3d.viewer.notes.controls import TOOL_COMMANDS, NoteControls
from starbattle3d.viewer.widgets.banner import Banner
from starbattle3d.viewer.widgets.icons import icon
from starbattle3d.viewer.widgets.layouts import NO_MARGINS, hbox, vbox
from starbattle3d.viewer.widgets.menus import Menus

_TOOLS_WITH_KEYS = [
    name for name, command in EDITOR_COMMANDS.items() if name.startswith("design:") and command.keys
]
_LEAST_WIDTH = 760
_KEYS = {
    Qt.Key.Key_Comma: "previous_page",
    Qt.Key.Key_Period: "next_page",
    Qt.Key.Key_Escape: "escape",
}
# These commands act on the draft, which is hidden while a proposal is shown.
_ON_THE_DRAFT = "test_play", "save", "save_design", "share", "export"


class Editor(QWidget):
    tested = Signal(object)
    """Carries the puzzle that the setter wants to test."""
    left = Signal()
    home_wanted = Signal()
    export_wanted = Signal()

    def __init__(self, window: QMainWindow, store: Store, puzzle: Puzzle | None) -> None:
        """Without a puzzle, the editor opens the last draft, or else a blank one."""
        super().__init__(window)
        self.store, self.controller = store, EditController(store, puzzle)
        self._latest = self.controller.screen()
        self._on_show, self._showing = self._latest, False
        self.jobs = JobRunner(self, self.send)
        desk = QWidget()
        stage = QWidget(desk)
        self.view = EditorView(stage, self._latest.picture)
        vbox(self.view, on=stage, margins=NO_MARGINS)
        self.beside_selection = SelectionBar(stage, self.view, self.send)
        self.banner = Banner(desk)
        self.versions: VersionsDialog | None = None
        self.opener = Opener(self, for_editor=True)
        self.saver = DraftSaver(self.banner, self._to_save, lambda: self._latest.draft_name, store)
        self.opener.opened.connect(lambda opened, _: self.edit(opened))
        self.opener.remarked.connect(lambda text, choices: self.banner.say(text, "note", choices))
        self.opener.failed.connect(lambda text: self.banner.say(text, "warning"))
        self.menus = self._make_menus(window)
        self.notes = NoteControls(self.view, self.menus, self.send)
        main_menu = QMenu(self)
        main_menu.addActions([self.menus[id] for id in ("new_draft", "drafts", "open", "save")])
        main_menu.addSeparator()
        for menu in self.menus.bar:
            main_menu.addMenu(menu)
        self.bar = TopBar(self.menus, main_menu, self.send)
        self.tools, self.options = Palette(self.send), OptionsRow(self.send, self.notes.bar)
        self.card, self.verdict_bar = SideCard(self.send), VerdictBar(self.menus, self.send)
        middle = hbox((stage, 1), self.card, spacing=6)
        vbox(self.options, (middle, 1), on=desk, margins=NO_MARGINS, spacing=0)
        work = vbox((desk, 1), self.verdict_bar, spacing=0)
        below = hbox(self.tools, (work, 1), spacing=0)
        vbox(self.bar, (below, 1), on=self, margins=NO_MARGINS, spacing=0)
        self._digits = Digits(self, self.view, self.send)
        self._listen_to_view()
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
        menus = Menus(window, "&File", "&Edit", "&Tools", "&Notes", "&View")
        file, edit, tools, notes, view = menus.bar
        new = Command("&New draft…", "Ctrl+N", "new", "New")
        menus.add_command(file, "new_draft", new, self.ask_for_new)
        menus.add(file, drafts=partial(self.show_versions, False))
        menus.add(file, snapshots=partial(self.show_versions, True))
        menus.add_sent(file, "duplicate_draft discard_draft", self.give)
        menus.add(file, open=self.opener.ask_for_file, paste=self.opener.paste)
        menus.add(file, save=partial(self._save, self.saver.save))
        menus.add(file, save_design=partial(self._save, self.saver.save_design))
        menus["save"].setText("&Save puzzle")
        sheet = COMMANDS["export"]._replace(label="Sheet to &print…", icon="")
        export = menus.add_command(file, "export", sheet, self.export_wanted.emit)
        file.removeAction(export)
        self.share = ShareMenu(self, self.saver, self.drawn, export)
        menus.add_command(file, "share", Command("Sh&are", "", "share", "Share"), self.share)
        menus.add_group(file, quit=window.close)
        menus.add_sent(edit, "undo redo", self.give)
        menus.add_group(edit, test_play=lambda: self.tested.emit(self.drawn()))
        menus.add(edit, leave_editor=self.left.emit, home=self.home_wanted.emit)
        menus["test_play"].setIconText("Test")
        menus.add_sent(tools, " ".join(_TOOLS_WITH_KEYS), self.give)
        menus.add_sent(notes, " ".join([*TOOL_COMMANDS, "| unpin clear_notes"]), self.give)
        usual = menus["tool:pieces"]
        usual.setText("&Back to the design tool")
        usual.setToolTip("Back to the design tool (Q)")
        usual.setIconText("Design")
        usual.setIcon(icon("edit"))
        add_view_commands(menus, view, self.view, self.store)
        menus.add_sent(view, "| show_solution show_deductions solve_path", self.give)
        menus.add(view, menu=lambda: self.bar.buttons["menu"].showMenu())
        return menus

    def send(self, event: Event) -> EditScreen:
        if isinstance(event, TabOpened) or (
            isinstance(event, Commanded) and event.command.startswith("design:")
        ):
            self._leave_field()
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

    def _leave_field(self) -> None:
        """A field that kept the keyboard would take the next shortcut as text."""
        if isinstance(self.focusWidget(), QLineEdit | QAbstractSpinBox | QComboBox):
            self.view.setFocus()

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
        self.view.on_edges = editor_for(screen.draft.puzzle.game).tools[screen.tab.tool].on_edges
        self.banner.show_message(screen.message, self.send)
        self.menus.follow(conditions, screen.checked)
        for command in _ON_THE_DRAFT:
            self.menus[command].setEnabled("draft_shown" in conditions)
        for command in _TOOLS_WITH_KEYS:
            self.menus[command].setVisible(command in conditions)
        for part in self.bar, self.tools, self.options, self.beside_selection, self.verdict_bar:
            part.show_screen(screen)
        self.card.show_screen(screen)
        self.banner.keep_clear(0 if self.card.isHidden() else self.card.width())
        # Over the tool's help the banner hides no cell, but it must not hide a button.
        in_the_way = "draft_shown" in conditions and self.options.reaches(self.banner.x())
        self.banner.stand_at(self.options.height() if in_the_way else 2)
        self.notes.show_state(screen.notes, screen.pin_choices)
        self.jobs.follow(screen.jobs)
        self.view.show_lag(self.jobs.is_running(STROKE))

    def _frame(self, screen: EditScreen) -> None:
        """Keep in view what the explanation names."""
        card, board = screen.path.card, screen.picture.board
        if card is None:
            self.view.forget_things()
        elif (highlights := card.page.highlights) and not self.view.stager.busy:
            self.view.show_things(highlights.named_cells(len(board)), importance(board, highlights))

    def minimumSizeHint(self) -> QSize:
        # The window must not grow by itself when a tool has many options.
        return QSize(_LEAST_WIDTH, self.tools.minimumSizeHint().height() + self.bar.height())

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

    @cached_property
    def new_draft(self) -> NewDraftDialog:
        dialog = NewDraftDialog(self, self.send)
        dialog.file_wanted.connect(self.opener.ask_for_file)
        return dialog

    def offer_new_if_blank(self) -> None:
        if not holds_work(self._latest.draft):
            self.ask_for_new()

    def ask_for_new(self) -> None:
        self.new_draft.ask(self.drawn())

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

"""The main window: it holds the parts together."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent
from PySide6.QtWidgets import QMainWindow, QStackedWidget

from starbattle3d.drawing import draw
from starbattle3d.formats import Entry, first_puzzle, puzzle_name
from starbattle3d.formats.tour import next_on_tour, tour
from starbattle3d.games import Puzzle
from starbattle3d.session.course.controller import CourseController
from starbattle3d.session.daily import puzzle_of_the_day, today
from starbattle3d.session.options import Options
from starbattle3d.session.play.controller import PlayController
from starbattle3d.session.play.events import Opened, OptionChanged, PresenceChanged
from starbattle3d.session.play.game import Play
from starbattle3d.session.storage.my_puzzles import MyPuzzle
from starbattle3d.session.storage.store import Store
from starbattle3d.viewer.background import close_workers
from starbattle3d.viewer.canvas.scene import Stage
from starbattle3d.viewer.course.panel import CoursePanel
from starbattle3d.viewer.files.opener import Opener
from starbattle3d.viewer.files.saver import Saver
from starbattle3d.viewer.files.uniqueness_check import UniquenessCheck
from starbattle3d.viewer.library.new_puzzle import NewPuzzleDialog
from starbattle3d.viewer.library.number_box import NumberBox
from starbattle3d.viewer.notes.controls import NoteControls
from starbattle3d.viewer.play.clock_label import ClockLabel
from starbattle3d.viewer.play.display import PlayDisplay
from starbattle3d.viewer.play.key_cursor import KeyCursor
from starbattle3d.viewer.play.menus import play_menus, play_toolbar
from starbattle3d.viewer.play.page import PlayPage
from starbattle3d.viewer.play.status_bar import StatusBar
from starbattle3d.viewer.record.dialog import RecordDialog
from starbattle3d.viewer.widgets.banner import BannerButton
from starbattle3d.viewer.widgets.icons import application_icon
from starbattle3d.viewer.widgets.keyboard_layouts import LatinShortcuts
from starbattle3d.viewer.widgets.notices import Notices
from starbattle3d.viewer.widgets.theme import apply_theme, desktop_is_dark
from starbattle3d.viewer.widgets.wheel_guard import guard_fields

if TYPE_CHECKING:
    from starbattle3d.viewer.editor import Editor
    from starbattle3d.viewer.export import ExportDialog
    from starbattle3d.viewer.library.my_puzzles_panel import MyPuzzlesPanel

_KEY_COMMANDS = {
    Qt.Key.Key_Escape: "escape",
    Qt.Key.Key_Comma: "previous_page",
    Qt.Key.Key_Period: "next_page",
}
_NOTE_BAR_EXTRAS = "hint_groups begin_trial keep_trial discard_trial refute_trial"


class Window(QMainWindow):
    warned = Signal(str)
    """Carries a warning about the user's stored work. Any thread may emit it."""

    def __init__(self, folder: Path, puzzle: Puzzle | None = None) -> None:
        super().__init__()
        self.notices = Notices(self)
        self.warned.connect(self.notices.add, Qt.ConnectionType.QueuedConnection)
        self.store = Store(folder, self.warned.emit)
        play = None if puzzle else self.store.last_played()
        self._unprompted = puzzle is None
        if self.store.is_new and desktop_is_dark():
            self.store.set_options(Options(colours="dusk"))
        play = play or self.store.resume(puzzle or first_puzzle())
        self.player = PlayController(play, self.store)
        self.course = CourseController(self.player, self.store)
        self.opener = Opener(self)
        self.opener.began.connect(self._begin_opening)
        self.opener.opened.connect(self._start)
        self.opener.remarked.connect(self._note)
        self.opener.failed.connect(self._warn)
        self.opener.correction_wanted.connect(self.edit)
        self.opener.ended.connect(self._show_state)
        self.new_puzzle: NewPuzzleDialog | None = None
        self.editor: Editor | None = None
        self.export_dialog: ExportDialog | None = None
        self.my_puzzles: MyPuzzlesPanel | None = None
        self.record: RecordDialog | None = None
        self.editing = False
        self._played_while_editing: Play | None = None
        self._lay_out(play)
        self.saver = Saver(self.banner, lambda: self.player.play.puzzle)
        self.uniqueness_check = UniquenessCheck(self.banner, self.opener.open_puzzle)
        self._warned_of_loss = False
        display = self.display = PlayDisplay(self.page, self.course)
        display.shown.connect(self._follow_screen)
        display.next_wanted.connect(self.open_next)
        KeyCursor(self.view, display)
        self.guide.teach.clicked.connect(lambda: display.command("how_to_play"))
        self.menus = play_menus(
            *(self, self.page, self.player, display.command, self.opener, self.saver, self.store),
            new_puzzle=self.ask_for_new,
            export=self.export,
            random=self.open_random,
            go_to=self.number.start_typing,
            edit=self.edit_this,
            tour=self.open_tour,
            daily=self.open_daily,
            record=self.show_record,
        )
        self.notes = NoteControls(self.view, self.menus, display.send, _NOTE_BAR_EXTRAS)
        self.page.put_under_board(self.notes.bar)
        LatinShortcuts(self)
        self.toolbar = play_toolbar(self.menus, self.number, self.clock)
        self.addToolBar(self.toolbar)
        self.clock.setVisible(self.store.options.show_clock)
        display.show_first()
        # This comes last, because a styled widget is styled again each time it gets a new parent.
        apply_theme(self.store.options.colours)

    def _lay_out(self, play: Play) -> None:
        self.setWindowIcon(application_icon())
        self.setAcceptDrops(True)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.resize(QSize(1280, 800).boundedTo(self.screen().availableSize() * 0.94))
        page = self.page = PlayPage(draw(play.puzzle), self.store.options)
        self.view, self.banner, self.side = page.view, page.banner, page.side
        self.library, self.options = page.library, page.options
        self.guide, self.hint, self.choice = page.guide, page.hint, page.choice
        self.library.chosen.connect(self.opener.open_entry)
        self.library.resumed.connect(self.opener.open_puzzle)
        self.library.my_puzzles_wanted.connect(self._make_my_puzzles)
        self.number = NumberBox()
        self.number.chosen.connect(self.opener.open_entry)
        self.number.refused.connect(self.banner.say)
        self.view.painted.connect(self._after_first_frame, Qt.ConnectionType.SingleShotConnection)
        self.options.changed.connect(self._set_option)
        self.guide.fold.toggled.connect(lambda shown: self._set_option("show_keys", shown))
        for button in self.options.edit, self.guide.back_to_editor:
            button.clicked.connect(self.edit_this)
        self._pages = QStackedWidget()
        self._pages.addWidget(page)
        self.setCentralWidget(self._pages)
        self.status, self.clock = StatusBar(), ClockLabel()
        self.message, self.count = self.status.message, self.status.count
        self.setStatusBar(self.status)
        self.clock.minute_passed.connect(lambda: self.store.save(self.player.play))

    def _after_first_frame(self) -> None:
        self.library.model.wake(self.store)
        guard_fields(self)

    def _make_my_puzzles(self) -> None:
        # This is imported late, so that the first frame does not wait for it.
        from starbattle3d.viewer.library.my_puzzles_panel import MyPuzzlesPanel

        self.my_puzzles = MyPuzzlesPanel(self.store, self.banner, self.player.play)
        self.my_puzzles.chosen.connect(self._open_item)
        self.library.add_my_puzzles(self.my_puzzles)

    def _open_item(self, item: MyPuzzle) -> None:
        if item.is_draft:
            self.edit(draft=item.name)
        else:
            self.opener.open_item(item)

    def welcome(self) -> None:
        if self._unprompted and (self.store.is_new or self.course.itinerary.progress.is_open):
            self.display.command("course")

    def show_record(self) -> None:
        if self.record is None:
            self.record = RecordDialog(self, self.store)
            self.record.chosen.connect(self.opener.open_item)
            self.record.daily_wanted.connect(self.open_daily)
        self.store.save(self.player.play)
        self.record.show_record()

    def open_daily(self) -> None:
        self.opener.open_entry(puzzle_of_the_day(today()))

    def open_tour(self) -> None:
        """Open the Tour's first unsolved puzzle, or its very first once all are solved."""
        stops, states = tour(), self.library.model.completions
        unsolved = (e for e in stops if states.get(e.identity) not in ("solved", "helped"))
        self.opener.open_entry(next(unsolved, stops[0]))

    def open_next(self) -> None:
        puzzle = self.player.play.puzzle
        self._open_entry(next_on_tour(puzzle) or self.library.after(puzzle))

    def open_random(self) -> None:
        self._open_entry(self.library.at_random(self.player.play.puzzle))

    def _open_entry(self, entry: Entry | None) -> None:
        if entry:
            self.opener.open_entry(entry)
        else:
            self.banner.say("No puzzle matches the library's filters.")

    def ask_for_new(self) -> None:
        if self.new_puzzle is None:
            self.new_puzzle = NewPuzzleDialog(self)
            self.new_puzzle.made.connect(self.opener.open_puzzle)
        self.new_puzzle.ask(self.player.play.puzzle)

    def export(self) -> None:
        from starbattle3d.viewer.export import ExportDialog

        editor = self.editor
        puzzle = editor.drawn() if editor and self.editing else self.player.play.puzzle
        inputs = self.opener.files + (editor.opener.files if editor else [])
        self.export_dialog = self.export_dialog or ExportDialog(self, self.store, puzzle)
        self.export_dialog.ask(puzzle, inputs)

    def edit_this(self) -> None:
        """Edit the puzzle being played.

        If no puzzle has been opened since the editor was left, return to the draft that was open
        there.
        """
        if self.player.play is self._played_while_editing:
            self._switch(editing=True)
        else:
            self.edit(self.player.play.puzzle)

    def edit(self, puzzle: Puzzle | None = None, draft: str = "") -> None:
        if self.editor is None:
            # This is imported late, so that the first frame of play does not wait for it.
            from starbattle3d.viewer.editor import Editor

            self.editor = Editor(self, self.store, puzzle)
            self.editor.tested.connect(self.opener.open_puzzle)
            self.editor.left.connect(lambda: self._switch(editing=False))
            self.editor.export_wanted.connect(self.export)
            self._pages.addWidget(self.editor)
            self.addToolBar(self.editor.toolbar)
        elif puzzle:
            self.editor.edit(puzzle)
        if draft:
            self.editor.open_draft(draft)
        self._switch(editing=True)

    def _switch(self, editing: bool) -> None:
        editor = self.editor
        if editor is None or editing == self.editing:
            return
        self.editing, self._played_while_editing = editing, self.player.play
        self._set_present(True)
        self._pages.setCurrentIndex(editing)
        for owner, shown in (self, not editing), (editor, editing):
            owner.menus.set_shown(shown)
            owner.toolbar.setVisible(shown)
        self.statusBar().setVisible(not editing)
        (editor if editing else self).view.arranger.show_preferred()
        name = "Editor" if editing else puzzle_name(self.player.play.puzzle)
        self.setWindowTitle(f"{name} – starbattle3d")
        if editing:
            self.display.command("close_hint")
            self.opener.loader.cancel()
            editor.wake()
        else:
            editor.rest()
            self.view.setFocus()

    @cached_property
    def course_panel(self) -> CoursePanel:
        """It is made when it is first wanted, so that the first frame does not wait for it."""
        panel = CoursePanel()
        self.page.put_above_hints(panel)
        panel.commanded.connect(self.display.command)
        return panel

    def _begin_opening(self) -> None:
        self.display.command("cancel_practice")
        self.message.setText("Opening…")

    def _start(self, puzzle: Puzzle, stage: Stage) -> None:
        self.display.open(Opened(puzzle), stage)

    def _follow_screen(self) -> None:
        screen, lesson, play = self.display.screen, self.display.lesson, self.player.play
        if screen.started:
            self._introduce(play)
        if lesson or "course_panel" in vars(self):
            self.course_panel.show_card(lesson)
        if screen.moved and play.kept:
            self.library.model.follow(play)
            self._update_my_puzzles()
        self.menus.follow(screen.conditions, screen.checked)
        self.notes.show_state(screen.tools, screen.pins)
        self._show_state()

    def _introduce(self, play: Play) -> None:
        puzzle = play.puzzle
        # A puzzle that is still loading must not take the place of this one.
        self.opener.loader.cancel()
        self._switch(editing=False)
        self.page.make_room_for_lesson(not play.kept)
        self.setWindowTitle(f"{puzzle_name(puzzle)} – starbattle3d")
        self.menus[f"game:{puzzle.game}"].setChecked(True)
        self.guide.show_puzzle(puzzle)
        tested = self.editor is not None and puzzle is self.editor.drawn()
        self.guide.back_to_editor.setVisible(tested)
        if play.kept:
            self.library.select(puzzle)
        self.number.show_puzzle(puzzle)
        self.view.setFocus()
        self._update_my_puzzles()
        self.uniqueness_check.inspect(puzzle)

    def _update_my_puzzles(self) -> None:
        if self.my_puzzles and self.player.play.kept:
            self.my_puzzles.follow(self.player.play)

    def _show_state(self) -> None:
        self.clock.follow(self.player.play.clock)
        self.message.setText(self.display.screen.prompt)
        self.count.setText(self.display.screen.status)

    def _note(self, text: str, choices: list[BannerButton]) -> None:
        self._show_state()
        self.banner.say(text, "note", choices)

    def _warn(self, text: str) -> None:
        (self.editor if self.editor and self.editing else self).banner.say(text, "warning")
        self._show_state()

    def _set_present(self, present: bool) -> None:
        self.display.send(PresenceChanged(present and not self.editing))

    def _set_option(self, name: str, value: object) -> None:
        self.display.send(OptionChanged(name, value))
        apply_theme(self.store.options.colours)
        self.clock.setVisible(self.store.options.show_clock)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        command = _KEY_COMMANDS.get(Qt.Key(event.key()))
        if command == "escape":
            self.banner.hide()
            self.notices.dismiss()
            self.view.setFocus()
        if command and not self.editing:
            self.display.command(command)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange and self.isVisible():
            self._set_present(self.isActiveWindow())
        super().changeEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        data = event.mimeData()
        if data.hasUrls() or data.hasText() or data.hasImage():
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        event.acceptProposedAction()
        (self.editor if self.editor and self.editing else self).opener.open_data(event.mimeData())

    def closeEvent(self, event: QCloseEvent) -> None:
        self._set_present(False)
        self.store.save(self.player.play)
        if self.editor:
            self.editor.finish_strokes()
        if not self.store.flush() and not self._warned_of_loss:
            self._warned_of_loss = True
            self._warn(
                "Your latest work could not be saved. If you close the window again before the "
                "problem is fixed, that work is lost."
            )
            event.ignore()
            return
        close_workers(self)
        if self.editor:
            self.editor.shut_down()
        if self.export_dialog:
            self.export_dialog.close()
        # Left open, the interactor crashes the next one.
        self.view.close()
        super().closeEvent(event)

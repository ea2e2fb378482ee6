"""The main window: it holds the parts together."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent
from PySide6.QtWidgets import QMainWindow

from starbattle3d.drawing import draw
from starbattle3d.formats import first_puzzle
from starbattle3d.games import Puzzle
from starbattle3d.session.course.controller import CourseController
from starbattle3d.session.options import Options
from starbattle3d.session.play.controller import PlayController
from starbattle3d.session.play.events import Opened, OptionChanged
from starbattle3d.session.play.game import Play
from starbattle3d.session.storage.store import Store
from starbattle3d.viewer.background import close_workers
from starbattle3d.viewer.canvas.scene import Stage
from starbattle3d.viewer.files.opener import Opener
from starbattle3d.viewer.files.saver import Saver
from starbattle3d.viewer.files.uniqueness_check import UniquenessCheck
from starbattle3d.viewer.home.chooser import PuzzleChooser
from starbattle3d.viewer.navigator import Navigator
from starbattle3d.viewer.notes.controls import NoteControls
from starbattle3d.viewer.play.bar import PlayBar
from starbattle3d.viewer.play.display import PlayDisplay
from starbattle3d.viewer.play.key_cursor import KeyCursor
from starbattle3d.viewer.play.menus import CREDITS, PlayMenus
from starbattle3d.viewer.play.options_panel import OptionsPanel
from starbattle3d.viewer.play.page import PlayPage
from starbattle3d.viewer.play.rules_panel import RulesPanel
from starbattle3d.viewer.play.speech import Speech
from starbattle3d.viewer.widgets.banner import BannerButton
from starbattle3d.viewer.widgets.card import Card
from starbattle3d.viewer.widgets.icons import application_icon
from starbattle3d.viewer.widgets.keyboard_layouts import LatinShortcuts
from starbattle3d.viewer.widgets.notices import Notices
from starbattle3d.viewer.widgets.theme import apply_theme, desktop_is_dark
from starbattle3d.viewer.widgets.wheel_guard import guard_fields

if TYPE_CHECKING:
    from starbattle3d.viewer.course.panel import CoursePanel
    from starbattle3d.viewer.editor import Editor
    from starbattle3d.viewer.export import ExportDialog
    from starbattle3d.viewer.export.book_dialog import BookDialog
    from starbattle3d.viewer.library.new_puzzle import NewPuzzleDialog
    from starbattle3d.viewer.library.number_box import NumberBox
    from starbattle3d.viewer.record.dialog import RecordDialog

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
        # Behind Home the clock must not run, not even while the window is being built.
        play.set_present(not self._unprompted)
        self.course = CourseController(self.player, self.store)
        self.opener = Opener(self)
        self.opener.began.connect(self._begin_opening)
        self.opener.opened.connect(self._start)
        self.opener.remarked.connect(self._note)
        self.opener.failed.connect(self._warn)
        self.opener.correction_wanted.connect(self.edit)
        self.opener.ended.connect(self._show_state)
        self.new_puzzle: NewPuzzleDialog | None = None
        self.export_dialog: ExportDialog | None = None
        self.record: RecordDialog | None = None
        self.chooser = PuzzleChooser(self, self.store, self.opener, play)
        self._lay_out(play)
        self.saver = Saver(self.banner, lambda: self.player.play.puzzle, self.store)
        self.uniqueness_check = UniquenessCheck(self.banner, self.opener.open_puzzle)
        self._warned_of_loss = False
        display = self.display = PlayDisplay(self.page, self.course, self.store)
        navigator = self.navigator = Navigator(
            *(self, self.page, display, self.player, self.course, self.store),
            *(self.opener, self.chooser, lambda: self.menus),
        )
        if self._unprompted and play.clock.seconds < 1:
            navigator.stand_in = play
        navigator.leaving.connect(lambda: self._show_card(None))
        navigator.export_wanted.connect(self.export)
        self.setCentralWidget(navigator)
        display.shown.connect(self._follow_screen)
        display.next_wanted.connect(self.chooser.open_next)
        KeyCursor(self.view, display)
        self._speech = Speech(self.view)
        self.menus: PlayMenus = self._make_menus()
        self.notes = NoteControls(self.view, self.menus, display.send, _NOTE_BAR_EXTRAS)
        LatinShortcuts(self)
        bar = self.bar = PlayBar(self.menus, self.menus.popup, self.notes.bar)
        self.page.put_on_top(bar)
        self.count, self.clock = bar.count, bar.clock
        self.clock.minute_passed.connect(lambda: self.store.save(self.player.play))
        self.clock.setVisible(self.store.options.show_clock)
        display.show_first()
        # This comes last, because a styled widget is styled again each time it gets a new parent.
        apply_theme(self.store.options.colours)

    def _lay_out(self, play: Play) -> None:
        self.setWindowIcon(application_icon())
        self.setAcceptDrops(True)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.resize(QSize(1280, 800).boundedTo(self.screen().availableSize() * 0.94))
        page = self.page = PlayPage(draw(play.puzzle))
        self.view, self.banner, self.message = page.view, page.banner, page.prompt
        self.hint, self.choice = page.hint, page.choice
        page.hint_shown.connect(lambda: self._show_card(None))
        once = Qt.ConnectionType.SingleShotConnection
        self.view.painted.connect(self.chooser.read_progress, once)
        if not self.menuBar().isNativeMenuBar():
            self.menuBar().hide()

    def _make_menus(self) -> PlayMenus:
        chooser, navigator = self.chooser, self.navigator
        return PlayMenus(
            *(self, self.view, self.player, self.display.command),
            *(self.opener, self.saver, self.store, navigator.switch_game),
            new_puzzle=self.ask_for_new,
            export=self.export,
            book=lambda: self.book_dialog.open(),
            home=navigator.show_home,
            library=navigator.toggle_library,
            random=lambda: chooser.open_random(navigator.game),
            next=lambda: chooser.open_next() if navigator.at_home else self.display.command("next"),
            go_to=lambda: self.number.ask(navigator.game),
            tour=chooser.open_tour,
            daily=chooser.open_daily,
            record=self.show_record,
            edit=navigator.edit_this,
            design=navigator.design,
            options=lambda: self._toggle_card(self.options),
            notes=self._follow_notes_button,
            course=lambda: self.display.command("course"),
            how_to_play=lambda: self.display.command("how_to_play"),
            keys=lambda: self._toggle_card(self.guide),
            menu=lambda: (navigator.home if navigator.at_home else self.bar).menu_button.showMenu(),
            about=lambda: navigator.banner.say(CREDITS),
        )

    # The parts that are out of sight at first are made when they are first wanted, so that the
    # first frame does not wait for them.

    @cached_property
    def options(self) -> OptionsPanel:
        card = OptionsPanel(self.store.options)
        card.changed.connect(self._set_option)
        card.closed.connect(lambda: self._show_card(None))
        guard_fields(card)
        return card

    @cached_property
    def book_dialog(self) -> "BookDialog":
        from starbattle3d.viewer.export.book_dialog import BookDialog

        return BookDialog(self)

    @cached_property
    def guide(self) -> RulesPanel:
        card = RulesPanel()
        card.closed.connect(lambda: self._show_card(None))
        return card

    @cached_property
    def number(self) -> "NumberBox":
        from starbattle3d.viewer.library.number_box import NumberBox

        box = NumberBox(self)
        box.chosen.connect(self.opener.open_entry)
        return box

    @cached_property
    def course_panel(self) -> "CoursePanel":
        from starbattle3d.viewer.course.panel import CoursePanel

        panel = CoursePanel()
        self.page.put_above_hints(panel)
        panel.commanded.connect(self.navigator.obey_lesson)
        guard_fields(panel)
        return panel

    @property
    def editor(self) -> "Editor | None":
        return self.navigator.editor

    def edit(self, puzzle: Puzzle | None = None) -> None:
        self.navigator.edit(puzzle)

    def welcome(self) -> None:
        if self._unprompted:
            self.navigator.show_home()
            QTimer.singleShot(0, self, self.chooser.read_progress)

    def _toggle_card(self, card: OptionsPanel | RulesPanel) -> None:
        card.show_puzzle(self.player.play.puzzle, self.store.options)
        self._show_card(None if card is self.page.card else card)

    def _show_card(self, card: Card | None) -> None:
        if card is self.page.card:
            return
        if self.page.card:
            self.page.card.hide()
        self.page.card = card
        if card:
            (self.navigator.home if self.navigator.at_home else self.page).beside.addWidget(card)
            card.show()
        self.menus["options"].setChecked(isinstance(card, OptionsPanel))
        self.menus["keys"].setChecked(isinstance(card, RulesPanel))
        self.page.arrange()

    def _follow_notes_button(self) -> None:
        """A tool must not stay in hand when its row is put away."""
        if not self.menus["notes"].isChecked():
            self.display.command("tool:pieces")

    def show_record(self) -> None:
        from starbattle3d.viewer.record.dialog import RecordDialog

        if self.record is None:
            self.record = RecordDialog(self, self.store)
            self.record.chosen.connect(self.opener.open_item)
            self.record.daily_wanted.connect(self.chooser.open_daily)
        self.store.save(self.player.play)
        self.record.show_record()

    def ask_for_new(self) -> None:
        from starbattle3d.viewer.library.new_puzzle import NewPuzzleDialog

        if self.new_puzzle is None:
            self.new_puzzle = NewPuzzleDialog(self)
            self.new_puzzle.made.connect(self.opener.open_puzzle)
        self.new_puzzle.ask(self.player.play.puzzle)

    def export(self) -> None:
        from starbattle3d.viewer.export import ExportDialog

        editor = self.editor
        puzzle = editor.drawn() if editor and self.navigator.editing else self.player.play.puzzle
        inputs = self.opener.files + (editor.opener.files if editor else [])
        self.export_dialog = self.export_dialog or ExportDialog(self, self.store, puzzle)
        self.export_dialog.ask(puzzle, inputs)

    def _begin_opening(self) -> None:
        self.display.command("cancel_practice")
        (self.navigator.home.prompt if self.navigator.at_home else self.message).say("Opening…")

    def _start(self, puzzle: Puzzle, stage: Stage) -> None:
        self.display.open(Opened(puzzle), stage)

    def _follow_screen(self) -> None:
        screen, lesson, play = self.display.screen, self.display.lesson, self.player.play
        if screen.started:
            self._introduce(play)
        if lesson or "course_panel" in vars(self):
            self.course_panel.show_card(lesson)
        if screen.moved and play.kept:
            self.chooser.follow(play)
        self.menus.follow(screen.conditions, screen.checked)
        self.notes.show_state(screen.tools, screen.pins)
        self.bar.show_screen(screen)
        self._speech.follow(screen, lesson, self.player.position)
        self._show_state()

    def _introduce(self, play: Play) -> None:
        puzzle = play.puzzle
        # A puzzle that is still loading must not take the place of this one.
        self.opener.loader.cancel()
        self.navigator.show_play()
        self._show_card(None)
        self.navigator.show_title()
        self.menus[f"game:{puzzle.game}"].setChecked(True)
        tested = self.editor is not None and puzzle is self.editor.drawn()
        self.bar.back_to_editor.setVisible(tested)
        if play.kept:
            self.chooser.follow(play)
        self.view.setFocus()
        self.uniqueness_check.inspect(puzzle)

    def _show_state(self) -> None:
        play, prompt = self.player.play, self.display.screen.prompt
        self.clock.follow(play.clock)
        if prompt == play.puzzle.goal:
            # The bar has the goal already.
            prompt = "" if play.history_index or self.display.screen.hint else play.puzzle.note
        self.message.say(prompt)
        if self.navigator.at_home:
            self.navigator.home.prompt.say("")

    def _note(self, text: str, choices: list[BannerButton]) -> None:
        self._show_state()
        self.navigator.banner.say(text, "note", choices)

    def _warn(self, text: str) -> None:
        self.navigator.banner.say(text, "warning")
        self._show_state()

    def _set_option(self, name: str, value: object) -> None:
        self.display.send(OptionChanged(name, value))
        apply_theme(self.store.options.colours)
        self.clock.setVisible(self.store.options.show_clock)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        command = _KEY_COMMANDS.get(Qt.Key(event.key()))
        if command == "escape":
            self.notices.dismiss()
            if self.page.card:
                self._show_card(None)
                command = None
            elif self.navigator.at_home:
                self.navigator.home.go_back()
            (self.navigator.home.banner if self.navigator.at_home else self.banner).hide()
            if not self.navigator.at_home:
                self.view.setFocus()
        if command and not (self.navigator.editing or self.navigator.at_home):
            self.display.command(command)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange and self.isVisible():
            self.navigator.set_present(self.isActiveWindow())
            # The date may have changed meanwhile.
            self.navigator.update_home()
        super().changeEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        data = event.mimeData()
        if data.hasUrls() or data.hasText() or data.hasImage():
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        event.acceptProposedAction()
        (self.editor if self.editor and self.navigator.editing else self).opener.open_data(
            event.mimeData()
        )

    def closeEvent(self, event: QCloseEvent) -> None:
        self.navigator.set_present(False)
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

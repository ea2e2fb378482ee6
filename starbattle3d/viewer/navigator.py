"""Moves between the window's pages: Home, the play page and the editor."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMainWindow, QStackedWidget, QWidget

from starbattle3d.formats import Entry, puzzle_name
from starbattle3d.games import Puzzle
from starbattle3d.session.course.controller import CourseController
from starbattle3d.session.daily import today
from starbattle3d.session.play.controller import PlayController
from starbattle3d.session.play.events import PresenceChanged
from starbattle3d.session.play.game import Play
from starbattle3d.session.storage.my_puzzles import MyPuzzle
from starbattle3d.session.storage.store import Store
from starbattle3d.viewer.files.opener import Opener
from starbattle3d.viewer.home.chooser import PuzzleChooser
from starbattle3d.viewer.play.display import PlayDisplay
from starbattle3d.viewer.play.menus import PlayMenus
from starbattle3d.viewer.play.page import PlayPage
from starbattle3d.viewer.widgets.banner import Banner
from starbattle3d.viewer.widgets.wheel_guard import guard_fields

if TYPE_CHECKING:
    from starbattle3d.viewer.editor import Editor
    from starbattle3d.viewer.home.page import HomePage


class Navigator(QStackedWidget):
    """Home and the editor are imported and made when first wanted, to hasten the first frame."""

    leaving = Signal()
    """Another page is about to be shown."""
    export_wanted = Signal()

    def __init__(
        self,
        window: QMainWindow,
        page: PlayPage,
        display: PlayDisplay,
        player: PlayController,
        course: CourseController,
        store: Store,
        opener: Opener,
        chooser: PuzzleChooser,
        menus: Callable[[], PlayMenus],
    ) -> None:
        """The menus hold this object's commands, so they are made after it."""
        super().__init__()
        self._window, self._page, self._display = window, page, display
        self._player, self._course, self._store = player, course, store
        self._opener, self._chooser, self._menus = opener, chooser, menus
        self.editor: Editor | None = None
        self.editing = self.at_home = False
        self.stand_in: Play | None = None
        """A play that is on the board only because something must be. Home does not offer it."""
        self._played_while_editing: Play | None = None
        self._before_editor: QWidget = page
        self.addWidget(page)
        chooser.progress_read.connect(self.update_home)

    @cached_property
    def home(self) -> "HomePage":
        from starbattle3d.viewer.home.page import HomePage

        home = HomePage(self._menus(), self._menus().popup, self._store)
        home.chosen.connect(self._take_choice)
        home.my_puzzles.chosen.connect(self._open_item)
        self.addWidget(home)
        guard_fields(home)
        return home

    @property
    def game(self) -> str:
        """The game whose tab is open on Home, or else the one being played."""
        return (self.at_home and self.home.game) or self._player.play.puzzle.game

    @property
    def banner(self) -> Banner:
        """The banner of the page in sight."""
        if self.editor and self.editing:
            return self.editor.banner
        return self.home.banner if self.at_home else self._page.banner

    def show_play(self) -> None:
        self._show(self._page)

    def show_home(self) -> None:
        self._show(self.home)
        self.update_home()
        self.home.show_top()

    def toggle_library(self) -> None:
        if self.at_home and not self._has_only_stand_in:
            self.show_play()
            return
        self._show(self.home)
        self.update_home()
        self.home.show_boards(self._player.play.puzzle.game)

    def update_home(self) -> None:
        if self.at_home:
            overview, play = self._chooser.overview, self._chooser.play
            last = None if self._has_only_stand_in else play
            self.home.show_overview(overview, overview.cards(last, self._course.itinerary, today()))

    @property
    def _has_only_stand_in(self) -> bool:
        return self._chooser.play is self.stand_in and not self._chooser.play.history_index

    def switch_game(self, game: str) -> None:
        if self.at_home:
            self.home.show_boards(game)
        elif game != self.game:
            self._chooser.open_game(game)

    def _take_choice(self, choice: Entry | str) -> None:
        if isinstance(choice, Entry):
            self._opener.open_entry(choice)
        elif choice == ("continue" if self._player.play.kept else "course"):
            self.show_play()
        elif choice == "continue":
            self._display.command("leave_course")
        else:
            self._menus()[choice].trigger()

    def obey_lesson(self, command: str) -> None:
        """A player who leaves the course goes on from Home, and one who practised goes back."""
        lesson, had_stand_in = self._display.lesson, self._has_only_stand_in
        self._display.command(command)
        if command == "leave_course" and lesson and lesson.lessons:
            self._page.banner.hide()
            if had_stand_in:
                self.stand_in = self._chooser.play
            self.show_home()

    def _open_item(self, item: MyPuzzle) -> None:
        if item.is_draft:
            self.edit(draft=item.name)
        else:
            self._opener.open_item(item)

    def design(self) -> None:
        self.edit()
        assert self.editor
        self.editor.offer_new_if_blank()

    def edit_this(self) -> None:
        """Edit the puzzle being played.

        If no puzzle has been opened since the editor was left, return to the draft that was open
        there.
        """
        if self.editor and self._player.play is self._played_while_editing:
            self._show(self.editor)
        else:
            self.edit(self._player.play.puzzle)

    def edit(self, puzzle: Puzzle | None = None, draft: str = "") -> None:
        if self.editor is None:
            from starbattle3d.viewer.editor import Editor

            self.editor = Editor(self._window, self._store, puzzle)
            self.editor.tested.connect(self._opener.open_puzzle)
            self.editor.left.connect(lambda: self._show(self._before_editor))
            self.editor.home_wanted.connect(self.show_home)
            self.editor.export_wanted.connect(self.export_wanted)
            self.addWidget(self.editor)
        elif puzzle:
            self.editor.edit(puzzle)
        if draft:
            self.editor.open_draft(draft)
        self._show(self.editor)

    def _show(self, page: QWidget) -> None:
        """Show a page with its own menus."""
        previous, editor = self.currentWidget(), self.editor
        if page is previous:
            return
        self.leaving.emit()
        self.editing = page is editor
        self.at_home = not self.editing and page is not self._page
        self.set_present(True)
        self.setCurrentWidget(page)
        self._menus().offer(not self.editing, self.at_home)
        self.show_title()
        if page is not self._page:
            self._opener.loader.cancel()
            self._display.command("cancel_practice")
        if editor and editor in (page, previous):
            self._played_while_editing = self._player.play
            editor.menus.set_shown(self.editing)
            (editor if self.editing else self._page).view.arranger.show_preferred()
            if self.editing:
                self._before_editor = previous or self._page
                self._display.command("close_hint")
                editor.wake()
            else:
                editor.rest()
        if page is self._page:
            self._page.view.setFocus()

    def show_title(self) -> None:
        name = "Editor" if self.editing else puzzle_name(self._player.play.puzzle)
        self._window.setWindowTitle("starbattle3d" if self.at_home else f"{name} – starbattle3d")

    def set_present(self, present: bool) -> None:
        """The clock runs only while the play page is in sight."""
        self._display.send(PresenceChanged(present and not (self.editing or self.at_home)))

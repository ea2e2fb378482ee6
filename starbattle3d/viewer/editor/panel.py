"""The editor's side panel: the title, the author, and the tabs of the game's `EditorSpec`."""

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QFormLayout, QLineEdit, QTabWidget, QWidget

from starbattle3d.editor.registry import editor_for
from starbattle3d.games import Puzzle
from starbattle3d.limits import MAX_NOTE
from starbattle3d.session.edit.events import Renamed, TabOpened
from starbattle3d.session.edit.screen import EditScreen
from starbattle3d.viewer.editor.page import PagePanel
from starbattle3d.viewer.editor.settings import Send
from starbattle3d.viewer.widgets.layouts import NO_MARGINS, vbox
from starbattle3d.viewer.widgets.wheel_guard import guard_fields


class Panel(QWidget):
    def __init__(self, send: Send) -> None:
        super().__init__()
        self._send, self._drafts_opened = send, 0
        self.title = QLineEdit(placeholderText="Untitled", maxLength=200)
        self.author = QLineEdit(maxLength=200)
        self.note = QLineEdit(placeholderText="To the solver", maxLength=MAX_NOTE)
        self.tabs = QTabWidget(documentMode=True)
        self.tabs.tabBar().setExpanding(True)
        self.tabs.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.pages: dict[str, PagePanel] = {}
        form = QFormLayout()
        form.setContentsMargins(10, 10, 10, 4)
        for label, field in ("Title", self.title), ("Author", self.author), ("Note", self.note):
            form.addRow(label, field)
            field.textEdited.connect(
                lambda: send(Renamed(self.title.text(), self.author.text(), self.note.text()))
            )
        vbox(form, (self.tabs, 1), on=self, margins=NO_MARGINS)
        self.tabs.currentChanged.connect(lambda index: send(TabOpened(index)))

    @property
    def page(self) -> PagePanel:
        page = self.tabs.currentWidget()
        assert isinstance(page, PagePanel)
        return page

    def show_screen(self, screen: EditScreen) -> None:
        with QSignalBlocker(self.tabs):
            if screen.drafts_opened != self._drafts_opened:
                self._drafts_opened = screen.drafts_opened
                self._show_draft(screen.draft.puzzle)
            self.tabs.setCurrentIndex(screen.tab.number)
        self.page.show_screen(screen)

    def _show_draft(self, puzzle: Puzzle) -> None:
        self.title.setText(puzzle.title)
        self.author.setText(puzzle.author)
        self.note.setText(puzzle.note)
        self.tabs.clear()
        for old in self.pages.values():
            old.deleteLater()
        self.pages = {
            tab.title: PagePanel(tab, self._send) for tab in editor_for(puzzle.game).pages
        }
        for title, panel in self.pages.items():
            self.tabs.addTab(panel, title)
        # Every tab stays in view, since one that has scrolled away would never be found.
        tabs_width = self.tabs.tabBar().sizeHint().width()
        self.setFixedWidth(max(350, 22 * self.fontMetrics().height(), tabs_width))
        guard_fields(self)

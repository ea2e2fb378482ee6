"""The editor's side panel: the title, the author, and the tabs of the game's `EditorSpec`."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFormLayout, QLineEdit, QTabWidget, QWidget

from starbattle3d.limits import MAX_NOTE
from starbattle3d.session.edit.controller import EditMode
from starbattle3d.viewer.background import close_workers
from starbattle3d.viewer.editor.page import PagePanel
from starbattle3d.viewer.widgets.layouts import NO_MARGINS, vbox
from starbattle3d.viewer.widgets.wheel_guard import guard_fields


class Panel(QWidget):
    def __init__(self, mode: EditMode) -> None:
        super().__init__()
        self._mode = mode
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
                lambda: mode.rename(self.title.text(), self.author.text(), self.note.text())
            )
        vbox(form, (self.tabs, 1), on=self, margins=NO_MARGINS)
        self.tabs.currentChanged.connect(self.open_page)
        mode.changed.append(self._refresh)

    @property
    def page(self) -> PagePanel:
        page = self.tabs.currentWidget()
        assert isinstance(page, PagePanel)
        return page

    def show_draft(self) -> None:
        editing = self._mode.editing
        self.title.setText(editing.design.puzzle.title)
        self.author.setText(editing.design.puzzle.author)
        self.note.setText(editing.design.puzzle.note)
        self.tabs.blockSignals(True)
        self.tabs.clear()
        for old in self.pages.values():
            close_workers(old)
            old.deleteLater()
        self.pages = {page.title: PagePanel(self._mode, page) for page in editing.editor_spec.pages}
        for title, panel in self.pages.items():
            self.tabs.addTab(panel, title)
        for page in editing.editor_spec.pages:
            if page.opens_for(editing.design):
                self.tabs.setCurrentWidget(self.pages[page.title])
        self.tabs.blockSignals(False)
        # Every tab stays in view, since one that has scrolled away would never be found.
        tabs_width = self.tabs.tabBar().sizeHint().width()
        self.setFixedWidth(max(350, 22 * self.fontMetrics().height(), tabs_width))
        guard_fields(self)
        self.open_page()

    def open_page(self) -> None:
        self.rest()
        self._mode.take_tool(self.page.tool)

    def rest(self) -> None:
        for page in self.pages.values():
            page.rest()

    def _refresh(self) -> None:
        self.page.refresh()

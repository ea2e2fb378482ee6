"""The part of the card that builds the board and its lines."""

from collections.abc import Sequence
from itertools import groupby

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QFormLayout, QGridLayout, QScrollArea, QTabWidget, QWidget

from starbattle3d.editor.registry import editor_for
from starbattle3d.editor.spec import Tab, ToolSetting
from starbattle3d.session.edit.events import BoardChosen, TabOpened
from starbattle3d.session.edit.screen import EditScreen
from starbattle3d.viewer.editor.cards.board_form import BoardForm
from starbattle3d.viewer.editor.cards.mesh_import import MeshImport
from starbattle3d.viewer.editor.controls import Controls
from starbattle3d.viewer.editor.settings import Send
from starbattle3d.viewer.widgets.basics import heading, plain_label
from starbattle3d.viewer.widgets.layouts import scroll_vertically, vbox
from starbattle3d.viewer.widgets.wheel_guard import guard_fields


class BoardPage(QScrollArea):
    def __init__(self, page: Tab, send: Send) -> None:
        super().__init__()
        self.form = BoardForm() if page.shapes_the_board else None
        self._facts: Sequence[tuple[str, str]] = ()
        content = QWidget()
        column = vbox(on=content, margins=(10, 10, 10, 6))
        if self.form:
            self.form.chosen.connect(lambda recipe: send(BoardChosen(recipe)))
            column.addWidget(self.form)
            self.importer = MeshImport()
            self.importer.chosen.connect(send)
            column.addWidget(self.importer)
        self.controls = Controls(page.items, send, content)
        pairs = zip(page.items, self.controls.widgets, strict=True)
        for kind, run in groupby(pairs, lambda pair: type(pair[0])):
            grid = QGridLayout()
            grid.setSpacing(5)
            for index, (_, widget) in enumerate(run):
                grid.addWidget(widget, *divmod(index, 1 if kind is ToolSetting else 2))
            column.addLayout(grid)
        self._fact_box = QWidget(content)
        self._fact_rows = QFormLayout(self._fact_box, verticalSpacing=2)
        self._fact_rows.setContentsMargins(0, 0, 0, 0)
        if page.facts:
            column.addWidget(heading("Facts"))
        column.addWidget(self._fact_box)
        column.addStretch(1)
        scroll_vertically(self, content)

    def show_screen(self, screen: EditScreen) -> None:
        tab = screen.tab
        if self.form and tab.recipe:
            self.form.show_recipe(tab.recipe)
        self.controls.show_screen(screen, tab.controls)
        if tab.facts != self._facts:
            self._show_facts(tab.facts)

    def _show_facts(self, facts: Sequence[tuple[str, str]]) -> None:
        self._facts = facts
        # If the page shrank while its facts are checked, it would scroll under the pointer.
        self._fact_box.setMinimumHeight(self._fact_box.height() if self._fact_rows.count() else 0)
        while self._fact_rows.rowCount():
            self._fact_rows.removeRow(0)
        for name, value in facts:
            self._fact_rows.addRow(name, plain_label(value))


class BoardMode(QTabWidget):
    def __init__(self, send: Send) -> None:
        super().__init__(documentMode=True)
        self._send, self._game = send, ""
        self._numbers: list[int] = []
        self.setAccessibleName("Build the board")
        self.tabBar().setExpanding(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.currentChanged.connect(lambda index: send(TabOpened(self._numbers[index])))

    @property
    def page(self) -> BoardPage:
        page = self.currentWidget()
        assert isinstance(page, BoardPage)
        return page

    def show_screen(self, screen: EditScreen) -> None:
        with QSignalBlocker(self):
            if screen.draft.puzzle.game != self._game:
                self._game = screen.draft.puzzle.game
                self._numbers = [tab.number for tab in screen.board_mode]
                for old in self.findChildren(BoardPage):
                    old.deleteLater()
                self.clear()
                for number in self._numbers:
                    tab = editor_for(self._game).pages[number]
                    self.addTab(BoardPage(tab, self._send), tab.title)
                guard_fields(self)
            self.setCurrentIndex(self._numbers.index(screen.tab.number))
        self.page.show_screen(screen)

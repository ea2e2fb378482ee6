"""One tab of the editor's panel."""

from collections.abc import Sequence
from itertools import groupby

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QFormLayout,
    QGridLayout,
    QPushButton,
    QScrollArea,
    QWidget,
)

from starbattle3d.editor.spec import Action, Tab, Tool, ToolSetting
from starbattle3d.session.edit.events import BoardChosen
from starbattle3d.session.edit.screen import EditScreen
from starbattle3d.viewer.editor.board_form import BoardForm
from starbattle3d.viewer.editor.mesh_import import MeshImport
from starbattle3d.viewer.editor.settings import Field, Send, command_button, field_for
from starbattle3d.viewer.widgets.basics import heading, plain_label
from starbattle3d.viewer.widgets.layouts import scroll_vertically, vbox


class PagePanel(QScrollArea):
    def __init__(self, page: Tab, send: Send) -> None:
        super().__init__()
        self._page, self._send = page, send
        self.buttons: dict[str, QPushButton] = {}
        self.fields: dict[str, Field] = {}
        self.form = BoardForm() if page.shapes_the_board else None
        self._facts: Sequence[tuple[str, str]] = ()
        content = QWidget()
        self._column = vbox(on=content, margins=(10, 10, 10, 6))
        if self.form:
            self.form.chosen.connect(lambda recipe: send(BoardChosen(recipe)))
            self._column.addWidget(self.form)
            self.importer = MeshImport()
            self.importer.chosen.connect(send)
            self._column.addWidget(self.importer)
        self._add_buttons(page.tools, 3)
        self._help = plain_label(quiet=True)
        self._help.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._help.setMinimumHeight(2 * self.fontMetrics().height() + 4)
        self._column.addWidget(self._help)
        others = [item for item in page.items if not isinstance(item, Tool)]
        for _, run in groupby(others, type):
            items = list(run)
            self._add_buttons([item for item in items if isinstance(item, Action)], 2)
            for setting in (item for item in items if isinstance(item, ToolSetting)):
                field = self.fields[setting.name] = field_for(setting, send)
                self._column.addWidget(field)
        self._fact_box = QWidget(content)
        self._fact_rows = QFormLayout(self._fact_box, verticalSpacing=2)
        self._fact_rows.setContentsMargins(0, 0, 0, 0)
        if page.facts:
            self._column.addWidget(heading("Facts"))
        self._column.addWidget(self._fact_box)
        self._column.addStretch(1)
        scroll_vertically(self, content)

    def show_screen(self, screen: EditScreen) -> None:
        tab = screen.tab
        if self.form and tab.recipe:
            self.form.show_recipe(tab.recipe)
        for tool in self._page.tools:
            self.buttons[tool.id].setChecked(tool.id == tab.tool)
            if tool.id == tab.tool:
                self._help.setText(tool.help)
        for name, field in self.fields.items():
            field.setHidden(name not in tab.fields)
            if name in tab.fields:
                field.show_state(tab.fields[name], screen.draft.puzzle.board)
                self._column.setStretchFactor(field, 1000 * field.wants_space)
        if tab.facts != self._facts:
            self._show_facts(tab.facts)

    def _add_buttons(self, items: Sequence[Tool | Action], columns: int) -> None:
        grid = QGridLayout()
        grid.setSpacing(5)
        for index, item in enumerate(items):
            button = self.buttons[item.id] = command_button(QPushButton(), item.id, self._send)
            button.setToolTip(item.help)
            button.setCheckable(isinstance(item, Tool))
            button.setAutoExclusive(isinstance(item, Tool))
            grid.addWidget(button, *divmod(index, columns))
        if items:
            self._column.addLayout(grid)

    def _show_facts(self, facts: Sequence[tuple[str, str]]) -> None:
        self._facts = facts
        # If the tab shrank while its facts are checked, it would scroll under the pointer.
        self._fact_box.setMinimumHeight(self._fact_box.height() if self._fact_rows.count() else 0)
        while self._fact_rows.rowCount():
            self._fact_rows.removeRow(0)
        for name, value in facts:
            self._fact_rows.addRow(name, plain_label(value))

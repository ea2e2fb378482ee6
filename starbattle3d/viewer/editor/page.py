"""One tab of the editor's panel."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QButtonGroup,
    QFormLayout,
    QGridLayout,
    QPushButton,
    QScrollArea,
    QWidget,
)

from starbattle3d.editor.spec import Action, Tab, Tool, ToolSetting
from starbattle3d.session.edit.controller import EditMode
from starbattle3d.viewer.editor.answers import Answer
from starbattle3d.viewer.editor.board_form import BoardForm
from starbattle3d.viewer.editor.mesh_import import MeshImport
from starbattle3d.viewer.editor.settings import Field, field_for
from starbattle3d.viewer.widgets.basics import heading, plain_label
from starbattle3d.viewer.widgets.layouts import scroll_vertically, vbox


class PagePanel(QScrollArea):
    def __init__(self, mode: EditMode, page: Tab) -> None:
        super().__init__()
        self._mode, self._page = mode, page
        self.buttons: dict[str, QPushButton] = {}
        self.fields: dict[str, Field] = {}
        self.form = BoardForm() if page.shapes_the_board else None
        self.facts: Answer[tuple[str, str]] = Answer(self, self._show_facts)
        self._tools = [item for item in page.items if isinstance(item, Tool)]
        self.tool = self._tools[0] if self._tools else None
        content = QWidget()
        self._column = vbox(on=content, margins=(10, 10, 10, 6))
        if self.form:
            self.form.chosen.connect(mode.reshape)
            self._column.addWidget(self.form)
            self.importer = MeshImport()
            self.importer.chosen.connect(mode.import_board)
            self._column.addWidget(self.importer)
        self._add_tools()
        others = [item for item in page.items if not isinstance(item, Tool)]
        for _, run in groupby(others, type):
            items = list(run)
            self._add_actions([item for item in items if isinstance(item, Action)])
            for setting in (item for item in items if isinstance(item, ToolSetting)):
                field = self.fields[setting.name] = field_for(mode, setting)
                self._column.addWidget(field)
                field.wants_space.connect(partial(self._give_space, field))
        self._fact_box = QWidget(content)
        self._fact_rows = QFormLayout(self._fact_box, verticalSpacing=2)
        self._fact_rows.setContentsMargins(0, 0, 0, 0)
        if page.facts:
            self._column.addWidget(heading("Facts"))
        self._column.addWidget(self._fact_box)
        self._column.addStretch(1)
        scroll_vertically(self, content)

    def refresh(self) -> None:
        """Bring the tab up to date with the design. Call this only while the tab is shown."""
        design = self._mode.editing.design
        if self.form and not self._mode.worker.busy:
            self.form.show_recipe(design.puzzle.board.recipe)
        for field in self.fields.values():
            field.refresh()
        if facts := self._page.facts:
            self.facts.ask(
                design.puzzle, lambda budget: facts(design, budget), len(design.puzzle.board)
            )
            self._show_facts()

    def rest(self) -> None:
        self.facts.drop()
        for field in self.fields.values():
            field.rest()

    def _add_tools(self) -> None:
        self._help = plain_label(self.tool.help if self.tool else "", quiet=True)
        self._help.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._help.setMinimumHeight(2 * self.fontMetrics().height() + 4)
        group = QButtonGroup(self)
        for tool, button in zip(self._tools, self._grid(self._tools, 3), strict=True):
            button.setCheckable(True)
            button.setChecked(tool is self.tool)
            button.clicked.connect(partial(self._take, tool))
            group.addButton(button)
        self._column.addWidget(self._help)

    def _add_actions(self, actions: Sequence[Action]) -> None:
        for action, button in zip(actions, self._grid(actions, 2), strict=True):
            button.clicked.connect(lambda _=False, action=action: self._mode.run(action))

    def _grid(self, items: Sequence[Tool | Action], columns: int) -> list[QPushButton]:
        grid = QGridLayout()
        grid.setSpacing(5)
        for index, item in enumerate(items):
            button = self.buttons[item.label] = QPushButton(item.label)
            button.setToolTip(item.help)
            # The arrow keys stay with the board.
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            grid.addWidget(button, *divmod(index, columns))
        if items:
            self._column.addLayout(grid)
        return [self.buttons[item.label] for item in items]

    def _give_space(self, field: Field, wanted: bool) -> None:
        self._column.setStretchFactor(field, 1000 * wanted)

    def _take(self, tool: Tool, _: bool = True) -> None:
        self.tool = tool
        self._help.setText(tool.help)
        self._mode.take_tool(tool)

    def _show_facts(self) -> None:
        # If the tab shrank while its facts are checked, it would scroll under the pointer.
        self._fact_box.setMinimumHeight(self._fact_box.height() if self._fact_rows.count() else 0)
        while self._fact_rows.rowCount():
            self._fact_rows.removeRow(0)
        rows = [*self.facts.values]
        if self.facts.failure or not rows:
            rows.append(("", self.facts.failure or "Checking…"))
        for name, value in rows:
            self._fact_rows.addRow(name, plain_label(value))

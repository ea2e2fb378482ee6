"""The widgets for the settings of the editor's tools: a switch, a number or a choice."""

from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QLabel, QListView, QSpinBox, QWidget

from starbattle3d.editor.spec import Choice, ToolSetting
from starbattle3d.session.edit.controller import EditMode
from starbattle3d.viewer.editor.answers import Answer
from starbattle3d.viewer.editor.catalogue import SIDE, Catalogue
from starbattle3d.viewer.widgets.basics import plain_label
from starbattle3d.viewer.widgets.layouts import NO_MARGINS, hbox, vbox


class Field(QWidget):
    wants_space = Signal(bool)

    def __init__(self, mode: EditMode, setting: ToolSetting) -> None:
        super().__init__()
        self.mode, self.setting = mode, setting
        self.row = hbox()
        self.column = vbox(self.row, on=self, margins=NO_MARGINS)

    def add(self, control: QWidget) -> None:
        control.setAccessibleName(self.setting.label)
        self.row.addWidget(QLabel(self.setting.label), 1)
        self.row.addWidget(control, 1)

    def choose(self, value: object) -> None:
        self.mode.set_value(self.setting, value)

    def refresh(self) -> None:
        tool, in_hand = self.setting.tool, self.mode.tool
        self.setHidden(bool(tool) and (in_hand is None or in_hand.label != tool))
        if self.isHidden():
            self.rest()
        else:
            self.show_value()

    def show_value(self) -> None:
        raise NotImplementedError

    def rest(self) -> None:
        """Stop any search, because the field's tab is no longer shown."""


class Switch(Field):
    def __init__(self, mode: EditMode, setting: ToolSetting) -> None:
        super().__init__(mode, setting)
        self.box = QCheckBox(setting.label)
        self.box.clicked.connect(lambda: self.choose(self.box.isChecked()))
        self.row.addWidget(self.box)

    def show_value(self) -> None:
        self.box.setChecked(bool(self.mode.value_of(self.setting)))


class Number(Field):
    def __init__(self, mode: EditMode, setting: ToolSetting) -> None:
        super().__init__(mode, setting)
        self.box = QSpinBox()
        self.box.setKeyboardTracking(False)
        self.box.setRange(*setting.span)
        self.box.valueChanged.connect(self.choose)
        self.add(self.box)

    def show_value(self) -> None:
        value = self.mode.value_of(self.setting)
        if isinstance(value, int) and value != self.box.value():
            with QSignalBlocker(self.box):
                self.box.setValue(value)


class Chooser(Field):
    """Shows a setting's choices as a drop-down, or as a list if it has a `Listing`."""

    def __init__(self, mode: EditMode, setting: ToolSetting) -> None:
        super().__init__(mode, setting)
        self.answer: Answer[Sequence[Choice]] = Answer(self, self._fill)
        self._choices: Sequence[Choice] = ()
        self.box, self.list, self._catalogue = QComboBox(), QListView(), Catalogue(self)
        self.box.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.box.activated.connect(lambda row: self.choose(self._choices[row].value))
        self.list.setModel(self._catalogue)
        self.list.setMinimumHeight(3 * SIDE)
        self.list.setSpacing(2)
        self.list.setUniformItemSizes(True)
        self.list.setIconSize(QSize(SIDE, SIDE))
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setAccessibleName(setting.label)
        self.list.selectionModel().currentChanged.connect(self._pick)
        self._note = plain_label(quiet=True)
        self._count = QLabel()
        self._filtered_by: object = None
        self.add(self.box)
        self.row.addWidget(self._count)
        self.column.addWidget(self._note)
        self.column.addWidget(self.list, 1)

    def show_value(self) -> None:
        design, choices = self.mode.editing.design, self.setting.choices
        assert choices is not None
        items = (item for page in self.mode.editing.editor_spec.pages for item in page.items)
        settings = (item for item in items if isinstance(item, ToolSetting) and not item.listing)
        written = [setting.read(design) for setting in settings if setting.read]
        listing = self.setting.listing
        question = design.puzzle.board, written, listing and listing.depends_on(design)
        self.answer.ask(question, lambda budget: [choices(design, budget)])
        stale, self._filtered_by = self._filtered_by is not self.mode.values, self.mode.values
        if self.answer.latest is None or (stale and self._kept() != self._choices):
            self._fill()
        else:
            self._mark()

    def rest(self) -> None:
        if self.answer.latest is None:
            self.answer.drop()

    def _kept(self) -> list[Choice]:
        found, listing = self.answer.latest or (), self.setting.listing
        return [one for one in found if not listing or listing.keeps(one, self.mode.values)]

    def _fill(self) -> None:
        found, note, listing = self.answer.latest, self.answer.failure, self.setting.listing
        kept = self._choices = self._kept()
        as_list = bool(listing and kept)
        self._catalogue.fill(self.mode.editing.design.puzzle.board, kept if as_list else ())
        self.box.clear()
        self.box.setPlaceholderText("Looking…" if found is None and not note else "None found")
        if not listing:
            self.box.addItems([choice.label for choice in kept])
        elif found is not None and not kept:
            note = listing.if_empty
        self.box.setEnabled(bool(kept))
        self.box.setVisible(not listing or found is None)
        self.list.setVisible(as_list)
        self.wants_space.emit(as_list)
        self._count.setText(f"{len(kept):,} of {len(found or ()):,}")
        self._count.setVisible(len(kept) < len(found or ()))
        self._note.setText(note)
        self._note.setVisible(bool(note))
        if not self._mark() and kept and not self.setting.write:
            self.choose(kept[0].value)

    def _mark(self) -> bool:
        """Select the setting's present value, and return whether it is among the choices."""
        value = self.mode.value_of(self.setting)
        row = next((i for i, choice in enumerate(self._choices) if choice.value == value), -1)
        self.box.setCurrentIndex(row)
        if row != self.list.currentIndex().row():
            self.list.setCurrentIndex(self._catalogue.index(row))
        return row >= 0

    def _pick(self, index: QModelIndex) -> None:
        if index.isValid():
            value = self._choices[index.row()].value
            if value != self.mode.value_of(self.setting):
                self.choose(value)


def field_for(mode: EditMode, setting: ToolSetting) -> Field:
    kind = Chooser if setting.choices else Switch if isinstance(setting.default, bool) else Number
    return kind(mode, setting)

"""The widgets for the settings of the editor's tools: a switch, a number or a choice."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QCheckBox,
    QComboBox,
    QLabel,
    QListView,
    QSpinBox,
    QWidget,
)

from starbattle3d.board import Board
from starbattle3d.editor.spec import Choice, ToolSetting
from starbattle3d.session.commands import COMMANDS
from starbattle3d.session.edit.events import ChoicePicked, SettingChanged
from starbattle3d.session.edit.screen import FieldState
from starbattle3d.session.events import Commanded, Event
from starbattle3d.viewer.editor.catalogue import SIDE, Catalogue
from starbattle3d.viewer.widgets.basics import plain_label
from starbattle3d.viewer.widgets.layouts import NO_MARGINS, hbox, vbox

Send = Callable[[Event], object]
_LETTERS_IN_A_CHOICE = 9
_Button = TypeVar("_Button", bound=QAbstractButton)


def command_button(button: _Button, command: str, send: Send) -> _Button:
    button.setText(COMMANDS[command].label)
    # The arrow keys stay with the board.
    button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    button.clicked.connect(lambda: send(Commanded(command)))
    return button


class Field(QWidget):
    def __init__(self, setting: ToolSetting) -> None:
        super().__init__()
        self.setting, self.wants_space = setting, False
        self.label, self.row = QLabel(setting.label), hbox(spacing=6)
        self.column = vbox(self.row, on=self, margins=NO_MARGINS)

    def add(self, control: QWidget) -> None:
        control.setAccessibleName(self.setting.label)
        self.row.addWidget(self.label, 1)
        self.row.addWidget(control, 1)

    def show_state(self, state: FieldState, board: Board) -> None:
        raise NotImplementedError


class Switch(Field):
    def __init__(self, setting: ToolSetting, send: Send) -> None:
        super().__init__(setting)
        self.box = QCheckBox(setting.label)
        self.box.clicked.connect(lambda: send(SettingChanged(setting.name, self.box.isChecked())))
        self.row.addWidget(self.box)

    def show_state(self, state: FieldState, board: Board) -> None:
        self.box.setChecked(bool(state.value))


class Number(Field):
    def __init__(self, setting: ToolSetting, send: Send) -> None:
        super().__init__(setting)
        self.box = QSpinBox()
        self.box.setKeyboardTracking(False)
        self.box.setRange(*setting.span)
        self.box.valueChanged.connect(lambda value: send(SettingChanged(setting.name, value)))
        self.add(self.box)

    def show_state(self, state: FieldState, board: Board) -> None:
        if isinstance(state.value, int) and state.value != self.box.value():
            with QSignalBlocker(self.box):
                self.box.setValue(state.value)


class Chooser(Field):
    """Shows a setting's choices as a drop-down, or as a list if it has a `Listing`."""

    def __init__(self, setting: ToolSetting, send: Send) -> None:
        super().__init__(setting)
        self._send, self._row = send, -1
        self._choices: Sequence[Choice] = ()
        self.box, self.list, self._catalogue = QComboBox(), QListView(), Catalogue(self)
        self.box.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.box.setMinimumContentsLength(_LETTERS_IN_A_CHOICE)
        self.box.activated.connect(self._pick)
        self.list.setModel(self._catalogue)
        self.list.setMinimumHeight(3 * SIDE)
        self.list.setSpacing(2)
        self.list.setUniformItemSizes(True)
        self.list.setIconSize(QSize(SIDE, SIDE))
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setAccessibleName(setting.label)
        self.list.selectionModel().currentChanged.connect(lambda at: self._pick(at.row()))
        self._note = plain_label(quiet=True)
        self._count = QLabel()
        self.add(self.box)
        self.row.addWidget(self._count)
        self.column.addWidget(self._note)
        self.column.addWidget(self.list, 1)

    def show_state(self, state: FieldState, board: Board) -> None:
        listed, choices, found = self.setting.listing, state.choices, state.found
        self._row, self.wants_space = state.row, bool(listed and choices)
        if choices is not self._choices:
            self._choices = choices
            self._catalogue.fill(board, choices if listed else ())
            self.box.clear()
            labels = [] if listed else [choice.label for choice in choices]
            self.box.addItems(labels)
            longest = max(map(len, labels), default=_LETTERS_IN_A_CHOICE)
            self.box.setMinimumContentsLength(min(longest, _LETTERS_IN_A_CHOICE))
            self.box.view().setMinimumWidth(self.box.view().sizeHintForColumn(0) + 30)
        looking = found is None and not state.note
        self.box.setPlaceholderText("Looking…" if looking else "None found")
        self.box.setEnabled(bool(choices))
        self.box.setVisible(not listed or found is None)
        self.box.setCurrentIndex(state.row)
        self.list.setVisible(self.wants_space)
        if state.row != self.list.currentIndex().row():
            self.list.setCurrentIndex(self._catalogue.index(state.row))
        self._count.setText(f"{len(choices):,} of {found or 0:,}")
        self._count.setVisible(len(choices) < (found or 0))
        self._note.setText(state.note)
        self._note.setVisible(bool(state.note))

    def _pick(self, row: int) -> None:
        if row not in (-1, self._row):
            self._send(ChoicePicked(self.setting.name, row))


def field_for(setting: ToolSetting, send: Send) -> Field:
    kind = Chooser if setting.choices else Switch if isinstance(setting.default, bool) else Number
    return kind(setting, send)

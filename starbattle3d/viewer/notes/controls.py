"""The menu, the bar and the keys of the tools for notes. They only send events."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import get_args

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QActionGroup, QKeyEvent
from PySide6.QtWidgets import QMenu

from starbattle3d.session.events import DigitTyped, Event
from starbattle3d.session.play.note_tools import BoundChosen, PinChoice, PinChosen, Tool, ToolState
from starbattle3d.viewer.canvas.board_view import BoardView
from starbattle3d.viewer.notes.bar import NoteBar
from starbattle3d.viewer.widgets.legend import line_icon
from starbattle3d.viewer.widgets.menus import Menus

TOOL_COMMANDS = [f"tool:{tool}" for tool in get_args(Tool)]


class NoteControls(QObject):
    def __init__(
        self, view: BoardView, menus: Menus, send: Callable[[Event], object], extras: str = ""
    ) -> None:
        """`menus` has the tools' commands already. `extras` lists more ids for the bar."""
        super().__init__(view)
        self._view, self._send = view, send
        self._tools = ToolState("pieces", 0, False, 0)
        one_tool = QActionGroup(self)
        for command in TOOL_COMMANDS:
            one_tool.addAction(menus[command])
        one_tool.triggered.connect(lambda: view.setFocus())
        self.bar, self.pin_menu = NoteBar(menus, extras), QMenu(view)
        self.bar.numbered.connect(lambda number: send(DigitTyped(number)))
        self.bar.bound.currentTextChanged.connect(lambda bound: send(BoundChosen(bound)))
        view.key_offered.connect(self._claim)
        view.key_pressed.connect(self._press)

    def show_state(self, tools: ToolState, pins: Sequence[PinChoice]) -> None:
        self._tools = tools
        self.bar.show_tools(tools)
        if pins:
            self.pin_menu.clear()
            for number, choice in enumerate(pins, 1):
                action = self.pin_menu.addAction(f"&{number}  {choice.label}")
                if choice.style is not None:
                    action.setIcon(line_icon(choice.style))
                action.triggered.connect(partial(self._choose, choice))
            self.pin_menu.popup(self._view.mapToGlobal(self._view.pointer.toPoint()))

    def _choose(self, choice: PinChoice) -> None:
        self._send(PinChosen(choice.pin))

    def _claim(self, event: QKeyEvent) -> None:
        if self._number_of(event) is not None:
            event.accept()

    def _press(self, event: QKeyEvent) -> None:
        if (number := self._number_of(event)) is not None:
            self._send(DigitTyped(number))

    def _number_of(self, event: QKeyEvent) -> int | None:
        """Return the number that a key gives to the tool in hand, if it gives one."""
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            return None
        if self._tools.choosing and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            return 1
        wanted = self._tools.choosing or self._tools.tool == "colour"
        return int(event.text()) if wanted and event.text().isdecimal() else None

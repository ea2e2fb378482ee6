"""Connects the tools for notes and trials to the menus, the keys and the bar under the board."""

from functools import partial
from typing import get_args

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QActionGroup, QKeyEvent
from PySide6.QtWidgets import QMenu

from starbattle3d.session.counting import open_cells, units_of
from starbattle3d.session.hint_flow import HintFlow
from starbattle3d.session.note_tools import Tool
from starbattle3d.session.notes import COLOURS, Pin, Trial, of_kind
from starbattle3d.viewer.canvas.board_view import BoardView
from starbattle3d.viewer.play.mode import PlayMode
from starbattle3d.viewer.play.note_bar import NoteBar
from starbattle3d.viewer.widgets.legend import line_icon
from starbattle3d.viewer.widgets.menus import Menus


class NoteController(QObject):
    def __init__(
        self, mode: PlayMode, view: BoardView, hints: HintFlow, menus: Menus, menu: QMenu
    ) -> None:
        super().__init__(mode)
        self._mode, self._view, self._hints, self._menus = mode, view, hints, menus
        one_tool = QActionGroup(self)
        for tool in get_args(Tool):
            menus.add(menu, **{f"tool:{tool}": partial(self._take, tool)})
            one_tool.addAction(menus[f"tool:{tool}"])
        menus.add_group(menu, unpin=self._unpin, hint_groups=hints.keep_groups)
        menus.add(menu, clear_notes=self._clear)
        menus.add_group(menu, begin_trial=mode.begin_trial, keep_trial=mode.keep_trial)
        menus.add(
            menu, discard_trial=mode.discard_trial, refute_trial=lambda: mode.discard_trial(True)
        )
        self.bar = NoteBar(menus, mode.tools)
        self.bar.numbered.connect(self._number)
        self.pin_menu = QMenu(view)
        mode.pin_wanted.connect(self._offer_pins)
        mode.redrawn.connect(self._show_state)
        hints.changed.append(self._show_state)
        view.key_offered.connect(self._claim)
        view.key_pressed.connect(self._press)

    def _take(self, tool: Tool) -> None:
        """A tool's key, pressed again, puts the tool down."""
        tools = self._mode.tools
        tools.take("pieces" if tool == tools.tool else tool)
        self._mode.redraw()
        self._view.setFocus()

    def _number(self, number: int) -> None:
        tools = self._mode.tools
        if tools.tool == "group":
            tools.finish_group(number)
        elif 1 <= number <= COLOURS:
            tools.colour = number - 1
        self._mode.after_move(redraw=True)

    def _claim(self, event: QKeyEvent) -> None:
        if self._number_of(event) is not None:
            event.accept()

    def _press(self, event: QKeyEvent) -> None:
        if (number := self._number_of(event)) is not None:
            self._number(number)
        elif event.key() == Qt.Key.Key_Escape and self._mode.page is None:
            tools = self._mode.tools
            tools.take(tools.tool if tools.chosen else "pieces")
            self._mode.redraw()

    def _number_of(self, event: QKeyEvent) -> int | None:
        """Return the number that a key gives to the tool in hand, if it gives one."""
        tools = self._mode.tools
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            return None
        if tools.chosen and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            return 1
        wanted = tools.chosen or tools.tool == "colour"
        return int(event.text()) if wanted and event.text().isdecimal() else None

    def _offer_pins(self, cell: int) -> None:
        play, menu = self._mode.play, self.pin_menu
        open_ = open_cells(play.puzzle, play.position)
        menu.clear()
        for style, unit in enumerate(units_of(play.puzzle.focus(cell, play.position))):
            verb = "Unpin" if unit.pin in play.notes else "Pin"
            text = unit.described(play.puzzle.board, open_)
            action = menu.addAction(f"&{style + 1}  {verb} {text[0].lower()}{text[1:]}")
            if unit.line:
                action.setIcon(line_icon(style))
            action.triggered.connect(partial(self._flip, unit.pin))
        if not menu.isEmpty():
            menu.popup(self._view.mapToGlobal(self._view.pointer.toPoint()))

    def _flip(self, *pins: Pin) -> None:
        self._mode.tools.flip(*pins)
        self._mode.after_move()

    def _unpin(self) -> None:
        self._flip(*of_kind(self._mode.play.notes, Pin))

    def _clear(self) -> None:
        play = self._mode.play
        play.write(frozenset(of_kind(play.notes, Trial)))
        self._mode.after_move()

    def _show_state(self) -> None:
        mode, menus = self._mode, self._menus
        depth = len(mode.written.tried)
        menus[f"tool:{mode.tools.tool}"].setChecked(True)
        menus["begin_trial"].setEnabled(mode.playable)
        for command, offered in (
            ("keep_trial", depth),
            ("discard_trial", depth),
            ("refute_trial", depth and mode.play.supposed),
            ("unpin", mode.written.pinned),
            ("hint_groups", self._hints.groups),
        ):
            menus[command].setVisible(bool(offered))
        self.bar.show_state(depth)

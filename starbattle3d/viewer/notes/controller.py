"""Connects the tools for notes to the menus and the keys."""

from functools import partial
from typing import get_args

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QActionGroup, QKeyEvent
from PySide6.QtWidgets import QMenu

from starbattle3d.games import Puzzle
from starbattle3d.games.notes import COLOURS, Pin, Trial, of_kind
from starbattle3d.games.unit_counts import open_cells, units_of
from starbattle3d.session.play.note_tools import NoteTools, Tool
from starbattle3d.solving import Position
from starbattle3d.viewer.canvas.board_view import BoardView
from starbattle3d.viewer.widgets.legend import line_icon
from starbattle3d.viewer.widgets.menus import Menus


class NoteCommands(QObject):
    """Play and the editor each have a subclass, which says what the notes are written on."""

    def __init__(self, tools: NoteTools, view: BoardView, menus: Menus, menu: QMenu) -> None:
        super().__init__(view)
        self.tools, self._view, self._menus = tools, view, menus
        one_tool = QActionGroup(self)
        for tool in get_args(Tool):
            menus.add(menu, **{f"tool:{tool}": partial(self._take, tool)})
            one_tool.addAction(menus[f"tool:{tool}"])
        menus.add_group(menu, unpin=self._unpin, clear_notes=self._clear)
        self.pin_menu = QMenu(view)
        view.key_offered.connect(self._claim)
        view.key_pressed.connect(self._press)

    def _situation(self) -> tuple[Puzzle, Position]:
        raise NotImplementedError

    def _is_explaining(self) -> bool:
        """Whether a page of a hint is open, which Esc closes before it puts a tool down."""
        raise NotImplementedError

    def _noted(self) -> None:
        """Show that the notes or the tool in hand have changed."""
        raise NotImplementedError

    def _take(self, tool: Tool) -> None:
        """A tool's key, pressed again, puts the tool down."""
        tools = self.tools
        tools.take("pieces" if tool == tools.tool else tool)
        self._noted()
        self._view.setFocus()

    def _number(self, number: int) -> None:
        tools = self.tools
        if tools.tool == "group":
            tools.finish_group(number)
        elif 1 <= number <= COLOURS:
            tools.colour = number - 1
        self._noted()

    def _claim(self, event: QKeyEvent) -> None:
        if self._number_of(event) is not None:
            event.accept()

    def _press(self, event: QKeyEvent) -> None:
        if (number := self._number_of(event)) is not None:
            self._number(number)
        elif event.key() == Qt.Key.Key_Escape and not self._is_explaining():
            tools = self.tools
            tools.take(tools.tool if tools.chosen else "pieces")
            self._noted()

    def _number_of(self, event: QKeyEvent) -> int | None:
        """Return the number that a key gives to the tool in hand, if it gives one."""
        tools = self.tools
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            return None
        if tools.chosen and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            return 1
        wanted = tools.chosen or tools.tool == "colour"
        return int(event.text()) if wanted and event.text().isdecimal() else None

    def offer_pins(self, cell: int) -> None:
        (puzzle, position), menu = self._situation(), self.pin_menu
        open_ = open_cells(puzzle, position)
        menu.clear()
        for style, unit in enumerate(units_of(puzzle.focus(cell, position))):
            verb = "Unpin" if unit.pin in self.tools.book.notes else "Pin"
            text = unit.described(puzzle.board, open_)
            action = menu.addAction(f"&{style + 1}  {verb} {text[0].lower()}{text[1:]}")
            if unit.line:
                action.setIcon(line_icon(style))
            action.triggered.connect(partial(self._flip, unit.pin))
        if not menu.isEmpty():
            menu.popup(self._view.mapToGlobal(self._view.pointer.toPoint()))

    def _flip(self, *pins: Pin) -> None:
        self.tools.flip(*pins)
        self._noted()

    def _unpin(self) -> None:
        self._flip(*of_kind(self.tools.book.notes, Pin))

    def _clear(self) -> None:
        book = self.tools.book
        book.write(frozenset(of_kind(book.notes, Trial)))
        self._noted()

"""The column of tools at the left, and the way into the mode that builds the board."""

from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QFrame, QSizePolicy, QToolButton

from starbattle3d.editor.registry import editor_for
from starbattle3d.session.edit.events import TabOpened
from starbattle3d.session.edit.screen import EditScreen, TabButton
from starbattle3d.viewer.editor.controls import with_key
from starbattle3d.viewer.editor.settings import Send
from starbattle3d.viewer.widgets.icons import icon
from starbattle3d.viewer.widgets.layouts import vbox


class Palette(QFrame):
    def __init__(self, send: Send) -> None:
        super().__init__()
        self._send, self._game = send, ""
        self.buttons: dict[str, QToolButton] = {}
        self._tools, self._modes = vbox(spacing=2), vbox()
        line = QFrame(frameShape=QFrame.Shape.HLine)
        vbox(self._tools, line, self._modes, None, on=self, margins=(4, 6, 4, 6), spacing=6)
        self.setFixedWidth(max(72, 5 * self.fontMetrics().height()))

    def show_screen(self, screen: EditScreen) -> None:
        board = screen.board_mode[0]._replace(icon="home")
        if screen.draft.puzzle.game != self._game:
            self._game = screen.draft.puzzle.game
            for button in self.buttons.values():
                button.hide()
                button.deleteLater()
            self.buttons = {}
            for tab in screen.palette:
                tool = editor_for(self._game).pages[tab.number].tools[0]
                self._tools.addWidget(self._button(tab, with_key(tool.help, tool.id)))
            self._modes.addWidget(self._button(board, "Change the board and its lines."))
        for tab in screen.palette:
            self.buttons[tab.title].setChecked(tab.is_open)
        self.buttons[board.title].setChecked(any(tab.is_open for tab in screen.board_mode))

    def _button(self, tab: TabButton, tip: str) -> QToolButton:
        button = self.buttons[tab.title] = QToolButton()
        button.setText(tab.title)
        button.setAccessibleName(tab.title)
        button.setToolTip(tip)
        button.setIcon(icon(tab.icon))
        button.setIconSize(QSize(24, 24))
        button.setCheckable(True)
        button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
        button.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        button.clicked.connect(partial(self._open, tab.number))
        return button

    def _open(self, number: int, _: bool = False) -> None:
        self._send(TabOpened(number))

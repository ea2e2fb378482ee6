"""New: the game and the board, chosen by their pictures, and then how to begin."""

import math
from functools import partial
from typing import get_args

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QImage
from PySide6.QtWidgets import (
    QDialog,
    QListView,
    QListWidget,
    QListWidgetItem,
    QPushButton,
    QWidget,
)

from starbattle3d.builders import Family, geometry_name, presets
from starbattle3d.games import Puzzle, games
from starbattle3d.session.edit.events import DraftBegun
from starbattle3d.viewer.background import Background
from starbattle3d.viewer.editor.settings import Send
from starbattle3d.viewer.library.board_box import board_picture
from starbattle3d.viewer.library.thumbnails import tile_icon
from starbattle3d.viewer.widgets.basics import heading, plain_label
from starbattle3d.viewer.widgets.layouts import hbox, vbox
from starbattle3d.viewer.widgets.theme import set_role

_SIDE = 76
_NAME = Qt.ItemDataRole.UserRole


def _boards_for(game: str) -> list[str]:
    names = [name for name, preset in presets().items() if game in preset.games]
    return sorted(names, key=lambda name: get_args(Family).index(presets()[name].family))


class _Pictures(QListWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        set_role(self, "tiles")
        self.setAccessibleName(name)
        self.setViewMode(QListView.ViewMode.IconMode)
        self.setMovement(QListView.Movement.Static)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setIconSize(QSize(_SIDE, _SIDE))
        self.setWordWrap(True)
        line = self.fontMetrics().height()
        self.tile = QSize(max(108, 7 * line), _SIDE + 2 * line + 12)
        self.painter = Background(self)
        self.tiles: dict[str, QListWidgetItem] = {}

    @property
    def chosen(self) -> str:
        return str(self.currentItem().data(_NAME))

    def empty(self) -> None:
        self.painter.cancel()
        self.tiles = {}
        self.clear()

    def offer(self, name: str, title: str, board: str, game: str) -> None:
        blank = QImage(_SIDE, _SIDE, QImage.Format.Format_ARGB32)
        blank.fill(0)
        item = self.tiles[name] = QListWidgetItem(tile_icon(blank), title, self)
        item.setData(_NAME, name)
        item.setSizeHint(self.tile)
        side = math.ceil(_SIDE * self.devicePixelRatioF())
        self.painter.run(
            lambda _: board_picture(board, game, side), lambda image: item.setIcon(tile_icon(image))
        )

    def choose(self, name: str | None) -> None:
        self.setCurrentItem(self.tiles.get(name or "", self.item(0)))


class NewDraftDialog(QDialog):
    file_wanted = Signal()

    def __init__(self, parent: QWidget, send: Send) -> None:
        super().__init__(parent)
        self.setWindowTitle("New draft")
        self._send = send
        self.games, self.boards = _Pictures("Game"), _Pictures("Board")
        self.games.setFixedHeight(self.games.tile.height() + 4)
        self.games.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        for name, game in games().items():
            self.games.offer(name, game.title, _boards_for(name)[0], name)
        self.blank, self.generated = QPushButton("Blank board"), QPushButton("A puzzle to change")
        self.file, cancel = QPushButton("From a file or picture…"), QPushButton("Cancel")
        self.generated.setToolTip("Generate a puzzle on this board, and edit that.")
        hint = plain_label("For another size or shape, use Board afterwards.", quiet=True)
        vbox(
            *(heading("Game"), self.games, heading("Board"), (self.boards, 1)),
            hbox(self.blank, self.generated, self.file, (hint, 1), cancel),
            on=self,
        )
        self.blank.setDefault(True)
        self.blank.clicked.connect(partial(self._begin, False))
        self.generated.clicked.connect(partial(self._begin, True))
        self.file.clicked.connect(self.reject)
        self.file.clicked.connect(self.file_wanted)
        cancel.clicked.connect(self.reject)
        self.boards.itemDoubleClicked.connect(self.blank.click)
        self.games.currentItemChanged.connect(lambda: self._list_boards(None))
        self.finished.connect(lambda: self.boards.painter.cancel())
        self.resize(QSize(8 * self.boards.tile.width() + 60, 680).boundedTo(parent.size() * 0.96))

    def ask(self, like: Puzzle) -> None:
        self.games.choose(like.game)
        self._list_boards(geometry_name(like.board.recipe))
        self.open()
        self.boards.setFocus()

    def _list_boards(self, board: str | None) -> None:
        game = self.games.chosen
        board = board or (self.boards.chosen if self.boards.count() else None)
        self.boards.empty()
        for name in _boards_for(game):
            self.boards.offer(name, presets()[name].title, name, game)
        self.boards.choose(board)

    def _begin(self, generated: bool, _: bool = False) -> None:
        self.accept()
        self._send(DraftBegun(self.games.chosen, presets()[self.boards.chosen].recipe, generated))

"""My puzzles: the tiles of all that was generated, opened, pasted or designed."""

import time
from typing import Any

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QPoint, Qt, Signal
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QMenu, QWidget

from starbattle3d.session.storage.my_puzzles import MyPuzzle
from starbattle3d.session.storage.store import Store
from starbattle3d.viewer.background import Background
from starbattle3d.viewer.library.model import TAG_ROLE, TileList, TileModel
from starbattle3d.viewer.widgets.banner import Banner
from starbattle3d.viewer.widgets.basics import plain_label
from starbattle3d.viewer.widgets.layouts import NO_MARGINS, vbox

_EMPTY = "The puzzles that you generate, open, paste or design will be here."
_HOW_TO_REMOVE = "To remove one, right click it, or press Delete."
_LONGEST_TITLE = 60


class MyPuzzlesModel(TileModel[MyPuzzle]):
    def data(
        self, index: QModelIndex | QPersistentModelIndex, role: int = Qt.ItemDataRole.DisplayRole
    ) -> Any:
        item = self.entries[index.row()]
        facts = ", ".join(filter(None, [item.game_title, item.difficulty]))
        if role == Qt.ItemDataRole.DisplayRole:
            saved = time.strftime("%d %b %H:%M", time.localtime(item.saved))
            return f"{item.title[:_LONGEST_TITLE]}\n{facts}\n{saved}"
        if role == TAG_ROLE:
            return "draft" if item.is_draft else item.completion
        if role == Qt.ItemDataRole.SizeHintRole:
            return self.tile
        if role == Qt.ItemDataRole.DecorationRole:
            return self.icon(item.record, item.load)
        return None


class MyPuzzlesPanel(QWidget):
    """Lists My puzzles. It reads the data folder in the background, and only while it is shown."""

    chosen = Signal(object)
    """Carries the `MyPuzzle` that was chosen."""

    def __init__(self, store: Store, banner: Banner) -> None:
        super().__init__()
        self._store, self._banner = store, banner
        self.reader = Background(self)
        self.model = MyPuzzlesModel(self)
        self.model.awake = True
        self.list = TileList(self.model, "My puzzles")
        # Each of a tile's three rows is cut short rather than wrapped.
        self.list.setWordWrap(False)
        self.list.clicked.connect(self._choose)
        self.list.activated.connect(self._choose)
        self.list.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.menu = QMenu(self)
        self.menu.addAction("Remove", self._remove)
        self.list.customContextMenuRequested.connect(self._offer_menu)
        self.summary = plain_label(quiet=True)
        vbox(self.summary, (self.list, 1), on=self, margins=NO_MARGINS)

    def showEvent(self, event: QShowEvent) -> None:
        self._read()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Delete:
            self._remove()
        else:
            super().keyPressEvent(event)

    def _read(self) -> None:
        if self.isVisible():
            self.reader.cancel()
            self.reader.run(lambda _: self._store.my_puzzles(), self._fill)

    def _fill(self, items: list[MyPuzzle]) -> None:
        scrolled = self.list.verticalScrollBar().value()
        self.model.show_only(items)
        self.list.doItemsLayout()
        self.list.verticalScrollBar().setValue(scrolled)
        self.summary.setText(f"{len(items):,} in My puzzles. {_HOW_TO_REMOVE}" if items else _EMPTY)

    def _choose(self, index: QModelIndex) -> None:
        self.chosen.emit(self.model.entries[index.row()])

    def _offer_menu(self, place: QPoint) -> None:
        if (index := self.list.indexAt(place)).isValid():
            self.list.setCurrentIndex(index)
            self.menu.popup(self.list.viewport().mapToGlobal(place))

    def _remove(self) -> None:
        index = self.list.currentIndex()
        if not index.isValid():
            return
        item = self.model.entries[index.row()]

        def bring_back() -> None:
            self._store.bring_back(item)
            self._banner.hide()
            self._read()

        # A second click must not remove this again before the list has been read.
        self.list.setCurrentIndex(QModelIndex())
        self._store.remove(item)
        text = f"“{item.title[:_LONGEST_TITLE]}” is removed from My puzzles."
        self._banner.say(text, "note", [("Bring it back", bring_back)])
        self._read()

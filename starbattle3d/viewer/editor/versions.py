"""The dialog that shows the drafts, and the snapshots of the open one, as tiles."""

import time
from collections.abc import Callable, Hashable
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSize, Qt
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QDialog, QLineEdit, QPushButton, QTabWidget, QWidget

from starbattle3d.editor.registry import editor_for
from starbattle3d.editor.verdict import brief_verdict
from starbattle3d.errors import PuzzleError
from starbattle3d.games import Puzzle
from starbattle3d.session.edit.events import (
    DraftOpened,
    SnapshotDeleted,
    SnapshotRestored,
    SnapshotTaken,
)
from starbattle3d.session.edit.screen import EditScreen
from starbattle3d.session.edit.versions import Snapshot, work_of
from starbattle3d.session.events import Commanded, Event
from starbattle3d.session.storage.my_puzzles import MyPuzzle
from starbattle3d.session.storage.store import Store
from starbattle3d.support.budget import Budget
from starbattle3d.viewer.background import Background
from starbattle3d.viewer.library.model import TileList, TileModel
from starbattle3d.viewer.widgets.basics import plain_label
from starbattle3d.viewer.widgets.layouts import hbox, vbox
from starbattle3d.viewer.widgets.theme import set_role

_SECONDS_A_VERDICT = 3.0
_ABOUT_SNAPSHOTS = "A snapshot keeps the draft as it is now. Undo returns from going back to one."


class _Tile(NamedTuple):
    source: Any
    title: str
    detail: str
    saved: float
    key: Hashable
    load: Callable[[], Puzzle]


class _Model(TileModel[_Tile]):
    """A verdict is worked out when its tile is first shown, so none is ever out of date."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.awake, self.judge = True, Background(self)
        self.tile += QSize(40, parent.fontMetrics().height())
        self._verdicts: dict[Hashable, str] = {}

    def rest(self) -> None:
        self.judge.cancel()
        self._verdicts = {key: text for key, text in self._verdicts.items() if text}

    def _verdict(self, tile: _Tile) -> str:
        def judged(budget: Budget) -> str:
            try:
                puzzle = tile.load()
            except PuzzleError:
                return "Cannot be read"
            limit = Budget(_SECONDS_A_VERDICT, within=budget)
            return brief_verdict(editor_for(puzzle.game), puzzle, limit)

        def arrived(text: str) -> None:
            self._verdicts[tile.key] = text
            self._refresh()

        if tile.key not in self._verdicts:
            self._verdicts[tile.key] = ""
            self.judge.run(judged, arrived, 3600)
        return self._verdicts[tile.key] or "Checking…"

    def data(
        self, index: QModelIndex | QPersistentModelIndex, role: int = Qt.ItemDataRole.DisplayRole
    ) -> Any:
        tile = self.entries[index.row()]
        if role == Qt.ItemDataRole.DisplayRole:
            saved = time.strftime("%d %b %Y, %H:%M", time.localtime(tile.saved))
            return "\n".join(filter(None, (tile.title, tile.detail, self._verdict(tile), saved)))
        if role == Qt.ItemDataRole.SizeHintRole:
            return self.tile
        if role == Qt.ItemDataRole.DecorationRole:
            return self.icon(tile.key, tile.load)
        return None


class _Gallery(QWidget):
    """Tiles, with buttons that act on the chosen one. A double click presses the first."""

    def __init__(self, name: str, actions: dict[str, Callable[[Any], object]]) -> None:
        super().__init__()
        self.model = _Model(self)
        self.list, self.note = TileList(self.model, name), plain_label(quiet=True)
        self.list.setWordWrap(False)
        self.buttons = {label: QPushButton(label) for label in actions}
        for label, button in self.buttons.items():
            button.setAutoDefault(False)
            button.clicked.connect(partial(self._act, actions[label]))
        first = next(iter(self.buttons.values()))
        set_role(first, "main")
        self.list.activated.connect(first.click)
        self.column = vbox((self.list, 1), hbox((self.note, 1), *self.buttons.values()), on=self)

    def fill(self, tiles: list[_Tile], note: str) -> None:
        self.model.show_only(tiles)
        self.list.setCurrentIndex(self.model.index(0))
        self.note.setText(note)
        for button in self.buttons.values():
            button.setEnabled(bool(tiles))

    def _act(self, action: Callable[[Any], object], _: bool = False) -> None:
        if (index := self.list.currentIndex()).isValid():
            action(self.model.entries[index.row()].source)


class VersionsDialog(QDialog):
    def __init__(self, parent: QWidget, store: Store, send: Callable[[Event], EditScreen]) -> None:
        super().__init__(parent)
        self.setWindowTitle("Drafts and snapshots")
        self._store, self._send, self._reader = store, send, Background(self)
        self.drafts = _Gallery(
            "Drafts",
            {
                "Open": lambda name: self._leave(DraftOpened(name)),
                "Duplicate": lambda name: self._leave(DraftOpened(name, as_copy=True)),
            },
        )
        self.snapshots = _Gallery(
            "Snapshots",
            {
                "Go back": lambda index: self._leave(SnapshotRestored(index)),
                "Delete": lambda index: self._list_snapshots(send(SnapshotDeleted(index))),
            },
        )
        self.name = QLineEdit(placeholderText="A name for the draft as it is now", maxLength=80)
        self.name.setAccessibleName("The snapshot's name")
        self.take, self.undelete = QPushButton("Take snapshot"), QPushButton("Bring it back")
        for button, handler in (self.take, self._take), (self.undelete, self._undelete):
            button.setAutoDefault(False)
            button.clicked.connect(handler)
        self.name.returnPressed.connect(self._take)
        self.snapshots.column.insertLayout(0, hbox((self.name, 1), self.take, self.undelete))
        self.tabs = QTabWidget(documentMode=True)
        self.tabs.addTab(self.drafts, "Drafts")
        self.tabs.addTab(self.snapshots, "Snapshots of this draft")
        vbox(self.tabs, on=self)
        self.resize(750, 520)

    def ask(self, screen: EditScreen, snapshots: bool) -> None:
        self._reader.run(
            lambda _: self._store.drafts(), partial(self._list_drafts, screen.draft_name)
        )
        self._list_snapshots(screen._replace(snapshot_note=""))
        self.undelete.hide()
        self.tabs.setCurrentIndex(snapshots)
        self.open()
        (self.name if snapshots else self.drafts.list).setFocus()

    def hideEvent(self, event: QHideEvent) -> None:
        for gallery in self.drafts, self.snapshots:
            gallery.model.rest()

    def _list_drafts(self, open_name: str, items: list[MyPuzzle]) -> None:
        tiles = []
        for item in items:
            detail = item.game_title + " (open)" * (item.name == open_name)
            tiles.append(_Tile(item.name, item.title, detail, item.saved, item.record, item.load))
        self.drafts.fill(tiles, "" if tiles else "No drafts yet. Whatever you draw is kept here.")

    def _list_snapshots(self, screen: EditScreen) -> None:
        tiles = [
            _Tile(index, shot.name, "", shot.taken, repr(shot.work), partial(_puzzle_of, shot))
            for index, shot in enumerate(screen.snapshots)
        ]
        self.snapshots.fill(tiles[::-1], screen.snapshot_note or _ABOUT_SNAPSHOTS)
        self.undelete.setVisible("snapshot_deleted" in screen.conditions)

    def _leave(self, event: Event) -> None:
        self.accept()
        self._send(event)

    def _take(self) -> None:
        screen = self._send(SnapshotTaken(self.name.text()))
        if not screen.snapshot_note:
            self.name.clear()
        self._list_snapshots(screen)

    def _undelete(self) -> None:
        self._list_snapshots(self._send(Commanded("bring_back_snapshot")))


def _puzzle_of(snapshot: Snapshot) -> Puzzle:
    puzzle: Puzzle = work_of(snapshot.work).design.puzzle
    return puzzle

"""The dialog that shows the drafts, and the snapshots of the open one, as tiles."""

import time
from collections.abc import Callable, Hashable
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSize, Qt, Signal
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QDialog, QLineEdit, QPushButton, QTabWidget, QWidget

from starbattle3d.editor.registry import editor_for
from starbattle3d.editor.verdict import brief_verdict
from starbattle3d.errors import PuzzleError
from starbattle3d.games import Puzzle
from starbattle3d.session.edit.controller import EditMode
from starbattle3d.session.edit.versions import Snapshot, work_of
from starbattle3d.session.storage.my_puzzles import MyPuzzle
from starbattle3d.session.storage.store import Store
from starbattle3d.support.budget import Budget
from starbattle3d.support.wording import sentence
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
    opened = Signal(str)
    duplicated = Signal(str)
    """`opened` and `duplicated` carry the name of a draft."""

    def __init__(self, parent: QWidget, store: Store, mode: EditMode) -> None:
        super().__init__(parent)
        self.setWindowTitle("Drafts and snapshots")
        self._store, self._mode, self._reader = store, mode, Background(self)
        self.drafts = _Gallery("Drafts", {"Open": self._open, "Duplicate": self._duplicate})
        self.snapshots = _Gallery("Snapshots", {"Go back": self._go_back, "Delete": self._delete})
        self.name = QLineEdit(placeholderText="A name for the draft as it is now", maxLength=80)
        self.name.setAccessibleName("The snapshot's name")
        self.take, self.undelete = QPushButton("Take snapshot"), QPushButton("Bring it back")
        self._before_deleting: tuple[Snapshot, ...] = ()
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

    def ask(self, snapshots: bool) -> None:
        self._mode.strokes.finish()
        self._reader.run(lambda _: self._store.drafts(), self._list_drafts)
        self._list_snapshots()
        self.tabs.setCurrentIndex(snapshots)
        self.open()
        (self.name if snapshots else self.drafts.list).setFocus()

    def hideEvent(self, event: QHideEvent) -> None:
        for gallery in self.drafts, self.snapshots:
            gallery.model.rest()

    def _list_drafts(self, items: list[MyPuzzle]) -> None:
        tiles = []
        for item in items:
            detail = item.game_title + " (open)" * (item.name == self._mode.editing.name)
            tiles.append(_Tile(item, item.title, detail, item.saved, item.record, item.load))
        self.drafts.fill(tiles, "" if tiles else "No drafts yet. Whatever you draw is kept here.")

    def _list_snapshots(self, note: str = _ABOUT_SNAPSHOTS) -> None:
        tiles = [
            _Tile(shot, shot.name, "", shot.taken, repr(shot.work), partial(_puzzle_of, shot))
            for shot in reversed(self._mode.editing.snapshots)
        ]
        self.snapshots.fill(tiles, note)
        self.undelete.hide()

    def _open(self, item: MyPuzzle) -> None:
        self.accept()
        self.opened.emit(item.name)

    def _duplicate(self, item: MyPuzzle) -> None:
        self.accept()
        self.duplicated.emit(item.name)

    def _take(self) -> None:
        try:
            self._mode.take_snapshot(self.name.text())
        except PuzzleError as error:
            self.snapshots.note.setText(sentence(f"{error}."))
        else:
            self.name.clear()
            self._list_snapshots()

    def _go_back(self, snapshot: Snapshot) -> None:
        self.accept()
        self._mode.go_back_to(snapshot)

    def _delete(self, snapshot: Snapshot) -> None:
        self._before_deleting = self._mode.editing.snapshots
        self._mode.keep_snapshots(tuple(s for s in self._before_deleting if s is not snapshot))
        self._list_snapshots(f"“{snapshot.name}” is deleted.")
        self.undelete.show()

    def _undelete(self) -> None:
        self._mode.keep_snapshots(self._before_deleting)
        self._list_snapshots()


def _puzzle_of(snapshot: Snapshot) -> Puzzle:
    puzzle: Puzzle = work_of(snapshot.work).design.puzzle
    return puzzle

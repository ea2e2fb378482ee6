"""The library's tiles."""

import math
from collections.abc import Callable, Hashable
from typing import Any, Generic, TypeVar

from PySide6.QtCore import (
    QAbstractListModel,
    QModelIndex,
    QPersistentModelIndex,
    QPoint,
    QRect,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QIcon, QImage, QPainter, QPixmap
from PySide6.QtWidgets import QFrame, QListView, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from starbattle3d.builders import presets
from starbattle3d.drawing import draw
from starbattle3d.formats import Entry, library
from starbattle3d.games import Puzzle
from starbattle3d.session.play.solves import Completion
from starbattle3d.session.storage.store import Store
from starbattle3d.viewer.background import Background
from starbattle3d.viewer.library.thumbnails import thumbnail, tile_icon
from starbattle3d.viewer.widgets.theme import set_role
from starbattle3d.viewer.widgets.theme.colours import LIGHT

THUMBNAIL = 96
TAG_ROLE = Qt.ItemDataRole.UserRole
TAGS = {
    "helped": ("○ with hints", LIGHT.success),
    "solved": ("✓ solved", LIGHT.success),
    "begun": ("begun", LIGHT.begun),
    "draft": ("draft", LIGHT.chosen),
}
_Index = QModelIndex | QPersistentModelIndex
_Entry = TypeVar("_Entry")


class TileModel(QAbstractListModel, Generic[_Entry]):
    """A list of puzzles shown as tiles. Each thumbnail is made when its tile is first shown."""

    recounted = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.entries: list[_Entry] = []
        self.painter = Background(self)
        self._icons: dict[Hashable, QIcon] = {}
        self._side = math.ceil(THUMBNAIL * parent.devicePixelRatioF())
        self.tile = QSize(128, THUMBNAIL + 3 * parent.fontMetrics().height() + 12)
        self.awake = False
        blank = QPixmap(THUMBNAIL, THUMBNAIL)
        blank.fill(Qt.GlobalColor.transparent)
        self._blank = QIcon(blank)

    def show_only(self, entries: list[_Entry]) -> None:
        self.beginResetModel()
        self.entries = entries
        self.endResetModel()
        self.recounted.emit()

    def rowCount(self, parent: _Index = QModelIndex()) -> int:  # noqa: B008
        return 0 if parent.isValid() else len(self.entries)

    def icon(self, key: Hashable, load: Callable[[], Puzzle]) -> QIcon:
        def arrived(image: QImage) -> None:
            self._icons[key] = tile_icon(image)
            self._refresh()

        if self.awake and key not in self._icons:
            self._icons[key] = self._blank
            self.painter.run(lambda _: thumbnail(draw(load()), self._side), arrived)
        return self._icons.get(key, self._blank)

    def _refresh(self) -> None:
        if self.entries:
            self.dataChanged.emit(self.index(0), self.index(len(self.entries) - 1))


class LibraryModel(TileModel[Entry]):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.completions: dict[str, Completion | None] = {}
        """How far each puzzle has been played, by the puzzle's identity."""

    def wake(self, store: Store) -> None:
        """Start loading thumbnails and saved progress."""

        def arrived(saved: dict[str, Completion | None]) -> None:
            self.completions = saved
            self._refresh()
            self.recounted.emit()

        self.awake = True
        identities = {entry.identity for entry in library().values()}
        self.painter.run(lambda _: store.completions(identities), arrived)

    def data(self, index: _Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        entry = self.entries[index.row()]
        if role == Qt.ItemDataRole.DisplayRole:
            facts = [f"#{entry.number}", entry.difficulty, entry.stars_text]
            return f"{' '.join(filter(None, facts))}\n{presets()[entry.geometry].title}"
        if role == TAG_ROLE:
            return self.completions.get(entry.identity)
        if role == Qt.ItemDataRole.SizeHintRole:
            return self.tile
        if role == Qt.ItemDataRole.ToolTipRole:
            return entry.id + f", score {entry.score}" * (entry.score is not None)
        if role == Qt.ItemDataRole.DecorationRole:
            return self.icon(entry.id, entry.load)
        return None


class TileList(QListView):
    def __init__(self, model: TileModel[Any], name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        set_role(self, "tiles")
        self.setModel(model)
        self.setItemDelegate(TileDelegate(self))
        self.setViewMode(QListView.ViewMode.IconMode)
        self.setMovement(QListView.Movement.Static)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setUniformItemSizes(True)
        self.setIconSize(QSize(THUMBNAIL, THUMBNAIL))
        self.setWordWrap(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setMinimumWidth(2 * model.tile.width() + 24)


class TileDelegate(QStyledItemDelegate):
    """Tags the puzzles that are solved, begun or drafts."""

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        super().paint(painter, option, index)
        if tag_name := index.data(TAG_ROLE):
            draw_tag(painter, tag_name, option.rect)


def draw_tag(painter: QPainter, name: str, tile: QRect) -> None:
    text, colour = TAGS[name]
    tag = painter.fontMetrics().boundingRect(text).adjusted(-7, -2, 7, 2)
    tag.moveTopRight(tile.topRight() + QPoint(-5, 5))
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QColor("white"))
    painter.setBrush(QColor(colour))
    painter.drawRoundedRect(tag, 8, 8)
    painter.drawText(tag, Qt.AlignmentFlag.AlignCenter, text)
    painter.restore()

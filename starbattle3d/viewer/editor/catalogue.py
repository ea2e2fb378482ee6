"""A long list of choices, each with a small picture of its cells if it has any."""

from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import (
    QAbstractListModel,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    QPointF,
    Qt,
)
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap

from starbattle3d.board import Board
from starbattle3d.drawing import palette
from starbattle3d.drawing.flat_cells import laid_flat
from starbattle3d.editor.spec import Choice

SIDE = 40
_Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()


class Catalogue(QAbstractListModel):
    """The rows of the list. Each picture is drawn only when its row comes into view."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._choices: Sequence[Choice] = ()
        self._pictures: dict[int, QPixmap] = {}

    def fill(self, board: Board, choices: Sequence[Choice]) -> None:
        self.beginResetModel()
        self._board, self._choices, self._pictures = board, choices, {}
        self.endResetModel()

    def rowCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._choices)

    def data(self, index: _Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        row = index.row()
        if role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ToolTipRole):
            return self._choices[row].label.replace("; ", "\n")
        if role == Qt.ItemDataRole.DecorationRole and self._choices[row].cells:
            if row not in self._pictures:
                self._pictures[row] = _picture(self._board, self._choices[row].cells)
            return self._pictures[row]
        return None


def _picture(board: Board, cells: Sequence[int]) -> QPixmap:
    pixels = 2 * SIDE
    pixmap = QPixmap(pixels, pixels)
    pixmap.fill(Qt.GlobalColor.transparent)
    if outlines := laid_flat(board, cells):
        points = np.concatenate(outlines)
        low, high = points.min(axis=0), points.max(axis=0)
        span = max((high - low).max(), 3 * np.ptp(outlines[0], axis=0).max())
        with QPainter(pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(*palette.INK), 2))
            painter.setBrush(QColor(*palette.REGIONS[0]))
            for outline in outlines:
                placed = (outline - (low + high) / 2) * (1, -1) * (pixels - 8) / span + pixels / 2
                painter.drawPolygon([QPointF(x, y) for x, y in placed.tolist()])
    pixmap.setDevicePixelRatio(2)
    return pixmap

"""A key to the lines that are drawn on the board."""

from collections.abc import Sequence

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPaintEvent, QPen, QPixmap
from PySide6.QtWidgets import QWidget

from starbattle3d.drawing.layers.bands import line_style

Row = tuple[int | None, str]
"""A style of line, and its meaning."""


class Legend(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.rows: list[Row] = []
        self.row_height = self.fontMetrics().height() + 4

    def show_rows(self, rows: Sequence[Row]) -> None:
        if list(rows) != self.rows:
            self.rows = list(rows)
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            for row, (style, text) in enumerate(self.rows):
                box = QRectF(44, row * self.row_height, self.width() - 44, self.row_height)
                painter.setPen(self.palette().windowText().color())
                fitting = self.fontMetrics().elidedText(
                    text, Qt.TextElideMode.ElideRight, int(box.width())
                )
                painter.drawText(box, Qt.AlignmentFlag.AlignVCenter, fitting)
                if style is not None:
                    _draw_sample(painter, style, box.center().y())


def line_icon(style: int) -> QIcon:
    pixmap = QPixmap(36, 36)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        _draw_sample(painter, style, 18, 10)
    return QIcon(pixmap)


def _draw_sample(painter: QPainter, style: int, y: float, width: int = 5) -> None:
    colour, dashes = line_style(style)
    painter.setPen(QPen(QColor(*colour), width, c=Qt.PenCapStyle.FlatCap))
    painter.drawLines([QLineF(36 * a, y, 36 * b, y) for a, b in dashes])

"""Draws what was read from a picture over the picture itself."""

from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from starbattle3d.formats.images.reading import CELL, MARGIN, Reading
from starbattle3d.support.bits import members

# These lie on the user's picture, so they do not follow the theme.
READ, DOUBTFUL = QColor("#0a58ff"), QColor("#ff5a00")
_HALO = QColor("white")


class PictureOverlay(QWidget):
    def __init__(self, reading: Reading) -> None:
        super().__init__()
        self._reading, self._shown = reading, True
        height, width, _ = reading.image.shape
        pixels = reading.image.tobytes()
        self._image = QImage(pixels, width, height, 3 * width, QImage.Format.Format_RGB888).copy()
        self.setMinimumSize(240, 240)
        self.setAccessibleName("The picture, with what was read from it")

    def sizeHint(self) -> QSize:
        side = min(self.screen().availableSize().height() * 2 // 3, max(520, self._image.height()))
        return QSize(side, side)

    def show_reading(self, shown: bool) -> None:
        self._shown = shown
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        image = self._image
        scale = min(self.width() / image.width(), self.height() / image.height())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.translate(QRectF(self.rect()).center())
            painter.scale(scale, scale)
            painter.translate(-QRectF(image.rect()).center())
            painter.drawImage(0, 0, image)
            if self._shown:
                self._draw_clues(painter)
                self._draw_doubts(painter)

    def _square(self, cell: int) -> QRectF:
        row, column = divmod(cell, self._reading.width)
        return QRectF(MARGIN + column * CELL, MARGIN + row * CELL, CELL, CELL)

    def _draw_clues(self, painter: QPainter) -> None:
        reading = self._reading
        borders = []
        for first, second in reading.borders:
            square = self._square(second)
            end = square.bottomLeft() if second == first + 1 else square.topRight()
            borders.append(QLineF(square.topLeft(), end))
        for colour, width in (_HALO, 4.5), (READ, 2.5):
            painter.setPen(QPen(colour, width))
            painter.drawLines(borders)
            painter.drawRect(self._square(0) | self._square(len(reading.puzzle.board) - 1))
            for cell in reading.walls:
                painter.drawRect(self._square(cell).adjusted(3, 3, -3, -3))
        placed, crossed = map(members, reading.puzzle.progress)
        labels = dict.fromkeys(placed, "●") | dict.fromkeys(crossed, "×") | reading.numbers
        font = painter.font()
        font.setPixelSize(CELL * 3 // 10)
        font.setBold(True)
        painter.setFont(font)
        painter.setPen(_HALO)
        for cell, label in labels.items():
            # A label keeps to a corner, so that it can be compared with what is in the cell.
            corner = self._square(cell).adjusted(0.66 * CELL, 0.62 * CELL, -1, -1)
            painter.fillRect(corner, READ)
            painter.drawText(corner, Qt.AlignmentFlag.AlignCenter, str(label))

    def _draw_doubts(self, painter: QPainter) -> None:
        places = [doubt.cells for doubt in self._reading.doubts]
        for cells in places + [(cell,) for cell in self._reading.unclear_marks]:
            middle: QPointF = (self._square(cells[0]) | self._square(cells[-1])).center()
            for colour, width in (_HALO, 6), (DOUBTFUL, 3.5):
                painter.setPen(QPen(colour, width))
                painter.drawEllipse(middle, 0.55 * CELL, 0.55 * CELL)

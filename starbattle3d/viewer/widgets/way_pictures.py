"""Paints a unit's placements in rows, as `web/ui/ways.js` does."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QSizePolicy, QWidget

from starbattle3d.drawing import palette
from starbattle3d.drawing.mesh.decals import glyph_template
from starbattle3d.drawing.ways import WayPicture, WayPictures

_GAP = 6
# A picture shrinks by up to this much, if that lets another fit beside it.
_LEAST_SCALE = 0.8


class WayRows(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.pictures: WayPictures | None = None
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def show_ways(self, pictures: WayPictures | None) -> None:
        self.pictures = pictures
        self.setVisible(pictures is not None)
        self.updateGeometry()
        self.update()

    def heightForWidth(self, width: int) -> int:
        if not self.pictures:
            return 0
        columns, scale = _arrangement(self.pictures, width)
        rows = -(-len(self.pictures.ways) // columns)
        return round(rows * (self.pictures.height + _GAP) * scale)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (pictures := self.pictures):
            return
        columns, scale = _arrangement(pictures, self.width())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(scale, scale)
            for index, way in enumerate(pictures.ways):
                row, column = divmod(index, columns)
                painter.save()
                painter.translate(column * (pictures.width + _GAP), row * (pictures.height + _GAP))
                _paint(painter, pictures, way)
                painter.restore()


def _arrangement(pictures: WayPictures, width: int) -> tuple[int, float]:
    """The number of pictures in a row, and their scale."""
    room = (width + _GAP) / (pictures.width + _GAP)
    columns = max(1, min(len(pictures.ways), int(room / _LEAST_SCALE)))
    return columns, min(1.0, 0.99 * room / columns)


def _paint(painter: QPainter, pictures: WayPictures, way: WayPicture) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(*palette.FADED))
    painter.drawRoundedRect(0, 0, pictures.width, pictures.height, 4, 4)
    for outline, fill, in_unit in reversed(pictures.tiles):
        painter.setPen(QPen(QColor(*(palette.LINES[0] if in_unit else palette.GRID)), 1))
        painter.setBrush(QColor(*fill))
        painter.drawPolygon([QPointF(*point) for point in outline])
    for shape, colour, x, y, size in way.stamps:
        points, triangles = glyph_template(shape, 1)
        path = QPainterPath()
        for corners in (points * (size, -size) + (x, y))[triangles]:
            path.addPolygon(QPolygonF([QPointF(*corner) for corner in corners]))
        painter.fillPath(path, QColor(*colour))
    if way.fails:
        painter.setPen(QPen(QColor(*palette.ERROR), 2))
        painter.setBrush(QColor(*palette.TOO_MANY, 50))
        painter.drawRoundedRect(1, 1, pictures.width - 2, pictures.height - 2, 4, 4)
        painter.drawLine(2, pictures.height - 2, pictures.width - 2, 2)

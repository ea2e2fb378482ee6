"""The toolbar's icons, as strokes on a 24 × 24 square."""

from PySide6.QtCore import QByteArray, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from starbattle3d.drawing.picture import Colour
from starbattle3d.viewer.widgets.theme.colours import DARK, ICON

_STAR = "M12 2.5 14.8 8.9 21.7 9.6 16.5 14.2 18 21 12 17.5 6 21 7.5 14.2 2.3 9.6 9.2 8.9z"
_PATHS = {
    "star": _STAR,
    "colour": "M12 3c3 4.5 6 7.5 6 11.5a6 6 0 0 1-12 0C6 10.5 9 7.5 12 3z",
    "dot": "M12 3v5m0 8v5M3 12h5m8 0h5M9 12a3 3 0 1 0 0-.01M11 12a1 1 0 1 0 0-.01",
    "group": "M4 4h16v8h-8v8H4zM15.5 16.5 17.5 15v6",
    "pin": "M8 3h8M9.5 3v7L6 14h12l-3.5-4V3M12 14v7",
    "unpin": "M8 3h8M9.5 3v7L6 14h12l-3.5-4V3M12 14v7M3 4l18 16",
    "trial": "M9 3h6M10 3v6L4.5 20h15L14 9V3M7.5 15h9",
    "discard": "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
    "cross": "M6 6l12 12M18 6 6 18",
    "library": "M4 4h6.5v6.5H4zM13.5 4H20v6.5h-6.5zM4 13.5h6.5V20H4zM13.5 13.5H20V20h-6.5z",
    "open": "M3 19V5h6l2 2.5h8V11M3 19l3-8h16l-3 8z",
    "undo": "M8.5 5 4 9.5 8.5 14M4 9.5h11a4.75 4.75 0 0 1 0 9.5h-5",
    "redo": "M15.5 5 20 9.5 15.5 14M20 9.5H9A4.75 4.75 0 0 0 9 19h5",
    "regions": "M4 4h16v16H4zM4 13h6V4M10 13v3h5v-6h5",
    "errors": "M12 4 21 20H3zM12 10v4.5M12 17.2v.1",
    "home": "M12 3 20 7.5v9L12 21l-8-4.5v-9zM4 7.5 12 12l8-4.5M12 12v9",
    "options": "M4 7h7m5 0h4M4 17h3m5 0h8M11 7a2.5 2.5 0 1 0 0-.01M7 17a2.5 2.5 0 1 0 0-.01",
    "new": "M4 4h16v16H4zM12 8v8M8 12h8",
    "hint": "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 20.5h4",
    "check": "M4.5 12.5 9.5 17.5 19.5 6.5",
    "solution": "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM9 12a3 3 0 1 0 0-.01",
    "random": "M4 4h16v16H4zM8 8h.6v.6H8zM11.7 11.7h.6v.6h-.6zM15.4 15.4h.6v.6h-.6z",
    "edit": "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
    "save": "M12 4v11M7.5 10.5 12 15l4.5-4.5M4 15v5h16v-5",
    "play": "M7 4.5v15L19 12z",
    "leave": "M10 4H4v16h6M9 12h11M16 8l4 4-4 4",
    "net": "M9 2h5v20H9zM4 7h15v5H4zM9 17h5",
    "both": "M6 7l4.5 2.5v5L6 17l-4.5-2.5v-5zM6 12v5M2 10l4 2 4-2M16 5h3v14h-3zM13 9h9v3h-9z",
    "print": "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
    "web": "M3 12a9 9 0 1 0 0-.01M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
    "daily": "M4 6h16v14H4zM4 10.5h16M8 3.5V7M16 3.5V7M11 14.5h2v2h-2z",
    "record": "M7 4h10v6a5 5 0 0 1-10 0zM7 6H4c0 3 1 5 3.3 5M17 6h3c0 3-1 5-3.3 5M12 15v5M8 20h8",
    "snapshot": "M3 8h4.5L9 5h6l1.5 3H21v11H3zM8.5 13a3.5 3.5 0 1 0 0-.01",
    "back": "M19 12H5M11 6l-6 6 6 6",
    "house": "M3.5 11.5 12 4l8.5 7.5M6 9.5V20h4.2v-5.5h3.6V20H18V9.5",
    "menu": "M4 6.5h16M4 12h16M4 17.5h16",
    "view": "M3.5 12a8.5 8.5 0 1 0 0-.01M12 3.5v17M12 7.5h7M12 10.5h8M12 13.5h8M12 16.5h7",
    "draw": "M20 4 11 13M11 13c-3-1.5-5 .5-5 3 0 2-1 3-2.5 3.5 5 1.5 9.5-1 7.5-6.5z",
    "borders": "M4 4h8v8h8v8H4zM16 4h.1M20 4h.1M20 8h.1",
    "select": "M6 3.5v15l4-3.5 2.5 6 2.8-1.2-2.5-5.8H18z",
    "stamp": "M4 20.5h16M5 17v-4h5c0-3-1.5-4-1.5-6.5a3.5 3.5 0 0 1 7 0C15.5 9 14 10 14 13h5v4z",
    "erase": "M9 20 3.5 14.5 14 4l7 7-9 9zM8.5 9.5l7 7M12 20h9",
    "share": "M12 15V4M7.5 8.5 12 4l4.5 4.5M4 14v6h16v-6",
    "next": "M5 12h14M13 6l6 6-6 6",
}


def icon(name: str) -> QIcon:
    plain = _painted(_PATHS[name], "none", ICON)
    result = QIcon(plain)
    result.addPixmap(_faded(plain), QIcon.Mode.Disabled)
    return result


def swatch(colour: Colour) -> QIcon:
    return QIcon(_painted("M3 12a9 9 0 1 0 0-.01z", QColor(*colour).name(), DARK.edge))


def application_icon() -> QIcon:
    return QIcon(_painted(_STAR, DARK.gold, DARK.on_gold))


def _faded(plain: QPixmap) -> QPixmap:
    pixmap = plain.copy()
    with QPainter(pixmap) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationIn)
        painter.fillRect(pixmap.rect(), QColor(0, 0, 0, 90))
    return pixmap


def _painted(path: str, fill: str, stroke: str) -> QPixmap:
    svg = (
        f'<svg viewBox="0 0 24 24"><path d="{path}" fill="{fill}" stroke="{stroke}" '
        'stroke-width="1.9" stroke-linecap="round" stroke-linejoin="round"/></svg>'
    )
    pixmap = QPixmap(80, 80)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        QSvgRenderer(QByteArray(svg.encode())).render(painter)
    return pixmap

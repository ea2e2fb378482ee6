"""The buttons of Home, each with a picture, and the rows that they stand in."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFont, QKeyEvent, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from starbattle3d.session.home import HomeTile
from starbattle3d.viewer.home.covers import SIDE, Covers
from starbattle3d.viewer.library.model import TAGS, draw_tag
from starbattle3d.viewer.widgets.theme import current_theme

_GAP, _PAD = 10, 10
_LEFT, _CENTRE = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignHCenter


class TileButton(QAbstractButton):
    """A card has its picture beside its words, and any other tile has it above them."""

    def __init__(self, parent: QWidget, tile: HomeTile, covers: Covers, is_main: bool) -> None:
        super().__init__(parent)
        self.tile, self._covers, self._is_main = tile, covers, is_main
        state = TAGS[tile.completion][0] if tile.completion else ""
        words = ", ".join(filter(None, (tile.heading, tile.title, tile.detail, state)))
        self.setAccessibleName(words)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        covers.arrived.connect(self._take_cover)

    def _take_cover(self, key: object) -> None:
        if key == self.tile.cover.key:
            self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self.click()
        else:
            # The page moves the focus by the arrow keys.
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, tile = current_theme(), self.tile
        ground = theme.tile if self._is_main else theme.raised
        rim = theme.gold if self._is_main or self.underMouse() else theme.line
        by_keys = self.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
        focused = self.hasFocus() and by_keys
        with QPainter(self) as painter:
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            width = 2 if focused or self.underMouse() else 1
            painter.setPen(QPen(QColor(theme.focus if focused else rim), width))
            painter.setBrush(QColor(ground))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 12, 12)
            place, words = (self._write_card if tile.heading else self._write_tile)(painter)
            if image := self._covers.image(tile.cover):
                painter.drawImage(place, image)
            if tile.share:
                track = QRectF(words.left(), self.height() - _PAD - 2, words.width(), 4)
                painter.fillRect(track, QColor(theme.line))
                track.setWidth(max(4, tile.share * track.width()))
                painter.fillRect(track, QColor(theme.heading))
            if tile.completion:
                painter.setFont(self.font())
                draw_tag(painter, tile.completion, place if tile.heading else self.rect())

    def _write_card(self, painter: QPainter) -> tuple[QRect, QRect]:
        """Write the words, and return the room for the picture and the room that they took."""
        theme, tile, side = current_theme(), self.tile, min(SIDE, self.width() // 3 + 4)
        place = QRect(_PAD - 2, (self.height() - side) // 2, side, side)
        words = self.rect().adjusted(side + _PAD + 4, 2 * _PAD, -_PAD, 0)
        rest = self._write(painter, words, tile.heading, theme.ink, _LEFT, scale=1.35)
        rest = self._write(painter, rest.adjusted(0, 3, 0, 0), tile.title, theme.ink, _LEFT, rows=2)
        self._write(painter, rest.adjusted(0, 3, 0, 0), tile.detail, theme.quiet, _LEFT, rows=2)
        return place, words

    def _write_tile(self, painter: QPainter) -> tuple[QRect, QRect]:
        theme, tile = current_theme(), self.tile
        words = self.rect().adjusted(4, SIDE + _PAD, -4, 0)
        rest = self._write(painter, words, tile.title, theme.ink, _CENTRE, rows=2)
        self._write(painter, rest, tile.detail, theme.quiet, _CENTRE)
        place = QRect((self.width() - SIDE) // 2, _PAD - 2, SIDE, SIDE)
        return place, words.adjusted(_PAD, 0, -_PAD, 0)

    def _write(
        self,
        painter: QPainter,
        room: QRect,
        text: str,
        colour: str,
        side: Qt.AlignmentFlag,
        scale: float = 1.0,
        rows: int = 1,
    ) -> QRect:
        """Write at the top of the room, and return the room that is left."""
        font = QFont(self.font())
        font.setPointSizeF(font.pointSizeF() * scale)
        font.setBold(scale > 1)
        painter.setFont(font)
        painter.setPen(QColor(colour))
        metrics = painter.fontMetrics()
        text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, rows * room.width())
        box = QRect(room.topLeft(), QSize(room.width(), rows * metrics.lineSpacing()))
        used = painter.drawText(box, int(side) | int(Qt.TextFlag.TextWordWrap), text)
        return room.adjusted(0, min(used.height(), box.height()), 0, 0)


class TileRows(QWidget):
    """Tiles in as many rows as they need. Cards share one row."""

    chosen = Signal(object)
    """Carries the `HomeTile` that was chosen."""

    def __init__(self, tiles: Sequence[HomeTile], covers: Covers) -> None:
        super().__init__()
        self._are_cards = bool(tiles[0].heading)
        self.buttons = [
            TileButton(self, tile, covers, self._are_cards and tile is tiles[0]) for tile in tiles
        ]
        for button in self.buttons:
            button.clicked.connect(self._choose)
        line = self.fontMetrics().lineSpacing()
        self._least_width = max(SIDE + 2 * _PAD, 9 * line)
        self._row_height = max(SIDE, 7 * line) if self._are_cards else SIDE + 3 * line
        self._row_height += 2 * _PAD + _GAP
        policy = QSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def _choose(self) -> None:
        button = self.sender()
        assert isinstance(button, TileButton)
        self.chosen.emit(button.tile)

    def _columns(self, width: int) -> int:
        fitting = max(1, (width + _GAP) // (self._least_width + _GAP))
        return len(self.buttons) if self._are_cards else fitting

    def heightForWidth(self, width: int) -> int:
        return -(-len(self.buttons) // self._columns(width)) * self._row_height - _GAP

    def resizeEvent(self, event: QResizeEvent) -> None:
        columns = self._columns(self.width())
        step = (self.width() + _GAP) // columns
        for index, button in enumerate(self.buttons):
            row, column = divmod(index, columns)
            top = row * self._row_height
            button.setGeometry(column * step, top, step - _GAP, self._row_height - _GAP)

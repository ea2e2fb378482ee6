"""The unrolled lines under the board, which take the same clicks and drags as it does."""

import math
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
import shapely
from PySide6.QtCore import QEvent, QLineF, QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QColor,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QPolygonF,
    QResizeEvent,
)
from PySide6.QtWidgets import QFrame, QScrollArea, QWidget

from starbattle3d.drawing import Picture, palette
from starbattle3d.drawing.glyphs.shapes import outline
from starbattle3d.drawing.layers.bands import line_style
from starbattle3d.drawing.unrolled import stamps
from starbattle3d.games import Click, Tally
from starbattle3d.session import events
from starbattle3d.session.play.events import Held
from starbattle3d.session.play.screen import PlayScreen
from starbattle3d.session.play.strips import Strip, Unrolled
from starbattle3d.viewer.canvas.board_view import BoardView, click_of
from starbattle3d.viewer.play.strip_layout import (
    COUNT_WIDTH,
    NAME_WIDTH,
    Layout,
    laid_out,
    room_for,
)

REST_MILLISECONDS = 280
_INVITATION = "Point at a cell, and its lines are laid out straight here."
_MOST_SHARE_OF_WINDOW = 0.24
_FOLD_GAP, _ROUNDING, _LABEL_GAP = 2.0, 5.0, 18
_ALIGN = Qt.AlignmentFlag
_WRAP = Qt.TextFlag.TextWordWrap | Qt.TextFlag.TextDontClip


class Strips(QScrollArea):
    """It keeps one height for each board, and hides itself if the board's lines are plain."""

    sent = Signal(object)
    """Carries an event for the controller."""

    def __init__(self, view: BoardView) -> None:
        super().__init__()
        self._view, self.sheet = view, _Sheet(self)
        self.setWidget(self.sheet)
        self.setWidgetResizable(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAccessibleName("Unrolled lines")
        self.hide()
        self._cursor: int | None = None
        self._shape: object = None
        self._backwards: dict[tuple[int, ...], bool] = {}
        # Only a pointer that rests takes a cell in hand, so the strips stay while it travels here.
        self.rest = QTimer(self, singleShot=True, interval=REST_MILLISECONDS)
        self.rest.timeout.connect(self._take_in_hand)
        view.pointer_moved.connect(self.rest.start)

    def show_screen(self, screen: PlayScreen) -> None:
        unrolled, self._cursor = screen.unrolled and self._as_seen(screen.unrolled), screen.cursor
        self.setVisible(unrolled is not None)
        self.sheet.show_strips(unrolled, screen.picture, screen.cursor)
        if unrolled:
            self._arrange(unrolled)
            counts = (f"{strip.name}: {strip.tally}" for strip in unrolled.strips if strip.tally)
            self.setAccessibleDescription(", ".join(counts))

    def _as_seen(self, unrolled: Unrolled) -> Unrolled:
        """Let each new strip run the way that its line does on the screen, and then keep it so."""
        known, strips = self._backwards, unrolled.strips
        self._backwards = {
            cells: known[cells] if cells in known else self._runs_back(cells, unrolled.in_hand)
            for cells in (strip.cells for strip in strips)
        }
        turned = (strip.backwards() if self._backwards[strip.cells] else strip for strip in strips)
        return unrolled._replace(strips=tuple(turned))

    def _runs_back(self, cells: tuple[int, ...], in_hand: int | None) -> bool:
        """Whether the line runs leftwards or upwards, on either side of the cell in hand."""
        if in_hand is None or in_hand not in cells or len(cells) < 2:
            return False
        place, stage = cells.index(in_hand), self._view.scene.stage
        hidden = self._is_hidden(in_hand)
        # A neighbour round the edge of the solid would seem to lie the other way.
        near = [c for c in cells[max(0, place - 1) : place + 2] if self._is_hidden(c) == hidden]
        steps = np.diff(stage.camera.project(stage.body.centres[near])[:, :2], axis=0)
        # A step over a seam is long, and says nothing of the way.
        x, y = min(steps.tolist(), key=lambda step: math.hypot(*step), default=(0, 0))
        if hidden:
            # The solid will turn its back to the front.
            x = -x
        return bool((x if 2 * abs(x) > abs(y) else y) < 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self.sheet.unrolled:
            self._arrange(self.sheet.unrolled)

    def _arrange(self, unrolled: Unrolled) -> None:
        longest, most = unrolled.most_cells, int(_MOST_SHARE_OF_WINDOW * self.window().height())
        count = max(len(unrolled.strips), unrolled.most_strips)
        shape = count, unrolled.most_strips, longest, self.width(), most
        if shape != self._shape:
            self._shape = shape
            height = room_for(unrolled.most_strips, longest, self.width(), most)
            self.sheet.places = laid_out(count, longest, self.width(), height)
            self.sheet.setMinimumHeight(self.sheet.places.height)
            self.setFixedHeight(height)

    def _take_in_hand(self) -> None:
        view, sheet = self._view, self.sheet
        if sheet.unrolled and self._cursor is not None and sheet.press is None:
            self.sent.emit(Held(self._cursor, on_strip=sheet.pointed is not None))
            if sheet.pointed is not None and not view.moving and self._is_hidden(sheet.pointed):
                cells = np.arange(len(view.scene.picture.board))
                view.bring_into_view((cells == sheet.pointed).astype(float))

    def _is_hidden(self, cell: int) -> bool:
        stage = self._view.scene.stage
        x, y, _ = stage.camera.project(stage.body.centres[[cell]])[0]
        return stage.cell_at(x, y) != cell


@dataclass
class _Press:
    click: Click
    strip: int
    place: int
    button: int | None
    stroking: bool = False


class _Sheet(QWidget):
    def __init__(self, owner: Strips) -> None:
        super().__init__()
        self._owner = owner
        self.setMouseTracking(True)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.unrolled: Unrolled | None = None
        self.places = Layout(1, 1, (), 0)
        self.press: _Press | None = None
        self.pointed: int | None = None
        self._picture: Picture
        self._cursor: int | None = None

    def show_strips(self, unrolled: Unrolled | None, picture: Picture, cursor: int | None) -> None:
        if unrolled and (unrolled != self.unrolled or picture is not self._picture):
            self.update()
        pressed = slice(self.press.strip, self.press.strip + 1) if self.press else slice(0)
        if self._cells(unrolled)[pressed] != self._cells(self.unrolled)[pressed]:
            # A stroke must not run on into the line that has taken its strip's place.
            self.press = None
        self.unrolled, self._picture, self._cursor = unrolled, picture, cursor

    @staticmethod
    def _cells(unrolled: Unrolled | None) -> list[tuple[int, ...]]:
        return [strip.cells for strip in unrolled.strips] if unrolled else []

    def box(self, strip: int, place: int) -> QRectF:
        return QRectF(*self.places.corner(strip, place), self.places.size, self.places.size)

    def _at(self, point: QPointF) -> tuple[int, int] | None:
        for strip, cells in enumerate(self._cells(self.unrolled)):
            for place in range(len(cells)):
                if self.box(strip, place).contains(point):
                    return strip, place
        return None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        found, click = self._at(event.position()), click_of(event)
        self.press = None
        if found and click:
            away = (event.position() - self.box(*found).center()) / (self.places.size / 2)
            self.press = _Press(click, *found, self._picture.button_at(away.x(), -away.y()))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        found, press, rows = self._at(event.position()), self.press, self._cells(self.unrolled)
        send = self._owner.sent.emit
        if press and found and found[0] == press.strip and found[1] != press.place:
            cells, (first, last) = rows[press.strip], sorted((press.place, found[1]))
            if press.click != "middle":
                if not press.stroking:
                    send(events.StrokeBegan(cells[press.place], press.button, on_strip=True))
                same_row = first // self.places.across == last // self.places.across
                crossed = cells[first : last + 1] if same_row else (cells[found[1]],)
                if self.press:
                    send(events.StrokeCrossed(crossed))
            press.stroking, press.place = True, found[1]
        self._point_at(rows[found[0]][found[1]] if found else None)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)
        press, self.press = self.press, None
        if press and not press.stroking and self.pointed is not None:
            cell = self._cells(self.unrolled)[press.strip][press.place]
            self._owner.sent.emit(events.Clicked(cell, press.click, press.button, on_strip=True))

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at(None)

    def _point_at(self, cell: int | None) -> None:
        self._owner.rest.start()
        if cell != self.pointed:
            self.pointed = cell
            if cell is not None:
                self._owner.sent.emit(events.Pointed(None, by_keys=True))
            self._owner.sent.emit(events.Pointed(cell))

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (unrolled := self.unrolled):
            return
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillRect(self.rect(), QColor(*self._picture.setting.sky_bottom))
            for index, strip in enumerate(unrolled.strips):
                self._paint_strip(painter, index, strip, unrolled.in_hand)
            painter.setPen(self._ink(190))
            if not unrolled.strips:
                painter.drawText(self.rect(), _ALIGN.AlignCenter, _INVITATION)
            elif region := unrolled.region:
                painter.setPen(self._count_colour(region))
                foot = QRectF(0, self.places.height - 22, self.width(), 20)
                painter.drawText(foot, _ALIGN.AlignCenter, f"Region: {_count(region)}")

    @property
    def _dark(self) -> bool:
        return QColor(*self._picture.setting.sky_bottom).lightness() < 128

    def _ink(self, opacity: int = 255) -> QColor:
        return QColor(*(palette.FADED if self._dark else palette.INK), opacity)

    def _count_colour(self, tally: Tally) -> QColor:
        if tally.count > tally.most:
            return QColor(*(palette.TOO_MANY if self._dark else palette.ERROR))
        return self._ink()

    def _paint_strip(self, painter: QPainter, index: int, strip: Strip, held: int | None) -> None:
        picture, size, count = self._picture, self.places.size, len(strip.cells)
        colour = QColor(*line_style(strip.style)[0]).lighter(150 if self._dark else 100)
        boxes = [self.box(index, place) for place in range(count)]
        starts = sorted({*range(0, count, self.places.across), *strip.folds})
        grid, border = QColor(*picture.setting.grid, 130), QColor(*picture.setting.border)
        for start, stop in zip(starts, [*starts[1:], count], strict=True):
            # Each face of the solid is one rounded tile.
            tile, whole = QPainterPath(), boxes[start].united(boxes[stop - 1])
            tile.addRoundedRect(whole.adjusted(_FOLD_GAP, 0, -_FOLD_GAP, 0), _ROUNDING, _ROUNDING)
            painter.setClipPath(tile)
            for place in range(start, stop):
                painter.fillRect(boxes[place], QColor(*picture.fills[strip.cells[place]].tolist()))
            painter.setClipping(False)
            painter.setPen(QPen(grid, 1))
            for box in boxes[start + 1 : stop]:
                painter.drawLine(QLineF(box.topLeft(), box.bottomLeft()))
            painter.strokePath(tile, QPen(QColor(*picture.setting.grid), 1.2))
        painter.setPen(QPen(border, 3, c=Qt.PenCapStyle.RoundCap))
        for place in strip.borders:
            painter.drawLine(QLineF(boxes[place].topLeft(), boxes[place].bottomLeft()))
        for place, layer, turn in stamps(picture, strip.cells):
            painter.save()
            painter.translate(boxes[place].center())
            painter.scale(size / 2, -size / 2)
            painter.rotate(math.degrees(turn))
            painter.translate(*layer.offset)
            painter.scale(layer.size, layer.size)
            painter.fillPath(_path(layer.shape), QColor(*layer.colour))
            painter.restore()
        counted = set(strip.tally.cells if strip.tally else ())
        for box, cell in zip(boxes, strip.cells, strict=True):
            if cell in counted:
                painter.fillRect(QRectF(box.left(), box.bottom() + 3, size, 2), colour)
            if cell in (held, self._cursor):
                painter.setPen(QPen(colour, 2.5) if cell == held else QPen(border, 1.5))
                painter.drawRoundedRect(box.adjusted(3, 2, -3, -2), 4, 4)
        self._paint_labels(painter, strip, boxes[0], boxes[-1], colour)

    def _paint_labels(
        self, painter: QPainter, strip: Strip, first: QRectF, last: QRectF, colour: QColor
    ) -> None:
        if strip.closed:
            # Dots say that the two ends are joined.
            painter.setPen(QPen(colour, 2.5, c=Qt.PenCapStyle.RoundCap))
            for step in 2, 6, 10:
                painter.drawPoint(QPointF(first.left() - step, first.center().y()))
                painter.drawPoint(QPointF(last.right() + step, last.center().y()))
        name = QRectF(
            first.left() - NAME_WIDTH, first.top(), NAME_WIDTH - _LABEL_GAP, first.height()
        )
        painter.setPen(self._ink())
        painter.drawText(name, _ALIGN.AlignRight | _ALIGN.AlignVCenter | _WRAP, strip.name)
        if strip.tally:
            box = QRectF(
                last.right() + _LABEL_GAP, last.top(), COUNT_WIDTH - _LABEL_GAP, last.height()
            )
            painter.setPen(self._count_colour(strip.tally))
            painter.drawText(box, _ALIGN.AlignVCenter | _WRAP, _count(strip.tally))


def _count(tally: Tally) -> str:
    return f"{tally}{' ✓' * (tally.count == tally.least == tally.most)}"


@lru_cache(maxsize=256)
def _path(shape: str) -> QPainterPath:
    path = QPainterPath()
    for ring in shapely.get_rings(shapely.get_parts(outline(shape))):
        path.addPolygon(QPolygonF([QPointF(x, y) for x, y in ring.coords]))
    return path

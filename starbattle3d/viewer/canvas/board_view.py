"""Turns the mouse and the keys into camera moves and events on cells."""

import math
from dataclasses import dataclass

from PySide6.QtCore import QCoreApplication, QEvent, QPointF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QKeyEvent,
    QMouseEvent,
    QNativeGestureEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QWidget

from starbattle3d.drawing import Picture
from starbattle3d.drawing.camera.pose import Slide
from starbattle3d.games import Click
from starbattle3d.support.arrays import Floats
from starbattle3d.viewer.canvas.arranger import Arranger
from starbattle3d.viewer.canvas.pane import Pane
from starbattle3d.viewer.canvas.pose_animator import PoseAnimator
from starbattle3d.viewer.canvas.scene import Stage
from starbattle3d.viewer.canvas.stage_view import StageView
from starbattle3d.viewer.canvas.stages import Stages, Things

CLICK_SLACK = 6
_LEAST_STROKE_STEP, _MOST_STROKE_STEP = 0.5, 3.0
_ARROW_STEP = 0.07
_LEAST_ZOOM_TO_MOVE = 1.1
_CLICKS: dict[Qt.MouseButton, Click] = {
    Qt.MouseButton.LeftButton: "primary",
    Qt.MouseButton.RightButton: "secondary",
    Qt.MouseButton.MiddleButton: "middle",
}
_ARROWS = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}


def click_of(event: QMouseEvent) -> Click | None:
    """Shift stands in for the right button, which is awkward to drag on a trackpad."""
    click = _CLICKS.get(event.button())
    shifted = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
    return "secondary" if shifted and click == "primary" else click


@dataclass
class _Press:
    pane: Pane
    button: Qt.MouseButton
    secondary: bool
    cell: int | None
    last: QPointF
    cell_button: int | None
    on_still_board: bool
    """Whether it is a left press on a cell of a board that has no need to be moved."""
    dragging: bool = False

    @property
    def paints(self) -> bool:
        return self.secondary or self.on_still_board


class BoardView(StageView):
    """The 3D view with its mouse and key handling.

    It passes no event to VTK, whose own keys would quit on E and move the camera on R and V.
    """

    clicked = Signal(int, str, object)
    """Carries the cell, the kind of `Click`, and the number of the cell's button or None."""
    stroke_began = Signal(int)
    stroke_crossed = Signal(list)
    pointer_moved = Signal()
    key_pressed = Signal(object)
    """Carries the event of a key that the view itself does not use."""
    key_offered = Signal(object)
    """Carries a key event before the menus see it. Accept the event to keep it from the menus."""

    def __init__(self, parent: QWidget, picture: Picture) -> None:
        super().__init__(parent, picture)
        self.pose_animator = PoseAnimator(self)
        self.arranger = Arranger(self)
        self._press: _Press | None = None
        # Qt would keep only the last of the moves that wait, and so cut a stroke's corners.
        # It does that before it delivers the press, so this cannot be left until a stroke begins.
        QCoreApplication.setAttribute(Qt.ApplicationAttribute.AA_CompressHighFrequencyEvents, False)
        self._lagging = False
        self._follower = QTimer(self, singleShot=True, interval=0)
        self._follower.timeout.connect(self._follow_pointer)

    def set_stage(self, picture: Picture, stage: Stage) -> None:
        """Show another board, in the views that the player prefers for it."""
        self.set_stages(picture, Stages(stage, self.arranger.preferred(picture.board)))

    def set_stages(self, picture: Picture, stages: Stages) -> None:
        self._press = None
        super().set_stages(picture, stages)
        self.pose_animator.follow(stages.solid)
        self.arranger.follow()

    def reset_view(self) -> None:
        self.halt()
        self.arranger.restore_net()
        for stage in filter(None, (self.stages.solid, self.stages.net, self.stages.globe)):
            stage.camera.reset()
        self.pose_animator.slide_to(Slide())
        self.settle()

    def show_things(self, things: Things, weights: Floats) -> None:
        """Keep the things that a hint names in view, until `forget_things` is called."""
        self.arranger.show_things(things, weights)

    def forget_things(self) -> None:
        self.arranger.forget_things()
        # The views must not change places under a stroke.
        if self._press is None:
            self.arranger.restore()

    def bring_into_view(self, weights: Floats) -> None:
        self.halt()
        if not self.pose_animator.bring_into_view(weights):
            super().bring_into_view(weights)

    @property
    def pointer(self) -> QPointF:
        """Where the mouse is, or the middle of the main view if it is outside."""
        return self.panes[0].middle if self._pointer is None else self._pointer

    def rim_place(self) -> tuple[int, bool] | None:
        """Return the corner or the side of a cell that the mouse is nearest to."""
        pane = self.pane_at(self.pointer)
        return pane.stage.rim_place_at(*pane.local(self.pointer))

    @property
    def pressed_button(self) -> int | None:
        """The number of the cell's button on which the mouse is being held, if any."""
        return self._press.cell_button if self._press else None

    def _button_at(self, point: QPointF) -> int | None:
        if not self.scene.picture.buttons:
            return None
        pane = self.pane_at(point)
        offset = pane.stage.offset_at(*pane.local(point))
        return None if offset is None else self.scene.picture.button_at(*offset)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._press is not None and event.buttons() & self._press.button & ~event.button():
            return
        self.halt()
        point = self._pointer = event.position()
        click, cell = click_of(event), self.cell_at(point)
        secondary = click == "secondary"
        self._press = _Press(
            self.pane_at(point),
            event.button(),
            secondary,
            cell,
            point,
            self._button_at(point),
            click == "primary" and cell is not None and self._is_still(),
        )

    def _is_still(self) -> bool:
        """Whether the board is flat and wholly in sight."""
        surface = self.scene.picture.board.surface
        return surface.flat and not surface.disc and self.viewpoint.zoom < _LEAST_ZOOM_TO_MOVE

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._move_to(event.position())

    def _move_to(self, point: QPointF) -> None:
        """Handle a move of the mouse.

        A stroke uses every move. Turning and hovering are slow to redraw, so they may skip to the
        latest.
        """
        self._pointer = point
        self.keyed = None
        self.pointer_moved.emit()
        press = self._press
        if press:
            step = point - press.last
            if not press.dragging:
                if math.hypot(step.x(), step.y()) < CLICK_SLACK or self._may_be_a_click(
                    press, point
                ):
                    return
                press.dragging = True
                if not press.paints:
                    self._start_moving()
                elif press.cell is not None:
                    self.stroke_began.emit(press.cell)
            if press.paints:
                self._stroke(press, step)
                press.last = point
        self._lagging = True
        if not self._follower.isActive():
            self._follow_pointer()

    def _may_be_a_click(self, press: _Press, point: QPointF) -> bool:
        """Where a click is another move than a stroke's, the stroke must leave its cell."""
        differs = not press.secondary or bool(self.scene.picture.buttons)
        return press.paints and differs and self.cell_at(point) == press.cell

    def _follow_pointer(self) -> None:
        """Bring the camera or the hovered cell up to the latest move."""
        point, press = self._pointer, self._press
        lagging, self._lagging = self._lagging, False
        if not lagging or point is None:
            return
        if press and press.dragging and not press.paints:
            step = point - press.last
            if press.button == Qt.MouseButton.MiddleButton:
                press.pane.camera.pan(step.x(), step.y())
            else:
                self._drag(press.pane, press.last, step)
            press.last = point
            self.update()
        elif not self.moving or self._pointing_goes_on:
            self._hover(point)
        self._follower.start()

    def _drag(self, pane: Pane, start: QPointF, step: QPointF) -> None:
        if self.pose_animator.can_slide:
            self.pose_animator.drag(start, start + step)
        else:
            pane.camera.drag(step.x(), step.y(), pane.local(start))

    def cells_along(self, pane: Pane, start: QPointF, step: QPointF) -> list[int]:
        """Return the pane's cells along a move of the mouse, since a fast drag jumps over cells."""
        stage = pane.stage
        least_radius = stage.body.radii.min() * pane.box.height / (2 * stage.camera.half_height)
        stride = min(max(least_radius, _LEAST_STROKE_STEP), _MOST_STROKE_STEP)
        count = math.ceil(step.manhattanLength() / stride) or 1
        passed = (pane.cell_at(start + step * ((i + 1) / count)) for i in range(count))
        return [cell for cell in dict.fromkeys(passed) if cell is not None]

    def _stroke(self, press: _Press, step: QPointF) -> None:
        cells = self.cells_along(press.pane, press.last, step)
        if cells and press.cell is None:
            press.cell = cells[0]
            self.stroke_began.emit(press.cell)
        if cells:
            self.stroke_crossed.emit(cells)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        press = self._press
        if press is None or event.button() != press.button:
            return
        # The release may come from further on than the last move.
        if event.position() != self._pointer:
            self._move_to(event.position())
        self._follow_pointer()
        self._press = None
        self.settle(press.cell if not press.dragging and self._pointer == press.last else None)
        if press.secondary or not press.dragging:
            self.chose(press.pane, press.cell)
        self._click(press, event.position())
        self.arranger.restore()

    def _click(self, press: _Press, end: QPointF) -> None:
        kind = "secondary" if press.secondary else _CLICKS.get(press.button)
        if kind is None or press.dragging or press.cell is None:
            return
        button = press.cell_button
        strayed = (end - press.last).manhattanLength() > 2 * CLICK_SLACK
        if not strayed or (self.cell_at(end), self._button_at(end)) == (press.cell, button):
            self.clicked.emit(press.cell, kind, button)

    def close(self) -> None:
        self._follower.stop()
        self.pose_animator.stager.close()
        self.arranger.stager.close()
        super().close()

    def wheelEvent(self, event: QWheelEvent) -> None:
        # A trackpad sends many small steps, so zoom in proportion.
        self.zoom_by(1.15 ** (event.angleDelta().y() / 120), event.position())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if direction := _ARROWS.get(Qt.Key(event.key())):
            self.halt()
            main = self.panes[0]
            step = _ARROW_STEP * min(main.box.width, main.box.height)
            self._drag(main, main.middle, QPointF(*direction) * step)
            self.settle()
        else:
            self.key_pressed.emit(event)
            event.ignore()

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        event.ignore()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        event.accept()

    def enterEvent(self, event: QEvent) -> None:
        event.accept()

    def leaveEvent(self, event: QEvent) -> None:
        self._pointer = None
        self._hover(None)

    def event(self, event: QEvent) -> bool:
        pinch = Qt.NativeGestureType.ZoomNativeGesture
        if isinstance(event, QNativeGestureEvent) and event.gestureType() == pinch:
            self.zoom_by(1 + event.value(), event.position())
            return True
        if event.type() == QEvent.Type.ShortcutOverride:
            self.key_offered.emit(event)
            return bool(event.isAccepted())
        return bool(super().event(event))

"""The editor's 3D view. A drag that starts on the board is a stroke, and any other turns it."""

import math
from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QPointF, QRect, Qt, QTimer, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QWidget

from starbattle3d.board import Board
from starbattle3d.drawing import Picture
from starbattle3d.drawing.camera.pose import Pose
from starbattle3d.editor.spec import Stroke
from starbattle3d.session.views import has_views
from starbattle3d.viewer.background import Background
from starbattle3d.viewer.canvas.board_view import CLICK_SLACK, BoardView
from starbattle3d.viewer.canvas.scene import Stage
from starbattle3d.viewer.canvas.stages import Stages

_MOST_CELLS_STAGED_AT_ONCE = 300
_UNNOTICED_LAG_MS = 100
_PIXELS_BETWEEN_LOOKS = 4
_STEPS_TO_THE_RIM = [
    QPointF(x, y) * pixels
    for pixels in (3, 7, 12)
    for x, y in ((1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1))
]


def _shape(board: Board) -> object:
    """Return a key that is equal for boards that can share a stage.

    Such boards differ only in their lines and blocked cells.
    """
    return replace(board.recipe, blocked=(), lines="own")


class EditorView(BoardView):
    pressed = Signal(object)
    dragged = Signal(object)
    """`pressed` and `dragged` both carry the whole `Stroke` so far."""
    released = Signal()

    def __init__(self, parent: QWidget, picture: Picture) -> None:
        super().__init__(parent, picture)
        self.stager = Background(self)
        self.drawing = True
        """Whether a drag on the board uses the tool. Otherwise every drag turns the board."""
        self.on_edges = False
        """Whether the tool draws along edges, and so needs the vertices that a stroke passes."""
        self.noting = False
        """Whether a right drag writes notes, as it does in play."""
        self.building = False
        """Whether the tool builds on the board, so that the camera stays as the board changes."""
        self._lag = QTimer(self, singleShot=True, interval=_UNNOTICED_LAG_MS)
        self._lag.timeout.connect(lambda: self.setCursor(Qt.CursorShape.BusyCursor))
        self._wanted = picture
        self._ink: Stroke | None = None
        self._pen, self._pen_pane = QPointF(), self.panes[0]
        self._pen_button = Qt.MouseButton.NoButton

    def present(self, picture: Picture) -> None:
        """Show a picture, which may be of another board.

        The old board stays in view until a large new one is ready.
        """
        same_request = _shape(picture.board) == _shape(self._wanted.board)
        self._wanted = picture
        if same_request and self.stager.busy:
            return
        self.stager.cancel()
        if _shape(picture.board) == _shape(self.scene.picture.board):
            self.show_picture(picture)
            return
        self.halt()
        same_cells = picture.board.recipe.unedited == self.scene.picture.board.recipe.unedited
        pose = self.pose_animator.pose if same_cells else Pose()
        views = self.stages.chosen
        if not (self._is_akin(picture.board) and has_views(picture.board, views)):
            views = self.arranger.preferred(picture.board)

        def staged() -> Stages:
            stages = Stages(Stage(picture, pose), views)
            if not stages.ready:
                stages.add(stages.missing(picture))
            return stages

        if len(picture.board) <= _MOST_CELLS_STAGED_AT_ONCE:
            self._take(staged())
        else:
            self.stager.run(lambda _: staged(), self._take)

    def cell_under_pointer(self) -> int | None:
        return None if self._pointer is None else self.cell_at(self._pointer)

    def box_round(self, cells: Sequence[int]) -> QRect:
        """Return the part of the widget that these cells take in the main pane."""
        pane, chosen = self.panes[0], list(cells)
        body, box = pane.stage.body, pane.box
        centres = pane.camera.project(body.centres[chosen])[:, :2] + (box.left, box.top)
        reach = 1.5 * body.radii[chosen].max() * box.height / (2 * pane.camera.half_height)
        left, top = (centres.min(axis=0) - reach).tolist()
        right, bottom = (centres.max(axis=0) + reach).tolist()
        return QRect(int(left), int(top), int(right - left), int(bottom - top))

    def show_lag(self, lagging: bool) -> None:
        if not lagging:
            self._lag.stop()
            self.setCursor(Qt.CursorShape.ArrowCursor)
        elif not self._lag.isActive():
            self._lag.start()

    def lift_pen(self) -> None:
        self._ink = None

    def _is_akin(self, board: Board) -> bool:
        """Whether the board is a change to the one on show, so that the view should stay."""
        return self.building or board.recipe.builder == self.scene.picture.board.recipe.builder

    def _take(self, stages: Stages) -> None:
        if self._is_akin(stages.solid.board):
            self.stages.change_to(self.stages.views)
            for before, after in (
                (self.stages.solid, stages.solid),
                (self.stages.net, stages.net),
                (self.stages.globe, stages.globe),
            ):
                if before and after and before.camera.flat == after.camera.flat:
                    old, new = before.camera, after.camera
                    new.axes, new.zoom = old.axes, old.zoom
                    new.shift = old.shift * new.radius / old.radius
        self.lift_pen()
        self.set_stages(self._wanted, stages)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._ink and event.buttons() & self._pen_button & ~event.button():
            return
        self.lift_pen()
        self.halt()
        point, button = event.position(), event.button()
        usable = self.drawing and not self.stager.busy and self._press is None
        if usable and self.on_edges:
            point = self._onto_board(point)
        cell = self.cell_at(point) if usable else None
        if cell is None or button not in (Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton):
            super().mousePressEvent(event)
            if self._press and not self.noting:
                self._press.secondary = self._press.on_still_board = False
            return
        shifted = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        secondary = shifted or button == Qt.MouseButton.RightButton
        pane = self.pane_at(point)
        self._pen, self._pen_button, self._pen_pane = point, button, pane
        side = pane.stage.side_at(*pane.local(point))
        self._ink = Stroke((cell,), secondary, side, self._vertices_to(point, ()))
        self.pressed.emit(self._ink)

    def _onto_board(self, point: QPointF) -> QPointF:
        """A border often starts on the rim, where a press may fall just outside the board."""
        near = point, *(point + step for step in _STEPS_TO_THE_RIM)
        return next((place for place in near if self.cell_at(place) is not None), point)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        self._draw_to(event.position())

    def _draw_to(self, point: QPointF) -> None:
        ink, step = self._ink, point - self._pen
        # A hand that shakes during a click must not paint the next cell.
        if ink is None or (len(ink.cells) == 1 and math.hypot(step.x(), step.y()) < CLICK_SLACK):
            return
        cells = tuple(
            dict.fromkeys((*ink.cells, *self.cells_along(self._pen_pane, self._pen, step)))
        )
        vertices = self._vertices_to(point, ink.vertices)
        self._pen = point
        if (cells, vertices) != (ink.cells, ink.vertices):
            self._ink = ink._replace(cells=cells, vertices=vertices)
            self.dragged.emit(self._ink)

    def _vertices_to(self, end: QPointF, before: tuple[int, ...]) -> tuple[int, ...]:
        """Add the vertices that the pen passes on its way to a point."""
        if not self.on_edges:
            return ()
        pane, step, passed = self._pen_pane, end - self._pen, list(before)
        count = math.ceil(step.manhattanLength() / _PIXELS_BETWEEN_LOOKS) or 1
        for look in range(1, count + 1):
            point = self._pen + step * (look / count)
            cell, place = pane.cell_at(point), pane.stage.rim_place_at(*pane.local(point))
            if cell is not None and place is not None and not place[1]:
                vertex = pane.stage.body.board.cells[cell][place[0]]
                if passed[-1:] != [vertex]:
                    passed.append(vertex)
        return tuple(passed)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == self._pen_button:
            # The release may come from further on than the last move.
            self._draw_to(event.position())
            if self._ink:
                self.chose(self._pen_pane, self._ink.cells[-1])
            self.lift_pen()
            self.released.emit()
        super().mouseReleaseEvent(event)

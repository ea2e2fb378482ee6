"""One of the rectangles into which the 3D widget is divided."""

from PySide6.QtCore import QPointF

from starbattle3d.drawing.camera.camera import Camera
from starbattle3d.drawing.camera.panes import ScreenBox
from starbattle3d.viewer.canvas.scene import Scene, Stage


class Pane:
    """A scene in a box. Its methods take points of the whole widget, in logical pixels."""

    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self.box = ScreenBox(0, 0, 1, 1)

    @property
    def stage(self) -> Stage:
        return self.scene.stage

    @property
    def camera(self) -> Camera:
        return self.scene.stage.camera

    @property
    def middle(self) -> QPointF:
        left, top, width, height = self.box
        return QPointF(left + width / 2, top + height / 2)

    def place(self, box: ScreenBox, width: int, height: int) -> None:
        """Put the pane in a box of a widget that has this size."""
        self.box = box
        left, bottom = box.left / width, 1 - (box.top + box.height) / height
        right, top = (box.left + box.width) / width, 1 - box.top / height
        self.scene.renderer.SetViewport(left, bottom, right, top)

    def local(self, point: QPointF) -> tuple[float, float]:
        return point.x() - self.box.left, point.y() - self.box.top

    def cell_at(self, point: QPointF) -> int | None:
        inside = self.box.holds(point.x(), point.y())
        return self.stage.cell_at(*self.local(point)) if inside else None

"""The 3D widget: it shows a stage, knows the cell under the pointer, and moves the camera."""

import copy
import math
import time
from collections.abc import Callable

import numpy as np
from PySide6.QtCore import QEasingCurve, QPointF, QVariantAnimation, Signal
from PySide6.QtWidgets import QWidget
from pyvistaqt import QtInteractor

from starbattle3d.drawing import Picture, framing
from starbattle3d.drawing.camera import Camera
from starbattle3d.support.arrays import Floats
from starbattle3d.viewer.canvas.scene import MULTISAMPLES, Scene, Stage

_SLOW_FRAME_SECONDS = 0.03


class StageView(QtInteractor):  # type: ignore[misc]
    hovered = Signal(object)
    """Carries the cell under the pointer, or None."""
    painted = Signal()

    def __init__(self, parent: QWidget, picture: Picture) -> None:
        super().__init__(parent, auto_update=False, multi_samples=MULTISAMPLES)
        # Drops go on to the window.
        self.setAcceptDrops(False)
        self.setMinimumSize(320, 280)
        self.setAccessibleName("Board")
        self.scene = Scene(self.renderer, picture, Stage(picture))
        self._pointer: QPointF | None = None
        self._hovered: int | None = None
        self._frame_seconds = 0.0
        self._motion = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self._motion.setEasingCurve(QEasingCurve.Type.InOutCubic)
        self._motion.valueChanged.connect(self._advance)
        self._motion.finished.connect(self._arrive)
        self._motion_step: Callable[[float], None] = lambda share: None
        self._landing: Callable[[], None] | None = None

    @property
    def viewpoint(self) -> Camera:
        return self.scene.stage.camera

    @property
    def moving(self) -> bool:
        return self._motion.state() == QVariantAnimation.State.Running

    def set_stage(self, picture: Picture, stage: Stage) -> None:
        self.halt()
        self._hovered = None
        self.scene.set_stage(picture, stage)
        self._settle()

    def restage(self, stage: Stage) -> None:
        """Show the same board in another pose."""
        self.scene.set_stage(self.scene.picture, stage)
        self.update()

    def show_picture(self, picture: Picture) -> None:
        self.scene.show(picture)
        self.update()

    def cell_at(self, point: QPointF) -> int | None:
        """Return the cell at a point, given in logical pixels whatever the screen's density."""
        self.viewpoint.size = np.array([self.width(), self.height()], dtype=float)
        return self.scene.stage.cell_at(point.x(), point.y())

    def zoom_by(self, factor: float, point: QPointF | None = None) -> None:
        point = QPointF(self.rect().center()) if point is None else point
        self.viewpoint.zoom_at(factor, point.x(), point.y())
        self._settle()

    def bring_into_view(self, weights: Floats) -> None:
        """Move the camera to where the cells show best. Cells of greater weight matter more."""
        self.halt()
        stage = self.scene.stage
        goal = framing.framed(stage.camera, stage.body, weights, stage.first_hit)
        if step := framing.journey(stage.camera, goal):
            self.animate(step, 650)
        else:
            self._settle()

    def show_off(self, covered: int) -> None:
        """Celebrate a solved puzzle.

        A solid spins once round, and a flat board moves below the `covered` pixels at the top.
        """
        self.halt()
        camera, axes = self.viewpoint, self.viewpoint.axes

        def step(share: float) -> None:
            camera.axes = axes
            camera.turn(-math.tau * share * axes[1])

        if not camera.flat:
            self.animate(step, 2200)
            return
        goal = copy.copy(camera)
        goal.fit_below(covered)
        if glide := framing.journey(camera, goal):
            self.animate(glide, 500)

    def halt(self) -> None:
        self._motion.stop()
        landing, self._landing = self._landing, None
        if landing:
            landing()

    def animate(
        self,
        step: Callable[[float], None],
        milliseconds: int,
        landing: Callable[[], None] | None = None,
    ) -> None:
        """Call `step` with shares from 0 to 1.

        `landing` is called however the motion ends, for motions that must not be left halfway.
        """
        self.halt()
        self._motion_step, self._landing = step, landing
        self._motion.setDuration(milliseconds)
        self._start_moving()
        self._motion.start()

    def _advance(self, share: float) -> None:
        if self.moving:
            self._motion_step(share)
            self.update()

    def _arrive(self) -> None:
        self._motion_step(1.0)
        self.halt()
        self._settle()

    def _start_moving(self) -> None:
        self._hover(None)
        if self._frame_seconds > _SLOW_FRAME_SECONDS:
            self.render_window.SetMultiSamples(0)

    def _settle(self, cell: int | None = None) -> None:
        """Redraw at full quality after a motion. `cell` is under the pointer, if that is known."""
        self.render_window.SetMultiSamples(MULTISAMPLES)
        self._hover(self._pointer, cell)
        self.update()

    def _hover(self, point: QPointF | None, cell: int | None = None) -> None:
        if cell is None and point is not None:
            cell = self.cell_at(point)
        if cell != self._hovered:
            self._hovered = cell
            self.hovered.emit(cell)

    def close(self) -> None:
        self._motion.stop()
        super().close()

    def paintGL(self) -> None:
        started = time.perf_counter()
        self.scene.aim(self.width(), self.height())
        super().paintGL()
        if self.render_window is not None and self.render_window.GetMultiSamples():
            self._frame_seconds = time.perf_counter() - started
        self.painted.emit()

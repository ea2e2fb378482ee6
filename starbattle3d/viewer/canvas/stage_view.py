"""The 3D widget: it shows one or two stages, knows the pointed cell, and moves the cameras."""

import copy
import math
import time
from collections.abc import Callable

import numpy as np
from PySide6.QtCore import QEasingCurve, QPointF, QVariantAnimation, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget
from pyvistaqt import QtInteractor
from vtkmodules.vtkRenderingCore import vtkRenderer

from starbattle3d.drawing import Picture
from starbattle3d.drawing.camera import framing
from starbattle3d.drawing.camera.camera import Camera
from starbattle3d.support.arrays import Floats
from starbattle3d.viewer.canvas.pane import Pane
from starbattle3d.viewer.canvas.scene import MULTISAMPLES, Scene, Stage
from starbattle3d.viewer.canvas.stages import Stages

# Every frame of a change of pose is a new stage. A larger board is staged once, off the GUI thread.
MOST_CELLS_ANIMATED = 800
_SLOW_FRAME_SECONDS = 0.03


def _spin(camera: Camera) -> Callable[[float], None]:
    axes = camera.axes

    def step(share: float) -> None:
        camera.axes = axes
        camera.turn(-math.tau * share * axes[1])

    return step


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
        self.stages = Stages(Stage(picture), "solid")
        self.scene = Scene(self.renderer, picture, self.stages.solid)
        """The scene of the main view."""
        self.panes = [Pane(self.scene)]
        """The panes on show. They share one OpenGL context, since a second is slow to make."""
        self._side_pane: Pane | None = None
        self._pointer: QPointF | None = None
        self._hovered: int | None = None
        self.keyed: int | None = None
        """The cell of the keyboard's cursor, until the mouse moves."""
        self.less_motion = False
        """Whether every motion jumps to its end."""
        self._pointing_goes_on = False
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

    @property
    def pointed(self) -> int | None:
        """The cell under the keyboard's cursor, or else under the pointer."""
        return self._hovered if self.keyed is None else self.keyed

    def set_stages(self, picture: Picture, stages: Stages) -> None:
        self.halt()
        self._hovered = self.keyed = None
        self.stages = stages
        self.scene.set_stage(picture, self.stages.shown[0])
        self.lay_out()
        self.settle()

    def lay_out(self) -> None:
        """Put each stage that is to be shown in its pane."""
        picture, shown = self.scene.picture, self.stages.shown
        del self.panes[1:]
        if len(shown) == 2:
            self._side_pane = self._side_pane or self._add_pane(shown[1])
            self.panes.append(self._side_pane)
        if self._side_pane:
            self._side_pane.scene.renderer.SetDraw(len(shown) == 2)
        boxes = self.stages.lay_out(self.width(), self.height())
        for pane, stage, box in zip(self.panes, shown, boxes, strict=True):
            pane.place(box, self.width(), self.height())
            if pane.stage is not stage or pane.scene.picture is not picture:
                pane.scene.set_stage(picture, stage)
        self.update()

    def _add_pane(self, stage: Stage) -> Pane:
        renderer = vtkRenderer()
        self.render_window.AddRenderer(renderer)
        return Pane(Scene(renderer, self.scene.picture, stage))

    def restage(self, stage: Stage) -> None:
        """Show the same board in another pose in the main view."""
        self.scene.set_stage(self.scene.picture, stage)
        self.update()

    def show_picture(self, picture: Picture) -> None:
        for pane in self.panes:
            pane.scene.show(picture)
        self.update()

    def pane_at(self, point: QPointF) -> Pane:
        side = self.panes[-1]
        return side if side.box.holds(point.x(), point.y()) else self.panes[0]

    def cell_at(self, point: QPointF) -> int | None:
        """Return the cell at a point, given in logical pixels whatever the screen's density."""
        return self.pane_at(point).cell_at(point)

    def zoom_by(self, factor: float, point: QPointF | None = None) -> None:
        point = self.panes[0].middle if point is None else point
        pane = self.pane_at(point)
        pane.camera.zoom_at(factor, *pane.local(point))
        self.settle()

    def bring_into_view(self, weights: Floats) -> None:
        """Move the cameras to where the cells show best. Cells of greater weight matter more."""
        self.halt()
        shown = self.stages.shown
        self._glide([framing.journey(stage.camera, stage.framed(weights)) for stage in shown], 650)

    def turn_solid_to(self, cell: int, also: Callable[[float], None] | None = None) -> None:
        """Turn the solid to a cell that was chosen in the net. `also` is a motion to go with it."""
        solid, turn = self.stages.solid, None
        if len(self.panes) == 2:
            weights = (np.arange(len(solid.body.board)) == cell).astype(float)
            turn = framing.journey(solid.camera, solid.turned_to(weights))
        if turn or also:
            self._glide([turn, also], 450, pointing=also is None)

    def chose(self, pane: Pane, cell: int | None) -> None:
        if cell is not None and pane.stage is self.stages.net:
            self.turn_solid_to(cell)

    def show_off(self, covered: int) -> None:
        """Celebrate a solved puzzle.

        A solid spins once round, and a flat view moves below the `covered` pixels at the top.
        """
        self.halt()
        steps = []
        for pane in self.panes:
            goal = copy.copy(pane.camera)
            if goal.flat:
                goal.fit_below(max(0, covered - pane.box.top))
                steps.append(framing.journey(pane.camera, goal))
            elif not self.less_motion:
                steps.append(_spin(pane.camera))
        self._glide(steps, 500 if all(pane.camera.flat for pane in self.panes) else 1400)

    def _glide(
        self,
        journeys: list[Callable[[float], None] | None],
        milliseconds: int,
        pointing: bool = False,
    ) -> None:
        def step(share: float) -> None:
            for journey in filter(None, journeys):
                journey(share)

        if any(journeys):
            self.animate(step, milliseconds, pointing=pointing)
        else:
            self.settle()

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
        pointing: bool = False,
    ) -> None:
        """Call `step` with shares from 0 to 1.

        `landing` is called however the motion ends, for motions that must not be left halfway.
        With `pointing`, the pointer keeps its cell, because the view under it stays still.
        """
        self.halt()
        self._motion_step, self._landing = step, landing
        if self.less_motion:
            self._arrive()
            return
        self._motion.setDuration(milliseconds)
        self._start_moving(pointing)
        self._motion.start()

    def _advance(self, share: float) -> None:
        if self.moving:
            self._motion_step(share)
            self.update()

    def _arrive(self) -> None:
        self._motion_step(1.0)
        self.halt()
        self.settle()

    def _start_moving(self, pointing: bool = False) -> None:
        self._pointing_goes_on = pointing
        if not pointing:
            self._hover(None)
        if self._frame_seconds > _SLOW_FRAME_SECONDS:
            self.render_window.SetMultiSamples(0)

    def settle(self, cell: int | None = None) -> None:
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
        if self._side_pane and self.render_window is not None:
            self.makeCurrent()
            self.render_window.RemoveRenderer(self._side_pane.scene.renderer)
        super().close()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.lay_out()
        super().resizeEvent(event)

    def paintGL(self) -> None:
        started = time.perf_counter()
        self.stages.mark_net(self.pointed)
        for pane in self.panes:
            pane.scene.aim(pane.box.width, pane.box.height)
        super().paintGL()
        if self.render_window is not None and self.render_window.GetMultiSamples():
            self._frame_seconds = time.perf_counter() - started
        self.painted.emit()

"""Slides a hyperbolic board through its disc, and rounds a convex solid into a sphere."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QObject, QPointF

from starbattle3d.drawing.camera.framing import LEAST_CELL_PIXELS
from starbattle3d.drawing.camera.pose import Pose, Slide, dragged, showing
from starbattle3d.drawing.camera.sphere import can_round
from starbattle3d.support.arrays import Floats
from starbattle3d.viewer.background import Background
from starbattle3d.viewer.canvas.scene import Stage
from starbattle3d.viewer.canvas.stage_view import MOST_CELLS_ANIMATED, StageView


class PoseAnimator(QObject):
    def __init__(self, view: StageView) -> None:
        super().__init__(view)
        self._view = view
        self.stager = Background(self)
        self.pose = Pose()
        """The pose that is wanted. The stage may still be moving towards it."""
        self.prefers_spheres: Callable[[], bool] = lambda: False

    @property
    def can_slide(self) -> bool:
        return bool(self._view.scene.picture.board.surface.disc)

    @property
    def can_round(self) -> bool:
        return can_round(self._view.scene.picture.board)

    def follow(self, stage: Stage) -> None:
        """Take on the pose of a board that has just been put in the view."""
        self.stager.cancel()
        self.pose = stage.pose
        self.round_as_preferred()

    def round_as_preferred(self) -> None:
        self.pose = replace(self.pose, rounded=self.prefers_spheres() and self.can_round)
        self._catch_up()

    def drag(self, start: QPointF, end: QPointF) -> None:
        board, camera = self._view.scene.picture.board, self._view.viewpoint
        a, b = (
            complex(*camera.ray(point.x(), point.y())[0][:2]) / (board.surface.disc or 1)
            for point in (start, end)
        )
        self.slide_to(dragged(board, self.pose.slide, a, b))

    def slide_to(self, slide: Slide) -> None:
        self.pose = replace(self.pose, slide=slide)
        self._catch_up()

    def bring_into_view(self, weights: Floats) -> bool:
        """Slide the weighted cells into view. Return False if sliding would not help."""
        view, start = self._view, self.pose.slide
        if not self.can_slide or self._roomy(weights):
            return False
        if (goal := showing(view.scene.picture.board, start, weights)) == start:
            return False
        view.viewpoint.reset()
        if self._large:
            self.slide_to(goal)
        else:
            view.animate(lambda share: self.slide_to(start.towards(goal, share)), 650)
        return True

    def _roomy(self, weights: Floats) -> bool:
        """Whether the cells can be read where they are. A slide crowds the rest against the rim."""
        camera, radii = self._view.viewpoint, self._view.stages.solid.body.radii[weights > 0]
        pixels = radii * camera.size[1] / (2 * camera.half_height)
        return bool((pixels >= LEAST_CELL_PIXELS).all())

    @property
    def _large(self) -> bool:
        return len(self._view.scene.picture.board) > MOST_CELLS_ANIMATED

    def _catch_up(self) -> None:
        picture, pose = self._view.scene.picture, self.pose
        if self.stager.busy or pose == self._view.stages.solid.pose:
            return
        if self._large:
            self.stager.run(lambda _: Stage(picture, pose), self._take)
        else:
            self._take(Stage(picture, pose))

    def _take(self, stage: Stage) -> None:
        view, old = self._view, self._view.stages.solid
        view.stages.solid = stage
        # The new camera fits the new pose, so that a board fills the view however it is slid.
        camera = stage.camera
        camera.axes, camera.zoom, camera.size = old.camera.axes, old.camera.zoom, old.camera.size
        camera.shift = old.camera.shift * camera.radius / old.camera.radius
        if stage.pose.rounded == old.pose.rounded:
            view.restage(stage)
        else:
            view.lay_out()
            view.settle()
        self._catch_up()

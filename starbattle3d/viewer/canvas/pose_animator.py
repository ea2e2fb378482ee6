"""Slides a hyperbolic board through its disc."""

from dataclasses import replace

from PySide6.QtCore import QObject, QPointF

from starbattle3d.drawing.pose import Pose, Slide, dragged, showing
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

    @property
    def can_slide(self) -> bool:
        return bool(self._view.scene.picture.board.surface.disc)

    def follow(self, stage: Stage) -> None:
        """Take on the pose of a board that has just been put in the view."""
        self.stager.cancel()
        self.pose = stage.pose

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
        if not self.can_slide:
            return False
        if (goal := showing(view.scene.picture.board, start, weights)) == start:
            return False
        view.viewpoint.reset()
        if self._large:
            self.slide_to(goal)
        else:
            view.animate(lambda share: self.slide_to(start.towards(goal, share)), 650)
        return True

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
        stage.camera = self._view.viewpoint
        self._view.stages.solid = stage
        self._view.restage(stage)
        self._catch_up()

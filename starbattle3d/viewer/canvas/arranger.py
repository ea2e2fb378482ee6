"""Shows the solid, its net or both, as the player chooses and as hints need."""

import copy
from collections.abc import Callable

import numpy as np
from PySide6.QtCore import QObject, Signal

from starbattle3d.board.nets.recentre import fitted, opened_round
from starbattle3d.drawing.camera import framing
from starbattle3d.drawing.camera.endless import EndlessCamera
from starbattle3d.drawing.camera.pose import Pose
from starbattle3d.session.options import Views
from starbattle3d.support.arrays import Floats
from starbattle3d.viewer.background import Background
from starbattle3d.viewer.canvas.net_stage import NetStage
from starbattle3d.viewer.canvas.scene import Stage
from starbattle3d.viewer.canvas.stage_view import MOST_CELLS_ANIMATED, StageView
from starbattle3d.viewer.canvas.stages import Things, stage_net

_SWAPPED: dict[Views, Views] = {
    "solid": "net",
    "net": "solid",
    "solid+net": "net+solid",
    "net+solid": "solid+net",
}
_BOTH_OR_ALONE: dict[Views, Views] = {
    "solid": "solid+net",
    "solid+net": "solid",
    "net": "net+solid",
    "net+solid": "net",
}


class Arranger(QObject):
    changed = Signal()
    """The board or the views on show have changed."""
    chosen = Signal(str)
    """Carries the `Views` that the player has just chosen."""

    def __init__(self, view: StageView) -> None:
        super().__init__(view)
        self._view = view
        self.stager = Background(self)
        self._subject: tuple[Things, Floats] | None = None

    @property
    def can_unfold(self) -> bool:
        return not self._view.scene.picture.board.surface.flat

    def follow(self) -> None:
        """Stage the net of a board that has just been put in the view."""
        self.stager.cancel()
        self._subject = None
        picture = self._view.scene.picture
        if self._view.stages.net is None and self.can_unfold:
            self._stage_net(lambda: stage_net(picture))
        self.changed.emit()

    def recentre(self) -> None:
        """Open the net round the pointed cell, or else round the cell that is nearest the eye."""
        view, solid, net = self._view, self._view.stages.solid, self._view.stages.net
        if net is None:
            return
        pointed = view.pointed
        nearest = int(np.linalg.norm(solid.body.centres - solid.camera.eye, axis=1).argmin())
        cell, picture, scroll = nearest if pointed is None else pointed, view.scene.picture, None
        view.halt()
        if view.stages.views == "solid":
            self.toggle_both()
        if isinstance(net.camera, EndlessCamera):
            goal = copy.copy(net.camera)
            goal.scroll_to(net.body.centres[cell])
            scroll = framing.journey(net.camera, goal)
        else:
            board, start, room = picture.board, net.layout.motions[cell], net.camera.size
            self._stage_net(
                lambda: NetStage(picture, fitted(board, opened_round(board, cell, start), room))
            )
        view.turn_solid_to(cell, scroll)

    def restore_net(self) -> None:
        net, picture = self._view.stages.net, self._view.scene.picture
        if net is not None:
            self.stager.cancel()
            if net.recentred:
                self._stage_net(lambda: stage_net(picture))

    def show(self, views: Views) -> None:
        stages = self._view.stages
        self._view.halt()
        stages.chosen = stages.views = views
        self._rearrange()

    def toggle_both(self) -> None:
        self._choose(_BOTH_OR_ALONE[self._view.stages.views])

    def swap(self) -> None:
        """Make the other view the main one, by unfolding the solid or folding the net."""
        view, solid, net = self._view, self._view.stages.solid, self._view.stages.net
        self._choose(_SWAPPED[view.stages.views])
        # The animation can only end in the usual net.
        if net is None or self._large or net.recentred or net.camera.window_shift.any():
            return
        opening = view.scene.stage is net
        ends = [copy.copy(stage.camera) for stage in (solid, net)]
        for end in ends:
            end.size = view.viewpoint.size

        def step(share: float) -> None:
            openness = min(max(share if opening else 1 - share, 0.001), 0.999)
            stage = Stage(view.scene.picture, Pose(openness))
            framing.aim_between(stage.camera, stage.body, ends[0], ends[1], openness)
            view.restage(stage)

        view.animate(step, 1100, view.lay_out)
        step(0.0)

    def show_things(self, things: Things, weights: Floats) -> None:
        """Bring everything that a hint names into view, on the net if the solid cannot show it."""
        view = self._view
        view.halt()
        self._subject = things, weights
        view.stages.make_room_for(things, weights, view.width(), view.height())
        self._rearrange()
        view.bring_into_view(weights)

    def forget_things(self) -> None:
        self._subject = None

    def restore(self) -> None:
        """Go back to the views that the player chose, unless a hint still needs others."""
        stages = self._view.stages
        if self._subject is None and stages.views != stages.chosen:
            self.show(stages.chosen)

    @property
    def _large(self) -> bool:
        return len(self._view.scene.picture.board) > MOST_CELLS_ANIMATED

    def _choose(self, views: Views) -> None:
        self.show(views)
        self.chosen.emit(views)

    def _rearrange(self) -> None:
        self._view.lay_out()
        self._view.settle()
        self.changed.emit()

    def _stage_net(self, make: Callable[[], NetStage | None]) -> None:
        if self._large:
            self.stager.run(lambda _: make(), self._take_net)
        else:
            self._take_net(make())

    def _take_net(self, net: NetStage | None) -> None:
        self._view.stages.net = net
        self._rearrange()
        if self._subject:
            self.show_things(*self._subject)

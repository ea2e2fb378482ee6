"""Shows the views of a board that the player chooses, and those that hints need."""

import copy
from collections.abc import Callable

import numpy as np
from PySide6.QtCore import QObject, Signal

from starbattle3d.board import Board
from starbattle3d.board.nets.motions import at_rest
from starbattle3d.board.nets.recentre import fitted, opened_round
from starbattle3d.drawing.camera import framing
from starbattle3d.drawing.camera.endless import EndlessCamera
from starbattle3d.drawing.camera.pose import Pose
from starbattle3d.drawing.camera.views import best_view, views_of
from starbattle3d.session.options import Views
from starbattle3d.support.arrays import Floats
from starbattle3d.viewer.background import Background
from starbattle3d.viewer.canvas.globe_stage import GlobeStage
from starbattle3d.viewer.canvas.net_stage import NetStage
from starbattle3d.viewer.canvas.scene import Stage
from starbattle3d.viewer.canvas.stage_view import MOST_CELLS_ANIMATED, StageView
from starbattle3d.viewer.canvas.stages import Things

_SWAPPED: dict[Views, Views] = {
    "solid": "net",
    "hemispheres": "net",
    "net": "solid",
    "solid+net": "net+solid",
    "net+solid": "solid+net",
}
_BOTH_OR_ALONE: dict[Views, Views] = {
    "solid": "solid+net",
    "hemispheres": "solid+net",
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
        self.preferred: Callable[[Board], Views] = best_view
        self._weights: Floats | None = None
        self._folded: Views = "solid"
        """The view that comes back when the net is put away."""

    @property
    def can_unfold(self) -> bool:
        return not self._board.surface.flat

    def follow(self) -> None:
        """Stage the views of a board that has just been put in the view."""
        self.stager.cancel()
        self._weights = None
        self._folded = "hemispheres" if best_view(self._board) == "hemispheres" else "solid"
        self.show(self._view.stages.chosen)

    def recentre(self) -> None:
        """Open the net round the pointed cell, or else round the cell that is nearest the eye."""
        view, stages = self._view, self._view.stages
        pointed, front = view.pointed, stages.globe if stages.views == "hemispheres" else None
        solid = front or stages.solid
        nearest = int(np.linalg.norm(solid.body.centres - solid.camera.eye, axis=1).argmin())
        cell = nearest if pointed is None else pointed
        view.halt()
        if "net" not in stages.views:
            self.toggle_both()
        net, picture, board, scroll = stages.net, view.scene.picture, self._board, None
        if net and isinstance(net.camera, EndlessCamera):
            goal = copy.copy(net.camera)
            goal.scroll_to(net.body.centres[cell])
            scroll = framing.journey(net.camera, goal)
        elif net or board.surface.creased:
            start = net.layout.motions[cell] if net else at_rest(1)[0]
            room = (net or solid).camera.size
            self._stage(
                lambda: NetStage(picture, fitted(board, opened_round(board, cell, start), room))
            )
        view.turn_solid_to(cell, scroll)

    def restore_net(self) -> None:
        stages, picture = self._view.stages, self._view.scene.picture
        if stages.net is not None and stages.ready:
            self.stager.cancel()
            if stages.net.recentred:
                self._stage(lambda: NetStage(picture))

    def show(self, views: Views) -> None:
        stages = self._view.stages
        self._view.halt()
        stages.change_to(views)
        stages.chosen = views
        if "net" not in views:
            self._folded = views
        self._rearrange()

    def show_preferred(self) -> None:
        self.show(self.preferred(self._board))

    def choose(self, views: Views) -> None:
        self.show(views)
        self.chosen.emit(views)

    def next_view(self) -> None:
        views, main = views_of(self._board), self._view.stages.views.partition("+")[0]
        self.choose(views[(views.index(main) + 1) % len(views)])

    def toggle_both(self) -> None:
        self._step(_BOTH_OR_ALONE)

    def swap(self) -> None:
        """Make the other view the main one, by unfolding the solid or folding the net."""
        view = self._view
        self._step(_SWAPPED)
        solid, net = view.stages.solid, view.stages.net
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

        step(0.0)
        view.animate(step, 1100, view.lay_out)

    def show_things(self, things: Things, weights: Floats) -> None:
        """Bring everything that a hint names into view, in another view if this one cannot."""
        view = self._view
        view.halt()
        view.stages.things, self._weights = things, weights
        weights = view.stages.make_room_for(things, weights, view.width(), view.height())
        ready = view.stages.ready
        self._rearrange()
        if ready:
            view.bring_into_view(weights)

    def forget_things(self) -> None:
        self._view.stages.things, self._weights = (), None
        self._view.update()

    def restore(self) -> None:
        """Go back to the views that the player chose, unless a hint still needs others."""
        stages = self._view.stages
        if self._weights is None and stages.views != stages.chosen:
            self.show(stages.chosen)

    @property
    def _board(self) -> Board:
        return self._view.scene.picture.board

    @property
    def _large(self) -> bool:
        return len(self._board) > MOST_CELLS_ANIMATED

    def _step(self, steps: dict[Views, Views]) -> None:
        views = steps[self._view.stages.views]
        self.choose(self._folded if views == "solid" else views)

    def _rearrange(self) -> None:
        stages, picture = self._view.stages, self._view.scene.picture
        if not stages.ready:
            self._stage(lambda: stages.missing(picture))
        self._view.lay_out()
        self._view.settle()
        self.changed.emit()

    def _stage(self, make: Callable[[], NetStage | GlobeStage]) -> None:
        if self._large:
            self.stager.run(lambda _: make(), self._take)
        else:
            self._take(make())

    def _take(self, stage: NetStage | GlobeStage) -> None:
        stages = self._view.stages
        stages.add(stage)
        self._rearrange()
        # A hint goes on looking for room, unless the player has just chosen these views.
        if self._weights is not None and stages.views != stages.chosen:
            self.show_things(stages.things, self._weights)
        elif self._weights is not None:
            self._view.bring_into_view(self._weights)

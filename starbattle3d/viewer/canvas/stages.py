"""Decides which of a board's stages are on show, and where. It has no Qt."""

from collections.abc import Collection, Sequence

import numpy as np

from starbattle3d.board import Board
from starbattle3d.drawing import Picture
from starbattle3d.drawing.camera import visibility
from starbattle3d.drawing.camera.panes import ScreenBox, split
from starbattle3d.drawing.camera.views import best_view
from starbattle3d.session.options import Views
from starbattle3d.support.arrays import Floats
from starbattle3d.viewer.canvas.globe_stage import GlobeStage
from starbattle3d.viewer.canvas.net_stage import NetStage
from starbattle3d.viewer.canvas.scene import Stage

Things = Sequence[Collection[int]]
"""The things that a hint names, each as its cells."""

# Each of these gives the net more room than the one before it.
_ROOMIER: tuple[Views, ...] = "solid", "solid+net", "net+solid", "net"


def beyond_the_strips(board: Board, things: Things) -> Things:
    """Leave out the lines, and whatever lies within them, since the strips show those."""
    lines = [
        thing
        for thing in things
        for line in board.lines_through[min(thing)]
        if set(board.lines[line].cells) == set(thing)
    ]
    in_strips = set[int]().union(*lines)
    return [thing for thing in things if not in_strips.issuperset(thing)]


class Stages:
    def __init__(self, solid: Stage, chosen: Views) -> None:
        self.solid = solid
        """The board in its own shape. A flat board has only this stage."""
        self.net: NetStage | None = None
        self.globe: GlobeStage | None = None
        """The net and the globe are made when they are first wanted."""
        self.chosen = chosen
        self.views = chosen
        """The views on show, which a hint may change for as long as it lasts."""
        self.things: Things = ()
        self._marked: object = None

    @property
    def ready(self) -> bool:
        return None not in self._wanted

    @property
    def shown(self) -> list[Stage]:
        """The stages on show. The main one is first, and the solid stands in until it is ready."""
        return list(filter(None, self._wanted)) or [self.solid]

    @property
    def _wanted(self) -> list[Stage | None]:
        named = {"solid": self.solid, "net": self.net, "hemispheres": self.globe}
        return [named[name] for name in self.views.split("+")]

    def missing(self, picture: Picture) -> NetStage | GlobeStage:
        """Make the stage that the views lack. Any thread may call this."""
        return GlobeStage(picture) if self.views == "hemispheres" else NetStage(picture)

    def add(self, stage: NetStage | GlobeStage) -> None:
        if isinstance(stage, NetStage):
            self.net = stage
        else:
            self.globe = stage
            stage.camera.axes = self.solid.camera.axes

    def change_to(self, views: Views) -> None:
        """The solid and the globe take over each other's turn, so the same side stays in front."""
        if self.globe and self.views == "hemispheres":
            self.solid.camera.axes = self.globe.camera.axes
        elif self.globe:
            self.globe.camera.axes = self.solid.camera.axes
        self.views = views

    def lay_out(self, width: int, height: int) -> list[ScreenBox]:
        """Return a box for each stage on show, and fit the stage's camera to it."""
        shown, boxes = self.shown, [ScreenBox(0, 0, width, height)]
        if len(shown) == 2:
            boxes = list(split(width, height, *(stage.camera.aspect for stage in shown)))
        for stage, box in zip(shown, boxes, strict=True):
            stage.camera.size = np.maximum([box.width, box.height], 1.0)
        return boxes

    def mark_net(self, in_hand: int | None) -> None:
        """Mark the seams that the cell in hand or a hint crosses, and the part that faces the eye.

        The facing part is marked only beside the solid, and gives way to a hint's colours.
        """
        solid, net = self.solid, self.net
        if net is None or net not in self.shown:
            return
        near = net.layout.board.touching
        net.mark_seams([*self.things, *([] if in_hand is None else [{in_hand, *near[in_hand]}])])
        camera, glowing = solid.camera, "+" in self.views and not self.things
        state = net, glowing, camera.zoom, *camera.eye, *camera.axes[1], *camera.size
        if state != self._marked:
            self._marked = state
            none = np.zeros_like(net.facing)
            net.mark_facing(
                visibility.in_view(camera, solid.body, solid.first_hit) if glowing else none
            )

    def make_room_for(self, things: Things, weights: Floats, width: int, height: int) -> Floats:
        """Change the views until each thing can be seen whole in one of them, or in the strips.

        They stay so for the pages that follow, so that they do not jump about. If the views are
        then not `ready`, call this again once they are. Return the weights by which to frame them.
        """
        board = self.solid.body.board
        if board.surface.flat or self.views == "hemispheres":
            return weights
        things = beyond_the_strips(board, things)
        named = np.array(sorted({cell for thing in things for cell in thing}), dtype=np.intp)
        # A belt can never be seen whole, so it must not turn the solid away from the rest.
        narrowed = weights * np.isin(np.arange(len(board)), named)
        roomier = _ROOMIER[_ROOMIER.index(self.views) :]
        if self.views == "solid" and best_view(self.solid.board) == "hemispheres":
            roomier = "solid", "hemispheres"
        for views in roomier:
            self.change_to(views)
            if not self.ready:
                break
            self.lay_out(width, height)
            for tried in (weights, narrowed) if views == "solid" else (weights,):
                sights = [
                    set(named[stage.clearly_seen(stage.framed(tried), named)].tolist())
                    for stage in self.shown
                ]
                if all(any(seen.issuperset(thing) for seen in sights) for thing in things):
                    return tried
        return weights

"""Decides which of a board's two stages are on show, and where. It has no Qt."""

from collections.abc import Collection, Sequence

import numpy as np

from starbattle3d.drawing import Picture
from starbattle3d.drawing.camera import visibility
from starbattle3d.drawing.camera.panes import ScreenBox, split
from starbattle3d.session.options import Views
from starbattle3d.support.arrays import Floats
from starbattle3d.viewer.canvas.net_stage import NetStage
from starbattle3d.viewer.canvas.scene import Stage

Things = Sequence[Collection[int]]
"""The things that a hint names, each as its cells."""

# Each of these gives the net more room than the one before it.
_ROOMIER: tuple[Views, ...] = "solid", "solid+net", "net+solid", "net"


def stage_net(picture: Picture) -> NetStage | None:
    return None if picture.board.surface.flat else NetStage(picture)


class Stages:
    def __init__(self, solid: Stage, net: NetStage | None, chosen: Views) -> None:
        self.solid = solid
        """The board in its own shape. A flat board has only this stage."""
        self.net = net
        """This is None until the net is ready."""
        self.chosen = chosen
        self.views = chosen
        """The views on show, which a hint may change for as long as it lasts."""
        self._marked: object = None

    @property
    def shown(self) -> list[Stage]:
        """The stages on show. The main one is first."""
        if self.net is None:
            return [self.solid]
        return [self.net if name == "net" else self.solid for name in self.views.split("+")]

    def lay_out(self, width: int, height: int) -> list[ScreenBox]:
        """Return a box for each stage on show, and fit the stage's camera to it."""
        shown, boxes = self.shown, [ScreenBox(0, 0, width, height)]
        if len(shown) == 2:
            boxes = list(split(width, height, *(stage.camera.aspect for stage in shown)))
        for stage, box in zip(shown, boxes, strict=True):
            stage.camera.size = np.maximum([box.width, box.height], 1.0)
        return boxes

    def mark_facing(self) -> None:
        """Mark on the net the part of the solid that faces the player, if both are on show."""
        solid, net, both = self.solid, self.net, "+" in self.views
        camera = solid.camera
        state = net, both, camera.zoom, *camera.eye, *camera.axes[1], *camera.size
        if net and state != self._marked:
            self._marked = state
            none = np.zeros_like(net.facing)
            net.mark_facing(
                visibility.in_view(camera, solid.body, solid.first_hit) if both else none
            )

    def make_room_for(self, things: Things, weights: Floats, width: int, height: int) -> None:
        """Give the net more room until each thing can be seen whole in one of the views.

        The net keeps that room for the pages that follow, so that the views do not jump about.
        """
        if self.net is None:
            return
        named = np.array(sorted({cell for thing in things for cell in thing}), dtype=np.intp)
        for views in _ROOMIER[_ROOMIER.index(self.views) :]:
            self.views = views
            self.lay_out(width, height)
            sights = [
                set(named[stage.clearly_seen(stage.framed(weights), named)].tolist())
                for stage in self.shown
            ]
            if all(any(seen.issuperset(thing) for seen in sights) for thing in things):
                return

"""The stage of the two hemispheres: a sphere whose triangles the graphics card projects."""

import copy

from starbattle3d.drawing import Picture
from starbattle3d.drawing.camera import framing, visibility
from starbattle3d.drawing.camera.camera import Camera
from starbattle3d.drawing.camera.globe import GlobeCamera
from starbattle3d.drawing.camera.pose import Pose
from starbattle3d.drawing.mesh.body import Body
from starbattle3d.drawing.mesh.upright import UprightDecals
from starbattle3d.support.arrays import Flags, Floats, Ints
from starbattle3d.viewer.canvas.scene import Stage


class GlobeStage(Stage):
    camera: GlobeCamera

    def __init__(self, picture: Picture) -> None:
        self.pose, self.hollow = Pose(rounded=True), False
        self.body = Body(self.pose.applied(picture.board))
        self.camera = GlobeCamera(self.body)
        self._build(picture, self.body)
        self.decals = UprightDecals(self.body)

    def framed(self, weights: Floats) -> Camera:
        return framing.centred(copy.copy(self.camera), self.body, weights)

    def clearly_seen(self, camera: Camera, cells: Ints) -> Flags:
        return visibility.readable(camera, self.body.centres[cells], self.body.radii[cells])

    def offset_at(self, x: float, y: float) -> tuple[float, float] | None:
        if (cell := self.cell_at(x, y)) is None:
            return None
        right, up = self.camera.offset_from(self.body.centres[cell], x, y) / self.body.radii[cell]
        return float(right), float(up)

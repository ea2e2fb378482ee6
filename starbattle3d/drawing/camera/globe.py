"""The camera of the two hemispheres. It turns the globe, and pans and zooms the page."""

import math

import numpy as np

from starbattle3d.drawing.camera.camera import Camera
from starbattle3d.drawing.camera.hemispheres import Discs
from starbattle3d.drawing.mesh.body import Body
from starbattle3d.support.arrays import Floats, unit


class GlobeCamera(Camera):
    """`axes` are those of the near disc. The body is a sphere about the origin."""

    margin = 1.03

    def __init__(self, body: Body) -> None:
        super().__init__(body)
        self.centre = np.zeros(3)
        self.radius = float(np.linalg.norm(body.centres[0]))

    @property
    def discs(self) -> Discs:
        return Discs.fitting(*self.size)

    @property
    def extent(self) -> Floats:
        return self.radius * self.discs.extent

    @property
    def target(self) -> Floats:
        return self.centre

    def axes_seeing(self, normal: Floats) -> Floats:
        return self._axes_of(int(normal @ self.axes[2] < 0))

    def drag(self, dx: float, dy: float, start: tuple[float, float] = (0, 0)) -> None:
        """Turns the globe so that the disc under the pointer follows it."""
        axes = self._axes_of(self.discs.nearest(self._place(*start)))
        self.turn(-(dy * axes[0] + dx * axes[1]) * self._units_a_pixel / self.radius)

    def ray(self, x: float, y: float) -> tuple[Floats, Floats]:
        """Returns the way down to the globe's centre, or a way that misses it outside the discs."""
        direction = self.discs.direction_at(self._place(x, y))
        if direction is None:
            return self.eye, 2 * self.eye
        return 2 * self.radius * direction @ self.axes, self.centre

    def project(self, points: Floats) -> Floats:
        """Projects each point into the disc in which it is more central."""
        seen = points @ self.axes.T
        page = self.radius * self.discs.places(unit(seen)) - self.shift
        return np.column_stack([page * (1, -1) / self._units_a_pixel + self.size / 2, seen[:, 2]])

    def offset_from(self, centre: Floats, x: float, y: float) -> Floats:
        """Returns the way from a point of the globe to a screen point, as a glyph measures it."""
        place, discs = self._place(x, y), self.discs
        disc = discs.nearest(place)
        direction = self._axes_of(disc) @ unit(centre)
        shrink = math.sqrt((1 + direction[2]) / 2)
        offset: Floats = (place - discs.centres[disc] - direction[:2] / shrink) / shrink
        return self.radius * offset

    def _axes_of(self, disc: int) -> Floats:
        axes: Floats = self.discs.flips[disc][:, None] * self.axes
        return axes

    def _place(self, x: float, y: float) -> Floats:
        return (self.shift + self._offset(x, y)) / self.radius

    def _shift_to(self, shift: Floats) -> None:
        reach = self.extent * max(0.0, 1 - 1 / self.zoom)
        self.shift = np.clip(shift, -reach, reach)

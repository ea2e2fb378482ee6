"""The camera through which a board is seen. Screen points are pixels from the top left."""

import numpy as np

from starbattle3d.board.transforms import rotation_about
from starbattle3d.drawing.mesh.body import Body
from starbattle3d.support.arrays import Floats, unit

_DISTANCE_IN_RADII = 5.0
_RADIANS_ACROSS_THE_VIEW = 3.4


def axes_looking_from(direction: Floats, up: Floats) -> Floats:
    """Returns a matrix whose rows point right on screen, up on screen, and towards the eye."""
    towards = unit(direction)
    right = unit(np.cross(up + np.array([1e-6, 0, 2e-6]), towards))
    return np.array([right, np.cross(towards, right), towards])


class Camera:
    """A view of a board.

    Zooming narrows the view instead of moving the eye, so the eye never enters the board.
    """

    margin = 1.08

    def __init__(self, body: Body, shown: Floats | None = None) -> None:
        """The first view holds the points `shown`, or else those of the body."""
        surface, points = body.board.surface, body.points if shown is None else shown
        if surface.disc:
            # The disc's centre stays in the middle, however the board is slid.
            points = np.vstack([points, -points])
        self.flat = surface.flat
        low, high = points.min(axis=0), points.max(axis=0)
        self.centre: Floats = (low + high) / 2 if self.flat else body.centres.mean(axis=0)
        self.radius = float(np.linalg.norm(points - self.centre, axis=1).max())
        self.distance = _DISTANCE_IN_RADII * self.radius
        self.size = np.array([800.0, 600.0])
        self._home = axes_looking_from(np.array(surface.home_direction), np.array([0.0, 1.0, 0.0]))
        self.most_zoom = max(3.0, 0.5 * self.radius / float(body.radii.min()))
        self.reset()
        self._extent: Floats = abs(self._on_focal_plane(points)[:, :2]).max(axis=0)
        if not self.flat:
            # Allow for the solid's outline growing as it turns.
            self._extent = np.maximum(self._extent, 0.88 * self.radius)

    def reset(self) -> None:
        self.axes: Floats = self._home
        self.zoom = 1.0
        self.shift: Floats = np.zeros(2)

    @property
    def extent(self) -> Floats:
        """Half the width and half the height of what is to be shown."""
        return self._extent

    @property
    def half_height(self) -> float:
        """Half the height of the view at the board's centre, in the board's units."""
        (width, height), (wide, tall) = self.size, self.extent
        return float(self.margin * max(tall, wide * height / width) / self.zoom)

    @property
    def aspect(self) -> float:
        """The width over the height of what is to be shown."""
        return float(self._extent[0] / self._extent[1])

    @property
    def target(self) -> Floats:
        target: Floats = self.centre + self.shift @ self.axes[:2]
        return target

    @property
    def eye(self) -> Floats:
        eye: Floats = self.target + self.distance * self.axes[2]
        return eye

    @property
    def window_shift(self) -> Floats:
        """Is zero here. `EndlessCamera` overrides this, `repeats` and `mirroring`."""
        return np.zeros(2)

    def repeats(self) -> list[tuple[float, ...]]:
        return [(0.0, 0.0)]

    def mirroring(self, point: Floats) -> Floats:
        """Returns -1 for each axis of the screen along which the board is mirrored at a point."""
        return np.ones(2)

    def axes_seeing(self, normal: Floats) -> Floats:
        """Returns the axes of the view that shows a cell with this normal. A globe has two."""
        return self.axes

    def drag(self, dx: float, dy: float, start: tuple[float, float] = (0, 0)) -> None:
        """Turn a solid, or slide a flat board, for a drag from the screen point `start`."""
        if self.flat:
            self.pan(dx, dy)
        else:
            speed = _RADIANS_ACROSS_THE_VIEW / self.size.min() / max(1.0, self.zoom)
            self.turn(-(dy * self.axes[0] + dx * self.axes[1]) * speed)

    def turn(self, rotation: Floats) -> None:
        """Turns the eye about the axis `rotation`, whose length is the angle in radians."""
        self.axes = self.axes @ rotation_about(rotation, float(np.linalg.norm(rotation)))

    def pan(self, dx: float, dy: float) -> None:
        self._shift_to(self.shift + np.array([-dx, dy]) * self._units_a_pixel)

    def zoom_at(self, factor: float, x: float, y: float) -> None:
        """Zooms so that whatever is under the screen point stays there."""
        before = self._offset(x, y)
        self.zoom = float(np.clip(self.zoom * factor, 0.4, self.most_zoom))
        self._shift_to(self.shift + before - self._offset(x, y))

    def centre_on(self, point: Floats, factor: float) -> None:
        """Bring a screen point to the middle, and zoom by the factor."""
        shift = self.shift + self._offset(*point)
        self.zoom = min(self.zoom * float(factor), self.most_zoom)
        self._shift_to(shift)

    def fit_below(self, pixels: float) -> None:
        """Fits the whole of a flat board into the view, leaving its top `pixels` clear."""
        self.zoom = 1.0
        tall = 2 * self.margin * self._extent[1] / self._units_a_pixel
        self.zoom = float(np.clip((self.size[1] - pixels) / tall, 0.4, 1))
        self.shift = np.array([0.0, pixels / 2 * self._units_a_pixel])

    def ray(self, x: float, y: float) -> tuple[Floats, Floats]:
        """Returns the ends of the segment that passes through the scene under a screen point."""
        point = self.target + self._offset(x, y) @ self.axes[:2]
        start = point + self.distance * self.axes[2] if self.flat else self.eye
        return start, 2 * point - start

    def project(self, points: Floats) -> Floats:
        """Maps (n, 3) points in space to screen x, screen y and nearness to the eye."""
        seen = self._on_focal_plane(points)
        seen[:, :2] = seen[:, :2] * (1, -1) / self._units_a_pixel + self.size / 2
        return seen

    @property
    def _units_a_pixel(self) -> float:
        return float(2 * self.half_height / self.size[1])

    def _offset(self, x: float, y: float) -> Floats:
        offset: Floats = (np.array([x, y]) - self.size / 2) * (1, -1) * self._units_a_pixel
        return offset

    def _on_focal_plane(self, points: Floats) -> Floats:
        seen: Floats = (points - self.target) @ self.axes.T
        if not self.flat:
            seen[:, :2] *= self.distance / (self.distance - seen[:, 2:])
        return seen

    def _shift_to(self, shift: Floats) -> None:
        """Shifts the view, within limits that keep the board on screen.

        A solid returns to the middle as the view zooms out.
        """
        reach = self.radius * (1 if self.flat else max(0.0, 1 - 1 / self.zoom))
        self.shift = unit(shift) * min(float(np.linalg.norm(shift)), reach)

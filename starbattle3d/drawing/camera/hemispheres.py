"""Shows a whole sphere as two discs, each in Lambert's equal-area projection.

A direction is a unit vector along the screen's axes: right, up, and towards the eye. A place is a
point of the page, in radii of the sphere, with y up and the origin midway between the discs.
Disc 0 is the near side, at the left or the top. Disc 1 is the far side, as seen from outside.
"""

import math
from typing import NamedTuple

import numpy as np

from starbattle3d.support.arrays import Floats

REACH = math.radians(100)
"""The angle from a disc's centre to its rim. The discs overlap, so a rim hides no cell."""
DISC_RADIUS = 2 * math.sin(REACH / 2)
_GAP = 0.07


def to_disc(directions: Floats) -> Floats:
    """Maps (..., 3) directions to (..., 2) points about the centre of the disc that faces +z."""
    points: Floats = directions[..., :2] * np.sqrt(2 / np.maximum(1 + directions[..., 2:], 1e-12))
    return points


def from_disc(points: Floats) -> Floats:
    """The inverse of `to_disc`."""
    squares = (points**2).sum(axis=-1, keepdims=True)
    return np.concatenate([points * np.sqrt(1 - squares / 4), 1 - squares / 2], axis=-1)


class Discs(NamedTuple):
    """How the two discs lie on the page."""

    stacked: bool

    @classmethod
    def fitting(cls, width: float, height: float) -> "Discs":
        """Returns the arrangement that is drawn larger in a box of this size."""
        return cls(bool(height > width))

    @property
    def centres(self) -> Floats:
        """(2, 2): the place of each disc's centre."""
        near = np.array([0.0, 1.0] if self.stacked else [-1.0, 0.0]) * (DISC_RADIUS + _GAP / 2)
        return np.array([near, -near])

    @property
    def extent(self) -> Floats:
        """Half the width and half the height of the pair."""
        extent: Floats = abs(self.centres[0]) + DISC_RADIUS
        return extent

    @property
    def flips(self) -> Floats:
        """(2, 3): the factors that take a direction into each disc's own axes, and back.

        The far disc is the globe after half a turn, so the rims roll on each other like gears.
        """
        return np.array([(1.0, 1, 1), (1, -1, -1) if self.stacked else (-1, 1, -1)])

    def places(self, directions: Floats) -> Floats:
        """Maps (n, 3) directions to (n, 2) places, each in the disc where it is more central."""
        discs = (directions[:, 2] < 0).astype(np.intp)
        places: Floats = self.centres[discs] + to_disc(directions * self.flips[discs])
        return places

    def nearest(self, place: Floats) -> int:
        """Returns the disc that is nearest to a place."""
        return int(place @ self.centres[0] < 0)

    def direction_at(self, place: Floats) -> Floats | None:
        """Returns the direction that is drawn at a place, or None outside both discs."""
        disc = self.nearest(place)
        point = place - self.centres[disc]
        return from_disc(point) * self.flips[disc] if math.hypot(*point) <= DISC_RADIUS else None

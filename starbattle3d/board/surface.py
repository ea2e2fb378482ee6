"""How the net is wrapped into space."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

import numpy as np

from starbattle3d.support.arrays import Floats, Ints, cross, unit

_STEP = 1e-4
_STEPS = _STEP * np.array([(1, 0), (0, 1), (-1, 0), (0, -1)])


class Surface(ABC):
    """Maps points of the net into space. The net's front becomes the outside."""

    flat = False
    """It is seen from the front only, and panned instead of turned."""
    see_through = False
    """Both faces of a cell can be seen, and show the same."""
    creased = False
    """It is made of flat faces."""
    rolls = False
    """Its net can be rolled up into it."""
    disc: float | None = None
    """For a hyperbolic board: the radius of its Poincaré disc, about the net's origin."""
    lap: float | None = None
    """For a strip with a half twist: how far along the net it has gone once round."""
    home_direction = (0.62, 0.55, 1.0)
    """From where it is first seen. y is up."""

    @property
    def cuts(self) -> int:
        """Into how many pieces a cell's side must be cut to follow the surface."""
        return 1

    @property
    def faces(self) -> tuple[int, ...]:
        """Those of a cell that are drawn on: 1 along its normal, and -1 behind."""
        return (1, -1) if self.see_through else (1,)

    @abstractmethod
    def lift(self, cells: Ints, points: Floats) -> Floats:
        """(..., 2) points of the net, each in its cell, to (..., 3). `cells` broadcasts."""

    def tangents(self, cells: Ints, points: Floats) -> Floats:
        """(..., 2, 3): what the net's x and y directions become."""
        near = self.lift(cells[..., None], points[..., None, :] + _STEPS)
        return (near[..., :2, :] - near[..., 2:, :]) / (2 * _STEP)

    def normals(self, cells: Ints, points: Floats) -> Floats:
        tangents = self.tangents(cells, points)
        return unit(cross(tangents[..., 0, :], tangents[..., 1, :]))


class Plane(Surface):
    flat = True
    home_direction = (0.0, 0.0, 1.0)

    def lift(self, cells: Ints, points: Floats) -> Floats:
        return np.concatenate([points, np.zeros_like(points[..., :1])], axis=-1)

    def normals(self, cells: Ints, points: Floats) -> Floats:
        return np.broadcast_to(np.array([0.0, 0.0, 1.0]), (*points.shape[:-1], 3))


@dataclass(frozen=True, eq=False)
class Faceted(Surface):
    """A polyhedron: each cell is moved rigidly."""

    creased = True
    origins: Floats
    """(cells, 3)"""
    axes: Floats
    """(cells, 2, 3)"""
    home_direction: tuple[float, float, float] = Surface.home_direction
    see_through: bool = False

    def lift(self, cells: Ints, points: Floats) -> Floats:
        axes = self.axes[cells]
        lifted: Floats = (
            self.origins[cells]
            + points[..., :1] * axes[..., 0, :]
            + points[..., 1:] * axes[..., 1, :]
        )
        return lifted

    def tangents(self, cells: Ints, points: Floats) -> Floats:
        return np.broadcast_to(self.axes[cells], (*points.shape[:-1], 2, 3))

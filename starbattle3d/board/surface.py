"""How the net is wrapped into space."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from starbattle3d.support.arrays import Floats, Ints, cross, np, unit

_STEP = 1e-4
_STEPS = (_STEP, 0), (0, _STEP), (-_STEP, 0), (0, -_STEP)


class Surface(ABC):
    """Maps points of the net into space. The net's front becomes the outside."""

    flat = False
    """Whether the board is seen only from the front, and is panned instead of turned."""
    see_through = False
    """Whether both faces of a cell can be seen and show the same thing."""
    creased = False
    """Whether the surface is made of flat faces."""
    rolls = False
    """Whether the surface can be made by rolling up its net, as a cylinder can."""
    disc: float | None = None
    """For a hyperbolic board: the radius of its Poincaré disc, about the net's origin."""
    lap: float | None = None
    """For a strip with a half twist: the length of net that goes once round the loop."""
    home_direction = (0.62, 0.55, 1.0)
    """The direction from which the board is first seen. y is up."""

    @property
    def cuts(self) -> int:
        """The number of straight pieces that a cell's side needs in order to follow the surface."""
        return 1

    @property
    def faces(self) -> tuple[int, ...]:
        """The faces of a cell that are drawn on: 1 is the front, and -1 is the back."""
        return (1, -1) if self.see_through else (1,)

    @abstractmethod
    def lift(self, cells: Ints, points: Floats) -> Floats:
        """Maps (..., 2) net points, each in its cell, to (..., 3) in space. `cells` broadcasts."""

    def tangents(self, cells: Ints, points: Floats) -> Floats:
        """Returns the (..., 2, 3) vectors in space that the net's x and y directions become."""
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
    """(cells, 3): where each cell's motion takes the net's origin."""
    axes: Floats
    """(cells, 2, 3): where each cell's motion takes the net's x and y directions."""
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

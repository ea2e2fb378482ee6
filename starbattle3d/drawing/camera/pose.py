"""The poses in which a board can be shown: unfolded, rounded, or slid through its disc."""

import cmath
import math
from dataclasses import dataclass, replace

import numpy as np

from starbattle3d.board import Board, Plane
from starbattle3d.board.nets.opening import opened
from starbattle3d.board.transforms import from_centre
from starbattle3d.drawing.camera.sphere import rounded
from starbattle3d.drawing.interiors import interiors
from starbattle3d.support.arrays import Floats, Ints

# Nearer the rim than this, a drag of one pixel would move the board a long way.
_GRIP = 0.98
# The view stays unless the cells would be this much larger, on average.
_WORTH_SLIDING = 1.25


@dataclass(frozen=True)
class Slide:
    """A rigid motion of the hyperbolic plane, on the unit disc."""

    focus: complex = 0j
    """The point that comes to the centre."""
    turn: complex = 1 + 0j

    def image(self, point: complex) -> complex:
        return self.turn * from_centre(-self.focus, point)

    def source(self, point: complex) -> complex:
        return from_centre(self.focus, point / self.turn)

    def carried(self, start: complex, end: complex) -> "Slide":
        """Returns this slide followed by the one that moves `start` to `end` along a geodesic."""
        step = from_centre(-start, end)

        def back(point: complex) -> complex:
            return self.source(from_centre(start, from_centre(-step, from_centre(-start, point))))

        focus = back(0j)
        heading = from_centre(-focus, back(0.5 + 0j))
        return Slide(focus, abs(heading) / heading)

    def centred(self, point: complex) -> "Slide":
        return self.carried(self.image(point), 0j)

    def towards(self, goal: "Slide", share: float) -> "Slide":
        way = from_centre(-self.focus, goal.focus)
        part = cmath.rect(math.tanh(share * math.atanh(abs(way))), cmath.phase(way))
        turn = self.turn * cmath.rect(1, share * cmath.phase(goal.turn / self.turn))
        return Slide(from_centre(self.focus, part), turn)


@dataclass(frozen=True)
class Pose:
    openness: float = 0.0
    """How far the board is unfolded, from 0 (the solid) to 1 (its net)."""
    slide: Slide = Slide()
    rounded: bool = False

    def applied(self, board: Board) -> Board:
        if self.rounded:
            return rounded(board)
        if board.surface.disc and self.slide != Slide():
            return replace(board, surface=_Slid(board.surface.disc, self.slide))
        return opened(board, self.openness)


def dragged(board: Board, slide: Slide, start: complex, end: complex) -> Slide:
    """Returns the slide after a drag across the unit disc, limited to keep the board in view."""
    if max(abs(start), abs(end)) > _GRIP:
        start, end = 0j, cmath.rect(math.tanh(min(abs(end - start), 2)), cmath.phase(end - start))
    slide = slide.carried(start, end)
    reach = float(np.linalg.norm(board.net.corners, axis=1).max()) / (board.surface.disc or 1)
    if abs(slide.focus) > reach:
        return slide.centred(slide.focus * reach / abs(slide.focus))
    return slide


def showing(board: Board, slide: Slide, weights: Floats) -> Slide:
    """Returns the slide that centres the weighted cells, if that makes them clearly larger."""
    if not weights.any():
        return slide
    points = interiors(board).centres @ (1, 1j) / (board.surface.disc or 1)
    # The mean is taken on the hyperboloid, where it is the same from every viewpoint.
    masses = weights / (1 - abs(points) ** 2)
    klein = complex(masses @ (2 * points) / (masses @ (1 + abs(points) ** 2)))
    goal = slide.centred(klein / (1 + math.sqrt(max(1e-16, 1 - abs(klein) ** 2))))

    def size(focus: complex) -> float:
        scales = (1 - abs(focus) ** 2) / abs(1 - focus.conjugate() * points) ** 2
        return float(np.average(np.log(scales), weights=weights))

    return goal if size(goal.focus) - size(slide.focus) > math.log(_WORTH_SLIDING) else slide


class _Slid(Plane):
    def __init__(self, radius: float, slide: Slide) -> None:
        self.disc = self._radius = radius
        self._focus, self._turn = slide.focus, slide.turn

    def lift(self, cells: Ints, points: Floats) -> Floats:
        z = points @ (1, 1j) / self._radius
        w = self._radius * self._turn * (z - self._focus) / (1 - self._focus.conjugate() * z)
        return np.stack([w.real, w.imag, np.zeros_like(w.real)], axis=-1)

    def tangents(self, cells: Ints, points: Floats) -> Floats:
        """Computes exact tangents, since a cell at the rim may be smaller than any fixed step."""
        z = points @ (1, 1j) / self._radius
        slope = self._turn * (1 - abs(self._focus) ** 2) / (1 - self._focus.conjugate() * z) ** 2
        both = np.stack([slope, 1j * slope], axis=-1)
        return np.stack([both.real, both.imag, np.zeros_like(both.real)], axis=-1)

"""Moves a whole geometry."""

import math

import shapely
from shapely import Geometry

Pair = tuple[float, float]


def translate(shape: Geometry, x: float, y: float) -> Geometry:
    return shapely.transform(shape, lambda points: points + (x, y))  # noqa: RUF005


def scale(shape: Geometry, x: float, y: float, *, origin: Pair) -> Geometry:
    return shapely.transform(shape, lambda points: (points - origin) * (x, y) + origin)


def rotate(shape: Geometry, degrees: float, *, origin: Pair) -> Geometry:
    # A quarter turn must be exact.
    cos, sin = (round(ratio(math.radians(degrees)), 15) for ratio in (math.cos, math.sin))
    turn = (cos, sin), (-sin, cos)
    return shapely.transform(shape, lambda points: (points - origin) @ turn + origin)

"""The surface of a set of unit cubes."""

import itertools
from collections.abc import Collection, Iterable
from typing import NamedTuple

from starbattle3d.board import Mesh
from starbattle3d.errors import InputError

Point = tuple[int, int, int]
"""A point of the lattice. A cube is named by its lowest corner. y is up, and z is to the front."""

# Front, right, back, left, top and bottom: the way out, and the corners anticlockwise from outside.
_SIDES: dict[Point, tuple[Point, ...]] = {
    (0, 0, 1): ((0, 0, 1), (1, 0, 1), (1, 1, 1), (0, 1, 1)),
    (1, 0, 0): ((1, 0, 1), (1, 0, 0), (1, 1, 0), (1, 1, 1)),
    (0, 0, -1): ((1, 0, 0), (0, 0, 0), (0, 1, 0), (1, 1, 0)),
    (-1, 0, 0): ((0, 0, 0), (0, 0, 1), (0, 1, 1), (0, 1, 0)),
    (0, 1, 0): ((0, 1, 1), (1, 1, 1), (1, 1, 0), (0, 1, 0)),
    (0, -1, 0): ((0, 0, 0), (1, 0, 0), (1, 0, 1), (0, 0, 1)),
}
_BLOCK: list[Point] = [(x, y, z) for x in (-1, 0) for y in (-1, 0) for z in (-1, 0)]


class CubeFace(NamedTuple):
    """A face of a cube that has no cube against it."""

    cube: Point
    beyond: Point
    """The empty place that it faces."""
    corners: tuple[Point, ...]


def cube_name(cube: Point) -> str:
    return ".".join(map(str, cube))


def outer_squares(cubes: Collection[Point]) -> list[CubeFace]:
    """Lists the squares by their cube's x, y and z, and then by the way that they face."""
    filled = set(cubes)
    return [
        CubeFace(cube, beyond, tuple(_moved(cube, corner) for corner in corners))
        for cube in sorted(filled)
        for way, corners in _SIDES.items()
        if (beyond := _moved(cube, way)) not in filled
    ]


def cube_surface(cubes: Collection[Point]) -> Mesh:
    """Returns a mesh whose faces are `outer_squares`, or raises `InputError` if it is no board."""
    filled = set(cubes)
    if not filled:
        raise InputError("a shape needs at least one cube")
    _check_contacts(filled)
    if loose := filled - _reached(filled):
        raise InputError(
            f"the cubes are not in one piece: no chain of faces joins {cube_name(min(loose))} "
            f"to {cube_name(min(filled))}"
        )
    squares = outer_squares(filled)
    _check_solid(squares)
    ids: dict[Point, int] = {}
    faces = tuple(tuple(ids.setdefault(c, len(ids)) for c in square.corners) for square in squares)
    return Mesh(tuple((float(x), float(y), float(z)) for x, y, z in ids), faces)


def _moved(point: Point, step: Point) -> Point:
    return point[0] + step[0], point[1] + step[1], point[2] + step[2]


def _reached(places: set[Point]) -> set[Point]:
    """Returns the places that a chain of faces joins to the lowest one."""
    found = [min(places)] if places else []
    left = places.difference(found)
    for place in found:
        beside = left.intersection(_moved(place, way) for way in _SIDES)
        left -= beside
        found += beside
    return set(found)


def _check_contacts(filled: set[Point]) -> None:
    """Refuses cubes, or gaps between them, that meet only along an edge or at a corner."""
    vertices = {corner for square in outer_squares(filled) for corner in square.corners}
    for vertex in sorted(vertices):
        block = {_moved(vertex, step) for step in _BLOCK}
        for noun, places in ("cubes", block & filled), ("gaps", block - filled):
            if rest := places - (first := _reached(places)):
                pairs: Iterable[tuple[Point, Point]] = itertools.product(first, rest)
                apart, a, b = min((sum(map(int.__ne__, a, b)), a, b) for a, b in pairs)
                where = "along an edge" if apart == 2 else "at a corner"
                raise InputError(
                    f"the {noun} at {cube_name(a)} and {cube_name(b)} meet only {where}"
                )


def _check_solid(squares: list[CubeFace]) -> None:
    """Refuses a hollow inside, whose walls would be joined to nothing and could not be seen."""
    at: dict[Point, list[CubeFace]] = {}
    for square in squares:
        for corner in square.corners:
            at.setdefault(corner, []).append(square)
    outside = [min(at)]
    for vertex in outside:
        outside += [corner for square in at.pop(vertex, ()) for corner in square.corners]
    if at:
        raise InputError(f"the cubes enclose a hollow at {cube_name(at[min(at)][0].beyond)}")

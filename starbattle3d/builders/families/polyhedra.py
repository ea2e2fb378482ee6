"""Convex solids by name, covered with quadrilaterals."""

import itertools
import math
from functools import cache
from typing import Literal

import numpy as np

from starbattle3d.board import Board, assemble, trace_lines
from starbattle3d.board.board import Groups, invert
from starbattle3d.board.nets.walk import unfold
from starbattle3d.builders.builder import Builder, Size
from starbattle3d.builders.folding import fold_quadrilaterals, mesh_of
from starbattle3d.builders.subdivision import quad_split
from starbattle3d.support.arrays import Floats, unit

Shape = Literal[
    "tetrahedron",
    "cube",
    "octahedron",
    "dodecahedron",
    "icosahedron",
    "cuboctahedron",
    "icosidodecahedron",
    "truncated-tetrahedron",
    "truncated-cube",
    "truncated-octahedron",
    "truncated-dodecahedron",
    "truncated-icosahedron",
    "truncated-cuboctahedron",
    "rhombicuboctahedron",
    "rhombicosidodecahedron",
    "rhombic-dodecahedron",
    "rhombic-triacontahedron",
    "deltoidal-icositetrahedron",
    "deltoidal-hexecontahedron",
    "tetrakis-hexahedron",
    "pentakis-dodecahedron",
]

_G, _R = (1 + math.sqrt(5)) / 2, math.sqrt(2)
# The other vertices come from cycling these coordinates and changing their signs.
_SEEDS: dict[str, list[tuple[float, float, float]]] = {
    "tetrahedron": [(1, 1, 1)],
    "cube": [(1, 1, 1)],
    "octahedron": [(0, 0, 1)],
    "dodecahedron": [(1, 1, 1), (0, 1 / _G, _G)],
    "icosahedron": [(0, 1, _G)],
    "cuboctahedron": [(0, 1, 1)],
    "icosidodecahedron": [(0, 0, 2 * _G), (1, _G, _G**2)],
    "truncated-tetrahedron": [(1, 1, 3)],
    "truncated-cube": [(_R - 1, 1, 1)],
    "truncated-octahedron": [(0, 1, 2), (0, 2, 1)],
    "truncated-dodecahedron": [(0, 1 / _G, 2 + _G), (1 / _G, _G, 2 * _G), (_G, 2, _G + 1)],
    "truncated-icosahedron": [(0, 1, 3 * _G), (1, 2 + _G, 2 * _G), (_G, 2, 2 * _G + 1)],
    "truncated-cuboctahedron": [(1, 1 + _R, 1 + 2 * _R), (1, 1 + 2 * _R, 1 + _R)],
    "rhombicuboctahedron": [(1, 1, 1 + _R)],
    "rhombicosidodecahedron": [(1, 1, _G**3), (_G**2, _G, 2 * _G), (2 + _G, 0, _G**2)],
}
_DUAL_OF = {
    "rhombic-dodecahedron": "cuboctahedron",
    "rhombic-triacontahedron": "icosidodecahedron",
    "deltoidal-icositetrahedron": "rhombicuboctahedron",
    "deltoidal-hexecontahedron": "rhombicosidodecahedron",
    "tetrakis-hexahedron": "truncated-octahedron",
    "pentakis-dodecahedron": "truncated-icosahedron",
}


def _vertices(shape: str) -> Floats:
    signs = list(itertools.product((1, -1), repeat=3))
    if shape.endswith("tetrahedron"):
        signs = [own for own in signs if math.prod(own) == 1]
    points = (
        tuple(sign * value for sign, value in zip(own, seed[turn:] + seed[:turn], strict=True))
        for seed in _SEEDS[shape]
        for turn in range(3)
        for own in signs
    )
    return np.array(list(dict.fromkeys(points)), dtype=float)


def _face_sets(points: Floats) -> list[tuple[int, ...]]:
    """Finds each face's vertices, on a solid whose edges all have one length."""
    distances = np.linalg.norm(points[:, None] - points, axis=-1)
    joined = np.isclose(distances, distances[0, 1:].min())
    faces = set()
    for vertex, near in enumerate(joined):
        for a, b in itertools.combinations(points[near] - points[vertex], 2):
            normal = unit(np.cross(a, b))
            heights = (points - points[vertex]) @ normal
            if min(heights.max(), -heights.min()) < 1e-6:
                faces.add(tuple(np.flatnonzero(abs(heights) < 1e-6).tolist()))
    return sorted(faces)


def _wound(points: Floats, face: tuple[int, ...]) -> tuple[int, ...]:
    """Puts a face's vertices in order from the first, anticlockwise as seen from outside."""
    middle = points[list(face)].mean(axis=0)
    spokes = points[list(face)] - middle
    angles = np.arctan2(np.cross(spokes[0], spokes[1:]) @ unit(middle), spokes[1:] @ spokes[0])
    return face[0], *(face[1 + i] for i in np.argsort(angles % math.tau))


@cache
def _solid(shape: str) -> tuple[Floats, Groups]:
    """Returns the vertices round the origin, and the faces."""
    if shape in _DUAL_OF:
        corners, faces = _solid(_DUAL_OF[shape])
        middles = np.array([corners[list(face)].mean(axis=0) for face in faces])
        points = middles / (middles**2).sum(axis=1, keepdims=True)
        sets = list(invert(faces, len(corners)))
    else:
        points = _vertices(shape)
        sets = _face_sets(points)
    return points, tuple(_wound(points, face) for face in sets)


class Polyhedron(Builder, frozen=True):
    """A convex solid. Unless all its faces are quadrilaterals, each is first split into one for
    every corner. Each quadrilateral is then cut into `size`² cells.
    """

    name = "polyhedron"
    family = "Solids"
    shape: Shape = "dodecahedron"
    size: Size = 1

    @property
    def _is_split(self) -> bool:
        return any(len(face) != 4 for face in _solid(self.shape)[1])

    def cell_count(self) -> int:
        faces = _solid(self.shape)[1]
        return (sum(map(len, faces)) if self._is_split else len(faces)) * self.size**2

    def build(self) -> Board:
        points, faces = _solid(self.shape)
        edge = np.linalg.norm(points[faces[0][0]] - points[faces[0][1]])
        points = points * (self.size * (1 + self._is_split) / edge)
        mesh, flats = mesh_of(points, faces), unfold(points, faces)
        if self._is_split:
            mesh = quad_split(mesh)
            flats = [flat for flat, face in zip(flats, faces, strict=True) for _ in face]
        tiles, surface = fold_quadrilaterals(mesh, flats, self.size)
        return assemble(
            tiles,
            trace_lines([tile.vertices for tile in tiles], "ribbon"),
            "The lines are ribbons: each leaves a cell by the side opposite its entry, "
            "until it closes into a loop.",
            surface,
        )

"""Cuts a face into smaller ones whose vertices have exact names."""

from collections.abc import Hashable, Sequence

import numpy as np

from starbattle3d.board import Mesh
from starbattle3d.errors import InputError

Weights = tuple[int, ...]
"""A point of a face, as a whole-number weight on each of its corners."""


def split_face(sides: int, cuts: int) -> list[list[Weights]]:
    """Returns the cuts² cells of a triangle or quadrilateral. If `cuts` is 1, any face is kept."""
    if cuts == 1:
        return [[tuple(int(i == j) for j in range(sides)) for i in range(sides)]]
    if sides == 4:
        return [
            [
                ((cuts - x) * (cuts - y), x * (cuts - y), x * y, (cuts - x) * y)
                for x, y in ((i, j), (i + 1, j), (i + 1, j + 1), (i, j + 1))
            ]
            for j in range(cuts)
            for i in range(cuts)
        ]
    if sides != 3:
        raise InputError(f"only triangles and quadrilaterals can be split, not {sides}-sided faces")
    cells = []
    for row in range(cuts):
        for i in range(row + 1):
            cells.append([(row, i), (row + 1, i), (row + 1, i + 1)])
            if i < row:
                cells.append([(row, i), (row + 1, i + 1), (row, i + 1)])
    return [[(cuts - row, row - i, i) for row, i in cell] for cell in cells]


def vertex_name(face: Sequence[int], weights: Weights) -> Hashable:
    """Names a point of a face. A point on an edge gets the same name from both of its faces."""
    return frozenset(pair for pair in zip(face, weights, strict=True) if pair[1])


def quad_split(mesh: Mesh) -> Mesh:
    """Joins each face's centre to the middles of its sides, so that every face is a quadrilateral.

    Each face becomes one for each of its corners, in order and wound alike. Lines are dropped.
    """
    # A new vertex is named by the old ones that it lies between.
    ids: dict[frozenset[int], int] = {}
    faces = []
    for face in mesh.faces:
        for i, corner in enumerate(face):
            names = (corner,), (corner, face[(i + 1) % len(face)]), face, (face[i - 1], corner)
            faces.append(tuple(ids.setdefault(frozenset(name), len(ids)) for name in names))
    points = np.array(mesh.vertices, dtype=float)
    means = (points[sorted(name)].mean(axis=0).tolist() for name in ids)
    return Mesh(tuple((x, y, z) for x, y, z in means), tuple(faces))

"""Checks that a mesh is a surface that can be a board."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from starbattle3d.board import Mesh
from starbattle3d.errors import InputError
from starbattle3d.limits import MAX_CELLS, MAX_FACES_AT_A_VERTEX, MAX_SIDES
from starbattle3d.support.arrays import Floats

Face = tuple[int, ...]
Across = dict[frozenset[int], list[int]]


def edges_of(face: Face) -> list[tuple[int, int]]:
    return list(zip(face, face[1:] + face[:1], strict=True))


def area_vector(corners: Floats) -> Floats:
    """Returns a polygon's normal, by its winding, with a length of twice its area."""
    spokes = corners[1:] - corners[0]
    (x, y, z), (u, v, w) = spokes[:-1].T, spokes[1:].T
    return np.array([y @ w - z @ v, z @ u - x @ w, x @ v - y @ u])


def check_polygons(points: Floats, faces: Sequence[Sequence[int]]) -> None:
    """Raises `InputError` unless these are polygons. There may be any number of them."""
    if not faces:
        raise InputError("the mesh has no faces")
    if not (abs(points) < 1e100).all():
        raise InputError("the mesh has a coordinate that is not a usable number")
    for number, face in enumerate(faces, 1):
        if len(face) < 3:
            raise InputError(f"face {number} is degenerate: it has under three corners")
        if min(face) < 0 or max(face) >= len(points):
            raise InputError(f"face {number} uses a vertex that the mesh does not have")
        if len(face) > MAX_SIDES:
            raise InputError(f"face {number} has {len(face):,} sides; the limit is {MAX_SIDES}")


def check_surface(mesh: Mesh) -> Across:
    """Returns the faces at each edge, or raises `InputError` if the mesh cannot be a board.

    Messages count faces from 1, as mesh programs do.
    """
    if len(mesh.faces) > MAX_CELLS:
        raise InputError(f"the mesh has {len(mesh.faces):,} faces; the limit is {MAX_CELLS:,}")
    points = np.array(mesh.vertices, dtype=float).reshape(-1, 3)
    check_polygons(points, mesh.faces)
    across: Across = defaultdict(list)
    seen: dict[frozenset[int], int] = {}
    for index, face in enumerate(mesh.faces):
        name = f"face {index + 1}"
        if len(set(face)) < len(face):
            raise InputError(f"{name} is degenerate: it has one corner twice")
        corners = points[list(face)]
        sides = np.linalg.norm(corners - np.roll(corners, 1, axis=0), axis=1)
        if (
            sides.min() <= 1e-9 * sides.max()
            or np.linalg.norm(area_vector(corners)) <= 1e-7 * sides.max() ** 2
        ):
            raise InputError(f"{name} is degenerate: it has no area, or a side has no length")
        if seen.setdefault(frozenset(face), index) != index:
            raise InputError(
                f"{name} repeats face {seen[frozenset(face)] + 1}; remove any inner walls"
            )
        for edge in edges_of(face):
            across[frozenset(edge)].append(index)
    for faces in across.values():
        if len(faces) > 2:
            numbers = ", ".join(str(face + 1) for face in faces[:6])
            raise InputError(
                f"the mesh is not a surface: {len(faces)} faces ({numbers}) meet on one edge"
            )
    if (
        most := np.bincount([v for face in mesh.faces for v in face]).max()
    ) > MAX_FACES_AT_A_VERTEX:
        raise InputError(f"{most:,} faces meet at one vertex; the limit is {MAX_FACES_AT_A_VERTEX}")
    return dict(across)

"""Cuts flat polygons into triangles, and gathers coloured triangles in space."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
import shapely
from numpy.typing import NDArray

from starbattle3d.builders.subdivision import split_face
from starbattle3d.drawing.picture import Colour
from starbattle3d.support.arrays import Bytes, Floats, Ints


def triangulate(polygons: NDArray[np.object_], cuts: int) -> tuple[Floats, Ints, Ints]:
    """Returns points (n, 2), the polygon of each point, and anticlockwise triangles (m, 3).

    Each triangle is cut again, `cuts` times a side. No point is shared between polygons.
    """
    parts, owners = shapely.get_parts(
        shapely.constrained_delaunay_triangles(polygons), return_index=True
    )
    corners = shapely.get_coordinates(parts).reshape(-1, 4, 2)[:, :3]
    u, v = corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0]
    clockwise = u[:, 0] * v[:, 1] < u[:, 1] * v[:, 0]
    corners[clockwise] = corners[clockwise, ::-1]
    weights, pattern = np.unique(
        np.reshape(split_face(3, cuts), (-1, 3)), axis=0, return_inverse=True
    )
    points = (weights / cuts) @ corners
    triangles = pattern.reshape(-1, 3) + len(weights) * np.arange(len(corners))[:, None, None]
    return points.reshape(-1, 2), owners.repeat(len(weights)), triangles.reshape(-1, 3)


@lru_cache(maxsize=64)
def grid_triangles(rows: int, columns: int) -> Ints:
    """Returns the triangles that join a rows × columns array of points."""
    index = np.arange(rows * columns).reshape(rows, columns)
    a, b, c, d = index[:-1, :-1], index[:-1, 1:], index[1:, 1:], index[1:, :-1]
    return np.stack([a, b, c, a, c, d], axis=-1).reshape(-1, 3)


@dataclass(frozen=True, eq=False)
class TriangleMesh:
    points: Floats
    """(n, 3)"""
    triangles: Ints
    """(m, 3)"""
    colours: Bytes
    """(n, 3)"""


def copies(points: Floats, triangles: Ints, colour: Colour) -> TriangleMesh:
    """Makes a mesh from (copies, k, 3) points, joining each copy with the same triangles."""
    count, size = points.shape[:2]
    joined = triangles.ravel() + size * np.arange(count)[:, None]
    colours = np.broadcast_to(np.array(colour, np.uint8), (count * size, 3))
    return TriangleMesh(points.reshape(-1, 3), joined.reshape(-1, 3), colours)


def merge(meshes: Sequence[TriangleMesh]) -> TriangleMesh:
    if len(meshes) == 1:
        return meshes[0]
    starts = np.cumsum([0, *(len(mesh.points) for mesh in meshes)])
    return TriangleMesh(
        np.concatenate([mesh.points for mesh in meshes]),
        np.concatenate(
            [mesh.triangles + start for mesh, start in zip(meshes, starts, strict=False)]
        ),
        np.concatenate([mesh.colours for mesh in meshes]),
    )

"""Coloured triangles in space."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from starbattle3d.drawing.picture import Colour
from starbattle3d.support.arrays import Bytes, Floats, Ints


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

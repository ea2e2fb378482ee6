"""Lays a mesh flat, in as many pieces as it takes."""

import numpy as np

from starbattle3d.board.nets.polygons import lay_flat
from starbattle3d.builders.mesh_checks import Face, area_vector
from starbattle3d.support.arrays import Floats, unit


def _flattened(corners: Floats, sign: int) -> np.ndarray:
    """As complex numbers, seen from outside. A warped face keeps the lengths of its sides."""
    normal, spokes = sign * area_vector(corners), corners[1:] - corners[0]
    crosses = np.cross(spokes[:-1], spokes[1:])
    turns = np.arctan2(np.linalg.norm(crosses, axis=1), (spokes[:-1] * spokes[1:]).sum(axis=1))
    angles = np.cumsum([0, *np.copysign(turns, crosses @ normal)])
    return np.append(0, np.linalg.norm(spokes, axis=1) * np.exp(1j * angles))


def unfolded(points: Floats, faces: tuple[Face, ...], signs: list[int]) -> list[np.ndarray]:
    """Faces in one plane stay together. Where a face would overlap, another piece begins."""
    shapes = [_flattened(points[list(face)], sign) for face, sign in zip(faces, signs, strict=True)]
    normals = unit(
        np.array([s * area_vector(points[list(f)]) for f, s in zip(faces, signs, strict=True)])
    )
    return lay_flat(faces, shapes, normals)

"""Lays a mesh flat, in as many pieces as it takes."""

import math
from collections import defaultdict, deque
from itertools import product

import numpy as np

from starbattle3d.builders.mesh_checks import Across, Face, area_vector, edges_of
from starbattle3d.support.arrays import Floats, unit


def _flattened(corners: Floats, sign: int) -> np.ndarray:
    """As complex numbers, seen from outside. A warped face keeps the lengths of its sides."""
    normal, spokes = sign * area_vector(corners), corners[1:] - corners[0]
    crosses = np.cross(spokes[:-1], spokes[1:])
    turns = np.arctan2(np.linalg.norm(crosses, axis=1), (spokes[:-1] * spokes[1:]).sum(axis=1))
    angles = np.cumsum([0, *np.copysign(turns, crosses @ normal)])
    return np.append(0, np.linalg.norm(spokes, axis=1) * np.exp(1j * angles))


def unfolded(
    points: Floats, faces: tuple[Face, ...], across: Across, signs: list[int]
) -> list[np.ndarray]:
    """Faces in one plane stay together. Where a face would overlap, another piece begins."""
    import shapely

    shapes = [_flattened(points[list(face)], sign) for face, sign in zip(faces, signs, strict=True)]
    normals = unit(
        np.array([s * area_vector(points[list(f)]) for f, s in zip(faces, signs, strict=True)])
    )
    pitch = max(2.0, max(abs(shape).max() for shape in shapes) / 8)
    laid: dict[int, np.ndarray] = {}
    pieces = []
    for first in range(len(faces)):
        grid: dict[tuple[int, int], list[shapely.Polygon]] = defaultdict(list)
        piece, waiting = [], deque([(first, shapes[first])])
        while waiting:
            face, corners = waiting.popleft()
            if face in laid:
                continue
            polygon = shapely.Polygon(np.stack([corners.real, corners.imag], axis=1))
            x0, y0, x1, y1 = (math.floor(bound / pitch) for bound in polygon.bounds)
            squares = list(product(range(x0, x1 + 1), range(y0, y1 + 1)))
            near = [other for square in squares for other in grid[square]]
            if near and shapely.intersects(polygon.buffer(-1e-6, join_style="mitre"), near).any():
                continue
            laid[face] = corners
            piece.append(face)
            for square in squares:
                grid[square].append(polygon)
            for side, (a, b) in enumerate(edges_of(faces[face])):
                for other in (other for other in across[frozenset((a, b))] if other not in laid):
                    start, end = (shapes[other][faces[other].index(vertex)] for vertex in (a, b))
                    turn = (corners[(side + 1) % len(corners)] - corners[side]) / (end - start)
                    level = normals[face] @ normals[other] > 1 - 1e-9
                    (waiting.appendleft if level else waiting.append)(
                        (other, corners[side] + (shapes[other] - start) * turn)
                    )
        pieces += [piece] * bool(piece)
    _set_apart(pieces, laid)
    return [laid[face] for face in range(len(faces))]


def _set_apart(pieces: list[list[int]], laid: dict[int, np.ndarray]) -> None:
    """In rows that make a rough square."""
    clouds = [np.concatenate([laid[face] for face in piece]) for piece in pieces]
    sizes = [(np.ptp(cloud.real) + 1, np.ptp(cloud.imag) + 1) for cloud in clouds]
    width = 1.3 * math.sqrt(sum(w * h for w, h in sizes))
    x = y = row = 0.0
    for piece, cloud, (w, h) in zip(pieces, clouds, sizes, strict=True):
        if x and x + w > width:
            x, y, row = 0.0, y - row, 0.0
        for face in piece:
            laid[face] = laid[face] + complex(x - cloud.real.min(), y - cloud.imag.max())
        x, row = x + w, max(row, h)

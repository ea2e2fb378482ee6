"""Lays any polygons flat as a net, without overlap."""

import math
from collections import defaultdict
from itertools import pairwise, product

import numpy as np

from starbattle3d.board.board import Groups
from starbattle3d.board.nets.walk import spread
from starbattle3d.support.arrays import Floats, xy


def lay_flat(faces: Groups, shapes: list[np.ndarray], normals: Floats) -> list[np.ndarray]:
    """Join the shapes, whose corners are complex numbers, in as many pieces as it takes."""
    import shapely

    edges = [list(pairwise((*face, face[0]))) for face in faces]
    across: dict[frozenset[int], list[int]] = defaultdict(list)
    for face, own in enumerate(edges):
        for edge in own:
            across[frozenset(edge)].append(face)
    pitch = max(2.0, max(abs(shape - shape[0]).max() for shape in shapes) / 8)
    grid: dict[tuple[int, int], list[shapely.Polygon]] = defaultdict(list)

    def claim(corners: np.ndarray) -> bool:
        polygon = shapely.Polygon(xy(corners))
        x0, y0, x1, y1 = (math.floor(bound / pitch) for bound in polygon.bounds)
        squares = list(product(range(x0, x1 + 1), range(y0, y1 + 1)))
        near = [other for square in squares for other in grid[square]]
        if near and shapely.intersects(polygon.buffer(-1e-6, join_style="mitre"), near).any():
            return False
        for square in squares:
            grid[square].append(polygon)
        return True

    def seed(face: int) -> np.ndarray:
        grid.clear()
        claim(shapes[face])
        return shapes[face]

    def beside(face: int) -> list[tuple[int, int, bool]]:
        # Faces in one plane go first, so that they stay together.
        return [
            (other, side, normals[face] @ normals[other] > 1 - 1e-9)
            for side, edge in enumerate(edges[face])
            for other in across[frozenset(edge)]
            if other != face
        ]

    def attach(piece: dict[int, np.ndarray], face: int, other: int, side: int) -> np.ndarray | None:
        start, end = (shapes[other][faces[other].index(vertex)] for vertex in edges[face][side])
        held = piece[face]
        turn = (held[(side + 1) % len(held)] - held[side]) / (end - start)
        corners = held[side] + (shapes[other] - start) * turn
        return corners if claim(corners) else None

    pieces = spread(range(len(faces)), seed, beside, attach)
    laid = {face: corners for piece in pieces for face, corners in piece.items()}
    set_apart(pieces, laid)
    return [laid[face] for face in range(len(faces))]


def set_apart(pieces: list[dict[int, np.ndarray]], laid: dict[int, np.ndarray]) -> None:
    """Move the pieces into rows, so that the whole net is roughly square."""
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

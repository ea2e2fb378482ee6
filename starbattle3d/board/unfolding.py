"""Lays the faces of a polyhedron flat."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from starbattle3d.support.arrays import Floats, unit


@dataclass(frozen=True, eq=False)
class FlatFace:
    """The net's point p lies at `origin + p @ axes` on the solid."""

    origin: Floats
    axes: Floats

    def flatten(self, points: Floats) -> Floats:
        return (points - self.origin) @ self.axes.T


def unfold(vertices: Floats, faces: Sequence[Sequence[int]]) -> list[FlatFace]:
    """Open a convex solid round the origin, breadth first from face 0, outside upwards.

    For boxes and the regular solids the faces never overlap.
    """
    faces_at: dict[frozenset[int], list[int]] = {}
    hinges = [list(zip(face, [*face[1:], face[0]], strict=True)) for face in faces]
    for index, edges in enumerate(hinges):
        for edge in edges:
            faces_at.setdefault(frozenset(edge), []).append(index)

    def place(index: int, edge: tuple[int, int], start: Floats, direction: Floats) -> FlatFace:
        a, b, c = vertices[list(faces[index][:3])]
        normal = unit(np.cross(b - a, c - a))
        normal *= np.sign(normal @ a)
        along = unit(vertices[edge[1]] - vertices[edge[0]])
        x, y = direction
        axes = np.array([[x, -y], [y, x]]) @ np.array([along, np.cross(normal, along)])
        return FlatFace(vertices[edge[0]] - start @ axes, axes)

    placed = {0: place(0, hinges[0][0], np.zeros(2), np.array([1.0, 0.0]))}
    queue = [0]
    for index in queue:
        for edge in hinges[index]:
            start, end = placed[index].flatten(vertices[list(edge)])
            for other in faces_at[frozenset(edge)]:
                if other not in placed:
                    placed[other] = place(other, edge, start, unit(end - start))
                    queue.append(other)
    return [placed[index] for index in range(len(faces))]

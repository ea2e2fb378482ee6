"""Lays the faces of a polyhedron flat."""

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from random import Random
from typing import TypeVar

import numpy as np

from starbattle3d.support.arrays import Floats, unit

Pose = TypeVar("Pose")
Hinge = TypeVar("Hinge")


def spread(
    firsts: Iterable[int],
    seed: Callable[[int], Pose],
    beside: Callable[[int], Iterable[tuple[int, Hinge, bool]]],
    attach: Callable[[dict[int, Pose], int, int, Hinge], Pose | None],
    random: Random | None = None,
) -> list[dict[int, Pose]]:
    """Grow the pieces of a net, breadth first or at random, from each of `firsts` not yet laid.

    `seed` places a piece's first face. `beside` gives a face's neighbours, each with its hinge and
    whether it goes ahead of the queue. `attach(piece, face, other, hinge)` places the neighbour,
    or returns None to leave it for another hinge or piece.
    """
    laid: set[int] = set()
    pieces = []
    for first in firsts:
        if first in laid:
            continue
        piece = {first: seed(first)}
        waiting: deque[tuple[int, int, Hinge]] = deque()
        newest: int | None = first
        while newest is not None:
            laid.add(newest)
            for other, hinge, ahead in beside(newest):
                (waiting.appendleft if ahead else waiting.append)((newest, other, hinge))
            newest = None
            while waiting and newest is None:
                index = random.randrange(len(waiting)) if random else 0
                face, other, hinge = waiting[index]
                del waiting[index]
                if other not in laid and (pose := attach(piece, face, other, hinge)) is not None:
                    piece[other], newest = pose, other
        pieces.append(piece)
    return pieces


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

    def attach(
        piece: dict[int, FlatFace], face: int, other: int, edge: tuple[int, int]
    ) -> FlatFace:
        start, end = piece[face].flatten(vertices[list(edge)])
        return place(other, edge, start, unit(end - start))

    (placed,) = spread(
        [0],
        lambda face: place(face, hinges[face][0], np.zeros(2), np.array([1.0, 0.0])),
        lambda face: [(o, edge, False) for edge in hinges[face] for o in faces_at[frozenset(edge)]],
        attach,
    )
    return [placed[index] for index in range(len(faces))]

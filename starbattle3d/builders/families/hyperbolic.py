"""Regular {p,q} tilings of the hyperbolic plane, drawn in the Poincaré disc."""

import cmath
import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from typing import Annotated, Literal

import msgspec

from starbattle3d.board import Board, Plane, Tile, assemble, trace_lines
from starbattle3d.board.transforms import from_centre
from starbattle3d.builders.builder import Builder
from starbattle3d.builders.subdivision import Weights, split_face, vertex_name
from starbattle3d.errors import InputError
from starbattle3d.limits import MAX_CELLS

_Count = Annotated[int, msgspec.Meta(ge=3, le=12)]
_Depth = Annotated[int, msgspec.Meta(ge=1, le=250)]
_DISC_RADIUS = 10.0
# Nearer the rim than this, floating point can no longer tell a cell's corners apart.
_LEAST_GAP = 1e-9


class Hyperbolic(Builder, frozen=True):
    """`q` polygons of `p` sides meet at each vertex. Each is cut `split` times a side."""

    name = "hyperbolic"
    family = "Discs"
    sizes = ("split", "layers")
    p: _Count = 4
    q: _Count = 5
    layers: _Depth = 1
    centre: Literal["vertex", "cell"] = "vertex"
    split: _Depth = 1
    exact_from: _Depth = 1
    """Lines with fewer cells than this hold *at most* their number."""

    def cell_count(self) -> int:
        return len(self._tiling().faces) * self.split**2

    def _tiling(self) -> "_Tiling":
        if (self.p - 2) * (self.q - 2) <= 4:
            raise InputError(
                f"hyperbolic: {{{self.p},{self.q}}} is not hyperbolic; (p − 2)(q − 2) must exceed 4"
            )
        if self.split > 1 and self.p > 4:
            raise InputError("hyperbolic: only triangles and squares can be split")
        tiling = _Tiling(self.p, self.q, self.centre)
        for layer in range(self.layers):
            if len(tiling.faces) > MAX_CELLS:
                break
            tiling.surround([0] if layer == 0 and self.centre == "vertex" else list(tiling.rim()))
        return tiling

    def build(self) -> Board:
        tiling = self._tiling()
        if 1 - max(map(abs, tiling.points)) < _LEAST_GAP:
            raise InputError("hyperbolic: the outer cells are too small to draw; use fewer layers")
        tiles, loops = [], split_face(self.p, self.split)
        lattice = {weights for loop in loops for weights in loop}
        for face in tiling.faces:
            corners = [tiling.points[vertex] for vertex in face]
            placed = {weights: _blend(corners, weights) for weights in lattice}
            named = {weights: vertex_name(face, weights) for weights in lattice}
            for loop in loops:
                points = [placed[weights] for weights in loop]
                sweeps = list(map(_geodesic_sweep, points, points[1:] + points[:1]))
                names = [named[weights] for weights in loop]
                tiles.append(Tile(names, [_DISC_RADIUS * point for point in points], sweeps))
        if self.p % 2:
            kind, rule = "strip", "a strip crosses each cell, bearing left and right in turn"
        else:
            kind, rule = (
                "ribbon",
                "a ribbon leaves each cell by the side opposite the one it came in by",
            )
        lines = [
            replace(line, at_most=len(line.cells) < self.exact_from)
            for line in trace_lines([tile.vertices for tile in tiles], kind)
        ]
        return assemble(tiles, lines, f"The lines are {kind}s: {rule}.", _Disc())


class _Disc(Plane):
    disc = _DISC_RADIUS


class _Tiling:
    """A part of the tiling, grown by counting the faces at each vertex of its rim.

    Coordinates never decide what is glued.
    """

    def __init__(self, p: int, q: int, centre: str) -> None:
        self._p, self._q = p, q
        a, b = math.pi / p, math.pi / q
        radius = math.sqrt(math.cos(a + b) / math.cos(a - b))
        self.points = [cmath.rect(radius, 2 * a * i - math.pi / 2) for i in range(p)]
        if centre == "vertex":
            self.points = [from_centre(-self.points[0], point) for point in self.points]
        self.faces = [list(range(p))]
        self._faces_at = [1] * p
        self._after = {vertex: (vertex + 1) % p for vertex in range(p)}
        self._before = {after: vertex for vertex, after in self._after.items()}

    def rim(self) -> Iterator[int]:
        vertex = first = min(self._after)
        while True:
            yield vertex
            vertex = self._after[vertex]
            if vertex == first:
                return

    def surround(self, vertices: list[int]) -> None:
        for vertex in vertices:
            while vertex in self._after and len(self.faces) <= MAX_CELLS:
                self._add_face(vertex)

    def _add_face(self, vertex: int) -> None:
        """Add the face outside the rim edge that leaves `vertex`."""
        shared = [vertex, self._after[vertex]]
        while self._faces_at[shared[0]] == self._q - 1:
            shared.insert(0, self._before[shared[0]])
        while self._faces_at[shared[-1]] == self._q - 1:
            shared.append(self._after[shared[-1]])
        for inner in shared[1:-1]:
            del self._after[inner], self._before[inner]
        face = shared[::-1]
        turn = cmath.rect(1, -math.tau / self._q)
        while len(face) < self._p:
            behind, pivot = self.points[face[-2]], self.points[face[-1]]
            face.append(len(self.points))
            self.points.append(from_centre(pivot, turn * from_centre(-pivot, behind)))
            self._faces_at.append(0)
        outside = [*face[len(shared) - 1 :], face[0]]
        self._after.update(pairwise(outside))
        self._before.update(pairwise(outside[::-1]))
        for corner in face:
            self._faces_at[corner] += 1
        self.faces.append(face)


def _blend(corners: list[complex], weights: Weights) -> complex:
    """A weighted mean on the hyperboloid, which keeps the cuts of a square on geodesics."""
    height, spread = 0.0, 0j
    for corner, weight in zip(corners, weights, strict=True):
        # Working beside the first corner keeps the precision near the rim.
        point = from_centre(-corners[0], corner)
        scale = weight / (1 - abs(point) ** 2)
        height += scale * (1 + abs(point) ** 2)
        spread += scale * 2 * point
    return from_centre(corners[0], spread / (height + math.sqrt(height**2 - abs(spread) ** 2)))


def _geodesic_sweep(start: complex, end: complex) -> float:
    """Returns the sweep of the geodesic: the arc that would meet the disc's rim at right angles."""
    sweep = 2 * cmath.phase(1 - start.conjugate() * end)
    return sweep if abs(sweep) > 1e-9 else 0.0

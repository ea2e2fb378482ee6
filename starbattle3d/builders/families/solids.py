"""Boxes, and the regular solids with triangular faces."""

import itertools
import math
from collections.abc import Sequence
from dataclasses import replace
from typing import ClassVar, Literal

import numpy as np

from starbattle3d.board import Board, Faceted, Line, assemble, trace_lines
from starbattle3d.board.nets.walk import unfold
from starbattle3d.builders.builder import Builder, Size
from starbattle3d.builders.folding import fold
from starbattle3d.builders.subdivision import split_face, vertex_name
from starbattle3d.support.arrays import Floats, unit

_GOLDEN = (1 + math.sqrt(5)) / 2
# Front, right, back, left, top, bottom. Corner 4x + 2y + z; each face starts at its top left.
_BOX_FACES = (3, 7, 5, 1), (7, 6, 4, 5), (6, 2, 0, 4), (2, 3, 1, 0), (2, 6, 7, 3), (1, 5, 4, 0)


class Box(Builder, frozen=True):
    """A box of squares. Its lines are belts, or the layers of a twisting puzzle."""

    name = "box"
    family = "Solids"
    sizes = ("width", "height", "depth")
    width: Size = 3
    height: Size = 3
    depth: Size = 4
    lines: Literal["belts", "layers"] = "belts"

    def cell_count(self) -> int:
        return 2 * (self.width * self.height + (self.width + self.height) * self.depth)

    def build(self) -> Board:
        shape = np.array([self.width, self.height, self.depth])
        vertices = np.array(list(itertools.product((0, 1), repeat=3))) * shape
        corners = []
        for face in _BOX_FACES:
            start, right, _, down = vertices[list(face)]
            rows, columns = abs(down - start).sum(), abs(right - start).sum()
            steps = np.sign([down - start, right - start])
            places = np.array(list(itertools.product(range(rows), range(columns))))
            square = np.array([(0, 0), (0, 1), (1, 1), (1, 0)])
            corners.append(start + (places[:, None] + square) @ steps)
        loops = [[list(map(tuple, cell)) for cell in face.tolist()] for face in corners]
        centred = [face - shape / 2 for face in corners]
        tiles, surface = fold(unfold(vertices - shape / 2, _BOX_FACES), loops, centred)
        belts = trace_lines([tile.vertices for tile in tiles], "belt")
        if self.lines == "belts":
            rule = "The lines are belts: each runs straight round the solid, over four faces."
            return assemble(tiles, belts, rule, surface)
        rule = (
            "The lines are the layers that would turn in a twisting puzzle. "
            "An outer layer includes its whole face."
        )
        return assemble(tiles, _layers(belts, np.concatenate(corners).mean(axis=1)), rule, surface)


def _layers(belts: list[Line], centres: Floats) -> list[Line]:
    layers = []
    for belt in belts:
        axis = int(np.ptp(centres[list(belt.cells)], axis=0).argmin())
        inside = abs(centres[:, axis] - centres[belt.cells[0], axis]) < 0.75
        if inside.sum() == len(belt.cells):
            layers.append(Line(belt.cells, "layer", "closed"))
        else:
            layers.append(Line(tuple(np.flatnonzero(inside).tolist()), "layer", "scattered"))
    return layers


class Cube(Builder, frozen=True):
    """A cube of squares. Its lines are belts, or the layers of a twisting puzzle."""

    name = "cube"
    family = "Solids"
    size: Size = 4
    lines: Literal["belts", "layers"] = "belts"

    def cell_count(self) -> int:
        return 6 * self.size**2

    def build(self) -> Board:
        return Box(self.size, self.size, self.size, self.lines).build()


class _Deltahedron(Builder, frozen=True):
    corners: ClassVar[Sequence[tuple[float, float, float]]]
    view: ClassVar[tuple[float, float, float]] = Faceted.home_direction
    size: Size = 3

    def cell_count(self) -> int:
        return (2 * len(self.corners) - 4) * self.size**2

    def build(self) -> Board:
        vertices = np.array(self.corners, dtype=float)
        distances = np.linalg.norm(vertices[:, None] - vertices, axis=-1)
        edge = distances[0, 1:].min()
        faces = [
            face
            for face in itertools.combinations(range(len(vertices)), 3)
            if distances[np.ix_(face, face)].max() < 1.01 * edge
        ]
        # Stand the solid on a vertex, with a face to the front.
        up = unit(vertices[0])
        right = unit(np.cross(up, vertices[list(faces[0])].sum(axis=0)))
        vertices = vertices @ np.array([right, up, np.cross(right, up)]).T * (self.size / edge)
        cells = split_face(3, self.size)
        loops = [[[vertex_name(face, w) for w in cell] for cell in cells] for face in faces]
        corners = [np.array(cells) @ vertices[list(face)] / self.size for face in faces]
        tiles, surface = fold(unfold(vertices, faces), loops, corners)
        return assemble(
            tiles,
            trace_lines([tile.vertices for tile in tiles], "strip"),
            "The lines are strips of triangles: each runs straight over the edges of the solid "
            "until it closes into a loop.",
            replace(surface, home_direction=self.view),
        )


class Tetrahedron(_Deltahedron, frozen=True):
    """Four faces, each cut into `size`² triangles."""

    name = "tetrahedron"
    family = "Solids"
    view = 0.75, 0.4, 0.6
    corners = (1, 1, 1), (1, -1, -1), (-1, 1, -1), (-1, -1, 1)


class Octahedron(_Deltahedron, frozen=True):
    """Eight faces, each cut into `size`² triangles."""

    name = "octahedron"
    family = "Solids"
    corners = (0, 1, 0), (0, 0, 1), (1, 0, 0), (0, 0, -1), (-1, 0, 0), (0, -1, 0)


class Icosahedron(_Deltahedron, frozen=True):
    """Twenty faces, each cut into `size`² triangles."""

    name = "icosahedron"
    family = "Solids"
    corners = tuple(
        corner
        for a in (1, -1)
        for b in (_GOLDEN, -_GOLDEN)
        for corner in ((0, a, b), (a, b, 0), (b, 0, a))
    )

"""A board from a mesh of polygons, flat or in space."""

from dataclasses import dataclass, replace

import numpy as np

from starbattle3d.board import Board, Faceted, Line, Mesh, Net, Surface, Tile, assemble, trace_lines
from starbattle3d.board.edits.apply import check_line
from starbattle3d.board.nets.polygons import lay_flat
from starbattle3d.builders.mesh_checks import Across, Face, area_vector, check_surface, edges_of
from starbattle3d.support.arrays import Floats, Ints, unit

_TRACED = "A line leaves each cell by the side opposite its entry, or bears left and right in turn."
_GIVEN = "Point at a cell to see the lines through it."


def mesh_board(mesh: Mesh) -> Board:
    """Makes each face a cell, with the same vertices, so the topology depends on no coordinate."""
    across = check_surface(mesh)
    points = np.array(mesh.vertices)
    lengths = np.linalg.norm(np.diff(points[[list(edge) for edge in across]], axis=1), axis=2)
    points = (points - (points.min(axis=0) + points.max(axis=0)) / 2) / np.median(lengths)
    surface: Surface | None = None
    if np.ptp(points[:, 2]) < 1e-9:
        corners = [points[list(face), :2] @ (1, 1j) for face in mesh.faces]
    else:
        outward, two_faced = _orientation(points, mesh.faces, across)
        corners = _unfolded(points, mesh.faces, outward)
    tiles = [Tile(face, own.tolist()) for face, own in zip(mesh.faces, corners, strict=True)]
    board = assemble(tiles, (), _TRACED if mesh.lines is None else _rule_of(mesh.lines))
    if np.ptp(points[:, 2]) >= 1e-9:
        surface = surface_through(
            board.net, points[[v for face in mesh.faces for v in face]], two_faced
        )
    for line in mesh.lines or ():
        check_line(board, line)
    lines = trace_lines(mesh.faces, "line") if mesh.lines is None else mesh.lines
    return replace(board, lines=tuple(lines), surface=surface or board.surface)


def _rule_of(lines: tuple[Line, ...]) -> str:
    kinds = dict.fromkeys(line.kind for line in lines)
    if not kinds or not kinds.keys() <= {"row", "column", "strip", "ribbon"}:
        return _GIVEN
    names = " and ".join(f"the {kind}s" for kind in kinds)
    return f"The lines are {names}. A cell is on every one that runs through it."


def _orientation(points: Floats, faces: tuple[Face, ...], across: Across) -> tuple[list[int], bool]:
    """Returns 1 for each face that is wound outwards, or else -1, and whether both sides show."""
    signs = [0] * len(faces)
    two_faced = any(len(pair) == 1 for pair in across.values())
    for first in range(len(faces)):
        if signs[first]:
            continue
        signs[first], part, volume = 1, [first], 0.0
        for face in part:
            volume += signs[face] * area_vector(points[list(faces[face])]) @ points[faces[face][0]]
            for edge in edges_of(faces[face]):
                for other in across[frozenset(edge)]:
                    sign = signs[face] * (
                        -1 if other != face and edge in edges_of(faces[other]) else 1
                    )
                    if not signs[other]:
                        signs[other] = sign
                        part.append(other)
                    two_faced |= signs[other] != sign
        for face in part if volume < 0 else ():
            signs[face] *= -1
    return signs, two_faced


def surface_through(net: Net, corners: Floats, two_faced: bool) -> Surface:
    """`corners` is where each corner of the net lies in space."""
    starts, sizes = net.starts[:-1], np.diff(net.starts)
    middles = np.add.reduceat(corners, starts) / sizes[:, None]
    flat, solid = net.corners - net.middles[net.side_cell], corners - middles[net.side_cell]
    squares, products = (
        np.add.reduceat(flat[:, :, None] * b[:, None], starts) for b in (flat, solid)
    )
    axes = np.linalg.solve(squares, products)
    faceted = Faceted(middles - (net.middles[:, None] @ axes)[:, 0], axes, see_through=two_faced)
    misses = corners - faceted.lift(net.side_cell, net.corners)
    if abs(misses).max() < 1e-4:
        return faceted
    sides = starts[:, None] + np.arange(sizes.max()) % sizes[:, None]
    pairs = np.stack([sides, net.next_side[sides]], axis=-1)
    return _Warped(faceted, net.middles, np.linalg.pinv(flat[pairs]), misses[pairs], two_faced)


@dataclass(frozen=True, eq=False)
class _Warped(Surface):
    """Faces that are not quite flat: each is bent, sector by sector, out to its true corners."""

    creased = True
    faceted: Faceted
    middles: Floats
    into_sectors: Floats
    """(cells, sectors, 2, 2)"""
    misses: Floats
    """(cells, sectors, 2, 3)"""
    see_through: bool = False

    @property
    def cuts(self) -> int:
        return 4

    def lift(self, cells: Ints, points: Floats) -> Floats:
        weights = (points - self.middles[cells])[..., None, None, :] @ self.into_sectors[cells]
        sector = weights.min(axis=-1, keepdims=True).argmax(axis=-3, keepdims=True)
        bend = np.take_along_axis(weights @ self.misses[cells], sector, axis=-3)[..., 0, 0, :]
        return self.faceted.lift(cells, points) + bend

    def tangents(self, cells: Ints, points: Floats) -> Floats:
        return self.faceted.tangents(cells, points)


def _flattened(corners: Floats, sign: int) -> np.ndarray:
    """Returns a face as complex numbers, seen from outside. A warped one keeps its side lengths."""
    normal, spokes = sign * area_vector(corners), corners[1:] - corners[0]
    crosses = np.cross(spokes[:-1], spokes[1:])
    turns = np.arctan2(np.linalg.norm(crosses, axis=1), (spokes[:-1] * spokes[1:]).sum(axis=1))
    angles = np.cumsum([0, *np.copysign(turns, crosses @ normal)])
    return np.append(0, np.linalg.norm(spokes, axis=1) * np.exp(1j * angles))


def _unfolded(points: Floats, faces: tuple[Face, ...], signs: list[int]) -> list[np.ndarray]:
    """Faces in one plane stay together. Where a face would overlap, another piece begins."""
    shapes = [_flattened(points[list(face)], sign) for face, sign in zip(faces, signs, strict=True)]
    normals = unit(
        np.array([s * area_vector(points[list(f)]) for f, s in zip(faces, signs, strict=True)])
    )
    return lay_flat(faces, shapes, normals)

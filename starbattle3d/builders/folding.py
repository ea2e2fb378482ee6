"""Turns the flat faces of a solid into cells, with the surface that folds them up again."""

from collections.abc import Hashable, Sequence

import numpy as np

from starbattle3d.board import Faceted, Mesh, Tile
from starbattle3d.board.nets.walk import FlatFace
from starbattle3d.builders.subdivision import split_face, vertex_name
from starbattle3d.support.arrays import Floats


def fold(
    flats: Sequence[FlatFace],
    loops: Sequence[Sequence[Sequence[Hashable]]],
    corners: Sequence[Floats],
) -> tuple[list[Tile], Faceted]:
    """For each face, `loops` names its cells' vertices and `corners` (cells, k, 3) places them."""
    tiles: list[Tile] = []
    owners = []
    for flat, face_loops, face_corners in zip(flats, loops, corners, strict=True):
        tiles += map(Tile, face_loops, (flat.flatten(face_corners) @ (1, 1j)).tolist())
        owners += [flat] * len(face_loops)
    origins = np.array([flat.origin for flat in owners])
    return tiles, Faceted(origins, np.array([flat.axes for flat in owners]))


def fold_quadrilaterals(
    mesh: Mesh, flats: Sequence[FlatFace], size: int
) -> tuple[list[Tile], Faceted]:
    """Cuts each face into `size`² cells, which are numbered face by face."""
    cells, points = split_face(4, size), np.array(mesh.vertices)
    loops = [[[vertex_name(face, w) for w in cell] for cell in cells] for face in mesh.faces]
    shares = np.array(cells) / size**2
    return fold(flats, loops, [shares @ points[list(face)] for face in mesh.faces])


def mesh_of(points: Floats, faces: Sequence[Sequence[int]]) -> Mesh:
    return Mesh(tuple((x, y, z) for x, y, z in points.tolist()), tuple(map(tuple, faces)))

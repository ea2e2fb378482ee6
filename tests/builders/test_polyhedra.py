from collections import Counter
from typing import get_args

import numpy as np
import pytest
import shapely

from starbattle3d.board.nets.panels import panels_of
from starbattle3d.builders.families.polyhedra import Polyhedron, Shape
from starbattle3d.drawing.interiors import interiors
from tests.support import board_for

# The number of faces with each number of sides.
FACES = {
    "tetrahedron": {3: 4},
    "cube": {4: 6},
    "octahedron": {3: 8},
    "dodecahedron": {5: 12},
    "icosahedron": {3: 20},
    "cuboctahedron": {3: 8, 4: 6},
    "icosidodecahedron": {3: 20, 5: 12},
    "truncated-tetrahedron": {3: 4, 6: 4},
    "truncated-cube": {3: 8, 8: 6},
    "truncated-octahedron": {4: 6, 6: 8},
    "truncated-dodecahedron": {3: 20, 10: 12},
    "truncated-icosahedron": {5: 12, 6: 20},
    "truncated-cuboctahedron": {4: 12, 6: 8, 8: 6},
    "rhombicuboctahedron": {3: 8, 4: 18},
    "rhombicosidodecahedron": {3: 20, 4: 30, 5: 12},
    "rhombic-dodecahedron": {4: 12},
    "rhombic-triacontahedron": {4: 30},
    "deltoidal-icositetrahedron": {4: 24},
    "deltoidal-hexecontahedron": {4: 60},
    "tetrakis-hexahedron": {3: 24},
    "pentakis-dodecahedron": {3: 60},
}


def corner_count(polygon):
    sides = np.diff(np.array(polygon.exterior.coords) @ (1, 1j))
    sides = sides[abs(sides) > 1e-4]
    return int((abs(np.angle(sides / np.roll(sides, 1))) > 0.01).sum())


@pytest.mark.parametrize("shape", get_args(Shape))
def test_a_solid_has_its_faces_and_a_net_that_closes_up(shape):
    board = board_for(f"polyhedron:shape={shape}")
    polygons = interiors(board).polygons
    faces = [shapely.union_all(polygons[cells], grid_size=1e-7) for cells in panels_of(board).cells]
    assert Counter(map(corner_count, faces)) == FACES[shape]
    net = shapely.union_all(polygons, grid_size=1e-7)
    assert net.area == pytest.approx(shapely.area(polygons).sum(), rel=1e-5)
    points = board.surface.lift(board.net.side_cell, board.net.corners)
    together = np.linalg.norm(points[:, None] - points, axis=-1) < 1e-6
    assert (together == (board.side_vertex[:, None] == board.side_vertex)).all()
    assert {line.course for line in board.lines} == {"closed"}
    assert Polyhedron(shape, 3).cell_count() == 9 * len(board)

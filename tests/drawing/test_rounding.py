import numpy as np
import pytest

from starbattle3d.drawing.camera.sphere import can_round, rounded
from starbattle3d.drawing.mesh.body import Body
from tests.support import board_for


@pytest.mark.parametrize(
    "geometry",
    [
        *("cube-4", "cube-4:removed=5", "prism-3-3-4", "tetrahedron-5", "football"),
        *("cube:size=15", "tetrahedron:size=10", "box:width=3,height=4,depth=8"),
        *("box:width=2,height=2,depth=9", "box:width=1,height=6,depth=6"),
    ],
)
def test_a_convex_solid_becomes_a_whole_sphere_with_even_cells(geometry):
    board = rounded(board_for(geometry))
    body = Body(board)
    distances = np.linalg.norm(body.points, axis=1)
    assert np.ptp(distances) < 1e-9
    a, b, c = body.points[body.triangles].transpose(1, 0, 2)
    outward_areas = (np.cross(b - a, c - a) * a).sum(axis=1) / distances[0] / 2
    assert outward_areas.min() > 0
    assert outward_areas.sum() == pytest.approx(4 * np.pi * distances[0] ** 2, rel=0.02)
    sides = board.edge_sides[board.edge_sides[:, 1] >= 0]
    middles = board.surface.lift(board.net.side_cell[sides], board.net.midpoints[sides])
    assert np.allclose(middles[:, 0], middles[:, 1])
    assert body.radii.min() > 0.5 * body.radii.max()


@pytest.mark.parametrize("geometry", ["corner-2", "frame-2", "cross-2", "torus-10", "square-6"])
def test_other_boards_keep_their_shape(geometry):
    board = board_for(geometry)
    assert not can_round(board)
    assert rounded(board) == board

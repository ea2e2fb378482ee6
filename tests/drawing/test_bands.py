import numpy as np
import pytest
import shapely

from starbattle3d.drawing.layers.bands import crossings, outline_band
from starbattle3d.drawing.mesh.body import Body
from starbattle3d.drawing.mesh.decals import Decals
from tests.support import board_for


@pytest.mark.parametrize("geometry", ["fractal-16", "basket-weave"])
def test_a_line_runs_straight_through_large_cells_in_its_own_lane(geometry):
    board = board_for(geometry)
    for line, name in zip(board.lines, board.line_names, strict=True):
        start, middle, stop = crossings(board, line)
        across = abs(np.array([start, middle, stop])[..., int(line.kind == "row")])
        assert np.ptp(across) == 0
        assert abs(across[0, 0] - (int(name.split()[1]) - 0.5)) <= (board.lines.count(line) - 1) / 2
        assert start[1:] == pytest.approx(stop[:-1])


@pytest.mark.parametrize("geometry", ["square-6", "triangles-4", "penrose-115"])
def test_an_outline_has_no_gap_at_an_inner_corner(geometry):
    board = board_for(geometry)
    middle = int(np.argmax([len(cells) for cells in board.touching]))
    ring = tuple(sorted(board.touching[middle]))
    paths = outline_band(board, ring, (0, 0, 0), 0.1, joined=True).paths
    ends = paths[:, [0, -1]].reshape(-1, 2)
    meeting = np.linalg.norm(ends[:, None] - ends, axis=2) < 1e-6
    assert set(meeting.sum(axis=1)) == {2}


def test_the_outline_of_a_square_has_square_corners():
    board = board_for("square-6")
    (mesh,) = Decals(Body(board))._band(outline_band(board, (0,), (0, 0, 0), 0.2), 0.1)[:1]
    covered = shapely.union_all(shapely.polygons(mesh.points[mesh.triangles][..., :2]))
    assert shapely.Polygon(covered.exterior).area == pytest.approx(covered.envelope.area, rel=1e-4)

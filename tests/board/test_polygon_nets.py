import numpy as np
import pytest
import shapely

from starbattle3d.board import Mesh
from starbattle3d.board.nets.opening import opened
from starbattle3d.builders.meshes import mesh_board

PYRAMID = Mesh(
    ((0, 0, 0), (1, 0, 0), (1, 1, 0.1), (0, 1, 0), (0.5, 0.5, 1)),
    ((3, 2, 1, 0), (0, 1, 4), (1, 2, 4), (2, 3, 4), (3, 0, 4)),
    (),
)


def in_space(board):
    return board.surface.lift(board.net.side_cell, board.net.corners)


def test_a_mesh_has_a_net_with_no_overlap_that_folds_back():
    board = mesh_board(PYRAMID)
    cells = [shapely.Polygon(c) for c in np.split(board.net.corners, board.net.starts[1:-1])]
    whole = shapely.union_all(cells, grid_size=1e-8)
    assert whole.area == pytest.approx(shapely.area(cells).sum())
    assert whole.buffer(1e-6).geom_type == "Polygon"
    assert np.allclose(in_space(opened(board, 1e-9)), in_space(board), atol=0.1)

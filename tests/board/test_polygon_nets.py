import numpy as np
import pytest
import shapely

from starbattle3d.board import Mesh
from starbattle3d.board.nets.opening import opened
from starbattle3d.board.nets.polygons import unfolded_round
from starbattle3d.builders.families.solids import Box
from starbattle3d.builders.meshes import mesh_board

PYRAMID = Mesh(
    ((0, 0, 0), (1, 0, 0), (1, 1, 0.1), (0, 1, 0), (0.5, 0.5, 1)),
    ((3, 2, 1, 0), (0, 1, 4), (1, 2, 4), (2, 3, 4), (3, 0, 4)),
    (),
)


def in_space(board):
    return board.surface.lift(board.net.side_cell, board.net.corners)


@pytest.mark.parametrize("build", [lambda: Box().build(), lambda: mesh_board(PYRAMID)])
def test_a_new_net_has_no_overlap_and_folds_back(build):
    board = build()
    for cell in 0, len(board) // 2, len(board) - 1:
        new = unfolded_round(board, cell)
        cells = [shapely.Polygon(c) for c in np.split(new.net.corners, new.net.starts[1:-1])]
        assert shapely.union_all(cells, grid_size=1e-8).area == pytest.approx(
            shapely.area(cells).sum()
        )
        assert all(
            cells[cell].distance(cells[o]) < 1e-6
            for pair in board.edge_cells
            if cell in pair
            for o in pair
        )
        assert new.fingerprint == board.fingerprint
        assert np.allclose(in_space(new), in_space(board))
        assert np.allclose(in_space(opened(new, 1e-9)), in_space(board), atol=0.1)

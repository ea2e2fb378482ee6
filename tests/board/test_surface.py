import numpy as np
import pytest

from starbattle3d.board.surface import Surface
from tests.support import board_for


@pytest.mark.parametrize("geometry", ["square-6", "torus-10", "torus:width=30,height=5"])
def test_normals_by_formula_are_those_measured_on_the_surface(geometry):
    board = board_for(geometry)
    places = board.net.side_cell, board.net.midpoints
    assert np.allclose(board.surface.normals(*places), Surface.normals(board.surface, *places))

import numpy as np
import pytest

from starbattle3d.board.nets.opening import opened
from starbattle3d.board.nets.panels import panels_of, side_ends
from starbattle3d.builders import presets
from tests.support import board_for

SOLIDS = [name for name in presets() if not board_for(name).surface.flat] + ["cube-4:removed=5"]


def corners(board):
    return board.surface.lift(board.net.side_cell, board.net.corners)


@pytest.mark.parametrize("geometry", SOLIDS)
def test_a_solid_opens_smoothly_into_its_net_and_never_tears(geometry):
    board = board_for(geometry)
    flat = corners(opened(board, 1))
    assert corners(opened(board, 1e-5)) == pytest.approx(corners(board), abs=0.01)
    assert corners(opened(board, 1 - 1e-5)) == pytest.approx(
        flat - (flat.min(0) + flat.max(0)) / 2, abs=0.01
    )
    halfway = corners(opened(board, 0.5))
    ends = halfway[side_ends(board, board.edge_sides[panels_of(board).joined])]
    assert ends[:, 0] == pytest.approx(ends[:, 1], abs=1e-6)
    if board.surface.creased:
        lengths = [
            np.linalg.norm(points - points[board.net.next_side], axis=1)
            for points in (flat, halfway)
        ]
        assert lengths[0] == pytest.approx(lengths[1])

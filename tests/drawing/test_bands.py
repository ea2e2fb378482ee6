import numpy as np
import pytest

from starbattle3d.drawing.layers.bands import crossings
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

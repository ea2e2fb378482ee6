import contextlib
import random

import numpy as np
import pytest

from starbattle3d.builders import recipe_for
from starbattle3d.builders.cubes import cube_name, outer_squares
from starbattle3d.builders.families.polycubes import Polycube
from starbattle3d.errors import InputError
from tests.support import board_for


def test_the_order_of_the_cubes_does_not_matter():
    one, other = (board_for(f"polycube:cubes={c}") for c in ("0.0.0+-1.0.0", "-1.0.0 + 0.0.0"))
    assert one.fingerprint == other.fingerprint


def test_cells_lie_side_by_side_in_a_net_only_if_they_are_neighbours():
    choose, cubes = (
        random.Random(1),
        Polycube(dict(recipe_for("frame-2").parameters)["cubes"]).places,
    )
    for _ in range(12):
        with contextlib.suppress(InputError):
            grown = cubes | {choose.choice(outer_squares(cubes)).beyond}
            board, cubes = Polycube("+".join(map(cube_name, grown)), 1).build(), grown
        gaps = np.linalg.norm(board.net.middles[:, None] - board.net.middles, axis=-1)
        for a, b in np.argwhere(np.triu(gaps < 1.01, 1)):
            assert gaps[a, b] == pytest.approx(1)
            assert b in board.neighbours[a]
    assert len(board) > 50

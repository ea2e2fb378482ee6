import contextlib
import random

import numpy as np
import pytest

from starbattle3d.builders import build
from starbattle3d.builders.families.polycubes import cubes_at, with_cube_added, with_cube_removed
from starbattle3d.errors import InputError
from tests.support import board_for


def test_the_order_of_the_cubes_does_not_matter():
    one, other = (board_for(f"polycube:cubes={c}") for c in ("0.0.0+-1.0.0", "-1.0.0 + 0.0.0"))
    assert one.fingerprint == other.fingerprint


def test_a_cell_lies_between_its_cube_and_the_place_beyond():
    board = board_for("cross-2:removed=0+1+2+3+4")
    for cell in range(len(board)):
        cube, beyond = map(np.array, cubes_at(board, cell))
        where = np.array(cell), board.net.middles[cell]
        place, normal = board.surface.lift(*where) / 2 + 1.5, board.surface.normals(*where)
        assert list(np.floor(place - normal / 2)) == list(cube)
        assert list(np.floor(place + normal / 2)) == list(beyond)


def test_a_cube_that_is_added_can_be_taken_away():
    board = board_for("corner-2")
    place, grown = cubes_at(board, 0)[1], build(with_cube_added(board, 0))
    cell = next(cell for cell in range(len(grown)) if cubes_at(grown, cell)[0] == place)
    assert build(with_cube_removed(grown, cell)) == board


@pytest.mark.parametrize(
    ("geometry", "fault"),
    [
        ("polycube:cubes=0.0.0", "at least one cube"),
        ("corner-2", "only along an edge"),
        ("cube-4", "not made of cubes"),
    ],
)
def test_a_change_that_leaves_no_board_is_refused(geometry, fault):
    with pytest.raises(InputError, match=fault):
        with_cube_removed(board_for(geometry), 0)


def test_cells_lie_side_by_side_in_a_net_only_if_they_are_neighbours():
    choose, board = random.Random(1), board_for("frame-2:size=1")
    for _ in range(12):
        with contextlib.suppress(InputError):
            board = build(with_cube_added(board, choose.randrange(len(board))))
        gaps = np.linalg.norm(board.net.middles[:, None] - board.net.middles, axis=-1)
        for a, b in np.argwhere(np.triu(gaps < 1.01, 1)):
            assert gaps[a, b] == pytest.approx(1)
            assert b in board.neighbours[a]
    assert len(board) > 50

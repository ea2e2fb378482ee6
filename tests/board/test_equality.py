import pickle

import pytest

from starbattle3d.board.nets.opening import opened
from starbattle3d.board.nets.panels import panels_of
from starbattle3d.builders import build
from tests.support import board_for

SOLIDS = "cube-4", "torus-10", "cube-4:removed=3", "mobius-18"


def test_a_solid_and_its_net_have_their_own_panels():
    cube = board_for("cube-4")
    assert len(panels_of(cube).cells) == 6
    assert len(panels_of(opened(cube, 1.0)).cells) == 1


@pytest.mark.parametrize("geometry", SOLIDS[:3])
def test_each_stage_of_opening_is_another_board(geometry):
    board = board_for(geometry)
    assert len({board, *(opened(board, share) for share in (0.3, 0.6, 1.0))}) == 4
    assert opened(board, 0.3) == opened(board, 0.3)


@pytest.mark.parametrize("geometry", SOLIDS)
def test_a_board_equals_itself_built_again_or_sent_to_a_worker(geometry):
    board = board_for(geometry)
    build.cache_clear()
    again = board_for(geometry)
    assert again is not board
    assert again == board == pickle.loads(pickle.dumps(board))

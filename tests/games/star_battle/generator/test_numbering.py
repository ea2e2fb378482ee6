import pytest

import starbattle3d
from starbattle3d.formats import read_text, to_native
from tests.support import brute_force_stars


@pytest.mark.parametrize("more", [{}, {"shapeless": True}, {"symmetry": "half-turn"}])
def test_a_board_that_no_one_number_fits_has_a_numbered_puzzle(more):
    board = starbattle3d.make_board("square:width=7,height=4")
    puzzle = starbattle3d.generate("star-battle", board, seed=1, numbered_lines=True, **more)
    assert len(brute_force_stars(puzzle)) == 1
    assert puzzle.numbered_lines
    assert puzzle.board.line_rule == board.line_rule
    assert next(read_text(to_native(puzzle))) == puzzle


def test_a_board_with_room_for_one_star_is_refused():
    board = starbattle3d.make_board("square:size=2")
    with pytest.raises(starbattle3d.PuzzleError, match="too few stars fit"):
        starbattle3d.generate("star-battle", board, seed=1, numbered_lines=True)

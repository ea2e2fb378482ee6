from itertools import permutations

from starbattle3d.games.answers import answer_key
from starbattle3d.games.moonlight import Moonlight
from starbattle3d.support.bits import mask_of
from tests.support import SMALL_TEXT, board_for, read_one


def test_rooks_on_a_square_fall_into_the_known_number_of_classes():
    # There are 23 ways to set five rooks in peace, up to turns and mirrors (OEIS A000903).
    puzzle = read_one(SMALL_TEXT)
    rooks = (mask_of(5 * row + c for row, c in enumerate(p)) for p in permutations(range(5)))
    assert len({answer_key(puzzle, placed) for placed in rooks}) == 23


def test_kinds_of_piece_are_kept_apart():
    puzzle = Moonlight(board=board_for("square:size=5"), moons=())

    def key(star, cloud):
        return answer_key(puzzle, 1 << star | 1 << 25 + cloud)

    assert key(0, 1) == key(24, 19)
    assert key(0, 1) != key(1, 0)


def test_blocked_cells_turn_with_the_answer():
    one, other = (Moonlight(board=board_for(f"square-6:blocked={c}"), moons=()) for c in (1, 34))
    assert answer_key(one, 1 << 4) == answer_key(other, 1 << 31)

"""What depends only on the board is recorded once."""

from dataclasses import replace

from starbattle3d.exporting.html.boards import board_key, board_record
from tests.support import board_for


def test_blocked_cells_and_numbered_lines_make_no_new_board():
    plain = board_for("square:size=6")
    numbered = replace(plain, lines=tuple(replace(line, stars=2) for line in plain.lines))
    for board in numbered, board_for("square:size=6,blocked=3+7"):
        assert board != plain
        assert board_key(board) == board_key(plain)
        assert board_record(board) is board_record(plain)


def test_other_shapes_and_lines_make_a_new_board():
    plain = board_for("square:size=6")
    others = map(board_for, ("square:size=7", "square:size=6,removed=0", "cube-4", "torus-10"))
    boards = [plain, replace(plain, lines=plain.lines[:6]), *others]
    assert len(set(map(board_key, boards))) == len(boards)

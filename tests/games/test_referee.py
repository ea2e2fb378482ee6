import pytest

from starbattle3d.formats.library import library
from starbattle3d.games.akari import Akari
from starbattle3d.solving import Position
from starbattle3d.support.bits import mask_of
from tests.games.positions import PUZZLES, random_positions
from tests.support import SMALL_TEXT, answer, board_for, read_one

FINE = "No rule is broken."


@pytest.mark.parametrize("name", PUZZLES)
def test_an_unsolved_position_always_says_why_and_a_right_one_is_never_blamed(name):
    puzzle = PUZZLES[name]()
    solution, kinds = mask_of(answer(puzzle)), set()
    for position in random_positions(puzzle, 300):
        errors, solved = puzzle.errors(position), position.placed == solution
        assert puzzle.is_solved(position) == solved == (errors.text == FINE)
        assert solved or any(character.isdigit() for character in errors.text)
        if not solved and not position.placed & ~solution and not position.crossed & solution:
            assert errors.text.startswith("Unfinished: ")
            assert not errors.broken
        kinds.add("solved" if solved else FINE in errors.text)
    assert kinds == {"solved", True, False}


@pytest.mark.parametrize(
    ("puzzle", "text"),
    [
        (read_one(SMALL_TEXT), "1 line that can no longer get enough stars."),
        (library()["moonlight-001"].load(), "1 line that can no longer get a star or a cloud."),
    ],
)
def test_a_row_that_is_crossed_out_is_a_fault(puzzle, text):
    row = mask_of(puzzle.board.lines[2].cells) & puzzle.playable
    errors = puzzle.errors(Position(0, row))
    assert errors.text.endswith(text)
    assert mask_of(errors.broken) == row


def test_akari_names_unmet_numbers_and_cells_that_cannot_be_lit():
    puzzle = Akari(board=board_for("square:size=3"), walls=(4,), numbers=((4, 1),))
    fully_lit = puzzle.errors(Position(mask_of([0, 8])))
    assert (fully_lit.text, fully_lit.broken) == (
        "1 number that can no longer get enough bulbs.",
        (4,),
    )
    crossed = puzzle.errors(Position(0, mask_of([0, 1, 2])))
    assert (crossed.text, crossed.broken) == ("1 cell that can no longer be lit.", (1,))
    empty = puzzle.errors(Position())
    assert empty.text == f"Unfinished: 8 cells still dark and 1 number short of bulbs. {FINE}"

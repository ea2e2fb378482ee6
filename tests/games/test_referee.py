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
        review, solved = puzzle.review(position), position.placed == solution
        assert puzzle.is_solved(position) == solved == (review.text == FINE)
        assert solved or any(character.isdigit() for character in review.text)
        if not solved and not position.placed & ~solution and not position.crossed & solution:
            assert review.text.startswith("Unfinished: ")
            assert not review.broken
        kinds.add("solved" if solved else FINE in review.text)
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
    review = puzzle.review(Position(0, row))
    assert review.text.endswith(text)
    assert mask_of(review.broken) == row


def test_akari_names_unmet_numbers_and_cells_that_cannot_be_lit():
    puzzle = Akari(board=board_for("square:size=3"), walls=(4,), numbers=((4, 1),))
    fully_lit = puzzle.review(Position(mask_of([0, 8])))
    assert (fully_lit.text, fully_lit.broken) == (
        "1 number that can no longer get enough bulbs.",
        (4,),
    )
    crossed = puzzle.review(Position(0, mask_of([0, 1, 2])))
    assert (crossed.text, crossed.broken) == ("1 cell that can no longer be lit.", (1,))
    empty = puzzle.review(Position())
    assert empty.text == f"Unfinished: 8 cells still dark and 1 number short of bulbs. {FINE}"

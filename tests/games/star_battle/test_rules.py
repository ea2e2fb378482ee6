from starbattle3d.formats import library
from starbattle3d.solving import Position
from starbattle3d.support.bits import mask_of, members
from tests.support import SMALL_STARS, SMALL_TEXT, read_one

PUZZLE = read_one(SMALL_TEXT)


def test_only_the_solution_counts_as_solved():
    assert PUZZLE.is_solved(Position(mask_of(SMALL_STARS)))
    assert not PUZZLE.is_solved(Position(mask_of(SMALL_STARS[1:])))
    # One in every line and region, but 0 and 6 touch.
    assert not PUZZLE.is_solved(Position(mask_of([0, 6, 13, 17, 24])))


def test_review_finds_each_kind_of_fault():
    review = PUZZLE.review(Position(mask_of([2, 4, 8])))
    assert [tally.count for tally in review.regions] == [0, 3, 0, 0, 0]
    assert [(line.cells, tally.count) for line, tally in review.overfull_lines] == [
        ((0, 1, 2, 3, 4), 2)
    ]
    assert review.clashes == ((2, 8), (4, 8))
    assert "2 pairs of touching stars" in review.text


def test_automatic_marks_cover_touching_cells_and_full_units():
    marks = PUZZLE.automatic_marks(Position(1 << 0))
    assert members(marks) == [1, 2, 3, 4, 5, 6, 10, 15, 20]


def test_the_goal_names_every_number():
    goal = library()["mobius-18-001"].load().goal
    assert goal == "6 stars in each row; 1 star in each column and region"

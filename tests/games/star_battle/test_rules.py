from functools import cached_property

from starbattle3d.board.board import Touching, invert
from starbattle3d.drawing import Showing, draw, palette
from starbattle3d.formats import library
from starbattle3d.games.star_battle.puzzle import StarBattle
from starbattle3d.solving import Position, Verdict, decide, grade
from starbattle3d.support.bits import mask_of, members
from starbattle3d.support.budget import Budget
from tests.support import SMALL_STARS, SMALL_TEXT, board_for, brute_force_stars, read_one

PUZZLE = read_one(SMALL_TEXT)


def test_only_the_solution_counts_as_solved():
    assert PUZZLE.is_solved(Position(mask_of(SMALL_STARS)))
    assert not PUZZLE.is_solved(Position(mask_of(SMALL_STARS[1:])))
    # One in every line and region, but 0 and 6 touch.
    assert not PUZZLE.is_solved(Position(mask_of([0, 6, 13, 17, 24])))


def test_review_finds_each_kind_of_fault():
    errors = PUZZLE.errors(Position(mask_of([2, 4, 8])))
    assert [tally.count for tally in errors.regions] == [0, 3, 0, 0, 0]
    assert [(line.cells, tally.count) for line, tally in errors.overfull_lines] == [
        ((0, 1, 2, 3, 4), 2)
    ]
    assert errors.clashes == ((2, 8), (4, 8))
    assert "2 pairs of touching stars" in errors.text


def test_automatic_marks_cover_touching_cells_and_full_units():
    marks = PUZZLE.automatic_marks(Position(1 << 0))
    assert members(marks) == [1, 2, 3, 4, 5, 6, 10, 15, 20]


def test_the_goal_names_every_number():
    goal = library()["mobius-18-001"].load().goal
    assert goal == "6 stars in each row; 1 star in each column and region"


# The blocked cells leave only one of the 14 ways to put a star in each row and column.
SHAPELESS = StarBattle(
    board=board_for("square:size=5,blocked=0+1+3+4+5+11+24"),
    regions=(),
    line_stars=1,
    region_stars=1,
)


def test_a_puzzle_without_regions_is_solved_graded_and_checked():
    (answer,) = brute_force_stars(SHAPELESS)
    assert decide(SHAPELESS.model(), Budget()) == Verdict("unique", (answer,))
    graded = grade(SHAPELESS.ladder(), Budget())
    assert graded.solved
    assert graded.position.placed == answer
    assert SHAPELESS.is_solved(Position(answer))
    unfinished = Position(answer & answer - 1)
    assert SHAPELESS.status(unfinished) == "4 of 5 stars"
    assert (
        SHAPELESS.errors(unfinished).text
        == "Unfinished: 2 lines short of stars. No rule is broken."
    )


def test_a_puzzle_without_regions_is_drawn_and_explained_without_them():
    board, position = SHAPELESS.board, Position(1 << 2)
    focus = SHAPELESS.focus(12, position)
    assert focus.region is None
    assert draw(
        SHAPELESS, Showing(position, errors=SHAPELESS.errors(position), cursor=12, focus=focus)
    ).bands
    picture = draw(SHAPELESS)
    assert picture.borders.sum() == 20
    assert {c for c in range(25) if tuple(picture.fills[c]) != palette.WHITE} == board.blocked
    assert SHAPELESS.goal == "1 star in each row and column"
    for text in SHAPELESS.rules, next(SHAPELESS.tutorial()).text:
        assert "region" not in text
        assert "blocked" in text
        assert "borders" not in text


class CornersMayTouch(StarBattle):
    """A variant in which only cells that share a side count as touching."""

    @cached_property
    def touching(self):
        sides = [[cell for cell in pair if cell >= 0] for pair in self.board.edge_cells.tolist()]
        return Touching(invert(sides, len(self.board)))


def test_one_override_changes_what_touches_for_the_solver_the_referee_and_the_techniques():
    # Only the diagonal is free, so the one solution has stars that meet at their corners.
    diagonal = [0, 4, 8]
    clues = {"regions": ((0, 4, 8),), "line_stars": 1, "region_stars": 3}
    board, answer = board_for("square:size=3,blocked=1+2+3+5+6+7"), mask_of(diagonal)
    usual, variant = StarBattle(board=board, **clues), CornersMayTouch(board=board, **clues)
    for puzzle, allowed in (usual, False), (variant, True):
        model = puzzle.model()
        model.shortcuts(model)
        assert decide(model, Budget()).solutions == (answer,) * allowed
        assert puzzle.is_solved(Position(answer)) == allowed
        assert (grade(puzzle.ladder(), Budget()).position.placed == answer) == allowed
        assert puzzle.automatic_marks(Position(1)) == (0 if allowed else 1 << 4)
    assert variant.focus(4, Position()).near == (1, 3, 5, 7)

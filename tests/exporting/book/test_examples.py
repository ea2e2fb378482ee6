import pytest

from starbattle3d import board_from_polygons, generate, solve
from starbattle3d.exporting.paper.book.examples import example_for, examples
from starbattle3d.formats import library
from starbattle3d.support.bits import mask_of


def test_each_example_is_unique_and_its_first_step_is_true():
    taken = {entry.identity for entry in library().values()}
    for example in examples():
        puzzle = example.puzzle()
        found = solve(puzzle)
        assert found.status == "unique"
        assert found.pieces == puzzle.cells_by_piece(mask_of(example.solution))
        assert set(example.placed) <= set(example.solution)
        assert not set(example.crossed) & set(example.solution)
        assert example.shaded
        assert "shaded" in example.first_step
        assert ("crossed" in example.first_step) == bool(example.crossed)
        assert puzzle.identity not in taken


def test_each_shelf_of_the_library_has_an_example_with_its_rules():
    for entry in {entry.shelf: entry for entry in library().values() if entry.shelved}.values():
        puzzle = entry.load()
        shown = example_for(puzzle, ()).puzzle()
        assert (shown.rules, shown.board.line_rule) == (puzzle.rules, puzzle.board.line_rule), (
            "run scripts/make_examples.py"
        )


def test_an_example_is_never_one_of_the_books_puzzles():
    puzzle = examples()[0].puzzle()
    assert example_for(puzzle, ()).puzzle() == puzzle
    assert example_for(puzzle, {puzzle.identity}).puzzle() != puzzle


@pytest.mark.parametrize("game", ["star-battle", "akari"])
def test_a_board_of_ones_own_gets_the_plain_grid(game):
    corners = (0, 0), (1, 0), (1, 1), (0, 1)
    squares = [[(x + a, y + b) for a, b in corners] for x in range(5) for y in range(5)]
    lines = [range(5 * n, 5 * n + 5) for n in range(5)] + [range(n, 25, 5) for n in range(5)]
    puzzle = generate(game, board_from_polygons(squares, lines), seed=1)
    assert example_for(puzzle, ()).puzzle().board.recipe.builder == "square"

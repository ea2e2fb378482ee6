from starbattle3d.drawing import Showing, draw
from starbattle3d.session.edit.editing import blank

BOARD = "hyperbolic:p=3,q=7,layers=3,exact_from="


def test_at_most_lines_are_marked_at_their_ends_even_on_paper():
    puzzle = blank(None, f"{BOARD}4")
    (marks,) = draw(puzzle, Showing(still=True)).bands
    ends = {line.cells[end] for line in puzzle.board.lines if line.at_most for end in (0, -1)}
    assert set(marks.cells.tolist()) == ends


def test_exact_lines_and_lines_of_light_have_no_marks():
    for puzzle in blank(None, f"{BOARD}1"), blank("akari", f"{BOARD}7"):
        assert not draw(puzzle, Showing(still=True)).bands

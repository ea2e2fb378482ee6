from dataclasses import replace

from starbattle3d.games.star_battle.puzzle import StarBattle
from starbattle3d.games.star_battle.techniques.basics import full_unit
from starbattle3d.games.star_battle.techniques.table import Table
from starbattle3d.solving import Position
from tests.support import board_for

SQUARE = board_for("square:size=5")
NUMBERS = (2, 0, 1, 0, 1, 1, 0, 2, 0, 1)
LINES = tuple(replace(line, stars=n) for line, n in zip(SQUARE.lines, NUMBERS, strict=True))
PUZZLE = StarBattle(board=replace(SQUARE, lines=LINES), regions=(), line_stars=1, region_stars=1)
TABLE = Table(PUZZLE.board, PUZZLE.touching, PUZZLE.line_units, ())


def test_the_goal_rules_and_tutorial_explain_the_numbers():
    assert PUZZLE.goal == "as many stars in each row and column as its number says"
    assert "A ringed number counts the stars" in PUZZLE.rules
    assert sum("A ringed number" in page.text for page in PUZZLE.tutorial()) == 1


def test_a_hint_quotes_the_number():
    empty, begun = (TABLE.need_page(TABLE.state(Position(s)).units[0]).text for s in (0, 1))
    assert empty == "Row 1 is marked 2, so it needs 2 stars."
    assert begun == "Row 1 is marked 2 and has 1, so it needs 1 more star."


def test_a_line_numbered_0_is_not_said_to_have_its_stars():
    step = next(full_unit(TABLE, Position()))
    assert step.explain().pages[0].text == "Row 2 is marked 0, and takes no star."

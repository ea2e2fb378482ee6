"""Which clues a puzzle accepts, and what it then says of its rules."""

from dataclasses import replace

import pytest

from starbattle3d.errors import InputError
from starbattle3d.games.akari import Akari
from starbattle3d.games.moonlight import Moonlight
from starbattle3d.games.star_battle.puzzle import StarBattle
from starbattle3d.solving import decide
from starbattle3d.support.budget import Budget
from tests.games.positions import tiny_moonlight
from tests.soundness import all_solutions
from tests.support import board_for, brute_force_stars

BOARD = board_for("square:size=4")


def shapeless(exact_lines):
    """The other lines hold at most one star."""
    lines = (replace(line, at_most=i not in exact_lines) for i, line in enumerate(BOARD.lines))
    board = replace(BOARD, lines=tuple(lines))
    return StarBattle(board=board, regions=(), line_stars=1, region_stars=1)


@pytest.mark.parametrize(
    ("make", "lowest", "highest"),
    [
        (lambda number: Akari(board=BOARD, walls=(5,), numbers=((5, number),)), 0, 99),
        (lambda sides: Moonlight(board=BOARD, moons=((5, sides),)), 0, 15),
    ],
)
def test_a_clue_is_refused_just_outside_its_range(make, lowest, highest):
    assert make(lowest) != make(highest)
    for value in lowest - 1, highest + 1:
        with pytest.raises(InputError, match="cell 5"):
            make(value)


def test_a_faulty_region_is_named_by_its_place_in_the_file():
    with pytest.raises(InputError, match="region 2 has cell 1,"):
        StarBattle(board=BOARD, regions=((0, 1), (1, 2)), line_stars=1, region_stars=1)


def test_a_solution_with_one_more_star_is_another_solution():
    puzzle = shapeless(exact_lines={0})
    assert sorted(all_solutions(puzzle)) == sorted(brute_force_stars(puzzle))
    assert decide(puzzle.model(), Budget()).status == "multiple"


def test_the_lines_that_need_a_star_are_drawn_only_if_they_are_the_fewer():
    few, half = shapeless({0, 1, 2}), shapeless({0, 1, 2, 3})
    assert (few.scenery.drawn_lines, half.scenery.drawn_lines) == ((0, 1, 2), ())
    assert few.goal == "1 star in each drawn row, and at most 1 in any other row and column"
    assert half.goal == "1 star in each row; at most 1 star in each column"
    assert not few.numbered_lines


def test_the_details_give_each_line_its_bounds():
    row = {"cells": (0, 1, 2, 3), "closed": False}
    assert Akari(board=BOARD, walls=()).details()["lines"][0] == row | {"min": 0, "max": 4}
    details = tiny_moonlight().details()
    assert details["lines"][0] == row | {"min": 1, "max": 1}
    assert details["given"] == {"stars": [], "clouds": [15]}
    assert Akari(board=board_for("torus:size=4"), walls=()).details()["lines"][0]["closed"]

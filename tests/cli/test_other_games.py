"""The commands on Akari and Moonlight."""

import pytest

from starbattle3d.formats import load_file
from tests.formats.text.test_other_games import AKARI, MOON_SOLUTION, MOON_WITH_GIVENS


def generate(run, folder, arguments):
    (record,) = run("generate", *arguments.split(), "--seed", 1, "-o", folder, "--json").records
    assert run("solve", record["file"]).status == 0
    return next(load_file(folder / record["file"])).puzzle()


def test_generate_akari_to_order(run, tmp_path):
    options = "--rows 6 --columns 10 --wall-share 30% --numbered-share 1 --symmetry mirror"
    puzzle = generate(run, tmp_path, f"akari {options} --difficulty easy")
    assert dict(puzzle.board.recipe.parameters) == {"width": 10, "height": 6}
    assert len(puzzle.walls) == len(puzzle.numbers) == 18
    assert {wall // 10 * 10 + 9 - wall % 10 for wall in puzzle.walls} == set(puzzle.walls)


def test_generate_moonlight_by_size(run, tmp_path):
    puzzle = generate(run, tmp_path, "moonlight --size 5")
    assert (puzzle.game, len(puzzle.board)) == ("moonlight", 25)


@pytest.mark.parametrize(
    ("arguments", "fault"),
    [
        ("akari", "--geometry, or --size"),
        ("akari --rows 5", "--rows with --columns"),
        ("akari --size 5 --geometry cube-4", "in one way"),
        ("akari --size 5 --wall-share 20", "0.2 or 20%"),
        ("akari --size 5 --numbered-share lots", "0.2 or 20%"),
        ("akari --rows 5 --columns 6 --symmetry quarter-turn", "half-turn"),
        ("moonlight --size 5 --wall-share 0.2", "no wall share"),
        ("moonlight --geometry hexagons-6", "cannot carry Moonlight"),
        ("moonlight --rows 4 --columns 6", "cannot carry Moonlight"),
    ],
)
def test_a_bad_order_says_why(run, tmp_path, arguments, fault):
    outcome = run("generate", *arguments.split(), "-o", tmp_path)
    assert outcome.status == 2
    assert fault in outcome.err


def test_list_one_game(run):
    assert {r["game"] for r in run("list", "--game", "akari", "--json").records} == {"akari"}
    assert run("list", "--game", "chess").status == 2


def test_info_counts_the_clues(run):
    assert "4 walls, 3 numbers" in run("info", AKARI).out
    assert "2 moons, 2 given pieces" in run("info", MOON_WITH_GIVENS).out


def test_given_pieces_are_in_the_solution_but_in_no_step(run):
    (solved,) = run("solve", MOON_WITH_GIVENS, "--json").records
    (graded,) = run("grade", MOON_WITH_GIVENS, "--json").records
    assert solved["solution"] == graded["solution"] == MOON_SOLUTION
    placed = [step["conclusion"]["place"] for step in graded["steps"]]
    assert sorted(cell for step in placed for cell in step["stars"]) == [4, 8]
    assert sorted(cell for step in placed for cell in step["clouds"]) == [3, 7]

import itertools
from collections import Counter
from random import Random
from statistics import median

import numpy as np
import pytest

from starbattle3d.builders import recipe_for
from starbattle3d.errors import ImpossibleBoardError
from starbattle3d.formats import library
from starbattle3d.games import GenerateRequest
from starbattle3d.games.moonlight import GAME, Moonlight
from starbattle3d.solving import LEVELS, Position, decide, grade
from starbattle3d.support.bits import mask_of, members
from starbattle3d.support.budget import Budget
from tests.soundness import all_solutions, techniques_checked
from tests.support import board_for

BOARDS = ["square:size=4", "square:size=5", "cylinder:size=4", "torus:size=4", "cube:size=2"]
TOP, RIGHT, BOTTOM, LEFT = 1, 2, 4, 8


def lit_sides(board, moon, moons, stars, clouds):
    """Walks from cell to cell across opposite sides, knowing nothing of lines or rays."""
    across, sides = board.across.reshape(-1, 4).tolist(), 0
    for side in range(4):
        before, cell = moon, across[moon][side]
        while cell >= 0 and cell not in {*moons, *stars, *clouds}:
            before, cell = cell, across[cell][(across[cell].index(before) + 2) % 4]
        sides |= (cell in stars) << side
    return sides


def one_a_line(board):
    sets = [frozenset()]
    for line in board.lines:
        sets = {s if s & set(line.cells) else s | {cell} for s in sets for cell in line.cells}
        sets = [s for s in sets if all(len(s & set(other.cells)) <= 1 for other in board.lines)]
    return sorted(sets, key=sorted)


def brute_force(puzzle):
    board, moons = puzzle.board, dict(puzzle.moons)
    sets = [cells for cells in one_a_line(board) if cells.isdisjoint(moons)]
    return [
        (mask_of(stars) | mask_of(clouds) << len(board)) ^ puzzle.scenery.given
        for stars, clouds in itertools.product(sets, sets)
        if not stars & clouds
        and stars >= set(puzzle.stars)
        and clouds >= set(puzzle.clouds)
        and all(lit_sides(board, m, moons, stars, clouds) == lit for m, lit in puzzle.moons)
    ]


def random_moonlight(random, boards=BOARDS):
    board = board_for(random.choice(boards))
    sets = one_a_line(board)
    stars = random.choice(sets)
    clouds = random.choice([cells for cells in sets if not cells & stars])
    moons = random.sample(sorted(set(range(len(board))) - stars - clouds), random.randint(1, 5))
    given = {
        name: (min(cells),)
        for name, cells in (("stars", stars), ("clouds", clouds))
        if random.random() < 0.15
    }
    return Moonlight(
        board=board,
        moons=tuple((m, lit_sides(board, m, moons, stars, clouds)) for m in moons),
        **given,
    )


def test_the_solver_and_the_rules_agree_with_brute_force():
    random = Random(1)
    for _ in range(80):
        puzzle = random_moonlight(random)
        expected = brute_force(puzzle)
        assert sorted(all_solutions(puzzle)) == sorted(expected)
        for other in (
            brute_force(Moonlight(board=puzzle.board, moons=()))[:20]
            if len(puzzle.board) < 20
            else expected
        ):
            assert other & ~puzzle.playable or puzzle.is_solved(Position(other)) == (
                other in expected
            )


def test_no_step_removes_a_solution():
    fired, random = set(), Random(2)
    for _ in range(300):
        puzzle = random_moonlight(random)
        fired |= techniques_checked(puzzle, random)
    assert fired == {f"Alg_{n}" for n in range(10)} | {
        "blocked star",
        "star before cloud",
        "whole strip",
        "supposition",
    }


def test_a_cloud_that_blocks_a_star_is_no_hard_step():
    graded = grade(library()["moonlight-426"].load().ladder(), Budget())
    assert "blocked star" in {step.technique for step in graded.steps}
    assert graded.level == "easy"


def spots(stars=(), clouds=()):
    return mask_of(stars) | mask_of(clouds) << 36


@pytest.mark.parametrize(
    ("code", "moons", "position", "place", "cross"),
    [
        ("Alg_0", {2: RIGHT}, Position(), 0, spots([1, 8], [3])),
        ("Alg_1", {}, Position(0, spots(range(5))), spots([5]), spots(range(11, 36, 6), [5])),
        ("Alg_2", {0: RIGHT}, Position(0, spots([1, 2])), 0, spots([], [1, 2, 3])),
        ("Alg_3", {2: RIGHT}, Position(), 0, spots([0, 1])),
        ("Alg_4", {2: 0}, Position(0, spots([0, 1, 5])), 0, spots([], [4, 5])),
        ("Alg_5", {2: 0}, Position(0, spots([0, 1])), 0, spots([], [0, 1])),
        ("Alg_6", {2: RIGHT}, Position(0, spots([], [0, 1])), 0, spots([5])),
        ("Alg_7", {0: 0}, Position(0, spots([], [1, 2])), 0, spots([1, 2, 3])),
        ("Alg_8", {0: 0}, Position(spots([3]), spots([], [1])), spots([], [2]), 0),
        ("Alg_9", {0: 0, 4: LEFT}, Position(spots([3])), 0, spots([], [5])),
    ],
)
def test_each_of_the_ten_deductions_fires(code, moons, position, place, cross):
    """The conclusions in the top row of a 6×6, and for the first two beyond it."""
    ladder = Moonlight(board=board_for("square-6"), moons=tuple(moons.items())).ladder()
    (technique,) = [technique for technique in ladder.techniques if technique.name == code]
    steps = list(technique.find(position))
    where = -1 if code in ("Alg_0", "Alg_1") else spots(range(6), range(6))
    assert mask_of(s for step in steps for s in members(step.place)) & where == place
    assert mask_of(s for step in steps for s in members(step.cross)) & where == cross


def test_some_star_candidates_on_a_dark_ray_are_not_enough():
    ladder = Moonlight(board=board_for("square-6"), moons=((14, 0),)).ladder()
    assert not [
        s for t in ladder.techniques if t.name in ("Alg_4", "Alg_5") for s in t.find(Position())
    ]


def clicked(puzzle, position, cell, click, button=None):
    after = puzzle.change_cell(position, cell, click, button)
    return Position(after.placed, after.crossed & ~puzzle.assists.freed(position, after))


def test_clicks_and_what_follows_on():
    puzzle = Moonlight(board=board_for("square-6"), moons=((35, 0),))
    star = puzzle.follow_on(Position(), clicked(puzzle, Position(), 0, "primary"))
    assert star == Position(spots([0]), spots([*range(1, 6), *range(6, 36, 6)], [0]))
    assert clicked(puzzle, star, 0, "primary") == clicked(puzzle, star, 0, "middle") == Position()
    nearly = Position(0, spots([], range(4)))
    assert puzzle.follow_on(nearly, clicked(puzzle, nearly, 4, "secondary", 1)).placed == spots(
        [], [5]
    )
    assert clicked(puzzle, nearly, 3, "primary", 1).crossed == spots([], range(3))


@pytest.mark.parametrize(
    ("geometry", "level"),
    [
        *(("square-6", level) for level in LEVELS[:3]),
        ("square-7", "expert"),
        ("square:size=4", "easy"),
        ("square:size=12", "medium"),
        ("cube-4", "medium"),
    ],
)
def test_generated_puzzles_are_unique_and_of_their_level(geometry, level):
    puzzle = GAME.generate(GenerateRequest(recipe_for(geometry), 1, difficulty=level), Budget(300))
    verdict = decide(puzzle.model(), Budget())
    assert verdict.status == "unique"
    assert grade(puzzle.ladder(), Budget(100)).level == puzzle.difficulty == level
    pieces = puzzle.cells_by_piece(verdict.solutions[0])
    assert all(
        lit_sides(puzzle.board, m, dict(puzzle.moons), **pieces) == lit for m, lit in puzzle.moons
    )


def test_the_series_of_500():
    entries = [library()[f"moonlight-{number:03}"] for number in range(1, 501)]
    assert Counter(e.geometry for e in entries) == {
        "square-6": 200,
        "square-7": 200,
        "square-8": 100,
    }
    # The ids never change, so a regrade can leave neighbours out of order, but not the hundreds.
    ranks = np.array([(LEVELS.index(entry.difficulty), entry.score) for entry in entries])
    hundreds = ranks.reshape(5, 100, 2).mean(axis=1).tolist()
    assert hundreds == sorted(hundreds)
    assert (entries[0].difficulty, entries[-1].difficulty) == ("easy", "hard")
    shapes, counts = set(), {6: [], 7: [], 8: []}
    for entry in entries:
        side, moons = int(entry.geometry[-1]), dict(entry.load().moons)
        grid = np.isin(np.arange(side * side), list(moons)).reshape(side, side)
        shapes.add(min(np.rot90(g, k).tobytes() for g in (grid, grid.T) for k in range(4)))
        counts[side].append(len(moons))
    assert len(shapes) == 500
    # The medians of published puzzles.
    assert all(median(counts[side]) <= published for side, published in ((6, 5), (7, 7), (8, 8)))


@pytest.mark.parametrize(
    ("geometry", "why"),
    [
        ("hexagons-6", "four sides"),
        ("cube-5-layers", "needs a path"),
        ("mobius-18", "one star"),
        ("cube:size=3", "cannot each hold"),
    ],
)
def test_a_board_that_cannot_carry_it_says_why(geometry, why):
    with pytest.raises(ImpossibleBoardError, match=why):
        GAME.generate(GenerateRequest(recipe_for(geometry), 1), Budget())

import itertools
from collections import Counter
from random import Random

import numpy as np
import pytest

from starbattle3d.builders import recipe_for
from starbattle3d.errors import ImpossibleBoardError, InputError
from starbattle3d.games.akari import GAME, Akari
from starbattle3d.games.akari.settings import AkariRequest
from starbattle3d.solving import LEVELS, Position, decide, grade
from starbattle3d.support.bits import mask_of, members
from starbattle3d.support.budget import Budget
from tests.soundness import all_solutions, techniques_checked
from tests.support import board_for

BOARDS = [
    *("square:size=5", "square:size=6", "torus:size=4", "cube:size=2", "mobius:length=5,width=3"),
    *("polar:rings=3", "triangles:size=2", "hexagons:size=3", "penrose:cells=25"),
]


def seen_from(board, walls, cell):
    """Walks each line outwards, knowing nothing of corridors."""
    seen = set()
    for line in (line for line in board.lines if cell in line.cells):
        for step in 1, -1:
            place = line.cells.index(cell) + step
            while line.course == "closed" or 0 <= place < len(line.cells):
                other = line.cells[place % len(line.cells)]
                if other in walls or other == cell:
                    break
                seen.add(other)
                place += step
    return seen


def obeys(puzzle, sight, bulbs):
    return all(bool(seen & bulbs) != (cell in bulbs) for cell, seen in sight.items()) and all(
        len(bulbs.intersection(puzzle.board.neighbours[wall])) == number
        for wall, number in puzzle.numbers
    )


def sights(puzzle):
    white = set(range(len(puzzle.board))) - set(puzzle.walls)
    return {cell: seen_from(puzzle.board, puzzle.walls, cell) for cell in sorted(white)}


def by_search(puzzle):
    """Every set of bulbs that do not see each other, tested against the rules."""
    sight, sets = sights(puzzle), [set()]
    for cell, seen in sight.items():
        sets += [bulbs | {cell} for bulbs in sets if not bulbs & seen]
    return [mask_of(bulbs) for bulbs in sets if obeys(puzzle, sight, bulbs)]


def random_akari(random):
    board = board_for(random.choice(BOARDS))
    walls = tuple(random.sample(range(len(board)), len(board) // random.choice([3, 4, 6])))
    bulbs = random.choice(all_solutions(Akari(board=board, walls=walls)))
    numbered = [wall for wall in walls if random.random() < 0.7]
    numbers = tuple((w, sum(bulbs >> c & 1 for c in board.neighbours[w])) for w in numbered)
    return Akari(board=board, walls=walls, numbers=numbers)


def test_every_wall_pattern_of_a_3_by_3_agrees_with_every_subset_of_bulbs():
    board, random, statuses = board_for("square:size=3"), Random(1), Counter()
    for walls in map(members, range(512)):
        choices = [()] + [
            tuple((w, random.randint(0, 2)) for w in walls if random.random() < p) for p in (0.3, 1)
        ]
        for numbers in choices:
            puzzle = Akari(board=board, walls=tuple(walls), numbers=numbers)
            sight = sights(puzzle)
            subsets = (
                set(c) for n in range(len(sight) + 1) for c in itertools.combinations(sight, n)
            )
            expected = [mask_of(bulbs) for bulbs in subsets if obeys(puzzle, sight, bulbs)]
            assert sorted(all_solutions(puzzle)) == sorted(expected)
            status = decide(puzzle.model(), Budget()).status
            assert status == ["none", "unique", "multiple"][min(len(expected), 2)]
            statuses[status, bool(numbers)] += 1
    assert len(statuses) == 5


def test_light_follows_bent_and_closed_lines():
    random = Random(2)
    for _ in range(40):
        puzzle = random_akari(random)
        sight, solutions = sights(puzzle), all_solutions(puzzle)
        assert len(puzzle.board) > 26 or sorted(solutions) == sorted(by_search(puzzle))
        for bulbs in {*members(solutions[0])}, set(random.sample(sorted(sight), 3)):
            position = Position(mask_of(bulbs))
            assert puzzle.is_solved(position) == obeys(puzzle, sight, bulbs)
            assert set(np.flatnonzero(puzzle.light(position).lit)) == bulbs.union(
                *map(sight.get, bulbs)
            )


def test_long_corridors():
    puzzle = Akari(board=board_for("square:width=14,height=2"), walls=(3,))
    assert sorted(all_solutions(puzzle)) == sorted(by_search(puzzle))


def test_no_step_removes_a_solution():
    fired, random = set(), Random(3)
    for _ in range(200):
        puzzle = random_akari(random)
        fired |= techniques_checked(puzzle, random)
    assert fired == {technique.name for technique in puzzle.ladder().techniques} | {
        "supposition",
        "exact count",
        "counting with slack",
    }


def test_faults_show_at_once():
    puzzle = Akari(
        board=board_for("square:width=4,height=3"),
        walls=(0, 2, 3, 9),
        numbers=((0, 2), (2, 1), (9, 0)),
    )
    light = puzzle.light(Position(mask_of([1, 4, 6])))
    assert np.flatnonzero(light.wrong).tolist() == [2, 4, 6]
    assert np.flatnonzero(light.met).tolist() == [0, 9]


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("geometry", ["square-10", "cube-4", "mobius-18"])
def test_generated_puzzles_are_unique_and_of_their_level(geometry, level):
    request = AkariRequest(recipe_for(geometry), 1, difficulty=level)
    puzzle = GAME.generate(request, Budget(100))
    assert decide(puzzle.model(), Budget()).status == "unique"
    assert grade(puzzle.ladder(), Budget(100)).level == puzzle.difficulty == level
    assert puzzle == GAME.generate(request, Budget(100))


@pytest.mark.parametrize(
    ("symmetry", "change"),
    [
        ("half-turn", lambda grid: grid[::-1, ::-1]),
        ("quarter-turn", np.rot90),
        ("mirror", np.fliplr),
    ],
)
def test_the_generator_keeps_to_its_settings(symmetry, change):
    request = AkariRequest(
        recipe_for("square-10"), 1, wall_share=0.28, numbered_share=0.75, symmetry=symmetry
    )
    puzzle = GAME.generate(request, Budget(100))
    grid = np.isin(np.arange(100), puzzle.walls).reshape(10, 10)
    assert (len(puzzle.walls), len(puzzle.numbers)) == (28, 21)
    assert np.array_equal(grid, change(grid))


def test_what_cannot_be_done_says_why():
    with pytest.raises(ImpossibleBoardError, match="light needs a path"):
        GAME.generate(AkariRequest(recipe_for("cube-5-layers"), 1), Budget())
    with pytest.raises(InputError, match="choose none, half-turn or mirror"):
        GAME.generate(
            AkariRequest(recipe_for("square:width=7,height=5"), 1, symmetry="quarter-turn"),
            Budget(),
        )
    with pytest.raises(InputError, match="Akari has no stars setting"):
        GAME.request(recipe_for("square-7"), 1, None, stars=2)

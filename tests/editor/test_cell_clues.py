"""The editors of Akari and Moonlight: Finish, the lock, the target and the removal of clues."""

from dataclasses import replace
from random import Random

import pytest

from starbattle3d.editor.aiming import aim_of, finished
from starbattle3d.editor.spec import Design, FaultyDesignError
from starbattle3d.errors import InputError
from starbattle3d.games.akari import GAME
from starbattle3d.solving import LEVELS, Position, decide, grade
from starbattle3d.support.bits import mask_of, members
from starbattle3d.support.budget import Budget
from tests.editor.test_designing import Desk
from tests.support import some_of

TOOL = {"akari": "Walls", "moonlight": "Moons"}


def contents(puzzle):
    scenery = puzzle.scenery
    return dict.fromkeys(scenery.walls, "wall") | dict(scenery.numbers) | dict(scenery.moons)


def finish(desk):
    puzzle = finished(desk.design, aim_of(desk.design, desk.values), desk.random, Budget(200))
    desk.design = replace(desk.design, puzzle=puzzle)
    return puzzle


def solution(puzzle):
    verdict = decide(puzzle.model(), Budget(200))
    assert verdict.status == "unique"
    return verdict.solutions[0]


def is_symmetric(desk):
    images, cells = aim_of(desk.design, desk.values).symmetry.images, contents(desk.puzzle)
    return {images[cell] for cell in cells} == set(cells)


BOARDS = [("akari", board) for board in ("square:size=7", "cube:size=3", "torus:size=6")]
CASES = [(*case, seed) for case in [*BOARDS, ("moonlight", "square:size=6")] for seed in range(3)]
# On this torus the half-turn puts two moons in each line that has one, so medium is slow to find.
CASES += [("moonlight", "torus:size=6", seed) for seed in (0, *some_of([1, 2], 2))]


@pytest.mark.parametrize(("game", "board", "seed"), CASES)
def test_finish_keeps_what_is_locked_and_has_the_level_that_it_claims(game, board, seed):
    desk = Desk(board, game, seed, symmetry="half-turn" if seed == 1 else "none")
    desk.values["level"] = LEVELS[seed]
    source, random = contents(finish(desk)), Random(seed)
    cells = range(len(desk.puzzle.board))
    locked = random.sample(sorted(source), 2) + random.sample(cells, 4)
    desk.use("Lock", *locked)
    desk.do("Clear")
    for cell in random.sample([c for c in cells if not desk.design.locked >> c & 1], 2):
        desk.use(TOOL[game], cell)
    puzzle = finish(desk)
    for cell in members(desk.design.locked):
        assert contents(puzzle).get(cell) == source.get(cell)
    assert solution(puzzle)
    assert grade(puzzle.ladder(), Budget(200)).level == puzzle.difficulty == LEVELS[seed]
    assert seed != 1 or is_symmetric(desk)


@pytest.mark.parametrize("game", TOOL)
def test_finish_keeps_the_target_and_the_same_seed_gives_the_same_puzzle(game):
    desk = Desk("square:size=6", game)
    for cell in 8, 15, 28:
        desk.use(TOOL[game], cell)
    desk.use("Target", 1)
    desk.do("Complete the target", "Fit clues to target")
    design = desk.design
    assert design.target >> 1 & 1
    assert design.puzzle.is_solved(Position(design.target))
    assert "fits the clues" in desk.overlay("Target").text
    one, other = (finished(design, aim_of(design, {}), Random(2), Budget(200)) for _ in range(2))
    assert one == other
    assert solution(one) == design.target
    assert {8, 15, 28} <= contents(one).keys()


@pytest.mark.parametrize("game", TOOL)
def test_spare_clues_go_but_the_level_the_lock_and_the_symmetry_stay(game):
    desk = Desk("square:size=6", game, level="easy", symmetry="half-turn")
    answer = solution(finish(desk))
    desk.design = replace(desk.design, target=answer)
    if game == "moonlight":
        held = mask_of([*contents(desk.puzzle), *(spot % 36 for spot in members(answer))])
        for cell in (c for c in range(18) if not held & mask_of([c, 35 - c])):
            desk.use("Moons", cell)
    desk.do("Fit clues to target")
    before = contents(desk.puzzle)
    desk.use("Lock", kept := min(before))
    assert "can go" in desk.do("Remove spare clues").text
    assert (solution(desk.puzzle), desk.standing().level) == (answer, "easy")
    assert contents(desk.puzzle)[kept] == before[kept]
    assert is_symmetric(desk)
    assert "is needed" in desk.do("Remove spare clues").text


@pytest.mark.parametrize("game", TOOL)
def test_tools_obey_the_lock_through_the_symmetry(game):
    desk = Desk("square:size=5", game)
    desk.use("Lock", 0)
    desk.values["symmetry"] = "half-turn"
    for tool in TOOL[game], "Remove cells":
        for cell in 0, 24:
            with pytest.raises(InputError, match="locked"):
                desk.use(tool, cell)
    desk.use(TOOL[game], 1)
    assert contents(desk.puzzle).keys() == {1, 23}


def at_fault(desk, reason):
    with pytest.raises(FaultyDesignError, match=reason) as caught:
        finish(desk)
    return {cell for area in caught.value.areas for cell in area.cells}


def test_a_theme_that_cannot_work_names_the_clues_at_fault():
    desk = Desk("square:size=5", "akari")
    puzzle = replace(desk.puzzle, walls=(6, 8, 22), numbers=((6, 4), (8, 0), (22, 1)))
    desk.design = Design(puzzle, locked=mask_of(puzzle.walls))
    assert at_fault(desk, "cannot all be satisfied") == {6, 8}
    desk.values["symmetry"] = "half-turn"
    desk.design = Design(puzzle, locked=mask_of([6, 18]))
    assert at_fault(desk, "symmetry") == {6, 18}
    desk = Desk("square:size=5", "moonlight")
    desk.design = Design(replace(desk.puzzle, moons=((12, 15), (0, 0))), locked=mask_of([0, 12]))
    assert at_fault(desk, "cannot be satisfied") == {12}
    desk.design = Design(replace(desk.puzzle, moons=()), locked=mask_of(range(25)))
    assert at_fault(desk, "nothing to change")


def test_a_conflict_that_another_wall_can_mend_is_no_fault():
    desk = Desk("square:size=7", "akari")
    puzzle = replace(desk.puzzle, walls=(8, 12), numbers=((8, 4), (12, 4)))
    desk.design = Design(puzzle, locked=mask_of(puzzle.walls))
    assert 10 in finish(desk).walls


@pytest.mark.parametrize("game", TOOL)
def test_harder_and_easier_move_one_level(game):
    desk = Desk("square:size=6", game, level="easy")
    finish(desk)
    for level in "medium", "easy":
        aim = aim_of(desk.design, {"level": level})._replace(near=True)
        puzzle = finished(desk.design, aim, desk.random, Budget(200))
        assert grade(puzzle.ladder(), Budget(200)).level == level
        assert len(desk.editor_spec.changes(desk.puzzle, puzzle).altered) <= 4
        desk.design = Design(puzzle)


@pytest.fixture
def beyond_human_steps(monkeypatch):
    """An expert Akari, where no chain may be longer than a hard one."""
    desk = Desk("square:size=10", "akari")
    puzzle = GAME.generate(GAME.request(desk.puzzle.board.recipe, 1, "expert"), Budget(200))
    desk.design = Design(replace(puzzle, difficulty=None, score=None))
    monkeypatch.setattr("starbattle3d.solving.last_resorts.HUMAN_LINKS", 2)
    return desk


def test_a_unique_draft_beyond_human_steps_is_neither_thinned_nor_made_harder(beyond_human_steps):
    for action in "Remove spare clues", "Harder":
        with pytest.raises(InputError, match="harder than expert"):
            beyond_human_steps.do(action)


def test_finish_brings_a_unique_draft_within_human_steps(beyond_human_steps):
    assert grade(finish(beyond_human_steps).ladder().human(), Budget(200)).solved


def test_finish_makes_an_expert_akari_round_a_locked_number():
    desk = Desk("square:size=8", "akari", level="expert")
    desk.design = Design(replace(desk.puzzle, walls=(0,), numbers=((0, 0),)), locked=1)
    puzzle = finish(desk)
    steps = grade(puzzle.ladder(), Budget(200)).steps
    assert all(step.is_human for step in steps)
    assert max(step.links for step in steps) in (3, 4)
    assert contents(puzzle)[0] == 0

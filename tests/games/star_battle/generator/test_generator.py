from random import Random

import numpy as np
import pytest

from starbattle3d.board.symmetry import symmetries_named
from starbattle3d.builders import recipe_for
from starbattle3d.errors import ImpossibleBoardError, OutOfTimeError
from starbattle3d.games import LevelMissedError
from starbattle3d.games.generating import advice
from starbattle3d.games.star_battle import GAME, StarBattle
from starbattle3d.games.star_battle.constraints import star_model
from starbattle3d.games.star_battle.generator.regions.layout import RegionLayout
from starbattle3d.games.star_battle.generator.regions.repair import repair
from starbattle3d.games.star_battle.generator.regions.sizes import ANY_SHAPE, shortfall
from starbattle3d.games.star_battle.generator.scoring.fast_deduction import FastDeducer
from starbattle3d.games.star_battle.generator.stars.constellations import random_constellations
from starbattle3d.games.star_battle.settings import StarBattleRequest
from starbattle3d.games.star_battle.units import line_units
from starbattle3d.solving import LEVELS, Position, Search, decide, grade
from starbattle3d.support.bits import mask_of
from starbattle3d.support.budget import Budget
from tests.support import board_for, brute_force_stars


def generate(geometry, seed=1, stars=None, region_stars=None, level=None, **more):
    request = GAME.request(
        recipe_for(geometry), seed, level, stars=stars, region_stars=region_stars, **more
    )
    return GAME.generate(request, Budget(100))


@pytest.mark.parametrize(
    "geometry", ["square:size=6", "square:size=6,blocked=0+14", "polar:rings=4"]
)
@pytest.mark.parametrize("seed", range(3))
def test_brute_force_finds_one_solution(geometry, seed):
    assert len(brute_force_stars(generate(geometry, seed, 1))) == 1


@pytest.mark.parametrize(
    ("geometry", "line_stars", "region_stars", "regions"),
    [
        ("square-10", 2, 2, 10),
        ("cube-4", 2, 1, 12),
        ("icosahedron-2", 2, 1, 8),
        ("mobius-18", 1, 1, 18),
    ],
)
def test_regions_are_connected_and_cover_the_board(geometry, line_stars, region_stars, regions):
    puzzle = generate(geometry, 1, line_stars, region_stars)
    assert decide(puzzle.model(), Budget()).status == "unique"
    assert [len(puzzle.board.pieces(region)) for region in puzzle.regions] == [1] * regions
    assert sum(map(len, puzzle.regions)) == len(puzzle.board)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    ("geometry", "stars"), [("square-10", 2), ("cube-4", 3), ("hyperbolic-4-6", 1)]
)
def test_the_level_is_the_one_asked_and_the_regions_are_balanced(geometry, stars, level):
    puzzle = generate(geometry, 2, stars, stars, level)
    result = grade(puzzle.ladder(), Budget(100))
    assert (result.solved, result.level, puzzle.difficulty) == (True, level, level)
    assert decide(puzzle.model(), Budget()).status == "unique"
    sizes = list(map(len, puzzle.regions))
    mean = len(puzzle.board) / len(sizes)
    assert max(2, mean / 4) <= min(sizes) <= max(sizes) <= 2 * mean
    assert not puzzle.remark
    if level in ("hard", "expert"):
        decided = np.cumsum([0, *((s.place | s.cross).bit_count() for s in result.steps)])
        steps = zip(decided, result.steps, strict=False)
        uses = [cells for cells, step in steps if step.level in LEVELS[2:]]
        assert len(uses) >= 2
        # An expert puzzle's difficulty may all lie in its way in.
        assert level == "expert" or uses[-1] >= len(puzzle.board) / 4


def test_an_easy_puzzle_always_has_a_step_in_a_small_unit():
    puzzle, position = generate("square-10", 3, level="easy"), Position()
    ladder = puzzle.ladder()
    while open_ := ladder.undecided(position):
        steps = (step for technique in ladder.up_to("easy") for step in technique.find(position))

        def cells_to_look_at(step, open_=open_):
            subjects = [area for area in step.explain().areas if area.role == "subject"]
            counted = step.technique not in ("touching", "full unit", "confinement")
            return counted and (mask_of(subjects[0].cells) & open_).bit_count()

        position = next(step for step in steps if cells_to_look_at(step) <= 9).after(position)


def test_a_shape_that_is_out_of_reach_is_loosened_and_the_user_is_told():
    # The blocked cells cut off a corner, which can only be a region of one cell.
    puzzle = generate("square:size=6,blocked=1+6", 1, 1, level="easy")
    assert len(brute_force_stars(puzzle)) == 1
    assert (0,) in puzzle.regions
    assert "loosened: these have 1 to" in puzzle.remark
    assert "1 to 9, with a mean of 4.0" in shortfall([1, 2, 9])
    assert not shortfall([2, 2, 8])


@pytest.mark.parametrize(
    ("geometry", "name"),
    [
        ("square-10", "half-turn"),
        ("square-8", "half-turn"),
        ("cube-4", "third-turn"),
        ("polar-6", "half-turn"),
    ],
)
def test_symmetric_regions_map_onto_each_other(geometry, name):
    puzzle = generate(geometry, symmetry=name)
    regions = set(map(frozenset, puzzle.regions))
    assert any(
        {frozenset(turn.images[cell] for cell in region) for region in regions} == regions
        for turn in symmetries_named(puzzle.board, name)
    )
    assert decide(puzzle.model(), Budget()).status == "unique"


def test_a_symmetry_that_no_puzzle_can_have_gets_a_reason():
    with pytest.raises(ImpossibleBoardError, match=r"symmetric too, but .*works with half-turn"):
        generate("square-10", symmetry="quarter-turn")


def test_a_number_for_the_regions_alone_finds_a_number_for_the_lines_that_suits_it():
    puzzle = generate("cube-4", region_stars=4)
    assert (puzzle.line_stars, len(puzzle.regions)) == (2, 3)


def test_a_level_that_cannot_be_had_offers_the_nearest():
    class FewChecks(Budget):
        """Runs out by count, so that the test does not depend on the computer's speed."""

        left = 3000

        @property
        def spent(self):
            self.left -= 1
            return self.left < 0

    with pytest.raises(LevelMissedError, match=r"no expert puzzle.*nearest is") as missed:
        GAME.generate(
            StarBattleRequest(recipe_for("square:size=4"), 1, "expert", stars=1), FewChecks()
        )
    assert len(brute_force_stars(missed.value.nearest)) == 1
    assert generate("square:size=4").difficulty in ("easy", "medium")


@pytest.mark.parametrize("geometry", ["square:size=6", "polar:rings=4", "hexagons:size=4"])
def test_the_quick_rules_stay_sound_as_they_resume_after_moves(geometry):
    board, random = board_for(geometry), Random(1)
    lines = line_units(board, 1)
    starts = (
        RegionLayout.grow(board, s, 1, random, ANY_SHAPE)
        for s in random_constellations(board, lines, random, Budget())
    )
    layout, deducer = next(filter(None, starts)), FastDeducer(board, lines, 1, medium=True)
    progress, decided = deducer.solve(layout.regions), 0
    for _ in range(200):
        if move := layout.random_move(random, board.free_cells):
            layout.apply(move)
            progress = deducer.after(move, layout.regions, progress)
        puzzle = StarBattle(board=board, regions=layout.cell_lists(), line_stars=1, region_stars=1)
        assert all(stars & ~progress.open == progress.stars for stars in brute_force_stars(puzzle))
        decided += len(board) - progress.open.bit_count()
    assert decided > 500


def test_rival_repair_makes_a_layout_unique():
    board, random = board_for("square:size=6"), Random(1)
    lines = line_units(board, 1)
    starts = (
        RegionLayout.grow(board, s, 1, random, ANY_SHAPE)
        for s in random_constellations(board, lines, random, Budget())
    )
    layout = next(start for start in starts if start and repair(start, lines, random, Budget()))
    puzzle = StarBattle(board=board, regions=layout.cell_lists(), line_stars=1, region_stars=1)
    assert brute_force_stars(puzzle) == [layout.stars]


def test_the_seed_decides_the_puzzle():
    assert generate("square-8", 5) == generate("square-8", 5) != generate("square-8", 6)


@pytest.mark.parametrize(
    ("geometry", "count"), [("square-8", 2), ("cylinder:size=8", 0), ("torus:size=8", 0)]
)
def test_known_numbers_of_two_star_constellations(geometry, count):
    board = board_for(geometry)
    with Search(star_model(board, line_units(board, 2))) as search:
        for _ in range(count):
            search.exclude(search.find(Budget()))
        assert search.find(Budget()) is None


@pytest.mark.parametrize(
    ("geometry", "stars", "message"),
    [
        ("cube:size=3", 1, "2 does not divide 9.*works is cube-4"),
        ("octahedron:size=4", 2, "3 does not divide 32.*octahedron-3"),
        ("torus:size=8", 2, "without two stars touching.*torus:size=9"),
        (
            "square:width=7,height=6",
            1,
            "rows hold 6 stars in all but the columns hold 7.*width=7,height=7",
        ),
        ("polar:rings=6,sectors=10", 1, "rings=5,sectors=10"),
        ("penrose:cells=130", 1, "nearest size that works is penrose:cells=1"),
        ("square:size=4", 3, "a row of 4 cells cannot hold 3 stars"),
    ],
)
def test_a_hopeless_board_gets_a_reason_and_a_size_that_works(
    geometry, stars, message, monkeypatch
):
    # A busy machine must not change the advice.
    monkeypatch.setattr(advice, "_SECONDS_A_TRIAL", 60)
    monkeypatch.setattr(advice, "_SECONDS_IN_ALL", 60)
    with pytest.raises(ImpossibleBoardError, match=message):
        generate(geometry, 1, stars)


def test_generation_stops_with_its_budget():
    with pytest.raises(OutOfTimeError):
        GAME.generate(StarBattleRequest(recipe_for("square:size=60"), 1, stars=8), Budget(0.3))

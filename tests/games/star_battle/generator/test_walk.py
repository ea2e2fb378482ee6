"""The shortcuts by which the walk to a harder level judges a layout."""

from dataclasses import replace
from random import Random

import pytest

from starbattle3d.builders import recipe_for
from starbattle3d.games.star_battle import GAME
from starbattle3d.games.star_battle.generator.regions.layout import RegionLayout
from starbattle3d.games.star_battle.generator.regions.repair import (
    find_other_solutions,
    other_solution_within,
)
from starbattle3d.games.star_battle.generator.regions.sizes import ANY_SHAPE
from starbattle3d.games.star_battle.generator.scoring.fast_deduction import FastDeducer
from starbattle3d.solving import decide, grade
from starbattle3d.support.bits import mask_of
from starbattle3d.support.budget import Budget


def made(geometry, level):
    return GAME.generate(GAME.request(recipe_for(geometry), 1, level), Budget(120))


@pytest.mark.parametrize("geometry", ["square-8", "cube-4", "hexagons-6"])
def test_a_search_of_the_open_cells_agrees_with_one_of_the_whole_board(geometry):
    puzzle, random, budget = made(geometry, "medium"), Random(1), Budget(120)
    (stars,), lines = decide(puzzle.model(), budget).solutions, puzzle.line_units
    layout = RegionLayout(puzzle.board, stars, list(map(mask_of, puzzle.regions)), ANY_SHAPE)
    deducer, seen = FastDeducer.of(puzzle, layout, medium=False), set()
    for _ in range(150):
        if not (move := layout.random_move(random, puzzle.board.free_cells)):
            continue
        layout.apply(move)
        found = other_solution_within(layout, lines, deducer.solve(layout.regions).open, budget)
        assert len(found) == len(find_other_solutions(layout, lines, budget, 1))
        seen.add(bool(found))
        if found:
            assert [(found[0] & r).bit_count() for r in layout.regions] == layout.numbers()
            layout.undo(move)
    assert seen == {False, True}


def test_an_expert_puzzle_needs_a_long_chain_and_only_human_steps():
    puzzle = replace(made("cube-4", "expert"), difficulty=None)
    solve = grade(puzzle.ladder(), Budget(120))
    assert solve.solved
    assert all(step.is_human for step in solve.steps)
    assert max(step.links for step in solve.steps) in (3, 4)

"""Timeouts hold because little work is done between two looks at the budget.

Work is counted in lines of Python, so that the speed of the machine does not matter.
"""

import contextlib
import sys
from random import Random

import pytest

from starbattle3d.errors import OutOfTimeError
from starbattle3d.games import game_named
from starbattle3d.games.akari import Akari
from starbattle3d.games.moonlight import Moonlight
from starbattle3d.games.star_battle import StarBattle
from starbattle3d.solving import Position, grade, next_step
from starbattle3d.support.bits import mask_of, members
from starbattle3d.support.budget import Budget, checkpoint
from tests.support import board_for

SIDE = 48
# Enough for a few passes over the board, but not for one in each line or region.
MOST_LINES_BETWEEN_CHECKS = 120 * SIDE**2


class Counting(Budget):
    """Is spent after so many lines, and fails the test if too many pass without a check."""

    def __init__(self, lines):
        super().__init__()
        self.left, self.unchecked = lines, 0

    @property
    def spent(self):
        self.unchecked = 0
        return self.left <= 0

    def _count(self, frame, *_):
        self.left -= 1
        self.unchecked += 1
        assert self.unchecked < MOST_LINES_BETWEEN_CHECKS, f"no check in {frame.f_code.co_name}"
        return self._count

    def run(self, task):
        before = sys.gettrace()
        sys.settrace(self._count)
        try:
            with contextlib.suppress(OutOfTimeError):
                task(self)
        finally:
            sys.settrace(before)


def large(kind):
    board = board_for(f"square:size={SIDE}")
    cells = Random(1).sample(range(len(board)), len(board) // 5)
    if kind == "akari":
        return Akari(board=board, walls=tuple(cells), numbers=())
    if kind == "moonlight":
        return Moonlight(board=board, moons=tuple((cell, 0) for cell in cells[:100]))
    blocks = [
        [(top + y) * SIDE + left + x for y in range(6) for x in range(8)]
        for top in range(0, SIDE, 6)
        for left in range(0, SIDE, 8)
    ]
    return StarBattle(board=board, regions=blocks, line_stars=kind, region_stars=kind)


@pytest.mark.parametrize("kind", [1, 11, "akari", "moonlight"])
def test_grading_and_hints_keep_looking_at_the_budget(kind):
    ladder = large(kind).ladder()
    Counting(600_000).run(lambda budget: grade(ladder, budget))
    Counting(600_000).run(lambda budget: next_step(ladder, Position(), budget))


@pytest.mark.parametrize("kind", [1, 11, "akari", "moonlight"])
def test_every_technique_keeps_looking_at_the_budget(kind):
    for technique in large(kind).ladder().techniques:

        def find_all(budget, find=technique.find):
            with budget.enforced():
                list(find(Position()))

        Counting(400_000).run(find_all)


@pytest.mark.parametrize("game", ["star-battle", "akari", "moonlight"])
def test_generating_keeps_looking_at_the_budget(game):
    recipe, stars = board_for(f"square:size={SIDE}").recipe, 1 if game == "star-battle" else None
    request = game_named(game).request(recipe, 1, None, stars=stars)
    Counting(2_000_000).run(lambda budget: game_named(game).generate(request, budget))


def test_a_budget_is_in_force_only_inside_its_block():
    with pytest.raises(OutOfTimeError), Budget(0).enforced():
        checkpoint()
    checkpoint()


@pytest.mark.parametrize("size", [100, 2_001, 50_000])
def test_members_of_narrow_and_wide_masks(size):
    for count in 1, 24, 25, size:
        chosen = sorted(Random(count).sample(range(size), count))
        assert members(mask_of(chosen)) == chosen

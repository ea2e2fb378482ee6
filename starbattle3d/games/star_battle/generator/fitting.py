"""Tries Star Battle out on a board made from a mesh, and chooses its numbers of stars."""

from dataclasses import replace

from starbattle3d.builders import build
from starbattle3d.games.generating.fitting import Fit, Fitting, attempt
from starbattle3d.games.star_battle.feasibility import plain_obstacle, star_total
from starbattle3d.games.star_battle.generator.make import make
from starbattle3d.games.star_battle.generator.regions.sizes import shortfall
from starbattle3d.games.star_battle.puzzle import StarBattle
from starbattle3d.games.star_battle.settings import StarBattleRequest
from starbattle3d.support.budget import Budget
from starbattle3d.support.wording import counted

_MOST_CELLS = 1_000
_PATIENT_STEPS, _BRIEF_STEPS, _NUMBERED_STEPS = 40_000, 6_000, 9_000
_MOST_TRIES = 400
_MOST_STARS = 6
_FEWEST_REGIONS = 5
# Denser stars seldom fit, and sparser ones seldom give one solution.
_CELLS_A_STAR = 4.4, 8.5


def _make(request: StarBattleRequest, budget: Budget) -> StarBattle:
    return make(request, budget, _MOST_TRIES)


def _as_given(request: StarBattleRequest, budget: Budget) -> Fit | None:
    # Numbers would fit even lines that nobody could play on, so those must be judged first.
    if request.numbered_lines:
        return None
    sample = attempt(_make, request, _PATIENT_STEPS, budget)
    return Fit(request, sample) if sample else None


def _briefly(request: StarBattleRequest, steps: int, budget: Budget) -> Fit | None:
    sample = attempt(_make, request, steps, budget)
    if sample is None or (sample.regions and shortfall(list(map(len, sample.regions)))):
        return None
    rule = "numbered lines"
    if not sample.numbered_lines:
        rule = f"{counted(sample.line_stars, 'star')} a line"
    if sample.regions:
        rule += f" and {counted(sample.region_stars, 'star')} a region"
    return Fit(request, sample, rule)


def _with_one_number(request: StarBattleRequest, budget: Budget) -> Fit | None:
    if request.numbered_lines:
        return None
    if request.stars:
        return _briefly(request, _NUMBERED_STEPS, budget)
    board, (densest, sparsest) = build(request.recipe), _CELLS_A_STAR
    for stars in range(_MOST_STARS, 0, -1):
        total = star_total(board, stars) or stars * len(board.lines) // 2
        if not densest * total <= len(board) <= sparsest * total:
            continue
        shares = [request.region_stars] if request.region_stars else range(stars, 0, -1)
        fitting = (
            each
            for each in ([stars] if request.shapeless else shares)
            if total >= _FEWEST_REGIONS * each and not plain_obstacle(board, stars, each)
        )
        if each := next(fitting, None):
            other = replace(request, stars=stars, region_stars=each)
            if fit := _briefly(other, _BRIEF_STEPS, budget):
                return fit
    return None


def _with_numbered_lines(request: StarBattleRequest, budget: Budget) -> Fit | None:
    # Someone who asks for so many stars a line does not want each line to have its own number.
    if request.stars and not request.numbered_lines:
        return None
    return _briefly(replace(request, numbered_lines=True), _NUMBERED_STEPS, budget)


FITTING = Fitting(_MOST_CELLS, _as_given, (_with_one_number, _with_numbered_lines))

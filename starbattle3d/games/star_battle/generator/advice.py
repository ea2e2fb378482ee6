"""Explains why a board has no puzzle, and suggests a size or a number of stars that works."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from starbattle3d.board import Board, Recipe
from starbattle3d.board.symmetry import symmetries
from starbattle3d.builders import build, geometry_name
from starbattle3d.errors import ImpossibleBoardError
from starbattle3d.games.generating.advice import other_sizes, size_advice, trials, tries_allowed
from starbattle3d.games.star_battle.feasibility import obstacle
from starbattle3d.games.star_battle.generator.attempts import FruitlessError
from starbattle3d.games.star_battle.generator.make import make, star_numbers
from starbattle3d.games.star_battle.generator.regions.symmetric_layout import NoSymmetryError
from starbattle3d.games.star_battle.puzzle import StarBattle
from starbattle3d.games.star_battle.settings import StarBattleRequest
from starbattle3d.support.budget import Budget
from starbattle3d.support.wording import counted, listed

_TRIES_ON_A_TINY_BOARD = 400
_MOST_STARS_SUGGESTED = 6
# A suggestion must work so readily that another seed will work too.
_make_readily = partial(make, most_tries=60)


def generate(request: StarBattleRequest, budget: Budget) -> StarBattle:
    try:
        return make(request, budget, tries_allowed(build(request.recipe), _TRIES_ON_A_TINY_BOARD))
    except NoSymmetryError as reason:
        raise _without_symmetry(request, str(reason), budget) from None
    except ImpossibleBoardError as reason:
        raise _refusal(request, reason, budget) from None


def require_feasible(board: Board, line_stars: int, region_stars: int, budget: Budget) -> None:
    if reason := obstacle(board, line_stars, region_stars, budget):
        request = StarBattleRequest(board.recipe, 0, stars=line_stars, region_stars=region_stars)
        raise _refusal(request, ImpossibleBoardError(reason), budget)


def larger_size(board: Board, line_stars: int, region_stars: int, budget: Budget) -> Recipe | None:
    """Find the next larger size of this board on which these numbers of stars are not refused."""
    request = StarBattleRequest(board.recipe, 0, stars=line_stars, region_stars=region_stars)
    tried = trials(other_sizes(request, larger=True), _make_readily, budget)
    return next((other.recipe for other, _ in tried), None)


def _refusal(request: StarBattleRequest, reason: Exception, budget: Budget) -> ImpossibleBoardError:
    line_stars, region_stars = star_numbers(request, budget)
    advice = size_advice(request, _make_readily, budget)
    numbers = trials(_other_numbers(request, line_stars, region_stars), _make_readily, budget)
    if other := next((tried for tried, worked in numbers if worked), None):
        stars, each = star_numbers(other, budget)
        both = each != stars or request.region_stars is not None
        flags = f"--stars {stars}" + f" --region-stars {each}" * both
        advice.append(f"This board works with {_in_words(stars, each, both)} ({flags})")
    nothing = "No size near it and no other number of stars was found to work"
    if request.recipe.mesh:
        nothing = (
            "No other number of stars was found to work. Given the mesh file and no other option, "
            "`generate` and the editor's Import reshape it until it works"
        )
        numbered = replace(request, numbered_lines=True, stars=None, region_stars=None)
        if not advice and any(worked for _, worked in trials([numbered], _make_readily, budget)):
            advice.append("This board works with --numbered-lines in place of a number of stars")
    asked = _in_words(line_stars, region_stars, region_stars != line_stars)
    verb = "gave" if isinstance(reason, FruitlessError) else "has"
    kind = "shapeless puzzle" if request.shapeless else "puzzle"
    head = f"{geometry_name(request.recipe)} {verb} no {kind} with {asked}: {reason}"
    return ImpossibleBoardError(". ".join([head, *(advice or [nothing])]))


def _in_words(line_stars: int, region_stars: int, both: bool) -> str:
    return f"{counted(line_stars, 'star')} a line" + f" and {region_stars} a region" * both


def _without_symmetry(
    request: StarBattleRequest, reason: str, budget: Budget
) -> ImpossibleBoardError:
    others = (replace(request, symmetry=name) for name in symmetries(build(request.recipe)))
    working = [str(other.symmetry) for other, ok in trials(others, _make_readily, budget) if ok]
    advice = f"It works with {listed(working, 'or')}" if working else "Leave the symmetry out"
    name = geometry_name(request.recipe)
    return ImpossibleBoardError(f"{name} has no puzzle with this symmetry: {reason}. {advice}")


def _other_numbers(
    request: StarBattleRequest, line_stars: int, region_stars: int
) -> Iterator[StarBattleRequest]:
    """Yield other numbers of stars: the nearest for a line first, then the most for a region."""
    choices = range(1, _MOST_STARS_SUGGESTED + 1)
    for stars in sorted(choices, key=lambda stars: abs(stars - line_stars)):
        for each in range(stars, 0, -1):
            if (stars, each) != (line_stars, region_stars):
                yield replace(request, stars=stars, region_stars=each)

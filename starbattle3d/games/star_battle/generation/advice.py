"""When a board has no puzzle, says why, and which size or numbers of stars were seen to work."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from starbattle3d.board import Board, Recipe
from starbattle3d.builders import build, geometry_name
from starbattle3d.errors import ImpossibleBoardError
from starbattle3d.games.game import Order
from starbattle3d.games.star_battle.feasibility import obstacle
from starbattle3d.games.star_battle.generation.generator import FruitlessError, make, star_numbers
from starbattle3d.games.star_battle.puzzle import StarBattle
from starbattle3d.games.tried_advice import other_sizes, size_advice, trials, tries_allowed
from starbattle3d.support.budget import Budget
from starbattle3d.support.wording import counted

_TRIES_ON_A_TINY_BOARD = 400
_MOST_STARS_SUGGESTED = 6
# A suggestion must work so readily that another seed will work too.
_make_readily = partial(make, most_tries=60)


def generate(order: Order, budget: Budget) -> StarBattle:
    try:
        return make(order, budget, tries_allowed(build(order.recipe), _TRIES_ON_A_TINY_BOARD))
    except ImpossibleBoardError as reason:
        proved = not isinstance(reason, FruitlessError)
        raise _refusal(order, str(reason), budget, proved) from None


def require_feasible(board: Board, line_stars: int, region_stars: int, budget: Budget) -> None:
    if reason := obstacle(board, line_stars, region_stars, budget):
        raise _refusal(Order(board.recipe, 0, line_stars, region_stars), reason, budget)


def larger_with_room(
    board: Board, line_stars: int, region_stars: int, budget: Budget
) -> Recipe | None:
    larger = other_sizes(Order(board.recipe, 0, line_stars, region_stars), larger=True)
    return next((trial.order.recipe for trial in trials(larger, _make_readily, budget)), None)


def _refusal(
    order: Order, reason: str, budget: Budget, proved: bool = True
) -> ImpossibleBoardError:
    line_stars, region_stars = star_numbers(order, budget)
    advice = size_advice(order, _make_readily, budget)
    numbers = trials(_other_numbers(order, line_stars, region_stars), _make_readily, budget)
    if other := next((trial.order for trial in numbers if trial.worked), None):
        flags = f"--stars {other.stars}"
        words = f"{counted(other.stars or 0, 'star')} a line"
        if other.region_stars != other.stars or order.region_stars is not None:
            flags += f" --region-stars {other.region_stars}"
            words += f" and {other.region_stars} a region"
        advice.append(f"This board works with {words} ({flags})")
    nothing = (
        "No other number of stars was found to work; subdividing the mesh may help"
        if order.recipe.mesh
        else "No size near it and no other number of stars was found to work"
    )
    asked = f"{counted(line_stars, 'star')} a line"
    if region_stars != line_stars:
        asked += f" and {region_stars} a region"
    verb = "has" if proved else "gave"
    head = f"{geometry_name(order.recipe)} {verb} no puzzle with {asked}: {reason}"
    return ImpossibleBoardError(". ".join([head, *(advice or [nothing])]))


def _other_numbers(order: Order, line_stars: int, region_stars: int) -> Iterator[Order]:
    """Nearest first, and with as many stars in a region as in a line before fewer."""
    choices = range(1, _MOST_STARS_SUGGESTED + 1)
    for stars in sorted(choices, key=lambda stars: abs(stars - line_stars)):
        for each in range(stars, 0, -1):
            if (stars, each) != (line_stars, region_stars):
                yield replace(order, stars=stars, region_stars=each)

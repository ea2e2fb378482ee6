"""Suggests another size when a board has no puzzle, after trying that size to see if it works."""

import math
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import TypeVar

from starbattle3d.board import Board
from starbattle3d.builders import geometry_name, nearby_sizes
from starbattle3d.errors import ImpossibleBoardError, InputError, OutOfTimeError
from starbattle3d.games.generating.request import Order
from starbattle3d.support.budget import Budget

_SECONDS_A_TRIAL = 2.5
_SECONDS_IN_ALL = 6.0
_TINY_BOARD_CELLS = 40

_Order = TypeVar("_Order", bound=Order)

Maker = Callable[[_Order, Budget], object]
"""A function that makes a puzzle, or raises `ImpossibleBoardError` with no advice of its own."""


def tries_allowed(board: Board, if_tiny: int) -> float:
    """Limit the tries on a tiny board, which has so few layouts that more would repeat them."""
    return if_tiny if len(board.free_cells) <= _TINY_BOARD_CELLS else math.inf


def trials(
    orders: Iterable[_Order], make: Maker[_Order], budget: Budget
) -> Iterator[tuple[_Order, bool]]:
    """Try the orders for a few seconds, at any level, and yield those that are not refused.

    Each comes with True if it gave a puzzle, or False if it ran out of time.
    """
    allowed = Budget(_SECONDS_IN_ALL, within=budget)
    for order in orders:
        if allowed.spent:
            return
        share = Budget(_SECONDS_A_TRIAL, within=allowed)
        try:
            with share.enforced():
                make(replace(order, difficulty=None), share)
        except (InputError, ImpossibleBoardError):
            continue
        except OutOfTimeError:
            if share.spent and not allowed.spent:
                yield order, False
        else:
            yield order, True


def other_sizes(order: _Order, larger: bool = False) -> Iterator[_Order]:
    return (replace(order, recipe=recipe) for recipe in nearby_sizes(order.recipe, larger=larger))


@contextmanager
def advising_on_size(order: _Order, make: Maker[_Order], budget: Budget) -> Iterator[None]:
    """If the block raises `ImpossibleBoardError`, add advice on another size to its message."""
    try:
        yield
    except ImpossibleBoardError as error:
        advice = size_advice(order, make, budget)
        raise ImpossibleBoardError(". ".join([str(error), *advice])) from None


def size_advice(order: _Order, make: Maker[_Order], budget: Budget) -> list[str]:
    """Return one sentence that names another size, or no sentence if none was found."""
    slow = []
    for other, worked in trials(other_sizes(order), make, budget):
        name = geometry_name(other.recipe)
        if worked:
            return [f"The nearest size that works is {name}"]
        slow.append(name)
    return [f"{name} may work, but a short trial did not settle it" for name in slow[:1]]

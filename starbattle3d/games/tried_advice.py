"""Advice is tried before it is given: an order is suggested once it has produced a puzzle."""

import math
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import NamedTuple

from starbattle3d.board import Board
from starbattle3d.builders import geometry_name, nearby_sizes
from starbattle3d.errors import ImpossibleBoardError, InputError, OutOfTimeError
from starbattle3d.games.game import Order
from starbattle3d.support.budget import Budget

_SECONDS_A_TRIAL = 2.5
_SECONDS_IN_ALL = 6.0
_TINY_BOARD_CELLS = 40

Maker = Callable[[Order, Budget], object]
"""Makes a puzzle, or raises `ImpossibleBoardError` with no advice of its own."""


class Trial(NamedTuple):
    order: Order
    worked: bool
    """If not, it ran out of time without meeting an obstacle."""


def tries_allowed(board: Board, if_tiny: int) -> float:
    """A tiny board has so few layouts that, after so many failures, more would repeat them."""
    return if_tiny if len(board.free_cells) <= _TINY_BOARD_CELLS else math.inf


def trials(orders: Iterable[Order], make: Maker, budget: Budget) -> Iterator[Trial]:
    """The orders that meet no obstacle, for a few seconds. Any level counts as a puzzle."""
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
                yield Trial(order, worked=False)
        else:
            yield Trial(order, worked=True)


def other_sizes(order: Order, larger: bool = False) -> Iterator[Order]:
    return (replace(order, recipe=recipe) for recipe in nearby_sizes(order.recipe, larger=larger))


@contextmanager
def advising_on_size(order: Order, make: Maker, budget: Budget) -> Iterator[None]:
    """If the block refuses the order's board, the refusal goes on to name another size."""
    try:
        yield
    except ImpossibleBoardError as error:
        advice = size_advice(order, make, budget)
        raise ImpossibleBoardError(". ".join([str(error), *advice])) from None


def size_advice(order: Order, make: Maker, budget: Budget) -> list[str]:
    """A sentence that names another size, if one was found."""
    slow = []
    for trial in trials(other_sizes(order), make, budget):
        name = geometry_name(trial.order.recipe)
        if trial.worked:
            return [f"The nearest size that works is {name}"]
        slow.append(name)
    return [f"{name} may work, but a short trial did not settle it" for name in slow[:1]]

"""Suggests another size when a board has no puzzle, after trying that size to see if it works."""

import math
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import TypeVar

from starbattle3d.board import Board
from starbattle3d.builders import geometry_name, nearby_sizes
from starbattle3d.errors import ImpossibleBoardError, InputError, OutOfTimeError
from starbattle3d.games.generating.request import GenerateRequest
from starbattle3d.support.budget import Budget

_SECONDS_A_TRIAL = 2.5
_SECONDS_IN_ALL = 6.0
_TINY_BOARD_CELLS = 40

_Request = TypeVar("_Request", bound=GenerateRequest)

Maker = Callable[[_Request, Budget], object]
"""A function that makes a puzzle, or raises `ImpossibleBoardError` with no advice of its own."""


def tries_allowed(board: Board, if_tiny: int) -> float:
    """Limit the tries on a tiny board, which has so few layouts that more would repeat them."""
    return if_tiny if len(board.free_cells) <= _TINY_BOARD_CELLS else math.inf


def trials(
    requests: Iterable[_Request], make: Maker[_Request], budget: Budget
) -> Iterator[tuple[_Request, bool]]:
    """Try the requests for a few seconds, at any level, and yield those that are not refused.

    Each comes with True if it gave a puzzle, or False if it ran out of time.
    """
    allowed = Budget(_SECONDS_IN_ALL, within=budget)
    for request in requests:
        if allowed.spent:
            return
        share = Budget(_SECONDS_A_TRIAL, within=allowed)
        try:
            with share.enforced():
                make(replace(request, difficulty=None), share)
        except (InputError, ImpossibleBoardError):
            continue
        except OutOfTimeError:
            if share.spent and not allowed.spent:
                yield request, False
        else:
            yield request, True


def other_sizes(request: _Request, larger: bool = False) -> Iterator[_Request]:
    return (
        replace(request, recipe=recipe) for recipe in nearby_sizes(request.recipe, larger=larger)
    )


@contextmanager
def advising_on_size(request: _Request, make: Maker[_Request], budget: Budget) -> Iterator[None]:
    """If the block raises `ImpossibleBoardError`, add advice on another size to its message."""
    try:
        yield
    except ImpossibleBoardError as error:
        advice = size_advice(request, make, budget)
        raise ImpossibleBoardError(". ".join([str(error), *advice])) from None


def size_advice(request: _Request, make: Maker[_Request], budget: Budget) -> list[str]:
    """Return one sentence that names another size, or no sentence if none was found."""
    slow = []
    for other, worked in trials(other_sizes(request), make, budget):
        name = geometry_name(other.recipe)
        if worked:
            return [f"The nearest size that works is {name}"]
        slow.append(name)
    return [f"{name} may work, but a short trial did not settle it" for name in slow[:1]]

"""How a game tries a board out, when boards are being made from a mesh."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple, TypeVar

from starbattle3d.errors import ImpossibleBoardError, OutOfTimeError
from starbattle3d.games.generating.request import GenerateRequest
from starbattle3d.games.puzzle import Puzzle
from starbattle3d.support.budget import Allowance, Budget

_Request = TypeVar("_Request", bound=GenerateRequest)
_Made = TypeVar("_Made", bound=Puzzle)


class Fit(NamedTuple):
    request: GenerateRequest
    """A request that works, with any settings that the trial chose."""
    sample: Puzzle | None = None
    """The puzzle that the trial made."""
    rule: str = ""
    """The chosen settings in words, such as "numbered lines"."""


Trial = Callable[[Any, Budget], Fit | None]
"""Tries a request. Its effort is limited by counts, so the answer is the same on any day."""


class Fitting(NamedTuple):
    most_cells: int
    """A mesh with more faces than this is rebuilt without being tried as it is."""
    as_given: Trial
    """A patient trial of the user's own board, which changes no setting."""
    trials: tuple[Trial, ...]
    """Brief trials that may choose the settings that were left open. The best comes first."""


def attempt(
    make: Callable[[_Request, Budget], _Made], request: _Request, steps: int, budget: Budget
) -> _Made | None:
    """Make a puzzle in so many steps, with one fixed seed and at whatever level comes."""
    try:
        return make(replace(request, seed=0, difficulty=None), Allowance(steps, within=budget))
    except (ImpossibleBoardError, OutOfTimeError) as error:
        budget.check()
        # A generator that runs out on its way to the usual level may still have found a puzzle.
        return getattr(error, "nearest", None)

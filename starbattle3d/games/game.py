"""The `Game` that each game's folder defines, and the helpers that generators share."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, NamedTuple, TypeVar

from starbattle3d.board import Recipe
from starbattle3d.builders import geometry_name, presets
from starbattle3d.errors import InputError, OutOfTimeError
from starbattle3d.games.generating.fitting import Fitting
from starbattle3d.games.generating.request import GenerateRequest
from starbattle3d.games.puzzle import Puzzle
from starbattle3d.solving import LEVELS, Level, grade
from starbattle3d.support.budget import Budget

DEFAULT_LEVEL: Level = "medium"
_MISSES_BEFORE_THE_NEAREST = 12
# A board this small has so few puzzles that further tries would only repeat them.
_TINY_BOARD_CELLS, _MISSES_ON_A_TINY_BOARD = 16, 300
_Made = TypeVar("_Made", bound=Puzzle)


class LevelMissedError(OutOfTimeError):
    """The level was not found. `nearest` is a puzzle of the closest level."""

    def __init__(self, message: str, nearest: Puzzle, time_may_help: bool = True) -> None:
        super().__init__(message, nearest, time_may_help)
        self.nearest, self.time_may_help = nearest, time_may_help

    def __str__(self) -> str:
        return str(self.args[0])


class Grids(NamedTuple):
    """The sides of the plain grids that the dialog offers, and whether they must be square."""

    least: int
    most: int
    usual: int
    square: bool = False


@dataclass(frozen=True)
class Game:
    title: str
    rank: int
    """The game's place in menus and lists."""
    puzzle_type: type[Puzzle]
    make: Callable[[Any, Budget], Puzzle]
    """Runs the generator on an instance of `request_type`.

    This and `load_fitting` import the generator when they are called, as only generating needs it.
    """
    request_type: type[GenerateRequest] = GenerateRequest
    """The subclass of `GenerateRequest` that declares the game's settings, if it has any."""
    grids: Grids | None = None
    """If this is None, the dialog offers the game only on the presets that list it."""
    starts_at_random: bool = False
    """Whether a player who turns to the game gets a random grid, rather than the first puzzle."""
    load_fitting: Callable[[], Fitting] | None = None

    @property
    def fitting(self) -> Fitting | None:
        """How to try boards made from a mesh. If this is None, a mesh is taken as it is."""
        return self.load_fitting() if self.load_fitting else None

    def request(
        self, recipe: Recipe, seed: int, difficulty: Level | None, **given: Any
    ) -> GenerateRequest:
        """Check the settings and make a request. None and an unset flag count as not given."""
        own = self.request_type.settings()
        for name, value in given.items():
            if name not in own and value is not None and value is not False:
                raise InputError(f"{self.title} has no {name.replace('_', ' ')} setting")
        values = {n: own[n].checked(given[n]) for n in own if given.get(n) is not None}
        return self.request_type(recipe, seed, difficulty, **values)

    def generate(self, request: GenerateRequest, budget: Budget) -> Puzzle:
        """Make a puzzle. A plain `GenerateRequest` leaves every setting at its default."""
        request = self.request(**vars(request))
        level, missing = request.difficulty, self.missing_levels(request)
        with budget.enforced():
            if level is None or level not in missing:
                return self.make(request, budget)
            other = min((o for o in LEVELS if o not in missing), key=partial(_distance, level))
            nearest = self.make(replace(request, difficulty=other), budget)
        raise LevelMissedError(
            f"{geometry_name(request.recipe)} has next to no {level} {self.title} puzzles, but "
            f"{missing[level]} has them; the nearest here is {other}",
            nearest,
            time_may_help=False,
        )

    def missing_levels(self, request: GenerateRequest) -> dict[str, str]:
        """The levels that are not worth searching for, each with a preset that has it."""
        preset = presets().get(geometry_name(request.recipe))
        usual = preset and request.is_usual_on(preset)
        return preset.missing_levels.get(self.name, {}) if preset and usual else {}

    @property
    def name(self) -> str:
        return self.puzzle_type.game


def with_grade(
    puzzle: _Made, budget: Budget, up_to: Level = "expert", most_score: float = math.inf
) -> _Made | None:
    """Return the puzzle with its level and score, or None if the techniques cannot finish it."""
    result = grade(puzzle.ladder().human(), budget, up_to, most_score=most_score)
    return replace(puzzle, difficulty=result.level, score=result.score) if result.solved else None


def _distance(one: Level, other: Level) -> int:
    return abs(LEVELS.index(one) - LEVELS.index(other))


def first_of_level(attempts: Iterable[_Made], asked: Level | None, budget: Budget) -> _Made:
    """Return the first attempt that has the level.

    If no level was asked for, aim at the default one, but soon settle for the nearest.
    """
    level = asked or DEFAULT_LEVEL

    def distance(puzzle: Puzzle) -> int:
        return _distance(level, puzzle.difficulty or "expert")

    nearest = None
    try:
        for misses, puzzle in enumerate(attempts):
            nearest = min(nearest or puzzle, puzzle, key=distance)
            if distance(nearest) == 0 or (asked is None and misses == _MISSES_BEFORE_THE_NEAREST):
                return nearest
            if misses == _MISSES_ON_A_TINY_BOARD and len(puzzle.board) <= _TINY_BOARD_CELLS:
                cause = f"none of {misses} puzzles on this tiny board was {level}"
                raise LevelMissedError(
                    f"{cause}; the nearest is {nearest.difficulty}", nearest, time_may_help=False
                )
    except LevelMissedError:
        raise
    except OutOfTimeError:
        if nearest is None or budget.cancelled:
            raise
    if nearest is None:
        raise OutOfTimeError("no puzzle was found on this board")
    missed = f"no {level} puzzle was found within {budget.seconds:g} s"
    raise LevelMissedError(f"{missed}; the nearest is {nearest.difficulty}", nearest)

"""What a game's folder offers to the shared layers."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, TypeVar

from starbattle3d.board import Recipe
from starbattle3d.errors import InputError, OutOfTimeError
from starbattle3d.games.editing.spec import EditorSpec
from starbattle3d.games.puzzle import Puzzle
from starbattle3d.solving import LEVELS, Level, grade
from starbattle3d.support.budget import Budget

DEFAULT_LEVEL: Level = "medium"
_MISSES_BEFORE_SETTLING = 12
_Made = TypeVar("_Made", bound=Puzzle)


@dataclass(frozen=True)
class Order:
    """A request for a new puzzle. What is None is left to the game."""

    recipe: Recipe
    seed: int
    stars: int | None = None
    region_stars: int | None = None
    difficulty: Level | None = None
    wall_share: float | None = None
    """Of the cells, from 0 to 1."""
    numbered_share: float | None = None
    """Of the walls."""
    symmetry: str | None = None
    """Of the walls: "none", or a name from `board.symmetry.symmetries`."""
    method: str | None = None
    """How the regions are made: "annealing" or "nucleation"."""
    constellation: str | None = None
    """How the answer is placed: "random", "knight" or "symmetry"."""


class LevelMissedError(OutOfTimeError):
    """Time ran out, with only a puzzle of another level to show for it."""

    def __init__(self, message: str, nearest: Puzzle) -> None:
        super().__init__(message, nearest)
        self.nearest = nearest

    def __str__(self) -> str:
        return str(self.args[0])


class Grids(NamedTuple):
    """The plain grids that are worth offering: the range of their sides, and the usual one."""

    least: int
    most: int
    usual: int
    square: bool = False


@dataclass(frozen=True)
class Game:
    title: str
    rank: int
    """Its place in lists."""
    puzzle_type: type[Puzzle]
    editor_spec: EditorSpec[Any]
    make: Callable[[Order, Budget], Puzzle]
    settings: tuple[str, ...] = ()
    """The fields of `Order` that it takes, besides the recipe, the seed and the difficulty."""
    grids: Grids | None = None
    """None for a game that is offered only on the presets that list it."""

    def generate(self, order: Order, budget: Budget) -> Puzzle:
        for name, value in vars(order).items():
            if value is not None and name not in ("recipe", "seed", "difficulty", *self.settings):
                raise InputError(f"{self.title} has no {name.replace('_', ' ')} setting")
        with budget.enforced():
            return self.make(order, budget)

    @property
    def name(self) -> str:
        return self.puzzle_type.game


def with_grade(
    puzzle: _Made, budget: Budget, up_to: Level = "expert", most_score: float = math.inf
) -> _Made | None:
    """The puzzle with its level and score, if the techniques finish it."""
    result = grade(puzzle.ladder().plain(), budget, up_to, most_score=most_score)
    return replace(puzzle, difficulty=result.level, score=result.score) if result.solved else None


def first_of_level(attempts: Iterable[_Made], asked: Level | None, budget: Budget) -> _Made:
    """Take graded puzzles until one has the level. If none was asked for, a near miss will do."""
    level = asked or DEFAULT_LEVEL

    def distance(puzzle: Puzzle) -> int:
        return abs(LEVELS.index(puzzle.difficulty or "expert") - LEVELS.index(level))

    nearest = None
    try:
        for misses, puzzle in enumerate(attempts):
            nearest = min(nearest or puzzle, puzzle, key=distance)
            if distance(nearest) == 0 or (asked is None and misses == _MISSES_BEFORE_SETTLING):
                return nearest
    except OutOfTimeError:
        if nearest is None or budget.cancelled:
            raise
    if nearest is None:
        raise OutOfTimeError("no puzzle was found on this board")
    missed = f"no {level} puzzle was found within {budget.seconds:g} s"
    raise LevelMissedError(f"{missed}; the nearest is {nearest.difficulty}", nearest)

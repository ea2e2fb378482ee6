"""How a game declares the settings of its generator.

A game subclasses `GenerateRequest`, and gives each of its own fields a `Setting`:

    shapeless: Annotated[bool, Setting("Sha&peless", "Make a puzzle without regions.")] = False

The dialog's fields, the command's options and the API's keyword arguments all come from there.
"""

from collections.abc import Callable
from dataclasses import dataclass, fields, replace
from numbers import Integral, Real
from types import UnionType
from typing import Any, get_args

from starbattle3d.board import Board, Recipe
from starbattle3d.board.symmetry import Symmetry, symmetries
from starbattle3d.builders import Preset, build, geometry_name
from starbattle3d.errors import InputError
from starbattle3d.solving import Level
from starbattle3d.support.budget import Budget
from starbattle3d.support.wording import listed


@dataclass(frozen=True)
class Combination:
    """One choice in a setting's list that gives values to several settings at once."""

    values: tuple[tuple[str, Any], ...]


@dataclass(frozen=True)
class Setting:
    """Describes a field of a request to users.

    The field's type is `bool`, `int` (a count), `float` (a share of a whole), a `Literal` of names,
    or `str`. Add `| None` if the generator chooses the value when the user does not.
    """

    label: str
    """The field's label in the dialog, with & before its shortcut letter."""
    help: str
    limits: tuple[int, int] = (0, 1)
    """The least and the greatest value of a count. A share is always from 0 to 1."""
    percents: range = range(101)
    """The values that the dialog offers for a share. The first stands for None, if allowed."""
    unit: str = ""
    """The text that follows the number in the dialog."""
    unset: str = "Automatic"
    """What the dialog shows for None."""
    choices: Callable[[Recipe, Budget], dict[Any, str]] | None = None
    """Gives the values that the dialog lists for a board, with their labels.

    For a `str` setting it runs in the background, so it may build the board.
    """
    read_from: str = ""
    """The attribute of a puzzle that holds this setting, for making another puzzle like it."""
    # `GenerateRequest.settings` fills in the rest from the field itself.
    name: str = ""
    kind: Any = None
    default: Any = None

    def checked(self, value: Any) -> Any:
        """Return the value as a plain Python one, or raise an error if it is not allowed."""
        words, (least, most) = self.name.replace("_", " "), self.limits
        names = get_args(self.kind)
        if names and value not in names:
            raise InputError(f"the {words} must be {listed(names, 'or')}, not {value!r:.60}")
        kind: Any = str if names else self.kind
        if not isinstance(value, {int: Integral, float: Real}.get(kind, kind)):
            raise TypeError(f"`{self.name}` takes {kind.__name__}, not {type(value).__name__}")
        if kind in (int, float) and not least <= value <= most:
            what = f"number of {words.split()[-1]}" if kind is int else words
            raise InputError(f"the {what} must be from {least} to {most:,}, not {value}")
        return kind(value)


@dataclass(frozen=True)
class GenerateRequest:
    """A request for a new puzzle. Each game's subclass adds the settings of that game."""

    recipe: Recipe
    seed: int
    difficulty: Level | None = None

    @classmethod
    def settings(cls) -> dict[str, Setting]:
        """Return the settings that the subclass declares, by name."""
        found = {}
        for field in fields(cls)[len(fields(GenerateRequest)) :]:
            kind, setting = get_args(field.type)
            kind = get_args(kind)[0] if isinstance(kind, UnionType) else kind
            found[field.name] = replace(setting, name=field.name, kind=kind, default=field.default)
        return found

    @classmethod
    def settings_of(cls, puzzle: object) -> dict[str, Any]:
        """Return the values, by name, that give another puzzle under the same rules."""
        readable = (setting for setting in cls.settings().values() if setting.read_from)
        return {setting.name: getattr(puzzle, setting.read_from) for setting in readable}

    def is_usual_on(self, preset: Preset) -> bool:
        """Whether it leaves this preset's board unedited, and every setting at its default."""
        return self == type(self)(self.recipe.unedited, self.seed, self.difficulty)


def symmetry_setting(text: str) -> Setting:
    """Declare a setting, with this help, whose choices are the symmetries of the board."""

    def choices(recipe: Recipe, budget: Budget) -> dict[Any, str]:
        with budget.enforced():
            names = "none", *symmetries(build(recipe))
        return {None: Setting.unset} | {name: name.capitalize() for name in names}

    return Setting("S&ymmetry", text, choices=choices)


def symmetry_named(board: Board, name: str | None, usual: str = "none") -> Symmetry | None:
    """Find the symmetry that a setting names. For None, use `usual` if the board has that one."""
    known = {} if (name or usual) == "none" else symmetries(board)
    if name not in (None, "none", *known):
        advice = f"choose {listed(['none', *known], 'or')}"
        raise InputError(f"{geometry_name(board.recipe)} has no {name!r} symmetry; {advice}")
    return known.get(name or usual)

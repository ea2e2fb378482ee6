"""Named boards, and the text by which users ask for a board."""

from functools import cache

import msgspec

from starbattle3d.board import Recipe
from starbattle3d.builders.builder import Family
from starbattle3d.builders.recipes import builders
from starbattle3d.errors import InputError
from starbattle3d.support.bundled import bundled_folder
from starbattle3d.support.decoding import decoded
from starbattle3d.support.wording import did_you_mean


class Preset(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    title: str
    order: int
    """The preset's position in lists."""
    builder: str
    parameters: dict[str, int | str]
    games: tuple[str, ...]
    """The games for which the library has puzzles on this board."""
    stars: tuple[int, ...] = ()
    """The numbers of stars with which Star Battle works on this board."""
    default_stars: int | None = None
    default_region_stars: int | None = None
    """It is given only where regions with `default_stars` would be too few or too large."""
    smaller_regions: tuple[tuple[int, int], ...] = ()
    """Other good settings, each as the stars in a line and a smaller number in a region."""
    numbered_lines: bool = False
    """Whether no one number fits all the lines. `stars` are then those of a region."""
    missing_levels: dict[str, dict[str, str]] = {}
    """For a game, each level that its usual settings all but never give, and a preset that does."""

    @property
    def family(self) -> Family:
        return builders()[self.builder].family

    @property
    def recipe(self) -> Recipe:
        return Recipe(self.builder, tuple(self.parameters.items()))


def read_preset(name: str, content: bytes) -> Preset:
    import tomllib

    try:
        table = tomllib.loads(decoded(content).replace("\r\n", "\n").replace("\r", "\n"))
        return msgspec.convert({"name": name} | table, Preset)
    except (tomllib.TOMLDecodeError, msgspec.ValidationError, RecursionError, ValueError) as error:
        raise InputError(f"the preset {name} cannot be read: {error}") from None


@cache
def presets() -> dict[str, Preset]:
    paths = bundled_folder("geometries").glob("*.toml")
    found = [read_preset(path.stem, path.read_bytes()) for path in paths]
    return {preset.name: preset for preset in sorted(found, key=lambda preset: preset.order)}


def geometry_name(recipe: Recipe) -> str:
    """The name of the preset that has this recipe, or else the recipe without its edits."""
    for preset in presets().values():
        if (preset.builder, preset.parameters) == (recipe.builder, dict(recipe.parameters)):
            return preset.name
    return str(Recipe(recipe.builder, recipe.parameters))


def geometry_title(recipe: Recipe) -> str:
    """The title of the preset that has this recipe, or else the name of its builder."""
    preset = presets().get(geometry_name(recipe))
    return preset.title if preset else recipe.builder.capitalize()


def recipe_for(geometry: str) -> Recipe:
    """Read `cube-4`, `square:size=12` or `square-8:blocked=0+7`."""
    name, _, settings = (part.strip() for part in geometry.partition(":"))
    if name in presets():
        name, parameters = presets()[name].builder, dict(presets()[name].parameters)
    elif name in builders():
        parameters = {}
    else:
        raise InputError(
            f"there is no geometry named {name!r}.{did_you_mean(name, [*presets(), *builders()])} "
            "`starbattle3d geometries` lists them"
        )
    named = set()
    for setting in filter(str.strip, settings.split(",")):
        key, equals, value = (part.strip() for part in setting.partition("="))
        if not equals:
            raise InputError(f"write each parameter as name=value, not {setting!r}")
        if key in named:
            raise InputError(f"{key} is given twice")
        named.add(key)
        parameters[key] = value
    blocked, removed = (
        _cell_list(key, str(parameters.pop(key, ""))) for key in ("blocked", "removed")
    )
    return Recipe(name, tuple(parameters.items()), blocked, removed)


def _cell_list(name: str, text: str) -> tuple[int, ...]:
    try:
        return tuple(int(cell) for cell in text.split("+")) if text else ()
    except ValueError:
        raise InputError(f"{name} takes cell numbers such as 0+5+12, not {text!r}") from None

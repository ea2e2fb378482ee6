"""Finds the builders, checks their parameters and runs them."""

import dataclasses
import importlib
import pkgutil
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache

import msgspec

from starbattle3d.board import Board, Recipe
from starbattle3d.builders import families
from starbattle3d.builders.builder import Builder
from starbattle3d.errors import InputError
from starbattle3d.limits import MAX_CELLS


@cache
def builders() -> dict[str, type[Builder]]:
    """Every builder in `families`, by name."""
    modules = pkgutil.iter_modules(families.__path__)
    found = {name: kind for m in modules for name, kind in _builders_in(m.name).items()}
    return dict(sorted(found.items()))


def _builders_in(family: str) -> dict[str, type[Builder]]:
    values = vars(importlib.import_module(f"{families.__name__}.{family}")).values()
    kinds = (value for value in values if isinstance(value, type) and issubclass(value, Builder))
    return {kind.name: kind for kind in kinds if "name" in vars(kind)}


@lru_cache(maxsize=32)
def build(recipe: Recipe) -> Board:
    plain = recipe.unedited
    if recipe != plain:
        from starbattle3d.board.edits.apply import edited

        whole = build(plain)
        blocked, removed = (tuple(sorted(set(cells))) for cells in (recipe.blocked, recipe.removed))
        return edited(
            whole,
            dataclasses.replace(whole.recipe, blocked=blocked, removed=removed, lines=recipe.lines),
        )
    if recipe.mesh is not None:
        from starbattle3d.builders.meshes import mesh_board

        return dataclasses.replace(mesh_board(recipe.mesh), recipe=Recipe("mesh", mesh=recipe.mesh))
    builder = _configured(recipe)
    if builder.cell_count() > MAX_CELLS:
        raise InputError(f"{recipe} has more than {MAX_CELLS:,} cells, which is the limit")
    given = dict(recipe.parameters)
    values = msgspec.structs.asdict(builder).items()
    tidy = Recipe(recipe.builder, tuple((name, value) for name, value in values if name in given))
    return dataclasses.replace(builder.build(), recipe=tidy)


def grid_recipe(width: int, height: int, blocked: Iterable[int] = ()) -> Recipe:
    """The plain rectangular board that other programs' formats describe."""
    size = (("size", width),) if width == height else (("width", width), ("height", height))
    return Recipe("square", size, tuple(blocked))


def nearby_sizes(recipe: Recipe, reach: int = 40, larger: bool = False) -> Iterator[Recipe]:
    """Yields the recipe with one size changed, nearest first. Some results cannot be built."""
    if recipe.mesh is not None:
        return
    builder = _configured(recipe)
    given = dict(recipe.parameters)
    names = [name for name in builder.sizes if name in given] or [builder.sizes[0]]
    for distance in range(1, reach + 1):
        for step in (distance,) if larger else (distance, -distance):
            for name in names:
                size = getattr(builder, name) + step
                if size > 0:
                    yield Recipe(recipe.builder, tuple((given | {name: size}).items()))


def _configured(recipe: Recipe) -> Builder:
    # Every link holds a plain grid, which should not wait for the other families to be imported.
    kind = _builders_in("grids").get(recipe.builder) or builders().get(recipe.builder)
    if kind is None:
        raise InputError(
            f"there is no builder named {recipe.builder!r}; the builders are "
            + ", ".join(builders())
        )
    for name, _ in recipe.parameters:
        if name not in kind.__struct_fields__:
            raise InputError(
                f"{kind.name} has no parameter {name!r}; it has {', '.join(kind.__struct_fields__)}"
            )
    try:
        return msgspec.convert(dict(recipe.parameters), kind, strict=False)
    except msgspec.ValidationError:
        raise InputError(_parameter_fault(kind, recipe)) from None


def _parameter_fault(kind: type[Builder], recipe: Recipe) -> str:
    types = {field.name: field.type for field in msgspec.structs.fields(kind)}
    for name, value in recipe.parameters:
        try:
            msgspec.convert(value, types[name], strict=False)
        except msgspec.ValidationError:
            return f"{kind.name}: {name} must be {_allowed(types[name])}, not {value!r:.40}"
    return f"{kind.name}: the parameters do not fit together"


def _allowed(annotation: object) -> str:
    info = msgspec.inspect.type_info(annotation)
    if isinstance(info, msgspec.inspect.UnionType):
        info = info.types[0]
    if isinstance(info, msgspec.inspect.LiteralType):
        return " or ".join(map(str, info.values))
    if isinstance(info, msgspec.inspect.StrType):
        return "text"
    assert isinstance(info, msgspec.inspect.IntType)
    return f"a whole number from {info.ge} to {info.le:,}"

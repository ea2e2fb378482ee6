"""Finds the games, and offers the settings of all of them as keyword arguments."""

import importlib
import inspect
import pkgutil
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

from starbattle3d.errors import InputError
from starbattle3d.games.game import Game
from starbattle3d.games.generating.request import Setting


@cache
def games() -> dict[str, Game]:
    folders = (m.name for m in pkgutil.iter_modules([str(Path(__file__).parent)]) if m.ispkg)
    packages = (importlib.import_module(f"{__package__}.{name}") for name in folders)
    found: list[Game] = [package.GAME for package in packages if hasattr(package, "GAME")]
    return {game.name: game for game in sorted(found, key=lambda game: game.rank)}


def game_named(name: str) -> Game:
    if name not in games():
        raise InputError(f"there is no game named {name!r:.60}; the games are {', '.join(games())}")
    return games()[name]


def add_settings(function: Any, annotate: Callable[[dict[str, Setting]], object]) -> None:
    """In the function's signature, replace `**settings` by every game's settings.

    They go before `difficulty`. Games may share a name, so `annotate` is given each game's setting
    of one name, by the game's title, and returns the parameter's type.
    """
    by_name: dict[str, dict[str, Setting]] = {}
    for game in games().values():
        for name, setting in game.request_type.settings().items():
            by_name.setdefault(name, {})[game.title] = setting
    *parameters, _ = (signature := inspect.signature(function)).parameters.values()
    for name, alike in by_name.items():
        hint = function.__annotations__[name] = annotate(alike)
        added = signature.parameters["difficulty"].replace(name=name, annotation=hint)
        parameters.insert(parameters.index(signature.parameters["difficulty"]), added)
    function.__signature__ = signature.replace(parameters=parameters)

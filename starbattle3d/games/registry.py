"""Finds the games."""

import importlib
import pkgutil
from functools import cache
from pathlib import Path

from starbattle3d.errors import InputError
from starbattle3d.games.game import Game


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

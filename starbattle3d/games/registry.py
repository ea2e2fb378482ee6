"""Finds the games."""

import importlib
import pkgutil
from functools import cache
from pathlib import Path

from starbattle3d.errors import InputError
from starbattle3d.games.game import Game


@cache
def games() -> dict[str, Game]:
    folders = [
        module.name for module in pkgutil.iter_modules([str(Path(__file__).parent)]) if module.ispkg
    ]
    found: list[Game] = [importlib.import_module(f"{__package__}.{name}").GAME for name in folders]
    return {game.name: game for game in sorted(found, key=lambda game: game.rank)}


def game_named(name: str) -> Game:
    if name not in games():
        raise InputError(f"there is no game named {name!r:.60}; the games are {', '.join(games())}")
    return games()[name]

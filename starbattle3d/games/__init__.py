"""The games. The registry finds each one by looking for a folder here that defines `GAME`."""

from starbattle3d.games.game import Game, LevelMissedError
from starbattle3d.games.generating.request import GenerateRequest
from starbattle3d.games.puzzle import Click, Puzzle
from starbattle3d.games.registry import game_named, games
from starbattle3d.games.scenery import Errors, Focus, Light, Scenery, Tally

__all__ = [
    "Click",
    "Errors",
    "Focus",
    "Game",
    "GenerateRequest",
    "LevelMissedError",
    "Light",
    "Puzzle",
    "Scenery",
    "Tally",
    "game_named",
    "games",
]

"""The games. The registry finds each one by looking for a folder here that defines `GAME`."""

from starbattle3d.games.game import Game, LevelMissedError
from starbattle3d.games.generating.request import Order
from starbattle3d.games.puzzle import Click, Puzzle
from starbattle3d.games.registry import game_named, games
from starbattle3d.games.scenery import Focus, Light, Review, Scenery, Tally

__all__ = [
    "Click",
    "Focus",
    "Game",
    "LevelMissedError",
    "Light",
    "Order",
    "Puzzle",
    "Review",
    "Scenery",
    "Tally",
    "game_named",
    "games",
]

"""The games. Each folder here holds one, and is found by itself."""

from starbattle3d.games.game import Game, LevelMissedError, Order
from starbattle3d.games.puzzle import Click, Puzzle
from starbattle3d.games.registry import game_named, games
from starbattle3d.games.views import Focus, Light, Review, Scenery, Tally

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

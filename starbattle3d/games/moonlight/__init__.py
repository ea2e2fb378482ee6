"""Moonlight (Munraito), by Naoki Inaba: a star and a cloud in every line, lighting the moons."""

from starbattle3d.games.game import Game, Grids
from starbattle3d.games.moonlight.generator import generate
from starbattle3d.games.moonlight.puzzle import Moonlight

GAME = Game(
    "Moonlight",
    1,
    Moonlight,
    generate,
    grids=Grids(4, 12, 7, square=True),
    starts_at_random=True,
)

__all__ = ["GAME", "Moonlight"]

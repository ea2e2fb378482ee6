"""Moonlight (Munraito), by Naoki Inaba: a star and a cloud in every line, lighting the moons."""

from starbattle3d.games.game import Game, Grids
from starbattle3d.games.generating.request import GenerateRequest
from starbattle3d.games.moonlight.puzzle import Moonlight
from starbattle3d.support.budget import Budget


def _make(request: GenerateRequest, budget: Budget) -> Moonlight:
    from starbattle3d.games.moonlight.generator import generate

    return generate(request, budget)


GAME = Game(
    "Moonlight", 1, Moonlight, _make, grids=Grids(4, 12, 7, square=True), starts_at_random=True
)

__all__ = ["GAME", "Moonlight"]

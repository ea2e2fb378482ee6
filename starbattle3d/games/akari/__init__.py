"""Akari (Light Up), by Nikoli: light every white cell, with no bulb shining on another."""

from starbattle3d.games.akari.puzzle import Akari
from starbattle3d.games.akari.settings import AkariRequest
from starbattle3d.games.game import Game, Grids
from starbattle3d.games.generating.fitting import Fitting
from starbattle3d.support.budget import Budget


def _make(request: AkariRequest, budget: Budget) -> Akari:
    from starbattle3d.games.akari.generator import generate

    return generate(request, budget)


def _fitting() -> Fitting:
    from starbattle3d.games.akari.generator import FITTING

    return FITTING


GAME = Game("Akari", 2, Akari, _make, AkariRequest, Grids(2, 100, 10), load_fitting=_fitting)

__all__ = ["GAME", "Akari"]

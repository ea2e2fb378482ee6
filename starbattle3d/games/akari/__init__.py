"""Akari (Light Up), by Nikoli: light every white cell, with no bulb shining on another."""

from starbattle3d.games.akari.generator import FITTING, generate
from starbattle3d.games.akari.puzzle import Akari
from starbattle3d.games.akari.settings import AkariRequest
from starbattle3d.games.game import Game, Grids

GAME = Game("Akari", 2, Akari, generate, AkariRequest, Grids(2, 100, 10), fitting=FITTING)

__all__ = ["GAME", "Akari"]

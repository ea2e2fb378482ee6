"""Star Battle: every line and region holds its number of stars, and no two stars touch."""

from starbattle3d.games.game import Game
from starbattle3d.games.star_battle.advice import generate
from starbattle3d.games.star_battle.design import WORKSHOP
from starbattle3d.games.star_battle.puzzle import StarBattle

GAME = Game(
    "Star Battle",
    0,
    StarBattle,
    WORKSHOP,
    generate,
    ("stars", "region_stars", "method", "constellation"),
)

__all__ = ["GAME", "StarBattle"]

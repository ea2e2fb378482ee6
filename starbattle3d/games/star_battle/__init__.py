"""Star Battle: every line and region holds its number of stars, and no two stars touch."""

from starbattle3d.games.game import Game
from starbattle3d.games.star_battle.generator.advice import generate
from starbattle3d.games.star_battle.generator.fitting import FITTING
from starbattle3d.games.star_battle.puzzle import StarBattle
from starbattle3d.games.star_battle.settings import StarBattleRequest

GAME = Game("Star Battle", 0, StarBattle, generate, StarBattleRequest, fitting=FITTING)

__all__ = ["GAME", "StarBattle"]

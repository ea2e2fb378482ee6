"""Star Battle: every line and region holds its number of stars, and no two stars touch."""

from starbattle3d.games.game import Game
from starbattle3d.games.generating.fitting import Fitting
from starbattle3d.games.star_battle.puzzle import StarBattle
from starbattle3d.games.star_battle.settings import StarBattleRequest
from starbattle3d.support.budget import Budget


def _make(request: StarBattleRequest, budget: Budget) -> StarBattle:
    from starbattle3d.games.star_battle.generator.advice import generate

    return generate(request, budget)


def _fitting() -> Fitting:
    from starbattle3d.games.star_battle.generator.fitting import FITTING

    return FITTING


GAME = Game("Star Battle", 0, StarBattle, _make, StarBattleRequest, load_fitting=_fitting)

__all__ = ["GAME", "StarBattle"]

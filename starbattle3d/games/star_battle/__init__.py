"""Star Battle: every line and region holds its number of stars, and no two stars touch."""

from starbattle3d.games.game import Game
from starbattle3d.games.star_battle.editor import EDITOR
from starbattle3d.games.star_battle.generation.advice import generate
from starbattle3d.games.star_battle.puzzle import StarBattle

GAME = Game(
    "Star Battle",
    0,
    StarBattle,
    EDITOR,
    generate,
    ("stars", "region_stars", "method", "constellation"),
)

__all__ = ["GAME", "StarBattle"]

"""The settings of Star Battle's generator."""

from dataclasses import dataclass
from typing import Annotated, Literal

from starbattle3d.board import Recipe
from starbattle3d.builders import geometry_name, presets
from starbattle3d.games.settings import Order, Setting
from starbattle3d.limits import MAX_STARS


def _star_choices(recipe: Recipe, _: object) -> dict[int | None, str]:
    """List the numbers that work on a preset. Its usual number is what None gives."""
    preset = presets()[geometry_name(recipe)]
    return {None if n == preset.default_stars else n: f"{n}★" for n in preset.stars}


_STARS = Setting(
    "&Stars",
    "The number of stars in each line and region. By default, it suits the board.",
    limits=(1, MAX_STARS),
    choices=_star_choices,
    read_from="line_stars",
)
_REGION_STARS = Setting(
    "Stars in a r&egion",
    "The number of stars in each region, if that differs from the number in a line.",
    limits=(1, MAX_STARS),
    unset="As many as in a line",
)
_METHOD = Setting("&Method", "How the regions are made. Nucleation grows them round the stars.")
_CONSTELLATION = Setting("C&onstellation", "How the stars are placed before the regions are made.")


@dataclass(frozen=True, kw_only=True)
class StarBattleOrder(Order):
    stars: Annotated[int | None, _STARS] = None
    region_stars: Annotated[int | None, _REGION_STARS] = None
    method: Annotated[Literal["annealing", "nucleation"], _METHOD] = "annealing"
    constellation: Annotated[Literal["knight", "symmetry", "random"], _CONSTELLATION] = "random"

"""The settings of Akari's generator."""

from dataclasses import dataclass
from typing import Annotated

from starbattle3d.games.generating.request import GenerateRequest, Setting, symmetry_setting

_WALLS = Setting(
    "&Walls", "The share of the cells that are walls.", percents=range(1, 81), unit="% of the cells"
)
_NUMBERS = Setting(
    "&Numbers",
    "The share of the walls that have a number. By default, as few have one as the level allows.",
    percents=range(0, 101, 10),
    unit="% of the walls",
    unset="As few as the level allows",
)
_SYMMETRY_HELP = "The walls' symmetry: none, or one of the board's, such as mirror or half-turn."


@dataclass(frozen=True, kw_only=True)
class AkariRequest(GenerateRequest):
    wall_share: Annotated[float, _WALLS] = 0.2
    numbered_share: Annotated[float | None, _NUMBERS] = None
    symmetry: Annotated[str | None, symmetry_setting(_SYMMETRY_HELP)] = None

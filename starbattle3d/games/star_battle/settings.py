"""The settings of Star Battle's generator."""

from dataclasses import dataclass, replace
from typing import Annotated, Any, Literal

from starbattle3d.board import Recipe
from starbattle3d.builders import Preset, geometry_name, presets
from starbattle3d.games.generating.request import (
    Combination,
    GenerateRequest,
    Setting,
    symmetry_setting,
)
from starbattle3d.limits import MAX_STARS
from starbattle3d.support.budget import Budget


def _star_choices(recipe: Recipe, budget: Budget) -> dict[int | Combination | None, str]:
    """List the settings that work on a preset. Its usual setting is what None gives."""
    preset = presets()[geometry_name(recipe)]
    usual = preset.default_stars, preset.default_region_stars or preset.default_stars
    choices: dict[int | Combination | None, str] = {}
    for line, region in sorted({*((n, n) for n in preset.stars), *preset.smaller_regions}):
        if line == region:
            text = f"{line}★ a region" if preset.numbered_lines else f"{line}★"
            choices[None if (line, region) == usual else line] = text
        else:
            both = Combination((("stars", line), ("region_stars", region)))
            text = f"{line}★ a line, {region}★ a region (more, smaller regions)"
            choices[None if (line, region) == usual else both] = text
    return choices


def _numbering_choices(recipe: Recipe, budget: Budget) -> dict[bool, str]:
    """A preset that needs numbered lines has them unasked."""
    if presets()[geometry_name(recipe)].numbered_lines:
        return {False: "Always, on this board"}
    return {False: "No", True: "Yes"}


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
    read_from="region_stars",
)
_METHOD = Setting("&Method", "How the regions are made. Nucleation grows them round the stars.")
_CONSTELLATION = Setting("C&onstellation", "How the stars are placed before the regions are made.")
_SYMMETRY = symmetry_setting(
    "The symmetry under which the regions or blocked cells map onto each other."
)
_SHAPELESS = Setting(
    "Sha&peless",
    "Make a puzzle without regions, whose clues are blocked cells.",
    read_from="shapeless",
)
_NUMBERED_LINES = Setting(
    "N&umbered lines",
    "Give each line a number of stars of its own. It works on any board.",
    choices=_numbering_choices,
    read_from="numbered_lines",
)


@dataclass(frozen=True, kw_only=True)
class StarBattleRequest(GenerateRequest):
    stars: Annotated[int | None, _STARS] = None
    region_stars: Annotated[int | None, _REGION_STARS] = None
    method: Annotated[Literal["annealing", "nucleation"], _METHOD] = "annealing"
    constellation: Annotated[Literal["knight", "symmetry", "random"], _CONSTELLATION] = "random"
    symmetry: Annotated[str | None, _SYMMETRY] = None
    shapeless: Annotated[bool, _SHAPELESS] = False
    numbered_lines: Annotated[bool, _NUMBERED_LINES] = False

    @classmethod
    def settings_of(cls, puzzle: object) -> dict[str, Any]:
        """The stars in a region are left unset, unless they differ from those in a line."""
        given = super().settings_of(puzzle)
        if given["shapeless"] or given["region_stars"] == given["stars"]:
            given["region_stars"] = None
        return given

    def is_usual_on(self, preset: Preset) -> bool:
        """Naming the preset's own numbers of stars changes nothing."""
        line = preset.default_stars
        region = preset.default_region_stars or line
        asked = self.stars or line, self.region_stars or self.stars or region
        rest = replace(self, stars=None, region_stars=None)
        return asked == (line, region) and GenerateRequest.is_usual_on(rest, preset)

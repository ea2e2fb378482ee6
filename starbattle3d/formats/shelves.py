"""A shelf is a board with one rule. Only Star Battle has more than one rule to a board."""

from typing import NamedTuple

from starbattle3d.builders.presets import Preset
from starbattle3d.support.wording import counted


class StarRule(NamedTuple):
    line_stars: int | None
    """It is None if each line has a number of its own."""
    region_stars: int | None
    """It is None if there are no regions."""

    @property
    def words(self) -> str:
        line, region = self
        if line is None:
            regions = f"{counted(region, 'star')} per region" if region else "no regions"
            return f"Numbered lines, {regions}"
        start = f"{counted(line, 'star')} per line"
        if region is None:
            return f"{start}, no regions"
        return f"{start} and region" if line == region else f"{start}, {region} per region"

    @property
    def caption(self) -> str:
        """Such as "2★", or "3/2★" for 3 stars in a line and 2 in a region."""
        line, region = self
        if line is None:
            return f"{region}★ numbered" if region else "shapeless"
        if region is None:
            return f"{line}★ shapeless"
        return f"{line}★" if line == region else f"{line}/{region}★"

    @property
    def name(self) -> str:
        """The rule in an address, such as "3-2" or "2-shapeless"."""
        return f"{self.line_stars or 'numbered'}-{self.region_stars or 'shapeless'}"

    @property
    def rank(self) -> tuple[bool, bool, bool, int, int]:
        """The classic rules come first in a list, and those with no regions last."""
        line, region = self
        return region is None, line is None, line != region, line or 0, region or 0


def usual_rule(preset: Preset) -> StarRule | None:
    """Return the rule of a Star Battle that is generated on this board with no settings."""
    if (stars := preset.default_stars) is None:
        return None
    return StarRule(None if preset.numbered_lines else stars, preset.default_region_stars or stars)

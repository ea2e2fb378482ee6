"""The player's choices of how a board looks."""

from typing import Literal

import msgspec

Size = Literal["small", "medium", "large"]
Colours = Literal["light", "paper", "dusk", "night"]
StarColour = Literal["yellow", "orange", "green", "sky", "pink"]
CloudColour = Literal["black", "grey", "blue", "teal", "brown"]


class Style(msgspec.Struct, frozen=True):
    region_colours: bool = True
    size: Size = "medium"
    colours: Colours = "light"
    star_colour: StarColour = "yellow"
    cloud_colour: CloudColour = "black"

    @property
    def dyes(self) -> tuple[StarColour, CloudColour]:
        return self.star_colour, self.cloud_colour

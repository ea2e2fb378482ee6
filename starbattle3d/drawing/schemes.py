"""Colour schemes. A picture is composed in daylight, and a scheme then recolours it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache

import numpy as np

from starbattle3d.drawing import palette
from starbattle3d.drawing.palette import rgb
from starbattle3d.drawing.picture import Backdrop, Band, Colour, Glyphs
from starbattle3d.drawing.style import Colours
from starbattle3d.support.arrays import Bytes

_Filter = tuple[float, float, float]


@dataclass(frozen=True, eq=False)
class Scheme:
    setting: Backdrop
    filters: tuple[_Filter, _Filter] | None = None
    """The colour multipliers for grey fills, and for vivid ones, which must keep their meaning."""
    pens: Mapping[Colour, Colour] = field(default_factory=dict)

    def fills(self, fills: Bytes) -> Bytes:
        if self.filters is None:
            return fills
        grey, vivid = np.array(self.filters)
        red, green, blue = fills.T
        chroma = np.maximum(np.maximum(red, green), blue) - np.minimum(np.minimum(red, green), blue)
        share = np.minimum(chroma / 85, 1)[:, None]
        return np.asarray(fills * (grey + (vivid - grey) * share), dtype=np.uint8)

    def band(self, band: Band) -> Band:
        return _in_colour(band, self.pens[band.colour]) if band.colour in self.pens else band

    def glyphs(self, layer: Glyphs) -> Glyphs:
        colour = self.pens.get(layer.colour)
        return replace(layer, colour=colour) if colour else layer


# Cached, so that a band that did not change is still the same object.
@lru_cache(maxsize=256)
def _in_colour(band: Band, colour: Colour) -> Band:
    return replace(band, colour=colour)


SCHEMES: dict[Colours, Scheme] = {
    "light": Scheme(Backdrop(palette.INK, palette.GRID, palette.SKY_TOP, palette.SKY_BOTTOM)),
    "paper": Scheme(
        Backdrop(rgb("#3d3226"), rgb("#93846d"), rgb("#f4ecdb"), rgb("#dccdb0")),
        ((0.99, 0.965, 0.9), (1.0, 0.97, 0.9)),
    ),
    "dusk": Scheme(Backdrop(palette.INK, palette.GRID, rgb("#5a6280"), rgb("#3d445e"))),
    "night": Scheme(
        Backdrop(rgb("#c3cbec"), rgb("#1c2138"), rgb("#0b0e1d"), rgb("#20274a")),
        ((0.29, 0.32, 0.45), (0.62, 0.54, 0.54)),
        {
            palette.CURSOR: palette.WHITE,
            palette.MARK: rgb("#e2e6f7"),
            palette.AUTOMATIC_MARK: rgb("#b4bbd6"),
            palette.TRACE: rgb("#69729a"),
            palette.CLOUD_RIM: rgb("#c3cbec"),
            palette.SUPPOSED: rgb("#cf7df0"),
            palette.ERROR: rgb("#ff4057"),
            palette.LINES[0]: rgb("#4a9df8"),
            palette.LINES[1]: rgb("#f57c3d"),
            palette.LINES[2]: rgb("#1fb89c"),
            palette.LINES[3]: rgb("#c671dc"),
        },
    ),
}

_GILDED = Scheme(
    Backdrop(rgb("#ffd45c"), rgb("#232a5c"), rgb("#fff1dc"), rgb("#cfcdf7")),
    pens={palette.CLOUD_RIM: rgb("#c3cbec")},
)
_GILDED_AT_NIGHT = replace(
    _GILDED, setting=_GILDED.setting._replace(sky_top=rgb("#0f1340"), sky_bottom=rgb("#352b72"))
)
SOLVED_SCHEMES: dict[Colours, Scheme] = {
    "light": _GILDED,
    "paper": _GILDED,
    "dusk": _GILDED_AT_NIGHT,
    "night": _GILDED_AT_NIGHT,
}
"""A solved board is as bright in every scheme. Only the sky behind it differs."""

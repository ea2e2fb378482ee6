"""Colour schemes. A picture is composed in daylight, and a scheme then recolours it."""

import colorsys
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache

import numpy as np

from starbattle3d.drawing import palette
from starbattle3d.drawing.oklch import oklch
from starbattle3d.drawing.palette import rgb
from starbattle3d.drawing.picture import Backdrop, Band, Colour, Glyphs
from starbattle3d.drawing.style import Colours
from starbattle3d.support.arrays import Bytes, Floats

_Filter = tuple[float, ...]
# A fill whose channels differ by this much is wholly vivid.
_VIVID = 70


@dataclass(frozen=True, eq=False)
class Scheme:
    setting: Backdrop
    filters: tuple[_Filter, tuple[_Filter, ...]] | None = None
    """The colour multipliers for grey fills, and for vivid ones at even steps round the hues."""
    pens: Mapping[Colour, Colour] = field(default_factory=dict)

    def fills(self, fills: Bytes) -> Bytes:
        if self.filters is None:
            return fills
        grey, wheel = map(np.array, self.filters)
        red, green, blue = fills.T.astype(float)
        chroma = np.maximum(np.maximum(red, green), blue) - np.minimum(np.minimum(red, green), blue)
        place = _hue(red, green, blue) * len(wheel)
        steps = np.arange(len(wheel))
        vivid = np.stack([np.interp(place, steps, part, period=len(wheel)) for part in wheel.T], 1)
        share = np.minimum(chroma / _VIVID, 1)[:, None]
        return np.asarray(np.minimum(fills * (grey + (vivid - grey) * share), 255), dtype=np.uint8)

    def band(self, band: Band) -> Band:
        return _in_colour(band, self.pens[band.colour]) if band.colour in self.pens else band

    def glyphs(self, layer: Glyphs) -> Glyphs:
        colour = self.pens.get(layer.colour)
        return replace(layer, colour=colour) if colour else layer


def _hue(red: Floats, green: Floats, blue: Floats) -> Floats:
    """In turns from red, by way of yellow."""
    turns: Floats = np.arctan2(3**0.5 * (green - blue), 2 * red - green - blue) / (2 * np.pi)
    return turns


def _filters_for(white: Colour, vivid: Mapping[int, Colour]) -> tuple[_Filter, tuple[_Filter, ...]]:
    """The filters that turn white, and the pastel of each hue in degrees, into these colours."""
    pastels = [colorsys.hsv_to_rgb(hue / 360, 0.32, 240) for hue in vivid]
    ratios = np.divide(list(vivid.values()), pastels)
    wheel = np.stack(
        [np.interp(range(0, 360, 10), list(vivid), r, period=360) for r in ratios.T], 1
    )
    grey = np.divide(white, 255).round(3).tolist()
    return tuple(grey), tuple(map(tuple, wheel.round(3).tolist()))


# A dark yellow or orange is mud, so those stay lighter, and their hues lean towards red or green.
_NIGHT_FILTERS = _filters_for(
    oklch(0.35, 0.05, 275),
    {
        0: oklch(0.49, 0.145, 15),
        10: oklch(0.48, 0.125, 10),
        30: oklch(0.53, 0.125, 32),
        40: oklch(0.54, 0.12, 36),
        50: oklch(0.58, 0.115, 72),
        70: oklch(0.55, 0.13, 142),
        110: oklch(0.51, 0.11, 160),
        150: oklch(0.54, 0.095, 180),
        180: oklch(0.52, 0.09, 210),
        210: oklch(0.49, 0.12, 248),
        230: oklch(0.47, 0.14, 270),
        260: oklch(0.48, 0.16, 295),
        300: oklch(0.52, 0.17, 322),
        340: oklch(0.5, 0.15, 350),
    },
)


# Cached, so that a band that did not change is still the same object.
@lru_cache(maxsize=256)
def _in_colour(band: Band, colour: Colour) -> Band:
    return replace(band, colour=colour)


SCHEMES: dict[Colours, Scheme] = {
    "light": Scheme(Backdrop(palette.INK, palette.GRID, palette.SKY_TOP, palette.SKY_BOTTOM)),
    "paper": Scheme(
        Backdrop(rgb("#3d3226"), rgb("#93846d"), rgb("#f4ecdb"), rgb("#dccdb0")),
        ((0.99, 0.965, 0.9), ((1.0, 0.97, 0.9),)),
    ),
    "dusk": Scheme(
        Backdrop(
            oklch(0.2, 0.05, 275), palette.GRID, oklch(0.36, 0.09, 272), oklch(0.42, 0.09, 300)
        ),
        pens={palette.COUNT: rgb("#e2e6f7")},
    ),
    "night": Scheme(
        Backdrop(
            oklch(0.91, 0.03, 280),
            oklch(0.2, 0.04, 272),
            oklch(0.16, 0.035, 272),
            oklch(0.22, 0.06, 275),
        ),
        _NIGHT_FILTERS,
        {
            palette.COUNT: rgb("#c3cbec"),
            **{
                colour: oklch(0.8, 0.125, hue)
                for colour, hue in zip(
                    palette.POINTED_LINES, (235, 60, 175, 315, 95, 270), strict=True
                )
            },
            palette.CURSOR: palette.WHITE,
            palette.MARK: rgb("#f4f6ff"),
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

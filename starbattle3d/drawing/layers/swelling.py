"""The frames in which pieces swell and settle. `web/view/motion.js` does the same."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from starbattle3d.drawing.picture import Glyphs, Picture
from starbattle3d.support.arrays import Floats

_LANDING_MILLISECONDS, _SOLVED_MILLISECONDS = 170, 1100
# A piece must stay within its cell. Those of a solved board fill theirs, so they shrink to twinkle.
_LANDING_GROWTH, _SOLVED_GROWTH = 0.21, -0.55
# On a solved board the pieces twinkle in this many groups, each for this share of the time.
_WAVES, _WAVE_SHARE = 6, 0.35


@dataclass(frozen=True)
class Swelling:
    waves: tuple[list[int], ...]
    """The cells whose pieces change size together, in their order."""
    growth: float
    milliseconds: int

    def frame(self, picture: Picture, share: float) -> Picture:
        """The first and the last frames are the picture itself."""
        if not 0 < share < 1:
            return picture
        length = _WAVE_SHARE if self.waves[1:] else 1
        scales = np.ones(len(picture.board))
        for cells, start in zip(
            self.waves, np.linspace(0, 1 - length, len(self.waves)), strict=True
        ):
            if 0 < (own := (share - start) / length) < 1:
                scales[cells] += self.growth * math.sin(math.pi * own**0.7)
        glyphs = (part for layer in picture.glyphs for part in _scaled(layer, scales))
        return replace(picture, glyphs=tuple(glyphs))


def swelling_between(before: Picture, after: Picture) -> Swelling | None:
    if after.solved and not before.solved:
        waves = np.array_split(sorted(after.filled), _WAVES)
        return Swelling(tuple(map(list, waves)), _SOLVED_GROWTH, _SOLVED_MILLISECONDS)
    if len(landed := after.filled - before.filled) == 1:
        return Swelling((list(landed),), _LANDING_GROWTH, _LANDING_MILLISECONDS)
    return None


def _scaled(layer: Glyphs, scales: Floats) -> Iterator[Glyphs]:
    own = scales[layer.cells]
    if any(layer.offset) or layer.shifts is not None or (own == 1).all():
        yield layer
        return
    for scale in np.unique(own).tolist():
        cells = layer.cells[own == scale]
        # Glyphs with shifts are laid afresh, so these passing sizes fill no cache.
        shifts = None if scale == 1 else np.zeros((len(cells), 2))
        yield replace(layer, cells=cells, size=layer.size * scale, shifts=shifts)

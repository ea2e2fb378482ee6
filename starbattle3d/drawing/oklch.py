"""Colours by lightness, chroma and hue in the Oklab space, where equal steps look equal."""

import math

import numpy as np

from starbattle3d.drawing.picture import Colour

_TO_CONES = np.array([[1, 0.39634, 0.2158], [1, -0.10556, -0.06385], [1, -0.08948, -1.29149]])
_TO_LIGHT = np.array(
    [[4.07674, -3.30771, 0.23097], [-1.26844, 2.60976, -0.34132], [-0.0042, -0.70342, 1.70761]]
)


def oklch(lightness: float, chroma: float, degrees: float) -> Colour:
    angle = math.radians(degrees)
    cones = _TO_CONES @ (lightness, chroma * math.cos(angle), chroma * math.sin(angle))
    light = np.clip(_TO_LIGHT @ cones**3, 0, 1)
    encoded = np.where(light < 0.0031308, 12.92 * light, 1.055 * light ** (1 / 2.4) - 0.055)
    red, green, blue = (round(255 * value) for value in encoded.tolist())
    return red, green, blue

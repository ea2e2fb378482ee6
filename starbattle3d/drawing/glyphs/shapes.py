"""The outlines of glyphs, each within the unit circle. Text is shapes too, and needs no font."""

import math
from collections.abc import Callable
from functools import lru_cache
from itertools import pairwise

import numpy as np
import shapely
from shapely import affinity
from shapely.geometry.base import BaseGeometry

Stroke = list[tuple[float, float]]


def _arc(x: float, y: float, rx: float, ry: float, start: float, end: float) -> Stroke:
    angles = np.radians(np.linspace(start, end, 3 + int(abs(end - start) / 16)))
    return list(zip(x + rx * np.cos(angles), y + ry * np.sin(angles), strict=True))


_SIX = [_arc(0.28, 0.3, 0.28, 0.3, 0, 360), _arc(0.46, 0.36, 0.46, 0.64, 88, 185)]
_O = _arc(0.28, 0.5, 0.34, 0.5, 0, 360)
_P = [(0, 0), (0, 1), *_arc(0.28, 0.72, 0.28, 0.28, 90, -90), (0, 0.44)]
# Pen strokes, in a box 0.56 wide and 1 high.
_CHARACTERS: dict[str, list[Stroke]] = {
    "0": [
        _arc(0.28, 0.68, 0.28, 0.32, 0, 180)
        + _arc(0.28, 0.32, 0.28, 0.32, 180, 360)
        + [(0.56, 0.68)]
    ],
    "1": [[(0.08, 0.8), (0.34, 1), (0.34, 0)]],
    "2": [[*_arc(0.28, 0.73, 0.26, 0.27, 165, -40), (0.02, 0), (0.56, 0)]],
    "3": [_arc(0.27, 0.765, 0.24, 0.235, 155, -95), _arc(0.27, 0.265, 0.28, 0.265, 95, -155)],
    "4": [[(0.44, 0), (0.44, 1), (0, 0.28), (0.58, 0.28)]],
    "5": [[(0.5, 1), (0.1, 1), *_arc(0.26, 0.31, 0.3, 0.31, 132, -145)]],
    "6": _SIX,
    "7": [[(0, 1), (0.56, 1), (0.18, 0)]],
    "8": [_arc(0.28, 0.77, 0.23, 0.23, 0, 360), _arc(0.28, 0.27, 0.28, 0.27, 0, 360)],
    "9": [[(0.56 - x, 1 - y) for x, y in stroke] for stroke in _SIX],
    "/": [[(0.06, -0.08), (0.5, 1.08)]],
    "?": [[*_arc(0.28, 0.75, 0.26, 0.25, 165, -60), (0.28, 0.36)], [(0.28, 0.02), (0.28, 0)]],
    "!": [[(0.28, 1), (0.28, 0.36)], [(0.28, 0.02), (0.28, 0)]],
    "≤": [[(0.52, 0.9), (0.04, 0.6), (0.52, 0.3)], [(0.04, 0.03), (0.52, 0.03)]],
    "≥": [[(0.04, 0.9), (0.52, 0.6), (0.04, 0.3)], [(0.04, 0.03), (0.52, 0.03)]],
    "A": [[(-0.06, 0), (0.28, 1), (0.62, 0)], [(0.06, 0.3), (0.5, 0.3)]],
    "B": [
        [(0, 0), (0, 1), *_arc(0.27, 0.77, 0.24, 0.23, 90, -90)],
        [(0, 0.54), *_arc(0.29, 0.27, 0.28, 0.27, 90, -90), (0, 0)],
    ],
    "C": [_arc(0.33, 0.5, 0.37, 0.5, 48, 312)],
    "D": [[(0, 0), (0, 1), *_arc(0.16, 0.5, 0.43, 0.5, 90, -90), (0, 0)]],
    "E": [[(0.54, 1), (0, 1), (0, 0), (0.54, 0)], [(0, 0.52), (0.44, 0.52)]],
    "F": [[(0.54, 1), (0, 1), (0, 0)], [(0, 0.52), (0.44, 0.52)]],
    "G": [[*_arc(0.32, 0.5, 0.37, 0.5, 50, 320), (0.6, 0.46), (0.34, 0.46)]],
    "H": [[(0, 0), (0, 1)], [(0.56, 0), (0.56, 1)], [(0, 0.52), (0.56, 0.52)]],
    "I": [[(0.28, 0), (0.28, 1)], [(0.08, 0), (0.48, 0)], [(0.08, 1), (0.48, 1)]],
    "J": [[(0.5, 1), *_arc(0.26, 0.27, 0.24, 0.27, 0, -175)]],
    "K": [[(0, 0), (0, 1)], [(0.54, 1), (0, 0.38)], [(0.2, 0.58), (0.58, 0)]],
    "L": [[(0.02, 1), (0.02, 0), (0.54, 0)]],
    "M": [[(-0.06, 0), (-0.06, 1), (0.28, 0.36), (0.62, 1), (0.62, 0)]],
    "N": [[(0, 0), (0, 1), (0.56, 0), (0.56, 1)]],
    "O": [_O],
    "P": [_P],
    "Q": [_O, [(0.34, 0.28), (0.62, -0.06)]],
    "R": [_P, [(0.26, 0.44), (0.56, 0)]],
    "S": [_arc(0.28, 0.755, 0.26, 0.245, 25, 270) + _arc(0.28, 0.255, 0.28, 0.255, 90, -155)],
    "T": [[(-0.02, 1), (0.58, 1)], [(0.28, 1), (0.28, 0)]],
    "U": [[(0, 1), *_arc(0.28, 0.3, 0.28, 0.3, 180, 360), (0.56, 1)]],
    "V": [[(-0.04, 1), (0.28, 0), (0.6, 1)]],
    "W": [[(-0.12, 1), (0.06, 0), (0.28, 0.7), (0.5, 0), (0.68, 1)]],
    "X": [[(0, 0), (0.56, 1)], [(0, 1), (0.56, 0)]],
    "Y": [[(-0.02, 1), (0.28, 0.46), (0.58, 1)], [(0.28, 0.46), (0.28, 0)]],
    "Z": [[(0.02, 1), (0.56, 1), (0, 0), (0.56, 0)]],
}


def _star() -> BaseGeometry:
    angles = np.arange(10) * math.tau / 10
    radii = np.tile([1.0, 0.48], 5)
    return shapely.Polygon(np.stack([radii * np.sin(angles), radii * np.cos(angles)], axis=-1))


def _rays() -> BaseGeometry:
    """Returns a short stroke in each gap between the points of a star."""
    ways = [(math.sin(angle), math.cos(angle)) for angle in np.radians(range(36, 360, 72))]
    return _pen([[(0.72 * x, 0.72 * y), (0.92 * x, 0.92 * y)] for x, y in ways], 0.1, 2)


def _disc(radius: float = 1.0) -> BaseGeometry:
    return shapely.Point(0, 0).buffer(radius, quad_segs=12)


def _pen(strokes: list[Stroke], width: float, roundness: int = 3) -> BaseGeometry:
    return shapely.MultiLineString(strokes).buffer(width / 2, quad_segs=roundness)


def _bulb() -> BaseGeometry:
    glass = affinity.translate(_disc(0.68), 0, 0.3) | shapely.box(-0.33, -0.56, 0.33, 0)
    return glass.buffer(0.3, quad_segs=4).buffer(-0.3, quad_segs=4).simplify(0.008)


def _bulb_glass() -> BaseGeometry:
    return _bulb().buffer(-0.11, quad_segs=2)


def _bulb_rim() -> BaseGeometry:
    cap = shapely.box(-0.14, -0.84, 0.14, -0.5).buffer(0.14, quad_segs=2)
    filament = _pen([[(-0.2, 0.2), (0, -0.02), (0.2, 0.2)], [(0, -0.02), (0, -0.5)]], 0.08, 1)
    return (_bulb() | cap) - _bulb_glass() | filament


def _rounded_square(half: float) -> BaseGeometry:
    return shapely.box(-0.6, -0.6, 0.6, 0.6).buffer(half - 0.6, quad_segs=3)


def _quarter() -> BaseGeometry:
    """Returns the top quarter of a disc."""
    return _disc() & shapely.Polygon([(0, 0.035), (2, 2.035), (-2, 2.035)])


def _bricks() -> BaseGeometry:
    """Four courses of a wall, each half a brick along from the last."""
    joints = (-0.7, 0, 0.7), (-0.7, -0.35, 0.35, 0.7)
    return shapely.union_all(
        [
            shapely.box(left, bottom, right, bottom + 0.35).buffer(-0.035)
            for course, bottom in enumerate((-0.7, -0.35, 0, 0.35))
            for left, right in pairwise(joints[course % 2])
        ]
    )


def _in_each_corner(shape: BaseGeometry) -> BaseGeometry:
    turned = [affinity.rotate(shape, 90 * turn, origin=(0, 0)) for turn in range(4)]
    return shapely.union_all(turned)


_SHAPES: dict[str, Callable[[], BaseGeometry]] = {
    "star": lambda: _star().buffer(-0.06).buffer(0.14, quad_segs=3),
    "star-inside": lambda: _star().buffer(-0.06).buffer(0.02, quad_segs=2),
    "rays": _rays,
    "bulb": _bulb_rim,
    "bulb-inside": lambda: _bulb_glass() - _bulb_rim(),
    "sun": lambda: _disc() - _disc(0.87),
    "sun-inside": lambda: _disc(0.87),
    "cloud": lambda: _rounded_square(0.76) - _rounded_square(0.65),
    "cloud-inside": lambda: _rounded_square(0.65),
    "quarter": _quarter,
    "bricks": _bricks,
    "tick": lambda: _pen([[(-0.7, 0), (-0.2, -0.5), (0.7, 0.55)]], 0.4, 2),
    "corners": lambda: _in_each_corner(_pen([[(0.4, 0.7), (0.7, 0.7), (0.7, 0.4)]], 0.09, 1)),
    "pins": lambda: _in_each_corner(shapely.Point(0.66, 0.66).buffer(0.065, quad_segs=3)),
    "cross": lambda: _pen([[(-0.6, -0.6), (0.6, 0.6)], [(-0.6, 0.6), (0.6, -0.6)]], 0.34, 2),
    "plus": lambda: _pen([[(-0.8, 0), (0.8, 0)], [(0, -0.8), (0, 0.8)]], 0.4, 2),
    "minus": lambda: _pen([[(-0.8, 0), (0.8, 0)]], 0.3, 2),
    "lock": lambda: (
        shapely.box(-0.65, -0.75, 0.65, 0.15) | _pen([_arc(0, 0.15, 0.4, 0.65, 0, 180)], 0.22, 1)
    ),
    "disc": _disc,
    "dot": lambda: shapely.Point(0, 0).buffer(1, quad_segs=4),
    "ring": lambda: _disc() - _disc(0.86),
    "diamond": lambda: shapely.Polygon([(1, 0), (0, 1), (-1, 0), (0, -1)]),
    "square": lambda: shapely.box(-0.707, -0.707, 0.707, 0.707),
    "label": lambda: shapely.LineString([(-0.45, 0), (0.45, 0)]).buffer(0.55, quad_segs=8),
}


@lru_cache(maxsize=256)
def outline(shape: str) -> BaseGeometry:
    """Returns the outline of a named shape, or of `text:` followed by digits or capitals."""
    if not shape.startswith("text:"):
        return _SHAPES[shape]()
    strokes, left = [], 0.0
    for character in shape.removeprefix("text:"):
        squeeze = 0.06 if character == "/" else -0.08 if character.isalpha() else 0.0
        strokes += [[(x + left - squeeze, y) for x, y in s] for s in _CHARACTERS[character]]
        left += 0.82 - 2 * squeeze
    text = _pen(strokes, 0.19)
    x0, y0, x1, y1 = text.bounds
    scale = 2 / math.hypot(x1 - x0, y1 - y0)
    centred = affinity.translate(text, -(x0 + x1) / 2, -(y0 + y1) / 2)
    return affinity.scale(centred, scale, scale, origin=(0, 0))

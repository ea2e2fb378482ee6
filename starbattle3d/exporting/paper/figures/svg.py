"""Writes one page of SVG, in millimetres."""

import math
import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import Literal
from xml.sax.saxutils import escape

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from starbattle3d.drawing.glyphs.shapes import outline
from starbattle3d.support.arrays import Floats

FAMILIES = "DejaVu Sans", "Verdana", "Arial"
_UNSEEN = 0.015
# XML cannot hold these, or they would break a line.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]")


def printable(words: str) -> str:
    return _UNPRINTABLE.sub(" ", words)


def numbers(values: Iterable[float]) -> str:
    listed = tuple(values.tolist() if isinstance(values, np.ndarray) else values)
    return ("%.3f " * len(listed))[:-1] % listed


def _rings(shape: BaseGeometry) -> list[Floats]:
    polygons = [part for part in shapely.get_parts(shape) if part.area]
    return [shapely.get_coordinates(ring)[:-1] for ring in shapely.get_rings(polygons)]


@cache
def _glyph_rings(shape: str, size: int) -> list[Floats]:
    """Leaves out the points that cannot be seen at a radius of `size` millimetres."""
    return _rings(outline(shape).simplify(_UNSEEN / size))


def path_of(shape: BaseGeometry) -> str:
    return "".join(f"M{numbers(ring.ravel())}Z" for ring in _rings(shape))


@dataclass(frozen=True)
class Text:
    """One line of text, with its baseline at `y`."""

    words: str
    x: float
    y: float
    size: float
    bold: bool
    anchor: Literal["start", "middle"]
    colour: str
    kind: str
    angle: float = 0.0
    """Degrees clockwise."""

    def svg(self) -> str:
        style = ' font-weight="bold"' * self.bold + f' class="{self.kind}"' * bool(self.kind)
        # The text is set large and scaled down, since Qt rounds font sizes to whole units.
        turn = f" rotate({self.angle:.2f})" * bool(self.angle)
        place = f"translate({numbers((self.x, self.y))}){turn} scale({self.size / 100:.4f})"
        return (
            f'<text transform="{place}" font-size="100" text-anchor="{self.anchor}" '
            f'fill="{self.colour}"{style} xml:space="preserve">{escape(self.words)}</text>'
        )


class SvgPage:
    def __init__(self, width: float, height: float) -> None:
        self.width, self.height = width, height
        self._left = self._top = 0.0
        self._body: list[str | Text] = []

    def crop(self, low: Floats, high: Floats) -> None:
        """Shrinks the page to the part of it that lies between two corners."""
        corner = np.array([self._left, self._top])
        low = np.maximum(low, corner).round(2)
        size = np.minimum(high, corner + np.array([self.width, self.height])) - low
        self._left, self._top = low.tolist()
        self.width, self.height = (np.floor(size * 100) / 100).tolist()

    @property
    def texts(self) -> list[Text]:
        return [element for element in self._body if isinstance(element, Text)]

    def add(self, element: str) -> None:
        self._body.append(element)

    def include(self, other: "SvgPage") -> None:
        """Draws here all that was drawn on another page."""
        self._body += other._body

    def stroke(self, path: str, colour: str, width: float, extra: str = "") -> None:
        if path:
            cap = "butt" if "dasharray" in extra else "round"
            self.add(
                f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width:.3f}" '
                f'stroke-linecap="{cap}" stroke-linejoin="round" {extra}/>'
            )

    def glyph(self, shape: str, axes: Floats, centre: Floats, colour: str) -> None:
        """Draws a symbol. The rows of `axes` are the page vectors of the shape's x and y axes."""
        rings = (
            ring @ axes + centre for ring in _glyph_rings(shape, math.ceil(math.hypot(*axes[0])))
        )
        path = "".join(f"M{numbers(ring.ravel())}Z" for ring in rings)
        self.add(f'<path class="glyph" d="{path}" fill="{colour}" fill-rule="evenodd"/>')

    def text(
        self,
        text: str,
        x: float,
        y: float,
        size: float,
        *,
        bold: bool = False,
        anchor: Literal["start", "middle"] = "start",
        colour: str = "#000",
        kind: str = "",
        angle: float = 0.0,
    ) -> None:
        """Writes one line of text with its baseline at `y`."""
        place = float(x), float(y), float(size)
        self._body.append(Text(printable(text), *place, bold, anchor, colour, kind, angle))

    def svg(self) -> str:
        return self._holding(part if isinstance(part, str) else part.svg() for part in self._body)

    def drawing(self) -> str:
        """Returns the page's SVG without its text."""
        return self._holding(part for part in self._body if isinstance(part, str))

    def _holding(self, elements: Iterable[str]) -> str:
        font = ", ".join([*FAMILIES, "sans-serif"])
        size = f'width="{self.width:g}mm" height="{self.height:g}mm"'
        size += f' viewBox="{self._left:g} {self._top:g} {self.width:g} {self.height:g}"'
        return "\n".join(
            [
                '<?xml version="1.0" encoding="UTF-8"?>',
                f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="{font}"',
                # Without this, Qt prints a millimetre of outline round every fill.
                'stroke-width="0">',
                f'<rect x="{self._left:g}" y="{self._top:g}" width="{self.width:g}" '
                f'height="{self.height:g}" fill="#fff"/>',
                *elements,
                "</svg>\n",
            ]
        )

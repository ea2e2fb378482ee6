"""Writes one page of SVG, in millimetres."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache
from xml.sax.saxutils import escape

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from starbattle3d.drawing.shapes import outline
from starbattle3d.support.arrays import Floats

FONT = "DejaVu Sans, Verdana, Arial, sans-serif"
LINE_SPACING = 1.32
_NOT_IN_XML = re.compile("[\x00-\x1f\x7f\ud800-\udfff\ufffe\uffff]")


def numbers(values: Iterable[float]) -> str:
    listed = tuple(values.tolist() if isinstance(values, np.ndarray) else values)
    return ("%.3f " * len(listed))[:-1] % listed


def _rings(shape: BaseGeometry) -> list[Floats]:
    polygons = [part for part in shapely.get_parts(shape) if part.area]
    return [shapely.get_coordinates(ring)[:-1] for ring in shapely.get_rings(polygons)]


@cache
def _glyph_rings(shape: str) -> list[Floats]:
    return _rings(outline(shape))


def path_of(shape: BaseGeometry) -> str:
    return "".join(f"M{numbers(ring.ravel())}Z" for ring in _rings(shape))


def text_width(text: str, size: float, bold: bool = False) -> float:
    """Estimates the width of the text generously, since the reader's fonts are unknown."""

    def ems(character: str) -> float:
        if unicodedata.east_asian_width(character) in "WF" or character in "MWmw@%":
            return 1.0
        return 0.36 if character in "ijlft.,:;'!I " else 0.72 if character.isupper() else 0.62

    return size * (1.13 if bold else 1.0) * sum(map(ems, text))


def wrapped(text: str, size: float, width: float, bold: bool = False) -> list[str]:
    lines = [""]
    for word in text.split(" "):
        # A word wider than the line, or a script without spaces, breaks anywhere.
        parts = [word] if text_width(word, size, bold) <= width else list(word)
        for index, part in enumerate(parts):
            joined = lines[-1] + " " * (index == 0 and lines[-1] != "") + part
            if text_width(joined, size, bold) > width and lines[-1]:
                lines.append(part)
            else:
                lines[-1] = joined
    return lines


class SvgPage:
    def __init__(self, width: float, height: float) -> None:
        self.width, self.height = width, height
        self.characters: set[str] = set()
        self._body: list[str] = []

    def add(self, element: str) -> None:
        self._body.append(element)

    def stroke(self, path: str, colour: str, width: float, extra: str = "") -> None:
        if path:
            cap = "butt" if "dasharray" in extra else "round"
            self.add(
                f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width:.3f}" '
                f'stroke-linecap="{cap}" stroke-linejoin="round" {extra}/>'
            )

    def glyph(self, shape: str, axes: Floats, centre: Floats, colour: str) -> None:
        """Draws a symbol. The rows of `axes` are the page vectors of the shape's x and y axes."""
        rings = (ring @ axes + centre for ring in _glyph_rings(shape))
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
        anchor: str = "start",
        colour: str = "#000",
        kind: str = "",
    ) -> None:
        """Writes one line of text with its baseline at `y`."""
        text = _NOT_IN_XML.sub(" ", text)
        self.characters.update(text)
        style = ' font-weight="bold"' * bold + f' class="{kind}"' * bool(kind)
        # The text is set large and scaled down, since Qt rounds font sizes to whole units.
        place = f"translate({numbers((x, y))}) scale({size / 100:.4f})"
        self.add(
            f'<text transform="{place}" font-size="100" text-anchor="{anchor}" '
            f'fill="{colour}"{style} xml:space="preserve">{escape(text)}</text>'
        )

    def svg(self) -> str:
        size = f'width="{self.width:g}mm" height="{self.height:g}mm"'
        size += f' viewBox="0 0 {self.width:g} {self.height:g}"'
        return "\n".join(
            [
                '<?xml version="1.0" encoding="UTF-8"?>',
                f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="{FONT}"',
                # Without this, Qt's PDF writer puts a millimetre of outline round every fill.
                'stroke-width="0">',
                f'<rect width="{self.width:g}" height="{self.height:g}" fill="#fff"/>',
                *self._body,
                "</svg>\n",
            ]
        )

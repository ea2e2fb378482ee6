"""A page of a sheet or a booklet: what is on it, and what Typst makes of that with `pages.typ`."""

import io
import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any
from xml.sax.saxutils import escape

import msgspec
from PIL import Image

from starbattle3d.exporting.paper import rendering
from starbattle3d.exporting.paper.figures.svg import SvgPage, printable
from starbattle3d.exporting.paper.sizes import Size

# Where the font that Typst brings is missing, an SVG falls back on others of much the same width.
_FONTS = "Libertinus Serif, Linux Libertine, Times New Roman, Liberation Serif, Times, serif"
# Without this, Qt prints an outline round every fill.
_NO_OUTLINES = 'stroke-width="0"'
_DARKEST_WHITE = 160
_MOST_PIXELS = 40e6
_CONTENTS = re.compile(r'<svg [^>]*(font-family="[^"]*")[^>]*>\s*<rect [^>]*>(.*)</svg>', re.S)


@dataclass(frozen=True)
class Heading:
    title: str = ""
    facts: str = ""
    goal: str = ""
    paragraphs: tuple[str, ...] = ()
    note: str = ""
    diagram: SvgPage | None = None

    @property
    def words(self) -> list[str]:
        return [self.title, self.facts, self.goal, *self.paragraphs, self.note]


@dataclass(frozen=True)
class Slot:
    heading: Heading
    board: SvgPage | None = None


@dataclass(frozen=True)
class Page:
    """All lengths are in millimetres."""

    width: float
    height: float
    slots: tuple[Slot, ...] = ()
    grid: tuple[int, int] = (1, 1)
    """The numbers of columns and rows of slots."""
    banner: Heading | None = None
    """What is said across the top, for all of the slots."""
    number: int | None = None
    bare: SvgPage | None = None
    """A drawing that is the whole page."""

    @property
    def margin(self) -> float:
        return 0.0 if self.bare else min(max(min(self.width, self.height) / 17.5, 8.0), 30.0)

    @property
    def type_size(self) -> float:
        inside = (self.width - 2 * self.margin) * (self.height - 2 * self.margin)
        return 1.95 + math.sqrt(inside / math.prod(self.grid)) / 115

    @property
    def words(self) -> list[str]:
        headings = [self.banner, *(slot.heading for slot in self.slots)]
        return [printable(words) for heading in headings if heading for words in heading.words]

    def rooms(self) -> list[Size]:
        """Returns the space that the text leaves for the board of each slot."""
        return [Size(*room) for room in self._report([])["rooms"]]

    def svg(self, words: bool = True) -> str:
        """Returns the page with its boards as paths and its words as text, for programs to read.

        Without `words`, it holds the drawings alone, on a clear background.
        """
        drawings: list[SvgPage] = []
        report = self._report(drawings)
        width, height = f"{self.width:g}", f"{self.height:g}"
        return "\n".join(
            [
                '<?xml version="1.0" encoding="UTF-8"?>',
                f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}mm" height="{height}mm" '
                f'viewBox="0 0 {width} {height}" font-family="{_FONTS}" {_NO_OUTLINES}>',
                f'<rect width="{width}" height="{height}" fill="#fff"/>' * words,
                *(_text_element(**line) for line in report["lines"] if words),
                *(_group(drawings[index], x, y) for index, x, y in report["drawings"]),
                "</svg>\n",
            ]
        )

    def outlines_of_words(self) -> bytes:
        """Returns an SVG of all that `svg(words=False)` leaves out, which needs no font."""
        data = {"title": "", "report": False, "pages": [self._data([], whole=False)]}
        made: bytes = rendering.typeset("pages.typ", data, "svg")
        return made.replace(b"<svg ", b"<svg %s " % _NO_OUTLINES.encode(), 1)

    def png(self, dots_an_inch: float, two_tone: bool = False) -> bytes:
        """Very large paper gets fewer dots than were asked for, so that it fits in memory."""
        square_inches = self.width * self.height / 25.4**2
        dots_an_inch = min(dots_an_inch, math.floor(math.sqrt(_MOST_PIXELS / square_inches)))
        made = rendering.typeset("pages.typ", _document([self], ""), "png", ppi=dots_an_inch)
        image = Image.open(io.BytesIO(made)).convert("RGB")
        if two_tone:
            # The result stays RGB, or a paint program would offer no colours to fill it with.
            image = image.convert("L").point(lambda grey: 255 * (grey >= _DARKEST_WHITE))
        encoded = io.BytesIO()
        image.convert("RGB").save(encoded, "PNG", dpi=(dots_an_inch, dots_an_inch))
        return encoded.getvalue()

    def _report(self, drawings: list[SvgPage]) -> Any:
        return _report_on(msgspec.json.encode(self._data(drawings, whole=False)))

    def _data(self, drawings: list[SvgPage], whole: bool) -> dict[str, object]:
        """Lists the drawings in `drawings`. Unless `whole`, Typst is told only their sizes."""

        def drawn(drawing: SvgPage | None) -> object:
            if drawing is None:
                return None
            size = {"index": len(drawings), "width": drawing.width, "height": drawing.height}
            drawings.append(drawing)
            return size | rendering.drawing_data(drawing) if whole else size

        def said(heading: Heading) -> object:
            title, facts, goal, *paragraphs, note = map(printable, heading.words)
            words = {"title": title, "facts": facts, "goal": goal, "note": note}
            return words | {"paragraphs": paragraphs, "diagram": drawn(heading.diagram)}

        return vars(self) | {
            "margin": self.margin,
            "type_size": self.type_size,
            "banner": self.banner and said(self.banner),
            "slots": [{"heading": said(s.heading), "board": drawn(s.board)} for s in self.slots],
            "bare": drawn(self.bare),
        }


def pdf_of(pages: Sequence[Page], title: str) -> bytes:
    made: bytes = rendering.typeset("pages.typ", _document(pages, title), "pdf", pdf_tags=False)
    return made


# The sheets of a site are thousands, but most differ only in their boards, of which Typst is told
# only the size.
@lru_cache(maxsize=64)
def _report_on(page: bytes) -> Any:
    data = {"title": "", "report": True, "pages": [msgspec.Raw(page)]}
    return rendering.typeset("pages.typ", data, "query")[0]


def _document(pages: Sequence[Page], title: str) -> object:
    contents = [page._data([], whole=True) for page in pages]
    return {"title": printable(title), "report": False, "pages": contents}


def _group(drawing: SvgPage, x: float, y: float) -> str:
    left, top = rendering.origin_of(drawing.svg())
    ((font, contents),) = _CONTENTS.findall(drawing.svg())
    move = f"translate({x - left:.3f} {y - top:.3f})"
    return f'<g class="figure" transform="{move}" {font}>{contents}</g>'


def _text_element(words: str, leftwards: bool, **line: Any) -> str:
    # The length keeps the line within its place, whichever font the reader has.
    place = 'x="{x:.2f}" y="{y:.2f}" textLength="{width:.2f}" lengthAdjust="spacingAndGlyphs"'
    style = 'font-size="{size:.2f}" font-weight="{weight}" font-style="{style}" fill="{colour}"'
    direction = ' direction="rtl" text-anchor="end"' * leftwards
    return f"<text {place.format(**line)} {style.format(**line)}{direction}>{escape(words)}</text>"

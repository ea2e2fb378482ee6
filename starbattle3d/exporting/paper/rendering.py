"""Renders pages as PNG or vector PDF with Typst, on any thread.

Typst sets the text itself, because its SVG reader does not mix fonts well within a line.
"""

import io
import re
from collections.abc import Sequence
from functools import cache
from importlib import resources
from typing import Any

import msgspec
import typst
from PIL import Image

from starbattle3d.exporting.paper.figures.svg import FAMILIES, SvgPage

# Typst brings the last of these, so text is printed even on a computer that has no fonts.
_FAMILIES = *FAMILIES, "Liberation Sans", "Libertinus Serif"
_DARKEST_WHITE = 160
_NOT_DISPLAYED = re.compile(r'the text `"(.+?)"` could not be displayed')


def pdf_of(pages: Sequence[SvgPage], title: str) -> bytes:
    return _typeset(pages, title, format="pdf", pdf_tags=False)


def png_of(page: SvgPage, dots_an_inch: float, two_tone: bool) -> bytes:
    image = Image.open(io.BytesIO(_typeset([page], format="png", ppi=dots_an_inch))).convert("RGB")
    if two_tone:
        # The result stays RGB, or a paint program would offer no colours to fill it with.
        image = image.convert("L").point(lambda grey: 255 * (grey >= _DARKEST_WHITE)).convert("RGB")
    encoded = io.BytesIO()
    image.save(encoded, "PNG", dpi=(dots_an_inch, dots_an_inch))
    return encoded.getvalue()


def missing_characters(pages: Sequence[SvgPage]) -> str:
    """Returns the characters on these pages that no font on this computer has."""
    trial = SvgPage(100, 100)
    for words in {text.words for page in pages for text in page.texts if not text.words.isascii()}:
        trial.text(words, 0, 50, 3)
    try:
        # Typst names such characters only when it is asked for PDF/A, which forbids them.
        _typeset([trial], format="pdf", pdf_standards="a-2b", timestamp=0)
    except typst.TypstError as error:
        return "".join(sorted(set(_NOT_DISPLAYED.findall(error.diagnostic))))
    return ""


def _typeset(pages: Sequence[SvgPage], title: str = "", **options: Any) -> bytes:
    contents = [
        {"width": page.width, "height": page.height, "drawing": page.drawing(), "texts": page.texts}
        for page in pages
    ]
    document = msgspec.json.encode({"title": title, "fonts": _FAMILIES, "pages": contents}).decode()
    source = (resources.files(__package__) / "pages.typ").read_bytes()
    made: bytes = typst.compile(
        source, sys_inputs={"document": document}, font_paths=_fonts(), **options
    )
    return made


@cache
def _fonts() -> typst.Fonts:
    return typst.Fonts()

"""Runs Typst on the templates of this package, on any thread."""

import io
import re
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import Any, Literal

import msgspec
import typst
from PIL import Image

from starbattle3d.exporting.paper.figures.svg import SvgPage

_TEMPLATES = Path(__file__).parent
_DARKEST_WHITE = 160
_NOT_DISPLAYED = re.compile(r'the text `"(.+?)"` could not be displayed')


def typeset(
    template: str, data: object, form: Literal["pdf", "png", "svg", "query"], **options: Any
) -> Any:
    """Compiles a template, such as `pages.typ`, which finds `data` in `common.typ`.

    A PDF is bytes. So is a PNG or an SVG of one page; several pages give a list. A query gives the
    values of the template's `metadata` elements that are labelled `<report>`.
    """
    compiler = typst.Compiler(
        _TEMPLATES / template,
        root=_TEMPLATES,
        font_paths=_fonts(),
        sys_inputs={"data": msgspec.json.encode(data).decode()},
    )
    if form == "query":
        return msgspec.json.decode(compiler.query("<report>", field="value"))
    return compiler.compile(format=form, **options)


def drawing_data(drawn: SvgPage) -> dict[str, object]:
    """Returns what `drawing` in `common.typ` takes.

    Typst sets the labels itself, because its SVG reader does not mix fonts well within a line.
    """
    size = {"width": float(drawn.width), "height": float(drawn.height)}
    return size | {"svg": drawn.drawing(), "labels": drawn.texts}


def font_warnings(texts: Iterable[str]) -> list[str]:
    """Names the characters of these texts that no font on this computer has."""
    if unusual := " ".join({text for text in texts if not text.isascii()}):
        try:
            # Typst names such characters only when it is asked for PDF/A, which forbids them.
            typeset("characters.typ", unusual, "pdf", pdf_standards="a-2b", timestamp=0)
        except typst.TypstError as error:
            if missing := "".join(sorted(set(_NOT_DISPLAYED.findall(error.diagnostic)))):
                return [
                    f"no font here has {missing[:20]!r}, so it prints as boxes; install one that "
                    "does, such as Noto"
                ]
    return []


def pdf_of(pages: Sequence[SvgPage], title: str) -> bytes:
    made: bytes = typeset("pages.typ", _data(pages, title), "pdf", pdf_tags=False)
    return made


def png_of(page: SvgPage, dots_an_inch: float, two_tone: bool) -> bytes:
    made = typeset("pages.typ", _data([page], ""), "png", ppi=dots_an_inch)
    image = Image.open(io.BytesIO(made)).convert("RGB")
    if two_tone:
        # The result stays RGB, or a paint program would offer no colours to fill it with.
        image = image.convert("L").point(lambda grey: 255 * (grey >= _DARKEST_WHITE)).convert("RGB")
    encoded = io.BytesIO()
    image.save(encoded, "PNG", dpi=(dots_an_inch, dots_an_inch))
    return encoded.getvalue()


def _data(pages: Sequence[SvgPage], title: str) -> object:
    return {"title": title, "pages": list(map(drawing_data, pages))}


@cache
def _fonts() -> typst.Fonts:
    return typst.Fonts()

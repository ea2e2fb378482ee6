"""Runs Typst on the templates of this package, on any thread."""

import re
from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any, Literal

import msgspec
import typst

from starbattle3d.exporting.paper.figures.svg import SvgPage

_TEMPLATES = Path(__file__).parent
_ORIGIN = re.compile(r'viewBox="(\S+) (\S+) ')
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
        values = compiler.query("<report>", field="value")
        # Typst forgets old results only when it compiles, so queries alone would fill the memory.
        compiler.compile(b"", format="svg")
        return msgspec.json.decode(values)
    return compiler.compile(format=form, **options)


def drawing_data(drawn: SvgPage) -> dict[str, object]:
    """Returns what `drawing` in `common.typ` takes.

    Typst sets the labels itself, because its SVG reader does not mix fonts well within a line.
    """
    size = {"width": float(drawn.width), "height": float(drawn.height)}
    left, top = origin_of(svg := drawn.drawing())
    labels = [replace(label, x=label.x - left, y=label.y - top) for label in drawn.texts]
    return size | {"svg": svg, "labels": labels}


def origin_of(svg: str) -> tuple[float, float]:
    """Returns the coordinates of a drawing's top left corner, which cropping moves."""
    left, top = _ORIGIN.findall(svg)[0]
    return float(left), float(top)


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


@cache
def _fonts() -> typst.Fonts:
    return typst.Fonts()

"""Writes a document in the format that the file's name asks for."""

from collections.abc import Iterable
from pathlib import Path

from starbattle3d.errors import InputError, SetupError
from starbattle3d.exporting.paper.document import Document
from starbattle3d.formats.files import check_not_an_input, check_writable, write_atomically
from starbattle3d.support import system_libraries
from starbattle3d.support.wording import listed

SUFFIXES = ".svg", ".png", ".pdf"
_DOTS_AN_INCH = 200
_DOTS_FOR_FLOOD_FILL = 300


def _check_suffix(path: Path) -> None:
    if path.suffix.lower() not in SUFFIXES:
        raise InputError(
            f"cannot tell the format of {path}: its name must end in {listed(SUFFIXES, 'or')}"
        )


def check_flood_fill(path: Path, flood_fill: bool) -> None:
    if flood_fill and path.suffix.lower() != ".png":
        raise InputError("flood fill is for a picture, so the file's name must end in .png")


def paths_for(document: Document, path: Path) -> list[Path]:
    """Returns the files to write: one for a PDF, or else one per page (x.svg, x-page2.svg…)."""
    later = range(2, len(document.pages) + 1) if path.suffix.lower() != ".pdf" else ()
    return [path, *(path.with_stem(f"{path.stem}-page{number}") for number in later)]


def save(document: Document, path: Path, inputs: Iterable[Path] = ()) -> list[Path]:
    _check_suffix(path)
    check_flood_fill(path, document.flood_fill)
    suffix, pages = path.suffix.lower(), document.pages
    paths = paths_for(document, path)
    check_not_an_input(paths, inputs)
    check_writable(paths)
    if suffix == ".svg":
        contents: Iterable[bytes] = (page.svg().encode() for page in pages)
    else:
        contents = _rendered(document, suffix)
    for target, content in zip(paths, contents, strict=True):
        write_atomically(target, content)
    return paths


def _rendered(document: Document, suffix: str) -> Iterable[bytes]:
    if advice := system_libraries.advice(system_libraries.FOR_PAPER):
        raise SetupError(advice)
    from starbattle3d.exporting.paper import rendering

    rendering.start_qt()
    if missing := rendering.missing_characters(document.pages):
        document.warnings.append(
            f"no font here has {missing[:20]!r}, so it prints as boxes; install one that does, "
            "such as Noto, or export SVG"
        )
    if suffix == ".pdf":
        return [rendering.pdf_of(document.pages, document.title)]
    dots = _DOTS_FOR_FLOOD_FILL if document.flood_fill else _DOTS_AN_INCH
    return (rendering.png_of(page, dots, document.flood_fill) for page in document.pages)

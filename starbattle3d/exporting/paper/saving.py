"""Writes a document in the format that the file's name asks for."""

import os
from collections.abc import Collection, Iterable
from pathlib import Path

from starbattle3d.errors import InputError
from starbattle3d.exporting.paper import further_pages, rendering
from starbattle3d.exporting.paper.document import Document
from starbattle3d.exporting.paper.page import pdf_of
from starbattle3d.formats.files import check_not_an_input, check_writable, write_together
from starbattle3d.support.wording import listed

SUFFIXES = ".svg", ".png", ".pdf"
_DOTS_AN_INCH = 200
_DOTS_FOR_FLOOD_FILL = 300
_MOST_NAMES = 5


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
    pages = 1 if path.suffix.lower() == ".pdf" else len(document.pages)
    return [path, *further_pages.named_after(path, pages)]


def some_names(paths: Collection[Path]) -> str:
    names = [path.name for path in paths]
    if len(names) > _MOST_NAMES + 1:
        names = [*names[:_MOST_NAMES], f"{len(names) - _MOST_NAMES} more"]
    return listed(names)


def save(
    document: Document, path: Path, inputs: Iterable[Path] = (), may_replace: Collection[Path] = ()
) -> list[Path]:
    """Writes all of the document's files or none, and removes the pages left from a longer one.

    Apart from `path` and `may_replace`, it replaces only unchanged pages of an earlier export.
    """
    _check_suffix(path)
    check_flood_fill(path, document.flood_fill)
    suffix, paths = path.suffix.lower(), paths_for(document, path)
    beyond = [] if suffix == ".pdf" else further_pages.found_beyond(path, len(paths))
    stale = list(filter(further_pages.is_ours, beyond))
    check_not_an_input([*paths, *stale], inputs)
    check_writable([*paths, *stale])
    first, *later = _contents(document, suffix)
    # This is checked last, since making the pages may take long.
    _check_free([page for page in paths[1:] if page not in may_replace])
    sealed = {p: further_pages.sealed(p, page) for p, page in zip(paths[1:], later, strict=True)}
    write_together({path: first} | sealed, remove=list(filter(further_pages.is_ours, stale)))
    if others := [page for page in beyond if page not in stale]:
        document.warnings.append(f"left alone, but no part of this export: {some_names(others)}")
    return paths


def _check_free(pages: list[Path]) -> None:
    if taken := [p for p in pages if os.path.lexists(p) and not further_pages.is_ours(p)]:
        raise InputError(
            f"nothing was written, because further pages would replace {some_names(taken)}. Only "
            "an unchanged page of an earlier export is replaced; move what is in the way, or "
            "choose another name"
        )


def _contents(document: Document, suffix: str) -> list[bytes]:
    if suffix == ".svg":
        return [page.svg().encode() for page in document.pages]
    document.warnings += rendering.font_warnings(w for page in document.pages for w in page.words)
    if suffix == ".pdf":
        return [pdf_of(document.pages, document.title)]
    dots = _DOTS_FOR_FLOOD_FILL if document.flood_fill else _DOTS_AN_INCH
    return [page.png(dots, document.flood_fill) for page in document.pages]

"""Takes a book from its file to its PDF."""

import math
import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from starbattle3d.errors import InputError
from starbattle3d.exporting.paper.book.gathering import BookPuzzle, Gatherer, Report
from starbattle3d.exporting.paper.book.layout import lay_out
from starbattle3d.exporting.paper.book.manuscript import Manuscript, naming, read_manuscript
from starbattle3d.exporting.paper.book.page import MOST_PAGES, page_on
from starbattle3d.exporting.paper.rendering import font_warnings, typeset
from starbattle3d.exporting.paper.sizes import paper_size
from starbattle3d.formats import ReadOptions
from starbattle3d.formats.files import check_not_an_input, check_writable, write_atomically
from starbattle3d.support.budget import Budget


def make_book(
    source: Path,
    target: Path,
    options: ReadOptions,
    paper: str | None = None,
    colour: bool | None = None,
    budget: Budget | None = None,
    report: Report = lambda doing, done, total: None,
) -> None:
    """Writes the whole PDF, or leaves `target` as it was.

    `paper` and `colour` override the file. Warnings go to `options.warn`. `budget` serves only to
    cancel.
    """
    if target.suffix.lower() != ".pdf":
        raise InputError(f"a book is a PDF, so the name {target} must end in .pdf")
    check_writable([target])
    size, budget = None if paper is None else paper_size(paper), budget or Budget(math.inf)
    with naming(source):
        manuscript = read_manuscript(source)
        manuscript = replace(manuscript, colour=manuscript.colour if colour is None else colour)
        gatherer = Gatherer(source.parent, options, budget, report)
        chapters = gatherer.gather(
            manuscript, lambda: check_not_an_input([target], [source, *gatherer.inputs])
        )
    page = page_on(size or manuscript.paper)
    data, warnings = lay_out(manuscript, chapters, page, budget, report)
    report("Setting the pages", 0, 0)
    content: bytes = typeset("book/book.typ", data, "pdf", pdf_tags=False)
    for warning in *warnings, *font_warnings(_users_texts(manuscript, chapters)):
        options.warn(warning)
    if (pages := len(re.findall(rb"/Type\s*/Page\b", content))) > MOST_PAGES:
        options.warn(f"the book has {pages:,} pages, and few printers bind more than {MOST_PAGES}")
    budget.check()
    write_atomically(target, content)


def _users_texts(book: Manuscript, chapters: list[list[BookPuzzle]]) -> Iterator[str]:
    yield from (book.title, book.subtitle, book.author, *book.imprint)
    for chapter, entries in zip(book.chapters, chapters, strict=True):
        yield from (chapter.title, *chapter.paragraphs)
        for entry in entries:
            yield from (entry.puzzle.title, entry.puzzle.author, entry.puzzle.note)

"""The measures of a book's page, in millimetres, and the sharing of its space."""

import math
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar

from starbattle3d.exporting.paper.sizes import Size

_Item = TypeVar("_Item")
_INCH = 25.4
MOST_PAGES = 828
# Print-on-demand services ask for a gutter of so many inches up to so many pages.
_LEAST_GUTTERS = (150, 0.375), (300, 0.5), (500, 0.625), (700, 0.75), (MOST_PAGES, 0.875)
_SPARE_GUTTER = 0.125 * _INCH
_LEAST_SIDE_MARGINS = 1.4 * _INCH


@dataclass(frozen=True)
class BookPage:
    paper_width: float
    paper_height: float
    top: float
    bottom: float
    gutters: list[tuple[int, float]]
    """The inner margin for a book of up to so many pages.

    It grows at the cost of the outer one, so that boards can be drawn before pages are counted.
    """
    width: float
    height: float
    """The width and the height are those of the space inside the margins."""
    text_size: float
    gap: float
    """The space between two puzzles or answers."""

    def lines_of(self, text: str, width: float, scale: float = 1.0) -> int:
        """Estimates how many lines a text takes. The template shrinks one that takes more."""
        ems = sum(1 if unicodedata.east_asian_width(c) in "WF" else 0.45 for c in text)
        return math.ceil(ems * scale * self.text_size / width)

    def height_of(self, paragraphs: Iterable[str], width: float, scale: float = 1.0) -> float:
        """Estimates the height of paragraphs, with the space after each."""
        ems = sum(1.24 * self.lines_of(text, width, scale) + 0.45 for text in paragraphs)
        return ems * scale * self.text_size


def page_on(paper: Size) -> BookPage:
    text_size = min(max(2.2 + min(paper) / 105, 3.0), min(paper) / 50 + 1.4, 8.0)
    sides = max(_LEAST_SIDE_MARGINS, 0.19 * min(paper))
    top, bottom = 9 + 3 * text_size, 9 + 2.6 * text_size
    # Even in the thinnest book the inner margin is the wider, as the binding hides some of it.
    gutters = [
        (pages, max(inches * _INCH + _SPARE_GUTTER, 0.54 * sides + step))
        for step, (pages, inches) in enumerate(_LEAST_GUTTERS)
    ]
    inside = paper.width - sides, paper.height - top - bottom
    return BookPage(*paper, top, bottom, gutters, *inside, text_size, 2 * text_size)


def grouped(
    items: Sequence[_Item], sizes: Sequence[int], may_share: Callable[[_Item, int], bool]
) -> Iterator[Sequence[_Item]]:
    """Cuts the items, in order, into groups of the first of the sizes that suits all in each."""
    start = 0
    while start < len(items):
        for size in sizes:
            group = items[start : start + size]
            if size == 1 or (len(group) == size and all(may_share(item, size) for item in group)):
                break
        yield group
        start += len(group)

"""Finds places for strips in the room under the board, as `web/ui/strip_layout.js` does."""

import math
from collections.abc import Iterator
from typing import NamedTuple

# In pixels.
NAME_WIDTH, COUNT_WIDTH = 104, 116
_LARGEST, _COMFORTABLE, _SMALLEST = 38, 28, 22
_GAP, _MARGIN, _FOOT = 10, 6, 22


class Layout(NamedTuple):
    size: int
    """The side of a cell."""
    across: int
    """How many cells lie side by side before a strip wraps."""
    corners: tuple[tuple[int, int], ...]
    """The top left corner of each strip's first cell."""
    height: int

    def corner(self, strip: int, place: int) -> tuple[int, int]:
        (left, top), (row, column) = self.corners[strip], divmod(place, self.across)
        return left + column * self.size, top + row * (self.size + _GAP)


def room_for(strips: int, longest: int, width: int, most: int) -> int:
    """The height to keep for this many strips. They wrap only if their cells would be too small."""
    layouts = [each for each in _layouts(strips, longest, width) if each.size >= _COMFORTABLE]
    lowest = min(layouts, key=lambda each: (each.height - _FOOT) / (each.size + _GAP))
    fitting = (each.height for each in layouts if each.height <= min(most, 1.4 * lowest.height))
    return next(fitting, min(most, lowest.height))


def laid_out(strips: int, longest: int, width: int, height: int) -> Layout:
    """The largest cells that fit. If none do, the layout is higher than asked, and must scroll."""
    layouts = list(_layouts(strips, longest, width))
    scrolling = next(each for each in layouts if each.size == _COMFORTABLE)
    return next((each for each in layouts if each.height <= height), scrolling)


def _layouts(strips: int, longest: int, width: int) -> Iterator[Layout]:
    """From the largest cells to the smallest, each in as many columns as there is room for."""
    labels = NAME_WIDTH + COUNT_WIDTH
    for size in range(_LARGEST, _SMALLEST - 1, -2):
        rows = math.ceil(longest / max(1, (width - labels) // size))
        across = math.ceil(longest / rows)
        wide, high = labels + across * size, rows * (size + _GAP)
        # Two lines are easier to compare one above the other.
        columns = max(1, min(width // wide, math.ceil(strips / 2)))
        deep = max(1, math.ceil(strips / columns))
        left = (width - math.ceil(strips / deep) * wide) // 2 + NAME_WIDTH
        corners = tuple((left + i // deep * wide, _MARGIN + i % deep * high) for i in range(strips))
        yield Layout(size, across, corners, deep * high + _FOOT)

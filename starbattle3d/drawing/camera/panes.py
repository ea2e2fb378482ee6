"""Divides the space on screen between two views of a board."""

from typing import NamedTuple

_MAIN_SHARE = 0.56


class ScreenBox(NamedTuple):
    """A rectangle in pixels from the top left."""

    left: int
    top: int
    width: int
    height: int

    def holds(self, x: float, y: float) -> bool:
        return 0 <= x - self.left < self.width and 0 <= y - self.top < self.height


def split(
    width: int, height: int, main_aspect: float, side_aspect: float
) -> tuple[ScreenBox, ScreenBox]:
    """Returns the boxes of the main view and the side view. An aspect is a width over a height.

    The two lie side by side or one above the other, whichever lets them be drawn larger.
    """
    x, y = round(_MAIN_SHARE * width), round(_MAIN_SHARE * height)
    beside = ScreenBox(0, 0, x, height), ScreenBox(x, 0, width - x, height)
    stacked = ScreenBox(0, 0, width, y), ScreenBox(0, y, width, height - y)

    def scale(boxes: tuple[ScreenBox, ScreenBox]) -> float:
        main, side = boxes
        return min(main.width / main_aspect, main.height) * min(
            side.width / side_aspect, side.height
        )

    return max(beside, stacked, key=scale)

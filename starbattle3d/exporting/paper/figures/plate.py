"""What the pages get from those who draw boards."""

from typing import NamedTuple

from starbattle3d.exporting.paper.figures.svg import SvgPage


class Plate(NamedTuple):
    """A board, drawn at the size at which it is to be printed."""

    drawings: tuple[SvgPage, ...]
    """One for each page that it takes. None is larger than the space that was offered."""
    smallest_cell: float
    """The diameter of the circle that fits in every cell, in millimetres."""

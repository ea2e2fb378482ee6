"""What the pages get from those who draw boards."""

from typing import NamedTuple

from starbattle3d.exporting.paper.figures.cutouts import WRITING_SPACE
from starbattle3d.exporting.paper.figures.svg import SvgPage


class Plate(NamedTuple):
    """A board, drawn at the size at which it is to be printed."""

    drawings: tuple[SvgPage, ...]
    """One for each page that it takes. None is larger than the space that was offered."""
    smallest_cell: float
    """The diameter of the circle that fits in every cell, in millimetres."""

    @property
    def is_cramped(self) -> bool:
        """Whether a cell is too small to write in, by enough to show in a warning's figure."""
        return self.smallest_cell < WRITING_SPACE - 0.05

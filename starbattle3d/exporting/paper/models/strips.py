"""A twisted strip, laid out so that it can really be built."""

import numpy as np

from starbattle3d.board import Board
from starbattle3d.drawing.interiors import interiors
from starbattle3d.exporting.paper.figures.cutouts import (
    TAB_MARGIN,
    WRITING_SPACE,
    Cutout,
    Rectangle,
    Section,
)

# Double paper takes a half twist without creasing if it is this many times as long as wide.
_SLENDERNESS = 5.0
_WIDEST_CELL = 7.2


def twisted_height(board: Board, width: float) -> float:
    """Returns the height that `twisted_strip` needs in a box of this width."""
    across = float(np.ptp(board.net.corners[:, 1]))
    unit = 2 * float(interiors(board).radii.min())
    cell = np.clip(
        (width - 2 * TAB_MARGIN) / (_SLENDERNESS * 1.2) / across * unit, WRITING_SPACE, _WIDEST_CELL
    )
    return 2 * min(across / unit * float(cell), (width - 2 * TAB_MARGIN) / _SLENDERNESS) + 2


def twisted_strip(board: Board, lap: float, box: Rectangle) -> Cutout:
    """Lays out the strip's front above its back, to be folded together along their common edge.

    One lap of the net is the front. The back is the second lap if there is one, and otherwise the
    first again, mirrored in the fold.
    """
    (left, bottom), (_, top) = board.net.corners.min(axis=0), board.net.corners.max(axis=0)
    length, width = (
        box.width - 2 * TAB_MARGIN,
        min(twisted_height(board, box.width), box.height) / 2 - 1,
    )
    along, across = length / lap, width / (top - bottom)
    x, fold = box.x + TAB_MARGIN, box.y + 1 + width
    first_lap = interiors(board).centres[:, 0] < left + lap
    upright = np.diag([along, -across])
    front = Section(
        np.flatnonzero(first_lap), upright, np.array([x - left * along, fold + bottom * across])
    )
    if first_lap.all():
        back = Section(
            front.cells,
            abs(upright),
            np.array([x - left * along, fold - bottom * across]),
            back=True,
        )
    else:
        back = Section(
            np.flatnonzero(~first_lap),
            upright,
            np.array([x - (left + lap) * along, fold + top * across]),
        )
    return Cutout(board, [front, back], tabs=True, crease=np.array([[x, fold], [x + length, fold]]))

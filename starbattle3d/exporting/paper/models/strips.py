"""A twisted strip, laid out so that it can really be built."""

import numpy as np

from starbattle3d.board import Board
from starbattle3d.drawing.interiors import interiors
from starbattle3d.exporting.paper.figures.cutouts import Cutout, Section
from starbattle3d.exporting.paper.models.patterns import (
    MARGIN,
    CannotBuildError,
    Join,
    Pattern,
    Segment,
)

# Double paper takes a half twist without creasing if it is this many times as long as wide.
_SLENDERNESS = 5.0
_TAB_DEPTH = 8.0
_SHOULDER = 3.0
_NARROWEST = 10.0


def twisted_strip(board: Board, lap: float, width: float, height: float) -> Pattern:
    """Lays out the strip's front above its back, to be folded together along their common edge.

    One lap of the net is the front. The back is the second lap if there is one, and otherwise the
    first again, mirrored in the fold. Both tabs are at one end, and slide into the other.
    """
    (left, bottom), (_, top) = board.net.corners.min(axis=0), board.net.corners.max(axis=0)
    length = width - _TAB_DEPTH
    broad = min(length / _SLENDERNESS, height / 2, length / lap * (top - bottom))
    if broad < _NARROWEST:
        raise CannotBuildError("a strip that fits this paper would be too narrow to glue")
    along, across, fold = length / lap, broad / (top - bottom), MARGIN + broad
    first_lap = interiors(board).centres[:, 0] < left + lap
    upright, x = np.diag([along, -across]), MARGIN - left * along
    front = Section(np.flatnonzero(first_lap), upright, np.array([x, fold + bottom * across]))
    if first_lap.all():
        back = Section(front.cells, abs(upright), np.array([x, fold - bottom * across]), back=True)
    else:
        offset = np.array([x - length, fold + top * across])
        back = Section(np.flatnonzero(~first_lap), upright, offset)
    start, end, down = complex(MARGIN, fold), complex(MARGIN + length, fold), broad * 1j
    tab = np.array([0, _TAB_DEPTH - _SHOULDER * 1j, _TAB_DEPTH + _SHOULDER * 1j - down, -down])
    # The twist brings the front's end to the back's start, and the back's end to the front's.
    joins = [
        Join(end + tab, Segment(0, end, end - down), Segment(0, start, start + down)),
        Join(end + down + tab, Segment(0, end + down, end), Segment(0, start - down, start)),
    ]
    outline = np.array([*joins[1].tab[:3], *joins[0].tab, start - down, start + down])
    return Pattern(
        Cutout(board, [front, back]), [(0, outline)], [Segment(0, start, end)], [], joins
    )

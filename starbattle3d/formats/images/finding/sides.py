"""Tells from the sides of a straightened board whether it is whole, or cut off or covered.

Sides are numbered clockwise from the top, so `np.rot90(board, side)` has that side on top.
"""

import cv2
import numpy as np

from starbattle3d.formats.images.reading import CELL, MARGIN, Array

_NAMES = "top", "right", "bottom", "left"
_OUTSIDE = slice(MARGIN - 7, MARGIN - 4), slice(MARGIN - 13, MARGIN - 8)
"""Where the lines are looked for past a side. A cover may leave only stubs of them."""
_FRAME = 7
"""How far a frame may reach to each side of its line."""
_THICK_FRAME = 2
_FLUSH = 0.12
"""A side with less room than this, in cells, lies on the picture's edge."""
_OTHER_SHADE = 10
FAINTEST_LINE = 4


def faintest_line(board: Array) -> float:
    """Returns how much a line must stand out to be one of the board's, and no echo of one.

    Compression leaves such an echo past a line's end.
    """
    grey = cv2.cvtColor(board, cv2.COLOR_RGB2GRAY)[MARGIN:-MARGIN, MARGIN:-MARGIN]
    bands = [view[top : top + 3] for view in (grey, grey.T) for top in range(6, len(view), CELL)]
    thin = np.percentile(np.concatenate([_crossings(band) for band in bands]), 30)
    return max(FAINTEST_LINE, float(thin) / 3)


def lines_cross(band: Array, faintest: float) -> bool:
    """Whether most of a board's lines cross a grey band that lies along one of its sides."""
    return bool(np.median(_crossings(band)) > faintest)


def _crossings(band: Array) -> Array:
    """Returns how much each inner line stands out in a band that is as long as a side."""
    # Each stretch runs from the middle of a cell to the middle of the next.
    stretches = np.median(band, axis=0)[MARGIN:-MARGIN].reshape(-1, CELL)
    change = abs(stretches[:, 2:] - stretches[:, :-2])
    on_lines, between = change[:, 14:24].max(axis=1), change[:, np.r_[4:11, 27:34]].max(axis=1)
    return np.asarray(on_lines - 2 * between)


def cut_off(board: Array, room: list[float], floor: Array, has_regions: bool) -> str:
    """Returns why the board seems to be only a part of one, or nothing if it seems whole.

    `room` is how many cells would fit between each side and the picture's edge, and `floor`
    says which cells are not walls, row by row.
    """
    grey = cv2.cvtColor(board, cv2.COLOR_RGB2GRAY)
    views = [np.rot90(grey, side)[:, MARGIN:-MARGIN] for side in range(4)]
    flush = [cells < _FLUSH for cells in room]
    faintest = faintest_line(board)
    crossed = [any(lines_cross(view[band], faintest) for band in _OUTSIDE) for view in views]
    for side in range(4):
        if crossed[side] and not flush[side]:
            return _cause(side, "its lines run on")
    frames = [
        _frame(view, np.rot90(floor, side)[0], flush[side] or flush[side - 2])
        for side, view in enumerate(views)
    ]
    # A board ends in the same way on opposite sides.
    bare = [
        side
        for side in range(4)
        if frames[side] < 0.55 * frames[side - 2] - 0.4 or (crossed[side] and not crossed[side - 2])
    ]
    square = floor.shape[0] == floor.shape[1]
    # A square part of a square board has lost two sides. One alone may be a close crop.
    if len(bare) > 1 or (bare and not (square and (has_regions or any(flush)))):
        return _cause(bare[0], "it lacks the frame of the opposite side")
    bands = [np.median(view[_OUTSIDE[1]], axis=0) for view in views]
    beyond = np.array([np.median(band) for band in bands])
    ended = [side for side in range(4) if flush[side] and room[side - 2] > 2 * _FLUSH]
    if not square:
        for side in range(4):
            if side in ended or (flush[side] and crossed[side]):
                return _cause(side, "the picture ends")
            odd = abs(beyond[side] - np.delete(beyond, side))
            if not any(flush) and odd.min() > _OTHER_SHADE + np.ptp(odd):
                return _cause(side, "something lies against it")
    elif min(frames) < _THICK_FRAME:
        # With no frame to go by, a corner of a board differs from a board only in what is round it.
        if len(ended) == 2:
            return _cause(ended[0], "the picture ends")
        even = all(np.ptp(np.percentile(band, [10, 90])) < _OTHER_SHADE / 2 for band in bands)
        unlike = all(abs(beyond[side] - beyond[side - 2]) > _OTHER_SHADE for side in (0, 1))
        if even and unlike and not any(flush):
            return "the board has no frame, and something seems to cover two of its sides"
    return ""


def _cause(side: int, sign: str) -> str:
    return f"the board seems to be cut off or covered at the {_NAMES[side]}, where {sign}"


def _frame(view: Array, floor: Array, cropped: bool) -> float:
    """Returns the width of the line along the top, counting a pale line as a thinner one."""
    along = view[MARGIN - _FRAME - 2 : MARGIN + _FRAME + 2].reshape(-1, len(floor), CELL)
    # The ends of a cell's side are clear of its piece.
    ends = along[:, floor if floor.any() else ~floor][..., np.r_[4:8, 32:36]]
    across = np.median(ends, axis=2)
    stark = max(np.ptp(np.percentile(view[MARGIN - 2 : -MARGIN + 2], [1, 99])), 40)
    inside = abs(across - across[-1])
    # The picture may end within the frame, and then only its inner half can be measured.
    ink = 2 * inside[len(inside) // 2 :] if cropped else np.minimum(inside, abs(across - across[0]))
    # A cut through regions leaves their thick borders in places, but a frame has no gaps.
    return float(np.percentile(ink.sum(axis=0), 20) / stark)

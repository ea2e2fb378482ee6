"""Shows a symmetry on the board: its axis, and the images of the cell under the pointer."""

from dataclasses import replace

import numpy as np

from starbattle3d.board import Board
from starbattle3d.board.symmetry import Symmetry
from starbattle3d.drawing import palette
from starbattle3d.drawing.interiors import interiors
from starbattle3d.drawing.layers import bands
from starbattle3d.drawing.picture import Band, Picture
from starbattle3d.support.arrays import Flags, Floats, Ints

_COLOUR = palette.LINES[1]
_WIDTH = 0.16
# A stroke along a cell's side moves this far towards its centre, or a border would hide it.
_INSET = 0.14
_SPOKE = 0.55


class Axis:
    """A mirror is drawn as a line, and the axis of a turn as spokes where it meets the board."""

    def __init__(self, board: Board, symmetry: Symmetry) -> None:
        self._board, self._symmetry = board, symmetry
        strokes = _strokes(board, symmetry) if symmetry.name != "slide" else []
        self.bands: tuple[Band, ...] = ()
        if strokes:
            cells, starts, ends = map(np.array, zip(*strokes, strict=True))
            paths = np.linspace(starts, ends, max(board.surface.cuts + 1, 3), axis=1)
            self.bands = (Band(cells, paths, _COLOUR, _WIDTH),)

    def over(self, picture: Picture, cursor: int | None) -> Picture:
        if picture.board != self._board:
            return picture
        images = () if cursor is None else self._symmetry.orbit(cursor)[1:]
        outlines = (bands.outline_band(self._board, (cell,), _COLOUR, 0.07) for cell in images)
        return replace(picture, bands=(*picture.bands, *self.bands, *outlines))


def _strokes(board: Board, symmetry: Symmetry) -> list[tuple[int, Floats, Floats]]:
    net, lift, centres = board.net, board.surface.lift, interiors(board).centres
    corners = lift(net.side_cell, net.corners)
    middles = np.add.reduceat(corners, net.starts[:-1]) / np.diff(net.starts)[:, None]
    origin = middles.mean(axis=0)
    middles -= origin
    motion = np.linalg.pinv(middles) @ middles[list(symmetry.images)]

    def stays(cells: Ints, points: Floats) -> Flags:
        lifted = lift(cells, points) - origin
        moved: Floats = np.linalg.norm(lifted @ motion - lifted, axis=1)
        return moved < 1e-4 * float(abs(middles).max())

    cells, points = np.tile(net.side_cell, 2), np.concatenate([net.corners, net.midpoints])
    fixed = stays(cells, points)
    cells, points = cells[fixed], points[fixed]
    own_images = [cell for cell, image in enumerate(symmetry.images) if cell == image]
    strokes = []
    for cell in sorted({*cells.tolist(), *own_images}):
        own, centre = points[cells == cell], centres[cell]
        if symmetry.name == "mirror":
            if len(own) > 1:
                start, end = own[:2] + (centre - own[:2]) * _INSET * (symmetry.images[cell] != cell)
                strokes.append((cell, start, end))
        elif len(own):
            strokes += [(cell, point, point + _SPOKE * (centre - point)) for point in own]
        else:
            tips = centre + _SPOKE * (net.corners[net.sides_of(cell)] - centre)
            strokes += [(cell, centre, tip) for tip in tips]
    return strokes

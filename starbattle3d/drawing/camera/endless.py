"""The camera of a flat view that scrolls round without end."""

import itertools

import numpy as np

from starbattle3d.board.nets.layout import Repeat
from starbattle3d.board.nets.motions import moved
from starbattle3d.drawing.camera.camera import Camera
from starbattle3d.drawing.mesh.body import Body
from starbattle3d.support.arrays import Floats

# This many cells show beyond each end of the window.
_CELLS_BEYOND = 0.8
_MOST_REPEATS_EACH_WAY = 12


class EndlessCamera(Camera):
    """Keeps a *window* in the middle of the view, in which every cell appears once."""

    def __init__(self, body: Body, repeat: Repeat) -> None:
        self._repeat, self._endless = repeat, repeat.lap > 0
        net = body.board.net
        self.cell_size = float(np.linalg.norm(net.corners[1] - net.corners[0]))
        low, high = net.corners.min(axis=0), net.corners.max(axis=0)
        high = np.maximum(high, low + repeat.lap)
        beyond = _CELLS_BEYOND * self.cell_size * self._endless
        super().__init__(body, np.array([(*(low - beyond), 0), (*(high + beyond), 0)]))

    @property
    def window_shift(self) -> Floats:
        """How far the window has moved from its first place. It moves by whole cells."""
        shift: Floats = (self.shift / self.cell_size).round() * self.cell_size * self._endless
        return shift

    def repeats(self) -> list[tuple[float, ...]]:
        """Returns the shifts of the layout that are needed to fill the view."""
        lap, periods, mirror = self._repeat
        reach = self.size / 2 * self._units_a_pixel + lap / 2
        ranges = []
        for axis, period in enumerate(periods.tolist()):
            if not period:
                ranges.append([0.0])
                continue
            # A mirrored lap lies beside the board, and moves the layout's middle.
            twin = mirror[2, axis] if mirror is not None and period > lap[axis] else 0.0
            middle, half = self.shift[axis] - twin / 2, reach[axis] + abs(twin) / 2
            half = min(half, _MOST_REPEATS_EACH_WAY * period)
            first, last = np.ceil((middle - half) / period), np.floor((middle + half) / period)
            ranges.append((np.arange(first, last + 1) * period).tolist())
        return list(itertools.product(*ranges))

    def project(self, points: Floats) -> Floats:
        """Projects each point of the board at the place where it appears in the window."""
        return super().project(np.column_stack([self._in_window(points)[0], points[:, 2]]))

    def mirroring(self, point: Floats) -> Floats:
        mirror = self._repeat.mirror
        if mirror is None or not self._in_window(point[None])[1][0]:
            return np.ones(2)
        return mirror.diagonal()[:2]

    def scroll_to(self, point: Floats) -> None:
        """Scrolls by the shortest way, until the point of the board is in the middle."""
        shift = self._in_window(point[None])[0][0] - self.centre[:2]
        self._shift_to(shift if self.zoom > 1 else shift * self._endless)

    def _in_window(self, points: Floats) -> tuple[Floats, Floats]:
        """Returns where the points appear in the window, and 1 for each that is mirrored there."""
        _, period, mirror = self._repeat
        middle = self.centre[:2] + self.window_shift
        flat = points[:, :2]
        images = np.array([flat] if mirror is None else [flat, moved(flat, mirror)]) - middle
        images -= (images / np.where(self._endless, period, np.inf)).round() * period
        twins = abs(images[..., period > self._repeat.lap]).sum(axis=2).argmin(axis=0)
        return middle + images[twins, np.arange(len(points))], twins

    def _shift_to(self, shift: Floats) -> None:
        self.shift = np.where(self._endless, shift, np.clip(shift, -self._extent, self._extent))

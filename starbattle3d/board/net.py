"""The cells laid flat. Every drawing is made in these coordinates, with y upwards."""

from collections.abc import Sequence
from functools import cached_property

from starbattle3d.support.arrays import Floats, Ints, np


class Net:
    """Cell c owns the *sides* `starts[c]` to `starts[c + 1] - 1`, one for each of its vertices.

    The arrays are made when they are first used, since solving a puzzle needs none of them.
    """

    def __init__(
        self,
        starts: Ints | Sequence[int],
        corners: Floats | Sequence[tuple[float, float]],
        sweeps: Floats | Sequence[float],
    ) -> None:
        self._starts, self._corners, self._sweeps = starts, corners, sweeps

    @cached_property
    def starts(self) -> Ints:
        return np.asarray(self._starts, np.intp)

    @cached_property
    def corners(self) -> Floats:
        """(sides, 2): where each side begins."""
        return np.asarray(self._corners, float)

    @cached_property
    def sweeps(self) -> Floats:
        """(sides,): the angle through which each side turns left. Unless it is 0, it is an arc."""
        return np.asarray(self._sweeps, float)

    @cached_property
    def side_cell(self) -> Ints:
        return np.repeat(np.arange(len(self.starts) - 1), np.diff(self.starts))

    @cached_property
    def next_side(self) -> Ints:
        following = np.arange(1, len(self.corners) + 1)
        following[self.starts[1:] - 1] = self.starts[:-1]
        return following

    @cached_property
    def has_arcs(self) -> bool:
        return bool(self.sweeps.any())

    def sides_of(self, cell: int) -> range:
        return range(self.starts[cell], self.starts[cell + 1])

    def sides_of_all(self, cells: Ints) -> tuple[Ints, Ints]:
        """Returns the sides of the cells in turn, and for each side its index into `cells`."""
        counts = np.diff(self.starts)[cells]
        owners = np.arange(len(cells)).repeat(counts)
        firsts = self.starts[cells] - (counts.cumsum() - counts)
        return firsts[owners] + np.arange(len(owners)), owners

    def along(self, sides: Ints, fractions: Floats) -> Floats:
        """(sides, fractions, 2): the points at these fractions of each side's length."""
        start = self.corners[sides] @ (1, 1j)
        chord = self.corners[self.next_side[sides]] @ (1, 1j) - start
        half = self.sweeps[sides, None] / 2
        # sinc keeps this exact as an arc straightens.
        length = fractions * np.sinc(half * fractions / np.pi) / np.sinc(half / np.pi)
        points = start[:, None] + chord[:, None] * length * np.exp(1j * half * (fractions - 1))
        return np.stack([points.real, points.imag], axis=-1)

    @cached_property
    def middles(self) -> Floats:
        """(cells, 2): the mean of each cell's corners."""
        means: Floats = (
            np.add.reduceat(self.corners, self.starts[:-1]) / np.diff(self.starts)[:, None]
        )
        return means

    @cached_property
    def midpoints(self) -> Floats:
        """(sides, 2): the point half way along each side."""
        return self.along(np.arange(len(self.corners)), np.array([0.5]))[:, 0]

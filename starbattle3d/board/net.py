"""The cells laid flat. Every drawing is made in these coordinates, with y upwards."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from starbattle3d.support.arrays import Floats, Ints


@dataclass(frozen=True, eq=False)
class Net:
    """Cell c owns the *sides* `starts[c]` to `starts[c + 1] - 1`, one for each of its vertices."""

    starts: Ints
    corners: Floats
    """(sides, 2): where each side begins."""
    sweeps: Floats
    """(sides,): the angle through which each side turns left. 0 is straight; else it is an arc."""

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

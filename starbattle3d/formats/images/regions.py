"""Divides a board into regions, by its thick borders and by its colours."""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

import cv2
import numpy as np

from starbattle3d.formats.images.cells import Cells, colour_groups
from starbattle3d.formats.images.reading import Array, Doubt

_UNSURE = 0.5
"""An edge is in doubt if its evidence is at least this far from what the regions make of it."""
_FEWEST_COLOURS = 4
_MOST_NOISE = 10
_MOST_SUSPECTS = 12
_MOST_FLIPS = 3
_MISFIT_OF_A_TINT = 0.9
"""A little less than that of one plain border which is ignored."""


class Division(NamedTuple):
    labels: Array
    """Each cell's region, or -1 if it is blocked."""
    misfit: float
    """How much of the evidence speaks against it."""
    doubts: tuple[Doubt, ...]

    @property
    def regions(self) -> int:
        return _count(self.labels)


def divisions(cells: Cells, free: Array) -> list[Division]:
    """Returns the ways to divide the free cells: as they look, and as they may have been meant.

    The *evidence* for each edge runs from 0, surely within a region, to 1, surely a border.
    """
    borders = [e for dark in (True, False) if (e := _by_borders(cells, dark, free)) is not None]
    found = [way for evidence in borders for way in _Divider(cells, free, evidence).ways()]
    steps = np.linalg.norm(np.subtract(*cells.colours[cells.edges.T]), axis=1)
    for tolerance in _colour_tolerances(steps):
        if colour_groups(cells.colours[free], 1.5 * tolerance).max() + 1 < _FEWEST_COLOURS:
            break
        colours = np.clip(steps / (2 * tolerance), 0, 1)
        for evidence in colours, *(np.maximum(colours, border) for border in borders[:1]):
            divider = _Divider(cells, free, evidence)
            found += [*divider.ways(), *divider.in_pieces(tolerance)]
    return sorted(found, key=lambda way: way.misfit)


def _count(labels: Array) -> int:
    return len(np.unique(labels[labels >= 0]))


def _colour_tolerances(steps: Array) -> list[float]:
    """Returns guesses at the least difference between neighbours' colours that is not noise."""
    # Most neighbours share a region, so the smaller steps are noise.
    least = float(min(2.5 + 3.5 * np.percentile(steps, 30), 9))
    # Compression spoils a few cells much more than the rest, but it leaves a gap above them.
    larger = np.sort(steps[steps > least])
    gaps = np.flatnonzero((larger[1:] > 1.8 * larger[:-1]) & (larger[:-1] < _MOST_NOISE))
    return [least, *(float(np.sqrt(larger[gap] * larger[gap + 1])) for gap in gaps[:1])]


def _by_borders(cells: Cells, dark: bool, free: Array) -> Array | None:
    """Returns the evidence of the lines' widths, or None if they are not of two kinds."""
    weights = cells.line_weights(dark, free)
    open_weights = np.sort(weights[free[cells.edges].all(axis=1)])
    if len(open_weights) < 2 * cells.width:
        return None
    # Otsu's split: the one that leaves the two kinds furthest apart for their sizes.
    sizes = np.arange(1, len(open_weights))
    below = np.cumsum(open_weights - open_weights.mean())[:-1]
    split = int((below**2 / (sizes * sizes[::-1])).argmax()) + 1
    kinds = open_weights[:split], open_weights[split:]
    thin, thick = map(np.median, kinds)
    scatter = sum(np.median(abs(kind - np.median(kind))) for kind in kinds)
    if thick - thin < max(0.3, 0.2 * thin, 3 * scatter) or min(map(len, kinds)) < cells.width:
        return None
    return np.asarray(np.clip((weights - thin) / (thick - thin), 0, 1))


class _Divider:
    def __init__(self, cells: Cells, free: Array, evidence: Array) -> None:
        self._cells, self._free = cells, free
        self._open = free[cells.edges].all(axis=1)
        self._evidence = np.where(self._open, evidence, 1)
        self._seen = self._evidence > 0.5
        self._as_seen = self._enclosed(self._seen)
        self._wanted = cells.height

    def ways(self) -> Iterator[Division]:
        plain = self._judged(self._as_seen)
        yield plain
        if self._cells.width != self._cells.height:
            return
        if (plain.regions != self._wanted or plain.doubts) and plain.regions < 2 * self._wanted:
            repairs = {labels.tobytes(): labels for labels in self._repairs()}
            yield from (self._judged(x) for x in repairs.values() if _count(x) == self._wanted)
        if plain.regions == self._wanted + 1:
            yield from self._without_a_tint()

    def in_pieces(self, tolerance: float) -> Iterator[Division]:
        """Yields the division in which equal colours are one region, even where they lie apart."""
        pieces = np.unique(self._as_seen[self._free])
        if len(pieces) > self._wanted:
            colours = np.array([self._cells.colours[self._as_seen == p].mean(0) for p in pieces])
            for stretch in 1, 1.6:
                groups = colour_groups(colours, stretch * tolerance)
                if groups.max() + 1 == self._wanted:
                    labels = groups[np.searchsorted(pieces, self._as_seen)]
                    yield self._judged(np.where(self._free, labels, -1))

    def _repairs(self) -> Iterator[Array]:
        for threshold in 0.25, 0.35, 0.65, 0.75, 0.95:
            yield self._enclosed(self._evidence > threshold)
        suspects = self._suspects()
        for count in range(1, _MOST_FLIPS + 1):
            for flipped in combinations(suspects[: _MOST_SUSPECTS // count + 2], count):
                borders = self._seen.copy()
                borders[list(flipped)] ^= True
                yield self._enclosed(borders)

    def _without_a_tint(self) -> Iterator[Division]:
        """Joins a lone cell to a neighbour, since a cell under the cursor is often tinted."""
        labels, edges = self._as_seen, self._cells.edges[self._open]
        for cell, neighbour in np.concatenate([edges, edges[:, ::-1]]):
            if (labels == labels[cell]).sum() == 1:
                way = self._judged(np.where(labels == labels[cell], labels[neighbour], labels))
                yield way._replace(misfit=min(way.misfit, _MISFIT_OF_A_TINT))

    def _suspects(self) -> list[int]:
        """The edges whose evidence is weak, and those at which a border stops short."""
        width = self._cells.width
        first, second = self._cells.edges.T
        corner = second + second // width
        ends = np.stack([corner, corner + np.where(second == first + 1, width + 1, 1)], axis=1)
        meeting = np.bincount(ends[self._seen].ravel(), minlength=(width + 1) ** 2)
        meeting = meeting.reshape(-1, width + 1)
        meeting[[0, -1]] = meeting[:, [0, -1]] = 0
        loose_ends = (meeting.ravel()[ends] == 1).sum(axis=1)
        suspicion = 0.5 - abs(self._evidence - 0.5) + 0.3 * loose_ends
        return [int(e) for e in np.argsort(-suspicion) if suspicion[e] > 0.2 and self._open[e]]

    def _enclosed(self, borders: Array) -> Array:
        height, width = self._cells.height, self._cells.width
        within_rows = height * (width - 1)
        floor = np.zeros((2 * height - 1, 2 * width - 1), np.uint8)
        floor[::2, ::2] = self._free.reshape(height, width)
        floor[::2, 1::2] = ~borders[:within_rows].reshape(height, -1)
        floor[1::2, ::2] = ~borders[within_rows:].reshape(-1, width)
        return np.asarray(cv2.connectedComponents(floor, connectivity=4)[1][::2, ::2].ravel() - 1)

    def _judged(self, labels: Array) -> Division:
        first, second = labels[self._cells.edges.T]
        against = abs(self._evidence - (first != second)) * self._open
        unsure = self._cells.edges[against >= _UNSURE].tolist()
        doubts = tuple(Doubt("the border", tuple(pair)) for pair in unsure)
        return Division(labels, float((against[against > 0.3] ** 2).sum()), doubts)

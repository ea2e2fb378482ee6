"""Finds each seam's number and arrow a place beside its edge, clear of everything else."""

import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from starbattle3d.drawing.interiors import interiors
from starbattle3d.exporting.paper.figures.cutouts import Cutout
from starbattle3d.exporting.paper.models.seams import Lip, seams_of
from starbattle3d.support.arrays import Floats

# A bold digit's width and height, as shares of the font's size.
DIGIT = 0.7, 0.74
# The least and the usual gap between the edge and the number. Half a thick border lies in it.
_GAPS = 0.8, 1.2
_HALF_A_BORDER = 0.5
_CLEARANCE = 0.25
WIDEST_SLIT = math.radians(28)
_SIZES = 3.0, 2.5, 2.1, 1.7, 1.3
_SHARES = 0.5, 0.6, 0.4, 0.7, 0.3, 0.8, 0.2, 0.9, 0.1


class SeamLabel(NamedTuple):
    lip: Lip
    centre: Floats
    size: float
    arrow: list[Floats]
    """The strokes of the arrow: its tail, its shaft and its head."""

    @property
    def box(self) -> BaseGeometry:
        half = _half_size(self.lip, self.size) + _CLEARANCE
        return shapely.box(*(self.centre - half), *(self.centre + half))

    @property
    def ink(self) -> BaseGeometry:
        return shapely.GeometryCollection([self.box, shapely.MultiLineString(self.arrow)])


@lru_cache(maxsize=64)
def slits(cutout: Cutout) -> frozenset[int]:
    """The seams whose lips make a narrow V. They have no space for a number, and need none."""
    lips = seams_of(cutout).lips
    return frozenset(
        one.label
        for one, other in zip(lips[::2], lips[1::2], strict=True)
        if one.page == other.page
        and min(math.dist(one.start, other.start), math.dist(one.end, other.end)) < 1e-3
        and one.outward @ other.outward < -math.cos(WIDEST_SLIT)
    )


@lru_cache(maxsize=64)
def seam_labels(cutout: Cutout, page: int) -> list[SeamLabel]:
    all_lips = [lip for lip in seams_of(cutout).lips if lip.page == page]
    lips = [lip for lip in all_lips if lip.label not in slits(cutout)]
    if not lips:
        return []
    polygons = interiors(cutout.board).polygons
    placed = (
        shapely.transform(polygons[s.cells], s.place) for s in cutout.sections if s.page == page
    )
    cells = shapely.STRtree(np.concatenate(list(placed)))
    tabs = shapely.STRtree([lip.tab.boundary for lip in all_lips if lip.tab is not None])
    taken = np.full(len(lips), None)
    labels = []
    # A tab leaves its number the least choice, so those go first.
    for index, lip in enumerate(sorted(lips, key=lambda lip: lip.tab is None)):
        tried = []
        for label in _candidates(lip):
            ink = label.ink
            faults = (
                len(cells.query(ink, "intersects")) + int(shapely.intersects(taken, ink).sum()),
                len(cells.query(label.box, "dwithin", _HALF_A_BORDER)),
                len(tabs.query(label.box, "intersects")),
                len(tabs.query(ink, "intersects")),
            )
            tried.append((faults, label))
            if not any(faults):
                break
        labels.append(min(tried, key=lambda pair: pair[0])[1])
        taken[index] = labels[-1].ink
    return sorted(labels, key=lambda label: label.lip.label)


def _half_size(lip: Lip, size: float) -> Floats:
    return np.array([DIGIT[0] * len(str(lip.label)) * size / 2, DIGIT[1] * size / 2])


def _candidates(lip: Lip) -> Iterator[SeamLabel]:
    """Yields the largest and most central labels first."""
    length = float(np.linalg.norm(lip.end - lip.start))
    along = (lip.end - lip.start) / length
    sizes = dict.fromkeys(np.minimum(_SIZES, 0.19 * length).tolist())
    for size, share, long in product(sizes, _SHARES, (True, False)):
        half = _half_size(lip, size)
        away = np.clip(0.55 * size, *_GAPS) + half @ abs(lip.outward)
        centre = lip.start + share * length * along + away * lip.outward
        gap = half @ abs(along) + 0.2 * size
        reach = max(gap + 0.6 * size, min(0.2 * length, 16) * long)
        head, wing = centre + along * reach, 0.25 * size * lip.outward
        barb = head - 0.5 * size * along
        arrow = [
            np.array([centre - along * (reach if long else gap + 0.1), centre - along * gap]),
            np.array([centre + along * gap, head]),
            np.array([barb + wing, head, barb - wing]),
        ]
        yield SeamLabel(lip, centre, size, arrow)

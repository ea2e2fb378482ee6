"""Finds where the boards of a picture are, including those whose grids cannot be made out."""

from itertools import combinations
from typing import NamedTuple

import cv2
import numpy as np

from starbattle3d.formats.images.finding.grid import PictureGrid, grid_in, grown, is_ruled
from starbattle3d.formats.images.finding.outlines import outlines
from starbattle3d.formats.images.reading import Array

_SAME_LENGTH = 0.06


class Place(NamedTuple):
    corners: Array
    grids: list[PictureGrid]
    """The grids that the board may have, the likeliest first. There may be none."""

    @property
    def area(self) -> float:
        return float(cv2.contourArea(self.corners))


def places(image: Array) -> list[Place]:
    """Returns a place for each board, in reading order."""
    grids: list[PictureGrid] = []
    blanks = []
    for corners in outlines(image):
        if any(_is_a_cell(corners, grid) for grid in grids):
            continue
        if grid := grid_in(image, corners):
            grids.append(grown(image, grid))
        else:
            blanks.append(corners)
    found: list[Place] = []
    single = [grid for grid in grids if not _spans_boards(grid, grids)]
    for grid in sorted(single, key=lambda g: -g.clarity * (g.width * g.height) ** 0.5):
        place = next((place for place in found if _overlap(place.corners, grid.corners)), None)
        if place is None:
            found.append(Place(grid.corners, [grid]))
        elif all((grid.width, grid.height) != (g.width, g.height) for g in place.grids):
            place.grids.append(grid)
    models = [place.grids[0] for place in found]
    for corners in blanks:
        apart = not any(_overlap(corners, place.corners) for place in found)
        if apart and any(_is_like(corners, grid, image) for grid in models):
            found.append(Place(corners, []))
    return _in_reading_order(found)


def _overlap(one: Array, other: Array) -> bool:
    shared, _ = cv2.intersectConvexConvex(one, other)
    return bool(shared > 0.3 * min(map(cv2.contourArea, (one, other))))


def _is_a_cell(corners: Array, grid: PictureGrid) -> bool:
    cell = cv2.contourArea(grid.corners) / (grid.width * grid.height)
    return cv2.contourArea(corners) < 2 * cell and _overlap(corners, grid.corners)


def _spans_boards(grid: PictureGrid, grids: list[PictureGrid]) -> bool:
    """Whether the grid is only several clearer ones whose lines happen to be in step."""
    inner = [g for g in grids if g.clarity > grid.clarity and _overlap(g.corners, grid.corners)]
    return any(not _overlap(a.corners, b.corners) for a, b in combinations(inner, 2))


def _is_like(corners: Array, grid: PictureGrid, image: Array) -> bool:
    """Whether an outline is the size of a grid, or is a strip of one at the picture's edge."""
    size, wanted = (np.hypot(*(np.roll(c, -1, axis=0) - c).T) for c in (corners, grid.corners))
    same = abs(size - wanted) < _SAME_LENGTH * wanted
    (left, top), (right, bottom) = corners.min(axis=0), corners.max(axis=0)
    height, width, _ = image.shape
    cut = top < 2 or bottom > height - 3, left < 2 or right > width - 3
    return bool(same.all()) or any(
        cut[side] and same[side] and is_ruled(image, np.roll(corners, -side, axis=0), cells)
        for side, cells in enumerate((grid.width, grid.height))
    )


def _in_reading_order(found: list[Place]) -> list[Place]:
    rows: list[list[Place]] = []
    for place in sorted(found, key=lambda place: place.corners[:, 1].min()):
        if not rows or place.corners[:, 1].min() > rows[-1][0].corners[:, 1].mean():
            rows.append([])
        rows[-1].append(place)
    return [place for row in rows for place in sorted(row, key=lambda p: p.corners[0, 0])]

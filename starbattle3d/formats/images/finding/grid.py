"""Finds the rows and columns within an outline, and straightens a board."""

from typing import NamedTuple

import cv2
import numpy as np

from starbattle3d.formats.images.finding.outlines import strongest_channel
from starbattle3d.formats.images.finding.sides import FAINTEST_LINE, faintest_line, lines_cross
from starbattle3d.formats.images.reading import CELL, MARGIN, Array

FEWEST_LINES, MOST_LINES = 4, 40
_SMALLEST_CELL = 9
_LONGEST_SIDE = 900
_LEAST_CLARITY = 0.1
_NEARLY_A_CELL = 0.85
_INSETS = np.arange(-0.15, 0.56, 0.05)
"""How far inside an outline the first line may lie, in cells. A frame has a width."""
_WITHIN_A_CELL = np.array([0.33, 0.42, 0.5, 0.58, 0.67])


class PictureGrid(NamedTuple):
    corners: Array
    """The board's corners in the picture, clockwise from the top left."""
    width: int
    height: int
    clarity: float
    """How well the lines stand out from the cells, up to 1."""

    def moved(self, side: int, cells: float) -> Array:
        """Returns the corners with one side moved outwards. Sides go clockwise from the top."""
        top, right, bottom, left = np.eye(4)[side] * cells
        view = cv2.getPerspectiveTransform(_box(0, 0, self.width, self.height), self.corners)
        box = _box(-left, -top, self.width + right, self.height + bottom)
        return np.asarray(cv2.perspectiveTransform(box[None], view)[0])

    def room(self, image: Array) -> list[float]:
        """Returns how many cells would fit between each side and the picture's edge."""
        found = []
        for side in range(4):
            ends = [side, (side + 1) % 4]
            middle = self.corners[ends].mean(axis=0)
            step = self.moved(side, 1)[ends].mean(axis=0) - middle
            axis = 1 - side % 2
            edge = image.shape[1 - axis] - 1 if side in (1, 2) else 0
            found.append(float((edge - middle[axis]) / step[axis]))
        return found


class _Lines(NamedTuple):
    clarity: float
    cells: int
    first: float
    last: float


def straightened(image: Array, grid: PictureGrid) -> Array:
    """Returns the board with cells of `CELL` pixels, and `MARGIN` pixels round it."""
    return _warped(image, grid.corners, grid.width * CELL, grid.height * CELL, MARGIN)[0]


def grown(image: Array, grid: PictureGrid) -> PictureGrid:
    """Adds the rows and columns that an outline missed, as it does where a board has no frame."""
    faintest = faintest_line(straightened(image, grid))
    for side in range(4):
        while (room := grid.room(image)[side]) > _NEARLY_A_CELL:
            width, height = grid.width + side % 2, grid.height + 1 - side % 2
            larger = grid._replace(corners=grid.moved(side, 1), width=width, height=height)
            outer = np.roll(larger.corners, -side, axis=0)[:2]
            inner = np.roll(grid.corners, -side, axis=0)[1::-1]
            # A row that makes a square which fills the screen needs only a trace of its lines.
            fills = room < 2 - _NEARLY_A_CELL and abs(width - height) < abs(
                grid.width - grid.height
            )
            strip, cells = np.concatenate([outer, inner]), height if side % 2 else width
            least = faintest / 4 if fills else faintest
            if max(width, height) > MOST_LINES or not is_ruled(image, strip, cells, least):
                break
            grid = larger
    return grid


def is_ruled(image: Array, strip: Array, cells: int, faintest: float = FAINTEST_LINE) -> bool:
    """Whether lines divide a strip into so many cells along the side between its first corners."""
    grey = cv2.cvtColor(_warped(image, strip, cells * CELL, CELL)[0], cv2.COLOR_RGB2GRAY)
    # The ends of the cells are clear of their numbers.
    return all(lines_cross(grey[top : top + 4], faintest) for top in (4, CELL - 8))


def _box(left: float, top: float, right: float, bottom: float) -> Array:
    return np.array([(left, top), (right, top), (right, bottom), (left, bottom)], np.float32)


def _warped(
    image: Array, corners: Array, width: int, height: int, margin: int = 0
) -> tuple[Array, Array]:
    """Returns what lies within the corners as a rectangle, and the map that takes it there."""
    box = _box(0, 0, width, height) + (margin - 0.5)
    transform = cv2.getPerspectiveTransform(corners, box)
    size = width + 2 * margin, height + 2 * margin
    # A warp only samples, so it would lose thin lines if it shrank the picture by itself.
    finer = int(np.ceil(np.hypot(*(corners[1] - corners[0])) / width - 0.15)) or 1
    fine = cv2.warpPerspective(
        image,
        cv2.getPerspectiveTransform(corners, (box + 0.5) * finer - 0.5),
        (size[0] * finer, size[1] * finer),
        borderMode=cv2.BORDER_REPLICATE,
    )
    return cv2.resize(fine, size, interpolation=cv2.INTER_AREA), transform


def grid_in(image: Array, corners: Array) -> PictureGrid | None:
    top, right, bottom, left = np.hypot(*(np.roll(corners, -1, axis=0) - corners).T)
    across, down = (top + bottom) / 2, (left + right) / 2
    if not 0.25 < across / down < 4:
        return None
    scale = min(1, _LONGEST_SIDE / max(across, down))
    flat, transform = _warped(image, corners, round(across * scale), round(down * scale))
    flat = cv2.GaussianBlur(flat, (3, 3), 0)
    columns = _lines(_profile(cv2.absdiff(flat[:, 2:], flat[:, :-2]), axis=0))
    if columns.clarity < _LEAST_CLARITY:
        return None
    rows = _lines(_profile(cv2.absdiff(flat[2:], flat[:-2]), axis=1))
    if rows.clarity < _LEAST_CLARITY:
        return None
    cell_width, cell_height = (
        (lines.last - lines.first) / lines.cells for lines in (columns, rows)
    )
    if not 0.75 < cell_width / cell_height < 1.33:
        return None
    box = _box(columns.first, rows.first, columns.last, rows.last)
    exact = cv2.perspectiveTransform(box[None], np.linalg.inv(transform))[0]
    return PictureGrid(exact, columns.cells, rows.cells, min(columns.clarity, rows.clarity))


def _profile(change: Array, axis: int) -> Array:
    """How much of each column or row of pixels is an edge. A faint edge counts nearly in full."""
    strength = strongest_channel(change).astype(np.float32)
    half = 10 + 2 * np.median(strength[::4, ::4])
    strength *= strength
    return np.pad((strength / (strength + half**2)).mean(axis=axis), 1, mode="edge")


def _lines(profile: Array) -> _Lines:
    """Finds the evenly spaced lines that have edges on them, and none between them."""
    best = _Lines(0, 0, 0, 0)
    length = len(profile)
    for cells in range(FEWEST_LINES, min(MOST_LINES, length // _SMALLEST_CELL) + 1):
        pitch = length / cells
        # This joins the two edges of a line into one peak.
        smooth = cv2.GaussianBlur(profile[None], (0, 0), max(1.2, 0.06 * pitch), sigmaY=0.1)[0]
        first, last = (
            ends.reshape(-1, 1) for ends in np.meshgrid(_INSETS * pitch, length - _INSETS * pitch)
        )
        step = (last - first) / cells
        starts = first + step * np.arange(cells)
        fit = int(smooth[np.rint(starts[:, 1:]).astype(int)].mean(axis=1).argmax())
        # Smoothing flattens a fine line more than a letter or a piece, so peaks are tried too.
        peaks = cv2.dilate(profile[None], np.ones((1, int(0.06 * pitch) * 2 + 3), np.uint8))[0]
        clarity = max(_clarity(heights, starts[fit], step[fit]) for heights in (smooth, peaks))
        if clarity > best.clarity:
            best = _Lines(clarity, cells, first[fit, 0], last[fit, 0])
    return _centred(best, profile) if best.cells else best


def _clarity(profile: Array, starts: Array, pitch: Array) -> float:
    on_lines = np.sort(profile[np.rint(starts[1:]).astype(int)])
    between = profile[(starts[:, None] + pitch * _WITHIN_A_CELL).astype(int)].max(axis=1)
    # The weaker lines count most, or the pieces in the middle of cells might pass for lines.
    return float((on_lines[: len(starts) // 2].mean() + on_lines.mean()) / 2 - between.mean())


def _centred(lines: _Lines, profile: Array) -> _Lines:
    """Moves the lines to the middle of their edges, by a fit over all the inner ones."""
    pitch = (lines.last - lines.first) / lines.cells
    numbers = np.arange(1, lines.cells)
    near = lines.first + pitch * (numbers[:, None] + np.linspace(-0.25, 0.25, 21))
    weights = np.interp(near, np.arange(len(profile)), profile)
    weights = weights - weights.min(axis=1, keepdims=True) + 1e-6
    pitch, first = np.polyfit(numbers, (near * weights).sum(axis=1) / weights.sum(axis=1), 1)
    return lines._replace(first=first, last=first + pitch * lines.cells)

"""Finds the four-sided shapes in a picture that might be boards."""

from collections.abc import Iterator

import cv2
import numpy as np

from starbattle3d.formats.images.reading import Array

_SMALLEST_SIDE = 50
_SAME_CORNER = 4
_WIDE_GAP = 11


def outlines(image: Array) -> list[Array]:
    """Returns each shape as its corners, clockwise from the top left, the largest first."""
    found: list[Array] = []
    for mask in _masks(image):
        contours, family = cv2.findContours(mask, cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE)
        outer = [c for i, c in enumerate(contours) if family[0, i, 3] < 0]
        for contour in (c for c in outer if min(cv2.boundingRect(c)[2:]) >= _SMALLEST_SIDE):
            corners = _corners(_body(contour))
            if corners is not None and all(abs(corners - c).max() > _SAME_CORNER for c in found):
                found.append(corners)
    return sorted(found, key=cv2.contourArea, reverse=True)


def strongest_channel(image: Array) -> Array:
    return np.asarray(np.maximum(np.maximum(image[..., 0], image[..., 1]), image[..., 2]))


def _square(side: int) -> Array:
    return np.ones((side, side), np.uint8)


def _masks(image: Array) -> Iterator[Array]:
    """Yields masks in which a board may be one blob. Each suits another way of drawing it."""
    smooth = cv2.GaussianBlur(image, (3, 3), 0)
    change = strongest_channel(cv2.morphologyEx(smooth, cv2.MORPH_GRADIENT, _square(3)))
    grain = float(np.median(change[::5, ::5]))
    faint = (change > 8 + 2 * grain).astype(np.uint8)
    yield faint
    yield (change > 45 + 2 * grain).astype(np.uint8)
    # Tiles with gaps between them, and dashed lines.
    yield cv2.morphologyEx(faint, cv2.MORPH_CLOSE, _square(_WIDE_GAP))
    yield _like_cells(faint)


def _like_cells(edges: Array) -> Array:
    """Joins the square holes of the commonest size, which frees a board from what touches it."""
    _, labels, stats, _ = cv2.connectedComponentsWithStats(1 - edges, connectivity=4)
    width, height, area = stats[:, 2], stats[:, 3], stats[:, 4]
    square = (abs(width - height) < 0.25 * width) & (area > 0.4 * width * height) & (width > 7)
    square[0] = False
    if square.sum() < 12:
        return np.zeros_like(edges)
    side = float(np.median(width[square]))
    cells = (square & (abs(width - side) < 0.3 * side)).astype(np.uint8)[labels]
    gap = int(0.25 * side + 4) * 2 + 1
    joined = cv2.morphologyEx(cells, cv2.MORPH_CLOSE, _square(gap), borderValue=0)
    return np.asarray(cv2.dilate(joined, _square(7)))


def _body(contour: Array) -> Array:
    """Returns the hull of a shape, less any rules and lettering that stick out of it."""
    left, top, width, height = cv2.boundingRect(contour)
    filled = np.zeros((height + 2, width + 2), np.uint8)
    cv2.drawContours(filled, [contour], 0, 1, cv2.FILLED, offset=(1 - left, 1 - top))
    opened = cv2.morphologyEx(filled, cv2.MORPH_OPEN, _square(min(width, height) // 40 * 2 + 7))
    parts, _ = cv2.findContours(
        opened, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE, offset=(left - 1, top - 1)
    )
    body = max(parts, key=cv2.contourArea, default=contour)
    is_most = cv2.contourArea(body) > 0.3 * width * height
    return np.asarray(cv2.convexHull(body if is_most else contour))


def _corners(hull: Array) -> Array | None:
    """Extends the sides until they meet, since the corners may be rounded."""
    points = hull[:, 0].astype(float)
    ends = np.roll(points, -1, axis=0)
    steps = ends - points
    lengths = np.hypot(*steps.T)
    headings = np.round(np.arctan2(steps[:, 1], steps[:, 0]) / (np.pi / 2)) % 4
    sides = []
    for heading in range(4):
        if not (headings == heading).any():
            return None
        own = headings == heading
        # Points are spread evenly along the side, and the fit ignores those on a corner's curve.
        stretches = zip(points[own], ends[own], lengths[own], strict=True)
        along = np.concatenate([np.linspace(a, b, int(n) + 1) for a, b, n in stretches])
        dx, dy, x, y = (
            cv2.fitLine(along.astype(np.float32), cv2.DIST_L1, 0, 0.01, 0.001).ravel().tolist()
        )
        sides.append(np.cross([x, y, 1], [x + dx, y + dy, 1]))
    meetings = np.array([np.cross(sides[i - 1], sides[i]) for i in range(4)])
    if not meetings[:, 2].all():
        return None
    corners = (meetings[:, :2] / meetings[:, 2:]).astype(np.float32)
    fits = 0.8 < cv2.contourArea(corners) / max(cv2.contourArea(hull), 1) < 1.3
    return corners if fits and cv2.isContourConvex(corners) else None

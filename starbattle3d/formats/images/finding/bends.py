"""Takes out the gentle bends that curled paper, or a lens, leaves in a straightened board."""

import cv2
import numpy as np
from numpy.polynomial.polynomial import polygrid2d, polyvander2d

from starbattle3d.formats.images.reading import CELL, MARGIN, Array

_REACH = np.arange(-13, 13)
_HARMLESS = 2.5
"""Lines that stray by fewer pixels than this are left as they are."""


def unbent(board: Array) -> Array:
    grey = cv2.cvtColor(board, cv2.COLOR_RGB2GRAY)
    right, down = _strays(grey), _strays(grey.T).T
    if max(abs(stray[MARGIN:-MARGIN, MARGIN:-MARGIN]).max() for stray in (right, down)) < _HARMLESS:
        return board
    y, x = np.indices(grey.shape, np.float32)
    flat = cv2.remap(board, x + right, y + down, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
    return np.asarray(flat)


def _strays(grey: Array) -> Array:
    """Returns, for each pixel, how far right of their places the upright lines near it lie."""
    height, width = grey.shape
    change = abs(np.diff(grey[MARGIN:-MARGIN].astype(np.int16), axis=1))
    columns = np.arange(MARGIN + CELL, width - CELL, CELL)
    rows = np.arange(MARGIN + CELL // 2, height - MARGIN, CELL)
    sides = change.reshape(len(rows), CELL, -1)[:, 6:-6:3, columns[:, None] + _REACH - 1]
    edges = np.median(sides, axis=1)
    edges = np.maximum(edges - 0.3 * edges.max(axis=-1, keepdims=True), 0)
    mass = edges.sum(axis=-1).ravel()
    strays = (edges @ _REACH).ravel() / (mass + 1e-6)
    y, x = np.meshgrid(rows / height - 0.5, columns / width - 0.5, indexing="ij")
    # A line bends more along its length than it differs from the next one.
    degrees = [min(4, len(rows) // 3), min(2, len(columns) // 4)]
    terms = polyvander2d(y.ravel(), x.ravel(), degrees)
    fit = np.zeros(terms.shape[1])
    for _ in range(4):
        weights = np.minimum(mass / 20, 1) / np.sqrt(abs(strays - terms @ fit) + 0.5)
        fit = np.linalg.lstsq(terms * weights[:, None], strays * weights, rcond=None)[0]
    down, across = (np.arange(side) / side - 0.5 for side in grey.shape)
    return np.asarray(polygrid2d(down, across, fit.reshape(degrees[0] + 1, -1)), np.float32)

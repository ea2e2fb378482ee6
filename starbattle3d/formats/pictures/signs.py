"""Finds what is drawn in a cell, and tells the player's pieces from crosses."""

from typing import Literal, NamedTuple

import cv2
import numpy as np

from starbattle3d.formats.pictures.cells import Cells
from starbattle3d.formats.pictures.reading import CELL, Array
from starbattle3d.solving import Position
from starbattle3d.support.bits import mask_of

_FAINTEST = 30
_FEWEST_PIXELS = 7
_LARGEST_DOT = 0.33 * CELL


class Marks(NamedTuple):
    position: Position
    unclear: tuple[int, ...]


def sign_in(ink: Array) -> Array | None:
    """Returns a cell's sign, cut to its bounds, with ink from 0 to 1; or None if it is empty."""
    strongest = ink[4:-4, 4:-4].max()
    if ink.max() < _FAINTEST:
        return None
    mask = (ink > max(0.45 * strongest, 0.7 * _FAINTEST)).astype(np.uint8)
    _, parts, stats, middles = cv2.connectedComponentsWithStats(mask)
    # What hugs one side of the cell has spread from a border.
    central = abs(middles - (len(ink) - 1) / 2).max(axis=1) < 0.25 * CELL
    central &= stats[:, cv2.CC_STAT_AREA] >= _FEWEST_PIXELS
    central[0] = False
    if not central.any():
        return None
    left, top, width, height = cv2.boundingRect(central[parts].astype(np.uint8))
    sign = ink[top : top + height, left : left + width]
    return np.asarray(np.clip(sign / max(strongest, _FAINTEST), 0, 1))


def marks_on(cells: Cells, free: Array) -> Marks:
    found: dict[str, list[int]] = {"piece": [], "cross": [], "unclear": []}
    for cell in np.flatnonzero(free).tolist():
        if (sign := sign_in(cells.ink[cell])) is not None:
            found[_kind(sign)].append(cell)
    pieces, crosses, unclear = map(len, found.values())
    if unclear > max(3, pieces + crosses) or pieces + unclear > 0.6 * cells.count:
        # These are letters or patterns, and a few of them only happen to look like marks.
        return Marks(Position(), tuple(sorted(c for some in found.values() for c in some)))
    position = Position(mask_of(found["piece"]), mask_of(found["cross"]))
    return Marks(position, tuple(found["unclear"]))


def _kind(sign: Array) -> Literal["piece", "cross", "unclear"]:
    if max(sign.shape) > 1.9 * min(sign.shape):
        return "unclear"
    if max(sign.shape) <= _LARGEST_DOT:
        return "cross"
    fifths = cv2.resize(sign, (5, 5), interpolation=cv2.INTER_AREA)
    corners, sides = fifths[::4, ::4], fifths[[0, 2, 2, 4], [2, 0, 4, 2]]
    if fifths[2, 2] > 0.4 and corners.min() > sides.max() and corners.mean() > sides.mean() + 0.15:
        return "cross"
    # Stars, queens and bulbs are all plump and the same on both sides, though some are hollow.
    strokes = (sign > 0.3).astype(np.uint8)
    outlines, _ = cv2.findContours(strokes, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    body = cv2.drawContours(np.zeros(sign.shape, np.uint8), outlines, -1, 1, cv2.FILLED)
    symmetric = (body & body[:, ::-1]).sum() > 0.7 * body.sum()
    return "piece" if symmetric and body.mean() > 0.33 and min(sign.shape) > 12 else "unclear"

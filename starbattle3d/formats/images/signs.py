"""Finds what is drawn in a cell, and tells the player's pieces from crosses."""

from typing import Literal, NamedTuple

import cv2
import numpy as np

from starbattle3d.formats.images.cells import Cells
from starbattle3d.formats.images.digits import pattern_of, remeshings
from starbattle3d.formats.images.reading import CELL, Array
from starbattle3d.solving import Position
from starbattle3d.support.bits import mask_of

_FAINTEST = 30
_FEWEST_PIXELS = 7
_LARGEST_DOT = 0.33 * CELL
_ALIKE = 0.75
_Kind = Literal["piece", "cross", "unclear"]


class Marks(NamedTuple):
    position: Position
    unclear: tuple[int, ...] = ()
    lettered: bool = False
    """Whether the cells hold numbers or letters, among which no mark can be trusted."""


def sign_in(ink: Array) -> Array | None:
    """Returns a cell's sign, cut to its bounds, with ink from 0 to 1; or None if it is empty."""
    strongest = ink[4:-4, 4:-4].max()
    if ink[3:-3, 3:-3].max() < _FAINTEST:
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
    found: dict[_Kind, dict[int, Array]] = {"piece": {}, "cross": {}, "unclear": {}}
    for cell in np.flatnonzero(free).tolist():
        if (sign := sign_in(cells.ink[cell])) is not None:
            found[_kind(sign)][cell] = sign
    pieces, crosses, unclear = found.values()
    others = pieces | unclear
    # A few numbers or letters always happen to look like marks, so they are judged together.
    if (
        len(unclear) > max(3, len(pieces) + len(crosses))
        or len(others) > 0.6 * cells.count
        or _varied(list(others.values()))
    ):
        return Marks(Position(), lettered=True)
    return Marks(Position(mask_of(pieces), mask_of(crosses)), tuple(unclear))


def _varied(signs: list[Array]) -> bool:
    """Whether no shape is shared by half of the signs. A player's pieces are all alike."""
    if len(signs) < 4:
        return False
    patterns = np.array([pattern_of(sign) for sign in signs])
    return bool((patterns @ patterns.T > _ALIKE).sum(axis=1).max() < len(signs) / 2)


def _kind(sign: Array) -> _Kind:
    height, width = sign.shape
    if height > 1.2 * width + 1 and remeshings(sign)[0][0] > _ALIKE:
        return "unclear"
    if max(sign.shape) > 1.9 * min(sign.shape):
        return "unclear"
    if max(sign.shape) <= _LARGEST_DOT:
        # A dot and a small cross are inked in the middle, and the same after a quarter-turn.
        small = cv2.resize(sign, (3, 3), interpolation=cv2.INTER_AREA)
        even = abs(small - np.rot90(small)).mean() < 0.3 * small.mean()
        return "cross" if even and small[1, 1] > small.mean() else "unclear"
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

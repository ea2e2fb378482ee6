"""Recognises a printed digit by comparing it with digits drawn in strokes of several weights."""

from functools import cache

import cv2
import numpy as np

from starbattle3d.formats.images.reading import Array

_SIZE = 14, 20
_BAR = 0.3
"""A sign that is narrower than this, for its height, is a 1 without serifs."""
_RING = "30,0 12,7 2,28 0,50 2,72 12,93 30,100 48,93 58,72 60,50 58,28 48,7 30,0"
_TWO = "2,22 10,6 30,0 50,6 57,26 48,48 12,80 0,100 60,100"
_BOWL = "48,52 60,72 52,92 30,100 10,95 0,82"
# Each digit in its usual forms, as strokes through points on a box of 60 by 100. An Akari has no
# digit above 4; the others are here so that they are not taken for one.
_FORMS = {
    0: [_RING, f"{_RING};30,45 30,55", f"{_RING};10,80 50,20"],
    1: [
        "0,24 18,14 30,0 30,100",
        "0,12 24,0 24,100",
        "2,10 30,0 30,100;0,100 58,100",
        "4,22 28,0 28,100;0,100 54,100",
    ],
    2: [_TWO, f"{_TWO} 60,84", "2,8 28,0 48,6 56,26 46,48 0,100 60,100"],
    3: [
        f"2,18 12,4 30,0 48,6 54,24 46,40 24,47 {_BOWL}",
        "4,6 28,0 48,6 55,24 46,41 20,47 48,53 60,72 52,92 26,100 0,93",
        f"4,0 56,0 24,42 {_BOWL}",
    ],
    4: [
        "48,100 48,0 0,72 66,72",
        "46,100 46,0 0,68 66,68;28,100 64,100",
        "28,0 0,74 64,74;48,40 48,100",
    ],
    5: ["54,0 10,0 5,44 30,36 52,45 60,68 52,91 28,100 0,90"],
    6: ["52,5 32,0 10,12 0,50 6,86 30,100 54,88 60,66 50,45 30,39 2,56"],
    7: ["0,0 60,0 20,100"],
    8: ["30,46 8,36 5,14 30,0 55,14 52,36 30,46 4,60 2,86 30,100 58,86 56,60 30,46"],
    9: ["8,95 28,100 50,88 60,50 54,14 30,0 6,12 0,34 10,55 30,61 58,44"],
}


def remeshings(sign: Array) -> list[tuple[float, int]]:
    """Returns each digit after its likeness to the sign, which is at most 1, the best first."""
    digits, patterns = _patterns()
    scores = patterns @ pattern_of(sign)
    best = {digit: float(scores[digits == digit].max()) for digit in _FORMS}
    height, width = sign.shape
    if width < _BAR * height:
        best[1] = 1.0
    elif width < 0.5 * height:
        best[1] += 0.1
    return sorted(((score, digit) for digit, score in best.items()), reverse=True)


def pattern_of(sign: Array) -> Array:
    """Returns a vector whose product with another sign's is their likeness."""
    small = cv2.resize(sign.astype(np.float32), _SIZE, interpolation=cv2.INTER_AREA)
    soft = cv2.GaussianBlur(small, (0, 0), 0.9).ravel()
    soft -= soft.mean()
    return np.asarray(soft / (np.linalg.norm(soft) + 1e-6))


@cache
def _patterns() -> tuple[Array, Array]:
    digits, patterns = [], []
    for digit, forms in _FORMS.items():
        for form in forms:
            strokes = [
                np.array([point.split(",") for point in stroke.split()]).astype(np.int32) + 20
                for stroke in form.split(";")
            ]
            for weight in 10, 18, 28:
                page = cv2.polylines(np.zeros((140, 110), np.uint8), strokes, False, 1, weight)
                left, top, width, height = cv2.boundingRect(page)
                digits.append(digit)
                patterns.append(pattern_of(page[top : top + height, left : left + width]))
    return np.array(digits), np.array(patterns)

"""Sizes of paper, in millimetres."""

import re
from typing import NamedTuple

from starbattle3d.errors import InputError
from starbattle3d.support.wording import listed

SMALLEST_SIDE, LARGEST_SIDE = 90.0, 1200.0
_MILLIMETRES = {"mm": 1.0, "cm": 10.0, "in": 25.4}
_NUMBER = r"(\d{1,6}(?:[.,]\d{1,6})?)"
_MEASURED = re.compile(rf"{_NUMBER}(mm|cm|in)?[x×]{_NUMBER}(mm|cm|in)")
NAMED = {
    "a0": "841x1189mm",
    "a1": "594x841mm",
    "a2": "420x594mm",
    "a3": "297x420mm",
    "a4": "210x297mm",
    "a5": "148x210mm",
    "a6": "105x148mm",
    "b4": "250x353mm",
    "b5": "176x250mm",
    "b6": "125x176mm",
    "letter": "8.5x11in",
    "legal": "8.5x14in",
    "tabloid": "11x17in",
    "executive": "7.25x10.5in",
}


class Size(NamedTuple):
    width: float
    height: float


def paper_size(name: str) -> Size:
    """Reads a name such as `a5`, or a width and a height such as `6x9in`."""
    plain = "".join(name.lower().split())
    if not (found := _MEASURED.fullmatch(NAMED.get(plain, plain))):
        raise InputError(
            f"{name[:40]!r} is no size of paper: give a width and a height with their unit, such "
            f"as 6x9in or 150x200mm, or else {listed(list(NAMED), 'or')}"
        )
    width, width_unit, height, unit = found.groups()
    size = Size(_length(width, width_unit or unit), _length(height, unit))
    if min(size) < SMALLEST_SIDE or max(size) > LARGEST_SIDE:
        raise InputError(
            f"paper of {size.width:g} by {size.height:g} mm will not do: each side must be from "
            f"{SMALLEST_SIDE:g} to {LARGEST_SIDE:g} mm"
        )
    return size


def _length(number: str, unit: str) -> float:
    return round(float(number.replace(",", ".")) * _MILLIMETRES[unit], 3)

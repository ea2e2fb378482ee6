"""A Star Battle on one line of letters: `SIDExSTARS.LETTERS[.META]`."""

import re

from starbattle3d.errors import InputError
from starbattle3d.formats.text.common import ReadOptions
from starbattle3d.formats.text.rows import Rows, unwrapped
from starbattle3d.formats.text.squares import check_grid_size, grid_star_battle
from starbattle3d.games import Puzzle

_LINE = re.compile(r"([0-9]{1,9})[xX×]([0-9]{1,9})\.([^.\s]*)(\.[A-Za-z0-9-]*)?")


def recognises(row: str) -> bool:
    return bool(_LINE.fullmatch(unwrapped(row)))


def read(rows: Rows, options: ReadOptions) -> Puzzle:
    found = _LINE.fullmatch(unwrapped(rows.take()))
    assert found
    side, stars, letters = int(found[1]), int(found[2]), found[3]
    check_grid_size(side, side)
    if stranger := re.search("[^A-Za-z]", letters):
        raise InputError(
            f"character {found.start(3) + stranger.start() + 1}, {stranger[0]!r}, is not a letter"
        )
    if len(letters) != side**2:
        raise InputError(
            f"a {side}×{side} grid needs {side**2} letters, and there are {len(letters)}"
        )
    if (regions := len(set(letters.upper()))) != side:
        raise InputError(f"a {side}×{side} grid needs {side} regions, and there are {regions}")
    return grid_star_battle(side, letters.upper(), stars)

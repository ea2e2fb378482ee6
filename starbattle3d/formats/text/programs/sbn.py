"""StarBattleLab's SBN: a square Star Battle on one line."""

import re
import string

from starbattle3d.errors import InputError
from starbattle3d.formats.text.common import ReadOptions
from starbattle3d.formats.text.rows import Rows, unwrapped
from starbattle3d.formats.text.squares import (
    bordered_star_battle,
    borders_of,
    grid_width,
    region_numbers,
)
from starbattle3d.games import Puzzle
from starbattle3d.games.star_battle import StarBattle

_DIGITS = string.digits + string.ascii_uppercase + string.ascii_lowercase + "-_"
_SBN = re.compile(r"([5-9A-P])\1([0-9])([We])([^\s~]*)(~\S*)?")


def recognises(row: str) -> bool:
    return bool(_SBN.fullmatch(unwrapped(row)))


def read(rows: Rows, options: ReadOptions) -> Puzzle:
    found = _SBN.fullmatch(unwrapped(rows.take()))
    assert found
    side, stars, has_marks, body = _DIGITS.index(found[1]), int(found[2]), found[3] == "e", found[4]
    edges = side * (side - 1)
    expected = -(-2 * edges // 6)
    for place, digit in enumerate(body, 5):
        if digit not in _DIGITS:
            raise InputError(
                f"character {place} of the SBN, {digit!r}, is not 0-9, A-Z, a-z, - or _"
            )
    if len(body) < expected or (len(body) > expected and not has_marks):
        fault = "cut off" if len(body) < expected else "too long"
        raise InputError(
            f"the SBN is {fault}: a {side}×{side} grid needs {expected} characters of borders, "
            f"and it has {len(body)}"
        )
    # Marks are not read, because they come in two dialects that cannot be told apart.
    if body[expected:].strip("0") or found[5]:
        options.warn("the SBN holds marks or moves; only the puzzle itself is read")
    padded = [bit == "1" for digit in body[:expected] for bit in f"{_DIGITS.index(digit):06b}"]
    right_of, by_column = padded[-2 * edges : -edges], padded[-edges:]
    below = [
        by_column[column * (side - 1) + row] for row in range(side - 1) for column in range(side)
    ]
    return bordered_star_battle(side, right_of, below, stars)


def write(puzzle: Puzzle) -> str:
    assert isinstance(puzzle, StarBattle)
    side = grid_width(puzzle)
    right_of, below = borders_of(side, region_numbers(puzzle, bordered=True))
    if side**2 != len(puzzle.board) or not 5 <= side <= 25 or puzzle.line_stars > 9:
        raise InputError("it holds only squares from 5×5 to 25×25, with up to 9 stars")
    bits = right_of + [bit for column in range(side) for bit in below[column::side]]
    value = int("".join("01"[bit] for bit in bits), 2)
    borders = "".join(_DIGITS[value >> shift & 63] for shift in range(0, len(bits), 6))[::-1]
    return f"{_DIGITS[side] * 2}{puzzle.line_stars}W{borders}"

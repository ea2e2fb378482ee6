"""A whole grid on one line: rows joined by bars or slashes, or `STARS*` and then N² numbers."""

import math
import re

from starbattle3d.errors import InputError
from starbattle3d.formats.star_numbers import check_region_count
from starbattle3d.formats.text.common import ReadOptions
from starbattle3d.formats.text.grids import akari_grids, arrays
from starbattle3d.formats.text.rows import Rows, unwrapped
from starbattle3d.formats.text.squares import check_grid_size, grid_star_battle, region_labels
from starbattle3d.games import Puzzle
from starbattle3d.games.akari import Akari

_STARRED = re.compile(r"([0-9]{1,3})\* ?([0-9]+(?:[,;\t] ?[0-9]+){15,}+)")
_JOINED = re.compile(r"[\w.#]{4,}+(?:[|/][\w.#]{4,}+){2,}+")


def recognises(row: str) -> bool:
    row = unwrapped(row)
    if not _JOINED.fullmatch(row):
        return bool(_STARRED.fullmatch(row))
    parts = re.split("[|/]", row)
    cells = set("".join(parts))
    # One row of a grid whose labels are words has bars too, but not these proportions.
    is_square = set(map(len, parts)) == {len(parts)} == {len(cells - {"#"})}
    return is_square or ("." in cells and cells <= akari_grids.CELLS)


def read(rows: Rows, options: ReadOptions) -> Puzzle:
    row = unwrapped(rows.take())
    starred = _STARRED.fullmatch(row)
    if not starred:
        puzzle = arrays.read([list(part) for part in re.split("[|/]", row)], options)
        if isinstance(puzzle, Akari):
            akari_grids.check_not_cut_off(puzzle, options)
        return puzzle
    labels = re.findall("[0-9]+", starred[2])
    side = math.isqrt(len(labels))
    if side**2 != len(labels):
        raise InputError(f"{len(labels):,} numbers cannot fill a square grid")
    check_grid_size(side, side)
    return check_region_count(grid_star_battle(side, region_labels(labels, side), int(starred[1])))

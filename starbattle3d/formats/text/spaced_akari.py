"""An Akari in which a space is a white cell, and `5` or `#` is a wall without a number."""

import re

from starbattle3d.errors import InputError
from starbattle3d.formats.text.common import Given
from starbattle3d.formats.text.squares import akari_of, check_grid_size
from starbattle3d.games import Puzzle
from starbattle3d.limits import MAX_CELLS

_CELLS = re.compile(r"[ 0-5#\r\n]+")


def rows_in(text: str) -> list[str]:
    """Returns the rows, or none if the text is anything else, such as labels between spaces."""
    text = text.strip("\ufeff\r\n")
    if len(text) > 3 * MAX_CELLS or not _CELLS.fullmatch(text):
        return []
    rows = text.splitlines()
    used = {column for row in rows for column, cell in enumerate(row) if cell != " "}
    is_close_set = any(column + 1 in used for column in used)
    is_mostly_white = 2 * text.count(" ") > sum(map(len, rows))
    return rows if len(rows) > 2 and is_close_set and is_mostly_white else []


def read(rows: list[str], given: Given) -> Puzzle:
    width = len(rows[0])
    if any(len(row) != width for row in rows):
        raise InputError(
            "spaces seem to be the white cells of an Akari, but the rows differ in length; put a "
            "dot in each white cell, and # for a wall without a number"
        )
    check_grid_size(width, len(rows))
    given.warn(f"spaces were taken for white cells, in a grid {width} wide and {len(rows)} high")
    return akari_of(width, "".join(rows).replace("5", "#"), white=" ", wall="#")

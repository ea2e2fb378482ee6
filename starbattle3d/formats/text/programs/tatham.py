"""Light Up ids from Simon Tatham's puzzle collection."""

import re

from starbattle3d.errors import InputError
from starbattle3d.formats.text.common import ReadOptions, without_tracking
from starbattle3d.formats.text.rows import Rows, unwrapped
from starbattle3d.formats.text.squares import akari_cells, akari_of, check_grid_size, grid_width
from starbattle3d.games import Puzzle
from starbattle3d.games.akari import Akari

_ID = re.compile(
    r"(?:\S*lightup\.html(?:\?[^\s#]*)?#|Game ID: )?([0-9]{1,9})x([0-9]{1,9})"
    r"(?:b\d+)?(?:s\d+)?r?(?:d\d+)?(:|%3A|#|%23)(\S*)"
)


def recognises(row: str) -> bool:
    return bool(_ID.fullmatch(unwrapped(row)))


def read(rows: Rows, options: ReadOptions) -> Puzzle:
    found = _ID.fullmatch(unwrapped(rows.take()))
    assert found
    width, height = int(found[1]), int(found[2])
    check_grid_size(width, height)
    if found[3] in ("#", "%23"):
        raise InputError("this is a random seed, which holds no grid; copy the game ID instead")
    cells: list[str] = []
    for place, character in enumerate(without_tracking(found[4]), found.start(4) + 1):
        if "a" <= character <= "z":
            cells += "." * (ord(character) - ord("a") + 1)
        elif character in "B01234":
            cells.append(character)
        else:
            raise InputError(f"character {place} of the id, {character!r}, is not a-z, B or 0-4")
        if len(cells) > width * height:
            raise InputError(f"the id is too long: its grid is full before character {place} ends")
    if len(cells) < width * height:
        raise InputError(f"the id is cut off: it has {len(cells)} of {width * height} cells")
    return akari_of(width, cells, white=".", wall="B")


def write(puzzle: Puzzle) -> str:
    assert isinstance(puzzle, Akari)
    width = grid_width(puzzle)
    height = len(puzzle.board) // width
    if min(width, height) < 2:
        raise InputError("it needs at least two rows and two columns")
    cells = "".join(akari_cells(puzzle, ".", "B"))
    return f"{width}x{height}:" + re.sub(
        r"\.{1,26}", lambda run: chr(ord("a") + len(run[0]) - 1), cells
    )

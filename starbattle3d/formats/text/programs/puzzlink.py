"""Reads and writes puzz.link links."""

import re
from urllib.parse import unquote

from starbattle3d.builders import build, grid_recipe
from starbattle3d.errors import InputError
from starbattle3d.formats.text.common import (
    ReadOptions,
    check_announced_rules,
    whole_number,
    without_tracking,
)
from starbattle3d.formats.text.programs import pzprv3
from starbattle3d.formats.text.rows import Rows, unwrapped
from starbattle3d.formats.text.squares import (
    akari_cells,
    bordered_star_battle,
    borders_of,
    check_grid_size,
    grid_width,
    region_numbers,
)
from starbattle3d.games import Puzzle
from starbattle3d.games.akari import Akari
from starbattle3d.games.star_battle import StarBattle

_DIGITS = "0123456789abcdefghijklmnopqrstuv"
_LINK = re.compile(r"(?:[^\s?]*\?)?(?:[\w-]+=[^&\s]*&)*([A-Za-z][\w-]*)/(\S*)")
_FILE = re.compile(r"[^\s?]*\?(?:[\w-]+=[^&\s]*&)*((?:v:[^\s/]*/)?pzprv3.*)", re.DOTALL)
_WRAPPED = re.compile(r"[?#&](?:p|q|u|url)=(https?(?::|%3A).*)")


def recognises(row: str) -> bool:
    link = _LINK.fullmatch(unwrapped_link(row))
    return bool(_FILE.fullmatch(unwrapped_link(row))) or bool(
        link and ("?" in row or _game_name(link[1]) in _READERS)
    )


def read(rows: Rows, options: ReadOptions) -> Puzzle:
    text = unwrapped_link(rows.take())
    if file := _FILE.fullmatch(text):
        # The file's closing JSON may hold an address, which is not a site's addition to the link.
        head, brace, tail = file[1].rpartition("}")
        return pzprv3.read(
            Rows((head + brace + without_tracking(tail)).replace("\n", "/")), options
        )
    link = _LINK.fullmatch(text)
    assert link
    name, parts = _game_name(link[1]), without_tracking(link[2]).rstrip("/#").split("/")
    if name not in _READERS:
        raise InputError(f"the link is to a {name[:40]!r} puzzle, which is not a game of ours")
    if parts[0].startswith("v:"):
        check_announced_rules(parts.pop(0), options)
    if parts and parts[0].isalpha():
        del parts[0]
    if len(parts) < 2:
        raise InputError("the link is cut off before the size of the grid")
    width, height = whole_number(parts[0], "the width"), whole_number(parts[1], "the height")
    check_grid_size(width, height)
    if len(parts) == 2:
        raise InputError("the link holds a blank grid, not a puzzle")
    return _READERS[name](width, height, parts[2:])


def unwrapped_link(row: str) -> str:
    row = unwrapped(row)
    wrapped = _WRAPPED.search(row)
    return unquote(wrapped[1] if wrapped else row)


def _game_name(name: str) -> str:
    return name.lower().removesuffix("_edit").removesuffix("_play")


def _star_battle(width: int, height: int, parts: list[str]) -> Puzzle:
    stars = whole_number(parts[0], "the number of stars")
    borders = "/".join(parts[1:]).lower()
    upright, level = (width - 1) * height, width * (height - 1)
    split = -(-upright // 5)
    expected = split - (-level // 5)
    for place, digit in enumerate(borders, 1):
        if digit not in _DIGITS:
            raise InputError(
                f"character {place} of the link's borders, {digit!r}, is not 0-9 or a-v"
            )
    if len(borders) != expected:
        fault = "cut off" if len(borders) < expected else "too long"
        raise InputError(
            f"the link is {fault}: a {width}×{height} grid needs {expected} characters of "
            f"borders, and it has {len(borders)}"
        )
    bits = [bit == "1" for digit in borders for bit in f"{_DIGITS.index(digit):05b}"]
    return bordered_star_battle(width, bits[:upright], bits[5 * split :][:level], stars)


def _akari(width: int, height: int, parts: list[str]) -> Puzzle:
    size, body = width * height, "/".join(parts).lower()
    walls, numbers = [], []
    cell = folded = 0
    for place, character in enumerate(body, 1):
        folded = 0
        if "g" <= character <= "z":
            cell += ord(character) - ord("f")
            continue
        if character in _DIGITS[:15]:
            folded, number = divmod(_DIGITS.index(character), 5)
            numbers.append((cell, number))
        elif character != ".":
            raise InputError(
                f"character {place} of the link's cells, {character!r}, "
                "is not 0-9, a-e, g-z or a dot"
            )
        walls.append(cell)
        cell += 1 + folded
        if len(walls) > size:
            break
    # The white cells that the last number's character also encodes may lie past the grid's end.
    if not cell - folded <= size <= cell:
        raise InputError(
            f"the link is {'cut off' if cell < size else 'too long'}: a {width}×{height} grid "
            f"has {size} cells, and it describes {cell}"
        )
    board = build(grid_recipe(width, height))
    return Akari(board=board, walls=tuple(walls), numbers=tuple(numbers))


def write(puzzle: Puzzle) -> str:
    width = grid_width(puzzle)
    if isinstance(puzzle, Akari):
        name = "akari"
        body = re.sub(
            r"([0-4])( {0,2})| {1,20}", _run_of_cells, "".join(akari_cells(puzzle, " ", "."))
        )
    else:
        assert isinstance(puzzle, StarBattle)
        borders = borders_of(width, region_numbers(puzzle, bordered=True))
        name, body = "starbattle", f"{puzzle.line_stars}/{''.join(map(_digits, borders))}"
    link = f"https://puzz.link/p?{name}/{width}/{len(puzzle.board) // width}/{body}"
    # Chat programs drop a final dot.
    return link + "/" * link.endswith(".")


def _digits(bits: list[bool]) -> str:
    text = "".join("01"[bit] for bit in bits)
    return "".join(_DIGITS[int(text[i : i + 5].ljust(5, "0"), 2)] for i in range(0, len(text), 5))


def _run_of_cells(run: re.Match[str]) -> str:
    if not run[1]:
        return chr(ord("f") + len(run[0]))
    # Places past the last cell count as white.
    whites = 2 if run.end() == len(run.string) else len(run[2])
    return _DIGITS[int(run[1]) + 5 * whites]


_READERS = {"starbattle": _star_battle, "akari": _akari, "lightup": _akari, "bijutsukan": _akari}

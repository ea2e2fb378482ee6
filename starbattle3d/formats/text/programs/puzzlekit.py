"""puzzlekit's text: a header of numbers, then rows of tokens."""

import re
from collections import defaultdict
from collections.abc import Container

from starbattle3d.builders import build, grid_recipe
from starbattle3d.errors import InputError
from starbattle3d.formats.star_numbers import check_region_count
from starbattle3d.formats.text.common import ReadOptions
from starbattle3d.formats.text.grids.ambiguity import alone_unique, statuses_of
from starbattle3d.formats.text.rows import Rows, cells_of, checked_row
from starbattle3d.formats.text.squares import (
    akari_of,
    check_grid_size,
    grid_star_battle,
    region_labels,
)
from starbattle3d.games import Puzzle
from starbattle3d.games.akari import Akari
from starbattle3d.games.moonlight import Moonlight
from starbattle3d.support.wording import counted

_HEADER = re.compile(r'[,;]*"?[0-9]{1,9}(["\s,;]+[0-9]{1,9}){1,2}["\s,;]*')
# puzzlekit's value for each side, in our order: top, right, bottom, left.
_SIDE_VALUES = 8, 1, 2, 4
_AKARI_SIGNS = {"#": "x", ".": "-"}


def recognises(row: str) -> bool:
    return bool(_HEADER.fullmatch(row))


def is_whole(rows: Rows) -> bool:
    """Whether the rows that the next line promises do follow it, so that it is surely a header."""
    height, width = map(int, re.findall("[0-9]+", rows.peek())[:2])
    return min(width, height) > 2 and all(
        len(cells_of(rows.peek(n))) == width for n in range(1, height + 1)
    )


def read(rows: Rows, options: ReadOptions) -> Puzzle:
    height, width, *stars = map(int, re.findall("[0-9]+", rows.take()))
    check_grid_size(width, height)
    tokens = _tokens(rows, width, height)
    if stars:
        if width == 1 < height:
            raise InputError("a Star Battle cannot be one cell wide")
        return check_region_count(grid_star_battle(width, region_labels(tokens, width), stars[0]))
    tokens = [token.lower() for token in tokens]
    if options.game in _READERS:
        return _READERS[options.game](width, tokens)
    if options.game is not None:
        raise InputError("the header of a Star Battle has three numbers: height, width and stars")
    return _either_game(width, tokens, options)


def _either_game(width: int, tokens: list[str], options: ReadOptions) -> Puzzle:
    """Finds the game, which the text does not name."""
    if width * width != len(tokens) or not _AKARI_SIGNS.keys().isdisjoint(tokens):
        return _akari(width, tokens)
    if any(
        token == "s" or (token.isdigit() and token not in "01234") or len(token) > 1
        for token in tokens
    ):
        return _moonlight(width, tokens)
    if tokens.count("x") > width:
        return _akari(width, tokens)
    readings = _akari(width, tokens), _moonlight(width, tokens)
    index = alone_unique(statuses_of(readings, options))
    if index is None:
        options.doubt([reading.game for reading in readings])
        raise InputError("this could be Akari or Moonlight; say which with --game")
    return readings[index]


def _check_tokens(width: int, tokens: list[str], known: Container[str], game: str) -> None:
    for cell, token in enumerate(tokens):
        if token not in known:
            row, column = divmod(cell, width)
            raise InputError(
                f"{token[:20]!r} in row {row + 1}, column {column + 1} has no meaning in {game}"
            )


def _akari(width: int, tokens: list[str]) -> Puzzle:
    tokens = [_AKARI_SIGNS.get(token, token) for token in tokens]
    _check_tokens(width, tokens, set("-x01234"), "Akari")
    return akari_of(width, tokens, white="-", wall="x")


def _moonlight(width: int, tokens: list[str]) -> Puzzle:
    _check_tokens(width, tokens, {*"-sx", *map(str, range(16))}, "Moonlight")
    board = build(grid_recipe(width, len(tokens) // width))
    cells = defaultdict(list)
    for cell, token in enumerate(tokens):
        cells[token].append(cell)
    moons = tuple(
        (cell, sum(1 << side for side, value in enumerate(_SIDE_VALUES) if total & value))
        for total in range(16)
        for cell in cells[str(total)]
    )
    return Moonlight(board=board, moons=moons, stars=tuple(cells["s"]), clouds=tuple(cells["x"]))


_READERS = {Akari.game: _akari, Moonlight.game: _moonlight}


def _tokens(rows: Rows, width: int, height: int) -> list[str]:
    tokens: list[str] = []
    for done in range(height):
        if not rows:
            raise InputError(f"the header promises {counted(height, 'row')}; only {done} follow")
        tokens += checked_row(rows.take(), width, done)
    if (
        rows
        and not rows.gap_before(0)
        and not recognises(rows.peek())
        and not rows.only_comments(0)
        and len(cells_of(rows.peek())) == width > 3
    ):
        rows.take()
        raise InputError(f"the header promises {counted(height, 'row')}, and more follow")
    return tokens

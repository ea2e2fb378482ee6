"""Puzzles as bracketed lists, wherever they stand in JSON or source text. Nothing is evaluated."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from operator import itemgetter

from starbattle3d.errors import InputError
from starbattle3d.formats.star_numbers import check_region_count, with_working_stars
from starbattle3d.formats.text.common import UNDECODED, ReadOptions
from starbattle3d.formats.text.grids import akari_grids, shapeless
from starbattle3d.formats.text.squares import (
    akari_of,
    check_grid_size,
    grid_star_battle,
    region_labels,
)
from starbattle3d.games import Puzzle
from starbattle3d.limits import MAX_SEARCHED_CHARACTERS

Table = list[list[str]]
_VALUE = re.compile(r""""[^"\n]{0,250}+"|'[^'\n]{0,250}+'|[\w.#@*+-]++""")
_TOKEN = re.compile(
    rf"[\[({{]((?:\s*+(?:{_VALUE.pattern})\s*+,?+){{2,250}}+)\s*+[\])}}]|[][(){{}}]"
)
_SMALLEST = 4
_MOST_REGIONS = 50


def tables_in(text: str) -> list[Table]:
    """Returns each table that looks like a puzzle, even a faulty one, without repeats."""
    if len(text) > MAX_SEARCHED_CHARACTERS:
        return []
    groups = [[row for _, row in group] for _, group in groupby(_lists(text), itemgetter(0))]
    tables = [table for group in groups for table in _tables(group)] or _by_region(groups)
    return list({repr(table): table for table in tables}.values())


def read(table: Table, options: ReadOptions) -> Puzzle:
    width, cells = len(table[0]), [cell for row in table for cell in row]
    for number, row in enumerate(table, 1):
        if len(row) != width:
            raise InputError(f"row {number} of the array has {len(row)} values, not {width}")
    check_grid_size(width, len(table))
    if any("\ufffd" in cell for cell in cells):
        raise InputError(UNDECODED)
    if _is_akari(table):
        return shapeless.likelier_reading(akari_of(width, cells, white=".", wall="#"), options)
    if len(table) != width:
        raise InputError(f"the array has {len(table)} rows of {width}, and a Star Battle is square")
    puzzle = grid_star_battle(width, region_labels(cells, width), 1)
    return with_working_stars(check_region_count(puzzle), options)


def _lists(text: str) -> Iterator[tuple[int, list[str]]]:
    """Yields each list of plain values, after the position of the bracket that it belongs to.

    Square brackets count before others, since each row may be wrapped in an object of its own.
    """
    owners = [(-1, False)]
    for token in _TOKEN.finditer(text):
        if token[1]:
            yield owners[-1][0], [_plain(value) for value in _VALUE.findall(token[1])]
        elif token[0] == "[":
            owners.append((token.start(), True))
        elif token[0] in "({":
            owners.append(owners[-1] if owners[-1][1] else (token.start(), False))
        elif len(owners) > 1:
            owners.pop()


def _plain(value: str) -> str:
    """Removes quotation marks, and the point that a table of floats gives to whole numbers."""
    return value.strip("\"'") if not value[0].isdigit() else value.removesuffix(".0").rstrip(".")


def _tables(group: Table) -> list[Table]:
    """Picks out the puzzles among lists that stand side by side."""
    found = [[list(word) for word in row] for row in group if _is_rows_as_words(row)]
    for width, equals in groupby(group, len):
        run = list(equals)
        if len(run) % width == 0 and not _is_akari(group):
            found += [run[start : start + width] for start in range(0, len(run), width)]
    return list(filter(_is_like_a_puzzle, found)) or list(filter(_is_like_a_puzzle, [group]))


def _is_rows_as_words(row: Sequence[str]) -> bool:
    lengths = set(map(len, row))
    return lengths == {len(row)} or (len(lengths) == 1 and akari_grids.is_row("".join(row)))


def _is_akari(table: Table) -> bool:
    return all(map(akari_grids.is_row, table)) and any("." in row for row in table)


def _is_like_a_puzzle(table: Table) -> bool:
    """Regions repeat their values side by side, and have more of them than a table of stars."""
    if len(table) < _SMALLEST - 1 or max(map(len, table)) < _SMALLEST:
        return False
    alike = [a == b for row in table for a, b in pairwise(row)]
    values = {value for row in table for value in row}
    return _is_akari(table) or (len(values) >= _SMALLEST and 4 * sum(alike) >= len(alike))


def _by_region(groups: list[Table]) -> list[Table]:
    """Finds each run of N lists of `[row, column]` that covers an N×N grid exactly."""
    regions = [
        [(int(row), int(column)) for row, column in group]
        for group in groups
        if all(len(pair) == 2 and all(v.isdecimal() and len(v) < 4 for v in pair) for pair in group)
    ]
    tables = []
    for start in range(len(regions)):
        owner: dict[tuple[int, int], str] = {}
        for side, region in enumerate(regions[start : start + _MOST_REGIONS], 1):
            if not owner.keys().isdisjoint(region):
                break
            owner |= dict.fromkeys(region, str(side))
            if side >= _SMALLEST and len(owner) == side**2:
                places = range(min(owner)[0], min(owner)[0] + side)
                if all((row, column) in owner for row in places for column in places):
                    tables.append([[owner[row, column] for column in places] for row in places])
    return tables

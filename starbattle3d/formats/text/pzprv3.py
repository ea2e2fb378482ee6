"""The file format of puzz.link, which holds the player's progress too."""

import re
from collections.abc import Callable
from dataclasses import replace

from starbattle3d.errors import InputError
from starbattle3d.formats.text.common import Given, whole_number
from starbattle3d.formats.text.rows import Rows, checked_row, unwrapped
from starbattle3d.formats.text.squares import (
    akari_cells,
    akari_of,
    bordered_star_battle,
    borders_of,
    check_grid_size,
    grid_rows,
    region_numbers,
)
from starbattle3d.games import Puzzle
from starbattle3d.games.akari import Akari
from starbattle3d.games.star_battle import StarBattle
from starbattle3d.solving import Position
from starbattle3d.support.bits import mask_of

_START = re.compile(r"pzprv3(\.\d+)?(/.*)?", re.IGNORECASE)
_VARIANT = re.compile(r"v:[^\s/]*(?:$|/(?=pzprv3))")
_TAILS = "TrialData", "info:", "history:"


def recognises(row: str) -> bool:
    row = unwrapped(row)
    return bool(_START.fullmatch(row) or _VARIANT.match(row))


def read(rows: Rows, given: Given) -> Puzzle:
    first = unwrapped(rows.take())
    if variant := _VARIANT.match(first):
        given.warn("the file announces extra rules that it does not hold; they are not applied")
        first = first[variant.end() :]
        if not first and not _START.fullmatch(unwrapped(rows.peek())):
            raise InputError("v: announces extra rules, but no pzprv3 text follows it")
        first = first or unwrapped(rows.take())
    # On one line, a slash stands for a line break.
    return _body(Rows(first.partition("/")[2].replace("/", "\n")) if "/" in first else rows)


def _body(rows: Rows) -> Puzzle:
    def take(what: str) -> str:
        if not rows:
            raise InputError(f"the pzprv3 text is cut off before {what}")
        return rows.take()

    def number(what: str) -> int:
        return whole_number(take(what).strip(",;"), what)

    def grid(what: str, allowed: Callable[[str], bool]) -> list[str]:
        cells = []
        for index in range(height):
            cells += checked_row(take(f"row {index + 1} of {what}"), width, index)
            if stranger := next((cell for cell in cells[-width:] if not allowed(cell)), None):
                raise InputError(f"{stranger[:20]!r} has no meaning in {what}")
        return cells

    name = take("the game's name").strip(",;").lower()
    if name not in ("starbattle", "lightup", "akari"):
        raise InputError(f"the file holds a {name[:40]!r} puzzle, which is not a game of ours")
    height, width = number("the height"), number("the width")
    check_grid_size(width, height)
    puzzle: Puzzle
    if name == "starbattle":
        stars, _ = number("the number of stars"), number("the number of regions")
        labels = grid("the regions", str.isalnum)
        puzzle = bordered_star_battle(width, *borders_of(width, labels), stars)
        answer = grid("the answer", {"#", "+", "."}.__contains__)
    else:
        answer = grid("the grid", set("01234-#+.").__contains__)
        puzzle = akari_of(width, ["." if cell in "#+" else cell for cell in answer], ".", "-")
        # Skip the rows that say which clues are ticked off.
        for _ in range(height):
            if re.fullmatch(r"[-.][-. \t,;]*", rows.peek()):
                rows.take()
    _skip_tails(rows)
    placed, crossed = (mask_of(c for c, cell in enumerate(answer) if cell == sign) for sign in "#+")
    return replace(puzzle, progress=Position(placed, crossed))


def _skip_tails(rows: Rows) -> None:
    if rows.peek().startswith(_TAILS):
        while rows and not recognises(rows.peek()):
            rows.take()


def write(puzzle: Puzzle) -> str:
    placed, crossed = puzzle.progress
    answer = [
        "#" if placed >> c & 1 else "+" if crossed >> c & 1 else "."
        for c in range(len(puzzle.board))
    ]
    head: list[object]
    if isinstance(puzzle, Akari):
        cells = [
            own or mark for own, mark in zip(akari_cells(puzzle, "", "-"), answer, strict=True)
        ]
        name, head, grids = "lightup", [], [cells]
    else:
        assert isinstance(puzzle, StarBattle)
        labels = list(map(str, region_numbers(puzzle, bordered=True)))
        name, head, grids = "starbattle", [puzzle.line_stars, len(puzzle.regions)], [labels, answer]
    rows = [row for cells in grids for row in grid_rows(puzzle, cells)]
    lines = [
        "pzprv3",
        name,
        len(rows) // len(grids),
        len(rows[0]),
        *head,
        *(" ".join(row) + " " for row in rows),
    ]
    return "\n".join(map(str, lines))

"""The file format of puzz.link, which holds the player's progress too."""

import json
import re
from collections.abc import Callable
from dataclasses import replace

import msgspec

from starbattle3d.errors import InputError
from starbattle3d.formats.text.common import ReadOptions, check_announced_rules, whole_number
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
from starbattle3d.games.titles import encodable
from starbattle3d.limits import MAX_NOTE
from starbattle3d.solving import Position
from starbattle3d.support.bits import mask_of

_START = re.compile(r"pzprv3(\.\d+)?(/.*)?", re.IGNORECASE)
_VARIANT = re.compile(r"v:[^\s/]*(?:$|/(?=pzprv3))")
_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"?')
_STRING_OR_SLASH = re.compile(f"({_STRING.pattern})|/")


class _Metadata(msgspec.Struct):
    author: str = ""
    comment: str = ""
    source: str = ""
    hard: str = ""


class _Info(msgspec.Struct):
    metadata: _Metadata = msgspec.field(default_factory=_Metadata)


def recognises(row: str) -> bool:
    row = unwrapped(row)
    return bool(_START.fullmatch(row) or _VARIANT.match(row))


def read(rows: Rows, options: ReadOptions) -> Puzzle:
    first = unwrapped(rows.take())
    start = rows.number
    if variant := _VARIANT.match(first):
        first = first[variant.end() :]
        if not first and not _START.fullmatch(unwrapped(rows.peek())):
            raise InputError("v: announces extra rules, but no pzprv3 text follows it")
        first = first or unwrapped(rows.take())
    if "/" in first:
        # On one line, a slash stands for a line break, except in the text of the closing JSON.
        rows = Rows(_STRING_OR_SLASH.sub(lambda found: found[1] or "\n", first.partition("/")[2]))
    puzzle, metadata = _body(rows), _metadata(rows)
    if "/" in first and rows:
        raise InputError(f"{rows.take()[:40]!r} follows the end of the pzprv3 text")
    if variant:
        # The whole file is taken first, or its body would be read next as a standard puzzle.
        last, rows.number = rows.number, start
        check_announced_rules(variant[0].rstrip("/"), options)
        rows.number = last
    if len(metadata.comment) > MAX_NOTE:
        options.warn(f"the note was cut to the limit of {MAX_NOTE} characters")
    if lost := ["source"] * bool(metadata.source) + ["stated difficulty"] * bool(metadata.hard):
        options.warn(f"the file's {' and '.join(lost)} cannot be kept")
    return replace(puzzle, author=metadata.author, note=metadata.comment)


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
    before = len(rows)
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
    # Each trial repeats all of the above, with the position in which it began.
    length = before - len(rows)
    while rows.peek().startswith("TrialData"):
        rows.take()
        for _ in range(length):
            if re.fullmatch(r"[-+#.\d\s,;]+", rows.peek()):
                rows.take()
    placed, crossed = (mask_of(c for c, cell in enumerate(answer) if cell == sign) for sign in "#+")
    return replace(puzzle, progress=Position(placed, crossed))


def _metadata(rows: Rows) -> _Metadata:
    """Takes the JSON that may close the file. It may also hold the history of moves."""
    if not rows.peek().startswith(("info:", "history:")):
        return _Metadata()
    lines: list[str] = []
    depth = 0
    while rows and (depth > 0 or not lines):
        lines.append(rows.take())
        bare = _STRING.sub("", lines[-1])
        depth += bare.count("{") - bare.count("}")
    try:
        text = encodable("\n".join(lines).partition(":")[2])
        return msgspec.json.decode(text, type=_Info).metadata
    except (msgspec.DecodeError, RecursionError):
        fault = "is cut off" if depth > 0 else "is broken"
        raise InputError(f"the JSON at the end of the pzprv3 text {fault}") from None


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
    words = {"author": puzzle.author, "comment": puzzle.note}
    if metadata := {name: text for name, text in words.items() if text}:
        lines.append(_info(metadata))
    return "\n".join(map(str, lines))


def _info(metadata: dict[str, str]) -> str:
    """puzz.link breaks lines at slashes and counts braces even in a string, so we escape them."""
    text = json.dumps({"metadata": metadata}, indent=1, ensure_ascii=False)
    escapes = {ord(sign): f"\\u{ord(sign):04x}" for sign in "/{}"}
    return "info:" + _STRING.sub(lambda string: string[0].translate(escapes), text)

"""Our own file: readable JSON that holds any puzzle on any board."""

import dataclasses
import json
import re
from pathlib import Path
from typing import Any, Literal

import msgspec

from starbattle3d.board import Line, Mesh, Recipe
from starbattle3d.builders import build
from starbattle3d.errors import InputError
from starbattle3d.formats.files import read_bytes
from starbattle3d.formats.text.common import READABLE, ReadOptions
from starbattle3d.formats.text.rows import Rows
from starbattle3d.games import Puzzle, game_named
from starbattle3d.games.puzzle import EditorData
from starbattle3d.games.scenery import RegionColour
from starbattle3d.games.titles import encodable
from starbattle3d.limits import MAX_NESTING, MAX_NOTE, MAX_TITLE
from starbattle3d.solving import Level
from starbattle3d.support.bits import mask_of, members

FORMAT = "starbattle3d"
VERSION = 2

_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"?')
_BRACKET = re.compile(r"[\[\]{}]")
_SURROGATE_ESCAPE = re.compile(r"\\u[dD][89a-fA-F]")
_DESIGN_FIELD = re.compile(rb'"(?:target|locked)"\s*:\s*\[\s*\d')
_NUMBER_LIST = re.compile(r"\[\n[-+.e\d,\s]+\]")


class _BoardRecord(msgspec.Struct, forbid_unknown_fields=True, omit_defaults=True, kw_only=True):
    builder: str
    parameters: dict[str, int | str]
    blocked: tuple[int, ...] = ()
    removed: tuple[int, ...] = ()
    lines: Literal["traced"] | tuple[Line, ...] | None = None
    mesh: Mesh | None = None
    fingerprint: str


class _File(msgspec.Struct, forbid_unknown_fields=True, omit_defaults=True, kw_only=True):
    format: str
    version: int
    game: str
    id: str = ""
    retired: bool = False
    """Only library puzzles have an id, and only they can be retired."""
    title: str = ""
    author: str = ""
    note: str = ""
    difficulty: Level | None = None
    score: int | None = None
    board: _BoardRecord
    clues: Any
    colours: tuple[tuple[int, RegionColour], ...] = ()
    target: tuple[int, ...] = ()
    locked: tuple[int, ...] = ()


def to_record(puzzle: Puzzle, with_editor_data: bool = False) -> dict[str, Any]:
    """The file's content as plain lists and dicts."""
    target, locked = puzzle.editor_data if with_editor_data else EditorData()
    colours = tuple((cells[0], colour) for cells, colour in puzzle.scenery.colours)
    recipe = puzzle.board.recipe
    board = _BoardRecord(
        builder=recipe.builder,
        parameters=dict(recipe.parameters),
        blocked=recipe.blocked,
        removed=recipe.removed,
        lines=None if recipe.lines == "own" else recipe.lines,
        mesh=recipe.mesh,
        fingerprint=puzzle.board.fingerprint,
    )
    record: dict[str, Any] = msgspec.to_builtins(
        _File(
            format=FORMAT,
            version=VERSION,
            game=puzzle.game,
            title=puzzle.title,
            author=puzzle.author,
            note=puzzle.note,
            difficulty=puzzle.difficulty,
            score=puzzle.score,
            board=board,
            clues=puzzle.clues(),
            colours=colours,
            target=tuple(members(target)),
            locked=tuple(members(locked)),
        )
    )
    return record


def to_native(puzzle: Puzzle, design: bool = False) -> str:
    """The puzzle alone, or with `design` its target and locks too. The target is the answer."""
    text = json.dumps(to_record(puzzle, with_editor_data=design), indent=2, ensure_ascii=False)
    return _NUMBER_LIST.sub(lambda found: json.dumps(json.loads(found[0])), text) + "\n"


def holds_design(path: Path) -> bool:
    """Whether this is a native file with a target or locks, which a puzzle alone would destroy."""
    try:
        return path.is_file() and bool(_DESIGN_FIELD.search(read_bytes(path)))
    except (InputError, OSError):
        return False


def from_record(record: object) -> Puzzle:
    if not isinstance(record, dict) or record.get("format") != FORMAT:
        raise InputError(
            f'this JSON is not a puzzle: it lacks "format": "{FORMAT}"; give {READABLE}'
        )
    check_version(record.get("version"), VERSION)
    try:
        file = msgspec.convert(record, _File)
    except msgspec.ValidationError as error:
        raise InputError(f"the puzzle is damaged: {error}") from None
    stored = file.board
    board = build(
        Recipe(
            stored.builder,
            tuple(stored.parameters.items()),
            stored.blocked,
            stored.removed,
            "own" if stored.lines is None else stored.lines,
            stored.mesh,
        )
    )
    if board.fingerprint != stored.fingerprint:
        raise InputError(
            f"the board {board.recipe} does not match the file's fingerprint, so the puzzle was "
            "made for another board. Undo any change to the file's board section"
        )
    try:
        puzzle = game_named(file.game).puzzle_type.from_clues(board, file.clues)
    except msgspec.ValidationError as error:
        raise InputError(f"the puzzle's clues are damaged: {error}") from None
    board.check_cells(file.locked, '"locked"')
    if any(not 0 <= spot < len(board) * len(puzzle.pieces) for spot in file.target):
        raise InputError('"target" does not fit the board')
    return dataclasses.replace(
        puzzle.with_colours(file.colours),
        title=file.title,
        author=file.author,
        note=file.note,
        editor_data=EditorData(mask_of(file.target), mask_of(file.locked)),
        difficulty=file.difficulty,
        score=file.score,
    )


def check_version(version: object, known: int) -> None:
    if type(version) is not int or version < 1:
        raise InputError('the file has no valid "version"')
    if version > known:
        raise InputError(
            f"the file has format version {version}, and this starbattle3d reads up to {known}. "
            "Upgrade starbattle3d to open it"
        )


def recognises(row: str) -> bool:
    return row.startswith("{")


def read(rows: Rows, options: ReadOptions) -> Puzzle:
    taken: list[str] = []
    numbers = []
    depth = 0
    while rows and (depth > 0 or not taken):
        taken.append(rows.take())
        numbers.append(rows.number)
        for bracket in _BRACKET.finditer(_STRING.sub("", taken[-1])):
            depth += 1 if bracket[0] in "[{" else -1
            if depth > MAX_NESTING:
                raise InputError(f"the JSON is nested more than {MAX_NESTING} levels deep")
    try:
        record = json.loads(encodable("\n".join(taken)))
        # An escape can spell half a surrogate pair, which msgspec cannot take.
        if any(map(_SURROGATE_ESCAPE.search, taken)):
            record = json.loads(encodable(json.dumps(record, ensure_ascii=False)))
    except json.JSONDecodeError as error:
        rows.number = numbers[error.lineno - 1]
        fault = "is cut off" if depth > 0 and error.lineno == len(taken) else "is broken"
        raise InputError(f"the JSON {fault}: {error.msg.lower()}") from None
    except ValueError:
        raise InputError("the JSON holds a number that cannot be used") from None
    # An error in the content has no line number, so report the line where the puzzle begins.
    last, rows.number = rows.number, numbers[0]
    puzzle = from_record(record)
    rows.number = last
    for field, limit in ("title", MAX_TITLE), ("author", MAX_TITLE), ("note", MAX_NOTE):
        if len(record.get(field, "")) > limit:
            options.warn(f"the {field} was cut to the limit of {limit} characters")
    return puzzle

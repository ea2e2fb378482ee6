"""The bundled puzzles: one file for each game and preset, with one puzzle a line."""

from collections import defaultdict
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import count
from typing import Any

import msgspec

from starbattle3d.builders import geometry_name, presets
from starbattle3d.formats.native import from_record, to_record
from starbattle3d.games import Puzzle, games
from starbattle3d.games.puzzle import identity_of
from starbattle3d.solving import Level
from starbattle3d.support.bundled import bundled_folder

_FIRST = "cube-4-001"


@dataclass(frozen=True)
class Entry:
    """What can be known of a library puzzle without building its board."""

    id: str
    game: str
    geometry: str
    identity: str
    stars: int | None
    """The number of stars in each line, for a game that has such a number."""
    difficulty: Level | None
    score: int | None
    line: bytes = field(repr=False, compare=False)
    number: int = 0
    """The puzzle's position among those of its game, counted from 1."""

    @property
    def record(self) -> dict[str, Any]:
        return msgspec.json.decode(self.line, type=dict)

    def load(self) -> Puzzle:
        return from_record(self.record)


class _BoardFingerprint(msgspec.Struct):
    fingerprint: str


class _Counts(msgspec.Struct):
    line_stars: int | None = None


class _EntryHeading(msgspec.Struct):
    """The fields of a library line that an `Entry` needs.

    The clues are left unparsed, since the window reads every heading before its first frame.
    """

    id: str
    game: str
    board: _BoardFingerprint
    clues: msgspec.Raw
    difficulty: Level | None = None
    score: int | None = None


@cache
def library() -> dict[str, Entry]:
    """Returns the entries in `puzzles/GAME/PRESET.jsonl`, by id.

    A series that spans several presets comes first within its game.
    """
    paths = bundled_folder("puzzles").glob("*/*.jsonl")
    entries = [_entry(line, path.stem) for path in paths for line in path.read_bytes().splitlines()]

    def place(entry: Entry) -> tuple[int, int, str]:
        order = presets()[entry.geometry].order if entry.geometry in entry.id else 0
        return games()[entry.game].rank, order, entry.id

    numbers: dict[str, count[int]] = defaultdict(lambda: count(1))
    return {e.id: replace(e, number=next(numbers[e.game])) for e in sorted(entries, key=place)}


def numbered(game: str) -> list[Entry]:
    """A game's entries, in the order of their numbers."""
    return [entry for entry in library().values() if entry.game == game]


def _entry(line: bytes, geometry: str) -> Entry:
    head = msgspec.json.decode(line, type=_EntryHeading)
    identity = identity_of(head.game, head.board.fingerprint, head.clues)
    stars = msgspec.json.decode(head.clues, type=_Counts).line_stars
    return Entry(head.id, head.game, geometry, identity, stars, head.difficulty, head.score, line)


def library_line(id: str, puzzle: Puzzle) -> bytes:
    return msgspec.json.encode({"id": id} | to_record(puzzle)) + b"\n"


def first_puzzle() -> Puzzle:
    """Returns the puzzle that the program opens with for a new user."""
    return library()[_FIRST].load()


def puzzle_name(puzzle: Puzzle) -> str:
    geometry = geometry_name(puzzle.board.recipe)
    preset = presets().get(geometry)
    return puzzle.title or (preset.title if preset else puzzle.board.recipe.builder.capitalize())

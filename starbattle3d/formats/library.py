"""The bundled puzzles: one file for each game and preset, with one puzzle a line.

The Tour's puzzles are on many boards, and have one file for each game.

Each game's `numbers.txt` lists its ids, and a puzzle's number is that of its line. Lines are only
ever added at the end, so no number changes or is used twice.
"""

from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

import msgspec

from starbattle3d.board import Recipe
from starbattle3d.builders import geometry_name, presets
from starbattle3d.builders.presets import geometry_title
from starbattle3d.formats.files import write_atomically
from starbattle3d.formats.native import from_record, to_record
from starbattle3d.formats.shelves import StarRule, usual_rule
from starbattle3d.games import Puzzle, games
from starbattle3d.games.puzzle import identity_of
from starbattle3d.solving import Level
from starbattle3d.support.bundled import bundled_folder

TOUR = "tour"
"""The name of the Tour's files, and the start of its ids."""
_FIRST_BOARD = "cube-4"


class Entry(msgspec.Struct):
    """What can be known of a library puzzle without building its board."""

    id: str
    game: str
    geometry: str
    identity: str
    stars: int | None
    """The number of stars in each line, for a game that has such a number.

    Where the lines have numbers of their own, it is the number in each region.
    """
    star_rule: StarRule | None
    difficulty: Level | None
    score: int | None
    retired: bool
    """Whether it is no longer listed, as the library is a choice. Its id still opens it."""
    line: bytes
    number: int = 0
    """The puzzle's number within its game. It never changes, even if the puzzle is retired."""

    @property
    def record(self) -> dict[str, Any]:
        return msgspec.json.decode(self.line, type=dict)

    @property
    def on_tour(self) -> bool:
        return self.id.startswith(f"{TOUR}-")

    @property
    def shelved(self) -> bool:
        return not (self.retired or self.on_tour)

    @property
    def rule(self) -> str | None:
        """The rule in plain words, for a game that has more than one."""
        return self.star_rule.words if self.star_rule else None

    @property
    def stars_text(self) -> str:
        return self.star_rule.caption if self.star_rule else ""

    @property
    def shelf(self) -> str:
        """Such as "star-battle/cube-4". A rule that is not the board's usual one is added."""
        preset, rule = presets().get(self.geometry), self.star_rule
        if rule is None or (preset and rule == usual_rule(preset)):
            return f"{self.game}/{self.geometry}"
        return f"{self.game}/{self.geometry}/{rule.name}"

    def load(self) -> Puzzle:
        return from_record(self.record)


class _LineNumber(msgspec.Struct):
    stars: int | None = None


class _BoardHeading(msgspec.Struct):
    fingerprint: str
    lines: list[_LineNumber] | str = "own"


class _Counts(msgspec.Struct):
    line_stars: int | None = None
    region_stars: int | None = None
    regions: tuple[msgspec.Raw, ...] = ()


class _EntryHeading(msgspec.Struct):
    """The fields of a library line that an `Entry` needs.

    The clues are left unparsed, since the window reads every heading before its first frame.
    """

    id: str
    game: str
    board: _BoardHeading
    clues: msgspec.Raw
    difficulty: Level | None = None
    score: int | None = None
    retired: bool = False


@cache
def library() -> dict[str, Entry]:
    """Return every bundled puzzle by its id, the retired ones included."""
    return {entry.id: entry for game in games() for entry in entries_of(game)}


@cache
def entries_of(game: str) -> list[Entry]:
    """Return a game's entries in the order of their numbers, the retired ones included."""
    entries = _stored_entries(game)
    for number, id in enumerate(_numbered_ids(game), 1):
        entries[id].number = number
    return sorted(entries.values(), key=lambda entry: entry.number)


def number_new_puzzles(game: str) -> None:
    """Give the next numbers to the puzzles that a script has just added to a game's files."""
    ids = dict.fromkeys([*_numbered_ids(game), *sorted(_stored_entries(game))])
    write_atomically(_numbers_file(game), "".join(f"{id}\n" for id in ids).encode())
    for remembered in library, entries_of, numbered:
        remembered.cache_clear()


def _stored_entries(game: str) -> dict[str, Entry]:
    paths = (bundled_folder("puzzles") / game).glob("*.jsonl")
    files = {path.stem: path.read_bytes() for path in paths}
    entries = (_entry(line, name) for name, text in files.items() for line in text.splitlines())
    return {entry.id: entry for entry in entries}


def _numbers_file(game: str) -> Path:
    return bundled_folder("puzzles") / game / "numbers.txt"


def _numbered_ids(game: str) -> list[str]:
    path = _numbers_file(game)
    return path.read_text(encoding="utf-8").split() if path.exists() else []


@cache
def numbered(game: str) -> list[Entry]:
    """Return a game's entries that stand on a shelf, in the order of their numbers."""
    return [entry for entry in entries_of(game) if entry.shelved]


_read_heading = msgspec.json.Decoder(_EntryHeading).decode
_read_counts = msgspec.json.Decoder(_Counts).decode


def _entry(line: bytes, geometry: str) -> Entry:
    head = _read_heading(line)
    if geometry == TOUR:
        board = msgspec.json.decode(line)["board"]
        geometry = geometry_name(Recipe(board["builder"], tuple(board["parameters"].items())))
    identity = identity_of(head.game, head.board.fingerprint, head.clues)
    counts = _read_counts(head.clues)
    rule = _star_rule(counts, head.board)
    facts = counts.line_stars, rule, head.difficulty, head.score, head.retired
    return Entry(head.id, head.game, geometry, identity, *facts, line)


def _star_rule(counts: _Counts, board: _BoardHeading) -> StarRule | None:
    if counts.line_stars is None:
        return None
    lines = board.lines if isinstance(board.lines, list) else []
    all_numbered = bool(lines) and all(line.stars is not None for line in lines)
    return StarRule(
        None if all_numbered else counts.line_stars, counts.region_stars if counts.regions else None
    )


def library_line(id: str, puzzle: Puzzle, retired: bool = False) -> bytes:
    heading = {"id": id, "retired": True} if retired else {"id": id}
    return msgspec.json.encode(heading | to_record(puzzle)) + b"\n"


def entries_for(puzzles: Iterable[Puzzle]) -> list[Entry]:
    """Describe any puzzles as the library does its own, but with no ids and no numbers."""
    return [_entry(library_line("", p), geometry_name(p.board.recipe)) for p in puzzles]


def first_puzzle() -> Puzzle:
    """Return the puzzle that a newcomer sees: the first one on the cube."""
    listed = numbered(next(iter(games())))
    return next(entry for entry in listed if entry.geometry == _FIRST_BOARD).load()


def puzzle_name(puzzle: Puzzle) -> str:
    return puzzle.title or geometry_title(puzzle.board.recipe)

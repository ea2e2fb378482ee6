"""The entries of My puzzles, which are read from saved progress and drafts."""

from typing import NamedTuple

import msgspec

from starbattle3d.board import Recipe
from starbattle3d.builders.presets import geometry_title
from starbattle3d.formats.native import from_record
from starbattle3d.games import Puzzle, games
from starbattle3d.session.play.solves import Completion, Solve, completion_of


class MyPuzzle(NamedTuple):
    """What can be known of a stored puzzle without building its board."""

    name: str
    """The name of a draft, or the identity of a puzzle that was played."""
    is_draft: bool
    saved: float
    """The time of the last save, in seconds since the epoch."""
    title: str
    """The puzzle's own title, or else the name of its board."""
    game_title: str
    difficulty: str | None
    completion: Completion | None
    record: bytes

    def load(self) -> Puzzle:
        return from_record(msgspec.json.decode(self.record))


class _Stored(msgspec.Struct):
    puzzle: msgspec.Raw
    history_index: int = msgspec.field(name="made", default=0)
    ever_solved: bool = False
    solves: tuple[Solve, ...] = ()


class _Board(msgspec.Struct):
    builder: str
    parameters: dict[str, int | str]


class _Heading(msgspec.Struct):
    game: str
    board: _Board
    title: str = ""
    difficulty: str | None = None


def item_of(name: str, is_draft: bool, saved: float, content: str | bytes) -> MyPuzzle:
    """Read the content of a progress file or a draft."""
    stored = msgspec.json.decode(content, type=_Stored)
    heading = msgspec.json.decode(stored.puzzle, type=_Heading)
    board, game = heading.board, games().get(heading.game)
    recipe = Recipe(board.builder, tuple(board.parameters.items()))
    return MyPuzzle(
        name,
        is_draft,
        saved,
        " ".join(heading.title.split()) or geometry_title(recipe),
        game.title if game else heading.game,
        heading.difficulty,
        completion_of(stored.history_index, stored.ever_solved, stored.solves),
        bytes(stored.puzzle),
    )

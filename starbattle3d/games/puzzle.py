"""The base class of all puzzles. The shared layers know a game only through this interface."""

import hashlib
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import zip_longest
from typing import Any, ClassVar, Literal, NamedTuple, Self

import msgspec

from starbattle3d.board import Board
from starbattle3d.errors import InputError
from starbattle3d.games.rules.auto_moves import Assists
from starbattle3d.games.rules.checker import RuleChecker
from starbattle3d.games.rules.rulebook import Rulebook
from starbattle3d.games.rules.sat_model import rule_model
from starbattle3d.games.scenery import Errors, Focus, Light, RegionColour, Scenery, Symbol
from starbattle3d.games.titles import OneLine
from starbattle3d.games.tutorial import TutorialPage
from starbattle3d.limits import MAX_NOTE
from starbattle3d.solving import Ladder, Level, Model, Position
from starbattle3d.support.bits import mask_of, members
from starbattle3d.support.wording import counted

Click = Literal["primary", "secondary", "middle"]


class EditorData(NamedTuple):
    """A designer's target (spots) and locked cells, on their way between a file and the editor."""

    target: int = 0
    locked: int = 0


@dataclass(frozen=True, kw_only=True)
class Puzzle(ABC):
    """A board with one game's clues on it. Each game has a subclass."""

    game: ClassVar[str]
    clues_type: ClassVar[type[msgspec.Struct]]
    """The clues as the native file stores them. The subclass has fields of the same names."""
    pieces: ClassVar[tuple[str, ...]]
    """The plural names of the kinds of piece. A *spot* is one kind on one cell: see `Position`."""
    symbols: ClassVar[tuple[Symbol, ...]]
    """The symbol that is drawn for each kind of piece."""
    keys: ClassVar[tuple[tuple[str, str], ...]] = ()
    """The keys that only this game uses in the window, each with what it does."""
    button_places: ClassVar[tuple[tuple[float, float], ...]] = ()
    """Where a cell shows a small button for each piece, as offsets from its centre.

    A spot that is crossed out then loses its button. Without buttons it gets a cross instead.
    """
    hints_show_mistakes: ClassVar[bool] = False
    """Whether a hint points at mistakes at once, without waiting to be asked where they are."""

    board: Board
    title: OneLine = OneLine()  # noqa: RUF009
    author: OneLine = OneLine()  # noqa: RUF009
    note: OneLine = OneLine(MAX_NOTE)  # noqa: RUF009
    """The designer's words to the solver, as plain text."""
    editor_data: EditorData = field(default=EditorData(), compare=False, repr=False)
    """Only the editor and the native file may use these, since the target is the answer."""
    progress: Position = field(default=Position(), compare=False)
    """The moves that were read with the puzzle, if its file's format holds moves."""
    remark: str = field(default="", compare=False)
    """A note from the generator to the user about this puzzle. The note is not saved."""
    difficulty: Level | None = None
    score: int | None = None
    """The score and the `difficulty` are what `grade` gave when the puzzle was made."""

    @classmethod
    def from_clues(cls, board: Board, clues: object) -> Self:
        """Build a puzzle from parsed JSON that has the form which `clues` returns."""
        return cls(board=board, **msgspec.structs.asdict(msgspec.convert(clues, cls.clues_type)))

    def clues(self) -> msgspec.Struct:
        return self.clues_type(*(getattr(self, name) for name in self.clues_type.__struct_fields__))

    def with_colours(self, colours: Sequence[tuple[int, RegionColour]]) -> Self:
        """Return the puzzle with a colour for the region of each of these cells."""
        if colours:
            raise InputError("this game has no regions to colour")
        return self

    @abstractmethod
    def details(self) -> dict[str, Any]:
        """Return the game's own fields of the `info` command. They must include `lines`."""

    def model(self) -> Model:
        """Return the rules as constraints for the solver. A game may add redundant ones."""
        return self.model_of(self.rulebook())

    def model_of(self, rules: Rulebook) -> Model:
        """Return the model of other rules on the same spots, such as only some of the clues."""
        size, pieces = len(self.board), len(self.pieces)
        unplayable = members((1 << pieces * size) - 1 - self.playable)
        return rule_model(rules, size, unplayable, pieces, members(self.scenery.given))

    @abstractmethod
    def ladder(self) -> Ladder:
        """Return the game's techniques. Each call builds a new ladder with its own caches.

        A game imports its techniques here, so that a command which only solves starts sooner.
        """

    @property
    @abstractmethod
    def goal(self) -> str:
        """The aim in a few words, with its numbers, such as "2 stars in each row"."""

    @property
    @abstractmethod
    def rules(self) -> str:
        """The rules as a player reads them, in a sentence or two."""

    @abstractmethod
    def tutorial(self) -> Iterator[TutorialPage]:
        """Yield pages that teach the rules to someone who has never met the game."""

    @property
    @abstractmethod
    def scenery(self) -> Scenery: ...

    @abstractmethod
    def rulebook(self) -> Rulebook:
        """State the rules. `model`, `is_solved`, `errors` and the web page all follow from this."""

    @cached_property
    def checker(self) -> RuleChecker:
        pieces, given = len(self.pieces), self.scenery.given
        return RuleChecker(self.rulebook(), self.board, pieces, self.playable, given)

    def is_solved(self, position: Position) -> bool:
        return self.checker.is_solved(position)

    def status(self, position: Position) -> str:
        """Say in a few words how far the player has come, such as "3 of 10 stars"."""
        held, totals = self.cells_by_piece(position.placed), self.checker.rules.totals
        parts = []
        for (name, cells), total in zip_longest(held.items(), totals):
            so_far = f"{len(cells)} of " if total else ""
            parts.append(so_far + counted(total or len(cells), name.removesuffix("s")))
        return ", ".join(parts)

    def errors(self, position: Position) -> Errors:
        """Find the rules that a position breaks, and what it still lacks."""
        return self.checker.errors(position)

    @abstractmethod
    def focus(self, cell: int, position: Position) -> Focus: ...

    @abstractmethod
    def automatic_marks(self, position: Position) -> int:
        """Return the empty spots that the placed pieces plainly rule out."""

    def plain_marks(self, position: Position) -> int:
        """Return the marks not yet made that follow from the pieces alone. Hints assume them."""
        implied = self.automatic_marks(position) | self.assists.ruled_out(position.placed)
        return (
            implied & self.playable & ~(position.placed | position.crossed | self.evident(position))
        )

    @property
    def star_number(self) -> int | None:
        """The number of stars in a line, or None if the game has no such setting."""
        return None

    def light(self, position: Position) -> Light | None:
        return None

    def evident(self, position: Position) -> int:
        """Return the spots that the picture already shows to be ruled out. They need no mark."""
        return 0

    @property
    def controls(self) -> tuple[tuple[str, str], ...]:
        """The clicks that `change_cell` knows, each with what it does."""
        noun = self.pieces[0].removesuffix("s")
        return (
            ("Click", f"place or remove a {noun}"),
            ("Right click", f"mark: no {noun} here"),
            ("Right drag", "paint or erase marks"),
        )

    def change_cell(
        self, position: Position, cell: int, click: Click, button: int | None
    ) -> Position:
        """Apply a click to the clicked cell only. All playable cells must respond alike."""
        bit = 1 << cell & self.playable
        placed = position.placed ^ bit if click == "primary" else position.placed & ~bit
        crossed = position.crossed ^ bit if click == "secondary" else position.crossed & ~bit
        return Position(placed, crossed)

    @cached_property
    def assists(self) -> Assists:
        return Assists()

    def follow_on(self, before: Position, after: Position) -> Position:
        """Return `after` with the moves added that the game makes for the player as a result."""
        return self.assists.follow_on(before, after)

    @cached_property
    def playable(self) -> int:
        """The spots that a player may use."""
        size, scenery = len(self.board), self.scenery
        given = (spot % size for spot in members(scenery.given))
        taken = mask_of([*scenery.walls, *(cell for cell, _ in scenery.moons), *given])
        return sum(((1 << size) - 1 - taken) << piece * size for piece in range(len(self.pieces)))

    @cached_property
    def identity(self) -> str:
        """A digest of the game, the board and the clues. The title and the file play no part."""
        return identity_of(self.game, self.board.fingerprint, self.clues())

    def cells_by_piece(self, spots: int, with_given: bool = True) -> dict[str, list[int]]:
        size, spots = len(self.board), spots | self.scenery.given * with_given
        return {
            name: members(spots >> piece * size & (1 << size) - 1)
            for piece, name in enumerate(self.pieces)
        }


def identity_of(game: str, fingerprint: str, clues: object) -> str:
    """Return a puzzle's identity. Saved progress is filed under it, so it must never change."""
    return hashlib.sha256(msgspec.json.encode([game, fingerprint, clues])).hexdigest()[:20]

"""What every puzzle can tell the shared layers, which know no game's rules."""

import hashlib
from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import zip_longest
from typing import Any, ClassVar, Literal, Self

import msgspec

from starbattle3d.board import Board
from starbattle3d.games.assists import Assists
from starbattle3d.games.referee import Referee
from starbattle3d.games.rule_model import rule_model
from starbattle3d.games.titles import OneLine
from starbattle3d.games.tutorial import TutorialPage
from starbattle3d.games.views import Focus, Light, Review, Rulebook, Scenery, Symbol
from starbattle3d.solving import Ladder, Level, Model, Position
from starbattle3d.support.bits import mask_of, members
from starbattle3d.support.wording import counted

Click = Literal["primary", "secondary", "middle"]


@dataclass(frozen=True, kw_only=True)
class Puzzle(ABC):
    game: ClassVar[str]
    clues_type: ClassVar[type[msgspec.Struct]]
    """The game's part of the native file. Its fields are the subclass's own."""
    pieces: ClassVar[tuple[str, ...]]
    """What a player places, in the plural. See `Position` for how pieces and cells make spots."""
    symbols: ClassVar[tuple[Symbol, ...]]
    """How each piece looks."""
    controls: ClassVar[tuple[tuple[str, str], ...]]
    """The clicks that `respond` knows, each with what it does."""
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
    progress: Position = field(default=Position(), compare=False)
    """The moves that came with it, in a format that holds them."""
    remark: str = field(default="", compare=False)
    """What the generator has to say of how it went. It is not stored."""
    difficulty: Level | None = None
    score: int | None = None
    """With `difficulty`, what `grade` gave when the puzzle was made."""

    @classmethod
    def from_clues(cls, board: Board, clues: object) -> Self:
        """The reverse of `clues`, from parsed JSON."""
        return cls(board=board, **msgspec.structs.asdict(msgspec.convert(clues, cls.clues_type)))

    def clues(self) -> msgspec.Struct:
        return self.clues_type(*(getattr(self, name) for name in self.clues_type.__struct_fields__))

    @abstractmethod
    def details(self) -> dict[str, Any]:
        """The game's part of `info`. It includes `lines`."""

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
        """A new one each time."""

    @property
    @abstractmethod
    def goal(self) -> str:
        """The numbers that a player must have at hand, in a few words."""

    @property
    @abstractmethod
    def rules(self) -> str:
        """The rules in a sentence or two."""

    @abstractmethod
    def tutorial(self) -> Iterator[TutorialPage]:
        """The rules for someone who has never met the game."""

    @property
    @abstractmethod
    def scenery(self) -> Scenery: ...

    @abstractmethod
    def rulebook(self) -> Rulebook:
        """What `is_solved` and `review` check."""

    @cached_property
    def referee(self) -> Referee:
        pieces, given = len(self.pieces), self.scenery.given
        return Referee(self.rulebook(), self.board, pieces, self.playable, given)

    def is_solved(self, position: Position) -> bool:
        return self.referee.is_solved(position)

    def status(self, position: Position) -> str:
        """Say in a few words how far the player has come, such as "3 of 10 stars"."""
        held, totals = self.cells_by_piece(position.placed), self.referee.rules.totals
        return ", ".join(
            f"{len(cells)} of {counted(total, name[:-1])}"
            if total
            else counted(len(cells), name[:-1])
            for (name, cells), total in zip_longest(held.items(), totals)
        )

    def review(self, position: Position) -> Review:
        """Unless the position is solved, the review's text says why it is not."""
        return self.referee.review(position)

    @abstractmethod
    def focus(self, cell: int, position: Position) -> Focus: ...

    @abstractmethod
    def automatic_marks(self, position: Position) -> int:
        """The empty spots that the placed pieces plainly rule out."""

    @property
    def star_number(self) -> int | None:
        """The stars in a line, for a game in which that varies."""
        return None

    def light(self, position: Position) -> Light | None:
        return None

    def evident(self, position: Position) -> int:
        """The spots that the picture itself shows to be ruled out, so that they need no mark."""
        return 0

    def respond(
        self, position: Position, cell: int, click: Click, button: int | None = None
    ) -> Position:
        """The position after a click on a cell, or on its button for piece number `button`."""
        after = self.change_cell(position, cell, click, button)
        return Position(after.placed, after.crossed & ~self.assists.freed(position, after))

    def change_cell(
        self, position: Position, cell: int, click: Click, button: int | None
    ) -> Position:
        """What a click does to its own cell. It must be the same for every playable cell."""
        bit = 1 << cell & self.playable
        placed = position.placed ^ bit if click == "primary" else position.placed & ~bit
        crossed = position.crossed ^ bit if click == "secondary" else position.crossed & ~bit
        return Position(placed, crossed)

    @cached_property
    def assists(self) -> Assists:
        return Assists()

    def follow_on(self, before: Position, after: Position) -> Position:
        """A move with whatever the game does for the player as a result of it."""
        return self.assists.follow_on(before, after)

    def mend(self, position: Position, mistakes: int) -> Position:
        """Take back these spots, whether placed or crossed out."""
        return self.assists.mend(position, mistakes)

    @cached_property
    def playable(self) -> int:
        """The spots that a player may use."""
        size, scenery = len(self.board), self.scenery
        given = (spot % size for spot in members(scenery.given))
        taken = mask_of([*scenery.walls, *(cell for cell, _ in scenery.moons), *given])
        return sum(((1 << size) - 1 - taken) << piece * size for piece in range(len(self.pieces)))

    @cached_property
    def identity(self) -> str:
        """The same for the same board and clues, whatever the title or the file."""
        return identity_of(self.game, self.board.fingerprint, self.clues())

    def cells_by_piece(self, spots: int, with_given: bool = True) -> dict[str, list[int]]:
        size, spots = len(self.board), spots | self.scenery.given * with_given
        return {
            name: members(spots >> piece * size & (1 << size) - 1)
            for piece, name in enumerate(self.pieces)
        }


def identity_of(game: str, fingerprint: str, clues: object) -> str:
    """Saved progress is filed under this: never change it."""
    return hashlib.sha256(msgspec.json.encode([game, fingerprint, clues])).hexdigest()[:20]

"""What the editor needs to know of a game whose clues each fill one cell."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Sequence
from typing import Generic, TypeVar

from starbattle3d.editor.spec import Changes, Kind
from starbattle3d.solving import Level, Model, Position, exhaust

Clues = dict[int, int]
"""The clue of each cell that has one. What the values mean is up to the game."""
_Item = TypeVar("_Item")


class CellClues(ABC, Generic[Kind]):
    """A *body* is a wall or a moon. A symmetry places the bodies, but not what they say."""

    clue_cell: str
    removable: str
    """The noun for what `without` takes away."""
    plain: int
    """The value of a body that has just been placed."""
    unnumbered: int | None = None
    """The value of a body that says nothing, if the game has such bodies."""
    usual_share = 0.0
    """The share of the cells that are bodies, if a puzzle has more of them than it needs."""

    @abstractmethod
    def read(self, puzzle: Kind) -> Clues: ...

    @abstractmethod
    def write(self, puzzle: Kind, clues: Clues) -> Kind: ...

    @abstractmethod
    def clue_cells(self, puzzle: Kind) -> set[int]: ...

    @abstractmethod
    def fitted(self, puzzle: Kind, answer: int) -> Clues:
        """Return what each body must say for this to be a solution."""

    @abstractmethod
    def model(self, puzzle: Kind, heeded: Collection[int]) -> Model:
        """Return the rules, with every body in place but only the `heeded` ones speaking."""

    @abstractmethod
    def open_model(self, locks: Kind, locked: int, heeded: Collection[int]) -> Model:
        """Like `model`, but with only the rules that hold whatever bodies the free cells get."""

    @abstractmethod
    def without(self, clues: Clues, orbit: Sequence[int]) -> list[Clues]:
        """List the smallest ways to say less on these cells that keep the symmetry."""

    def undecided(self, puzzle: Kind, answer: int, level: Level) -> int:
        """Return spots that the techniques leave open. It is 0 if they reach the answer."""
        ladder = puzzle.ladder()
        return ladder.undecided(exhaust(ladder.up_to(level), Position())[1])

    def survives(self, answer: int, puzzle: Kind) -> bool:
        """Whether an answer still holds, once the bodies have moved and are fitted to it again."""
        return False

    def check_board(self, puzzle: Kind) -> None:
        """Raise if the board plainly has no solution, whatever the clues."""

    def changes(self, draft: Kind, finished: Kind) -> Changes:
        """Giving a silent body something to say counts as adding."""
        old, new = self.read(draft), self.read(finished)
        differing = [cell for cell in sorted(old | new) if old.get(cell) != new.get(cell)]
        added = {c for c in differing if c in new and old.get(c) in (None, self.unnumbered)}
        return Changes([cell for cell in differing if cell not in added], sorted(added))


def most_of(items: Sequence[_Item], fit: Callable[[list[_Item]], bool]) -> list[_Item]:
    """Keep each item that fits with those kept before it. Halving saves most of the tests."""

    def extended(kept: list[_Item], more: Sequence[_Item]) -> list[_Item]:
        if not more or fit([*kept, *more]):
            return [*kept, *more]
        half = len(more) // 2
        return extended(extended(kept, more[:half]), more[half:]) if half else kept

    return extended([], items)

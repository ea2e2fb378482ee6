"""What the editor needs to know of a game whose clues each fill one cell."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterator, Sequence
from random import Random
from typing import Generic, TypeVar

from starbattle3d.editor.spec import Changes, Kind
from starbattle3d.solving import Level, Model, Position, exhaust
from starbattle3d.support.budget import Budget

Clues = dict[int, int]
"""The clue of each cell that has one. What the values mean is up to the game."""
_Item = TypeVar("_Item")


class CellClues(ABC, Generic[Kind]):
    """A *clue cell* is a wall or a moon. A symmetry places these cells, but not their values."""

    cell_noun: str
    """What messages call a clue cell, such as "wall"."""
    clue_noun: str
    """What messages call the thing that `without` takes away, such as "number"."""
    plain: int
    """The value of a clue cell that has just been placed."""
    unnumbered: int | None = None
    """The value of an unnumbered clue cell, if the game has such cells."""
    usual_share = 0.0
    """The share of the cells that are clue cells, if a puzzle has more of them than it needs."""

    @abstractmethod
    def read(self, puzzle: Kind) -> Clues: ...

    @abstractmethod
    def write(self, puzzle: Kind, clues: Clues) -> Kind: ...

    @abstractmethod
    def clue_cells(self, puzzle: Kind) -> set[int]: ...

    @abstractmethod
    def fitted(self, puzzle: Kind, answer: int) -> Clues:
        """Return the value that each clue cell must have for this to be a solution."""

    @abstractmethod
    def model(self, puzzle: Kind, heeded: Collection[int]) -> Model:
        """Return the rules, with every clue cell in place but only the values of the `heeded`."""

    @abstractmethod
    def open_model(self, locks: Kind, locked: int, heeded: Collection[int]) -> Model:
        """Like `model`, but with only the rules that hold whatever clues the free cells get."""

    @abstractmethod
    def without(self, clues: Clues, orbit: Sequence[int]) -> list[Clues]:
        """List the smallest ways to take clues from these cells that keep the symmetry."""

    def undecided(self, puzzle: Kind, answer: int, level: Level) -> int:
        """Return spots that the techniques leave open. It is 0 if they reach the answer."""
        ladder = puzzle.ladder()
        return ladder.undecided(exhaust(ladder.up_to(level), Position())[1])

    def least_clues(
        self, puzzle: Kind, answer: int, kept: Collection[int], random: Random, budget: Budget
    ) -> Iterator[Clues]:
        """Yield parts of the clues that are just unique, if the game can find them quickly."""
        return iter(())

    def survives(self, answer: int, puzzle: Kind) -> bool:
        """Whether an answer still holds, once the clue cells have moved and are fitted to it."""
        return False

    def check_board(self, puzzle: Kind) -> None:
        """Raise if the board plainly has no solution, whatever the clues."""

    def changes(self, draft: Kind, finished: Kind) -> Changes:
        """Numbering an unnumbered clue cell counts as adding."""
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

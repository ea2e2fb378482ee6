"""What was made of one board in a picture."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from numpy.typing import NDArray

from starbattle3d.games import Puzzle
from starbattle3d.games.akari import Akari
from starbattle3d.games.star_battle import StarBattle

Array = NDArray[Any]

CELL = 40
"""The side of a cell in a straightened board, in pixels."""
MARGIN = CELL // 2
"""How much of the picture is kept round a straightened board."""
_MOST_NAMED = 3


class Doubt(NamedTuple):
    subject: str
    """What is unclear, such as "the number"."""
    cells: tuple[int, ...]
    """One cell, or the two on either side of a border."""


@dataclass(frozen=True)
class Reading:
    puzzle: Puzzle
    image: Array = field(repr=False, compare=False)
    """The straightened board, as rows of RGB bytes."""
    doubts: tuple[Doubt, ...] = ()
    fault: str = ""
    """Why the puzzle cannot be trusted. It is empty if the puzzle has exactly one solution."""
    unclear_marks: tuple[int, ...] = ()
    """The cells that hold something which is neither a piece nor a cross."""
    lettered: bool = False
    """Whether the cells hold numbers or letters, so that no marks were read."""

    @property
    def width(self) -> int:
        return int(self.image.shape[1] - 2 * MARGIN) // CELL

    @property
    def borders(self) -> list[tuple[int, int]]:
        """The pairs of neighbours that lie in different regions."""
        regions = self.puzzle.regions if isinstance(self.puzzle, StarBattle) else ()
        owner = {cell: region[0] for region in regions for cell in region}
        pairs = [(c - 1, c) for c in owner if c % self.width] + [(c - self.width, c) for c in owner]
        return [(a, b) for a, b in pairs if a in owner and owner[a] != owner[b]]

    @property
    def walls(self) -> list[int]:
        """An Akari's walls, or a Star Battle's blocked cells."""
        puzzle = self.puzzle
        return sorted(puzzle.walls if isinstance(puzzle, Akari) else puzzle.board.blocked)

    @property
    def numbers(self) -> dict[int, int]:
        return dict(self.puzzle.numbers) if isinstance(self.puzzle, Akari) else {}

    @property
    def warnings(self) -> list[str]:
        """All that the user should check, as phrases. A sure reading has none."""
        phrases = [self.fault] if self.fault else []
        if self.doubts:
            settled = "" if self.fault else ", and took the reading that has one solution"
            phrases.append(f"the reader is unsure of {self._named(self.doubts)}{settled}")
        if self.unclear_marks:
            marks = tuple(Doubt("the mark", (cell,)) for cell in self.unclear_marks)
            phrases.append(f"the progress leaves out what is unclear: {self._named(marks)}")
        if self.lettered:
            phrases.append("the cells seem to hold numbers or letters, so no progress was read")
        return phrases

    def _named(self, doubts: tuple[Doubt, ...]) -> str:
        names = []
        for subject, cells in doubts[:_MOST_NAMED]:
            row, column = divmod(cells[0], self.width)
            side = "in" if len(cells) == 1 else "right of" if cells[1] == cells[0] + 1 else "below"
            names.append(f"{subject} {side} row {row + 1}, column {column + 1}")
        more = len(doubts) - len(names)
        return " and ".join(names + [f"{more} more"] * (more > 0))

"""What a page of a hint lights up on the board."""

from dataclasses import dataclass

from starbattle3d.solving import Area, Position
from starbattle3d.solving.steps import CLUMPS
from starbattle3d.support.bits import members


@dataclass(frozen=True)
class Highlights:
    """What a page of a hint lights up. Each field that is an `int` is a set of spots."""

    areas: tuple[Area, ...] = ()
    ringed: int = 0
    concluded: int = 0
    wrong: int = 0
    tried: Position = Position()  # noqa: RUF009
    """Pieces and marks that are not on the board, and are drawn in another colour."""
    known: int = 0
    """Marks that the player has not made, but that plainly follow from the pieces."""
    numbers: tuple[tuple[int, int], ...] = ()
    groups_are: str = "outlined cells"
    aim: int = 0
    """Spots to bring into view without marking them."""

    @property
    def tied(self) -> bool:
        """Whether the groups are sets of touching cells, which are drawn tied together."""
        return self.groups_are == CLUMPS

    def singles_out(self, cell: int | None) -> bool:
        """Whether this cell is an area by itself, and no move is on show."""
        alone = any(area.cells == (cell,) for area in self.areas)
        return alone and not (self.wrong or self.concluded)

    def named_cells(self, cells: int) -> list[set[int]]:
        """Returns the cells of each thing that the page names, on a board of `cells` cells."""
        spots = self.ringed | self.concluded | self.wrong | self.tried.placed
        return [{*area.cells} for area in self.areas if area.cells] + [
            {spot % cells} for spot in members(spots)
        ]

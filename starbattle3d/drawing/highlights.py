"""What a page of a hint lights up on the board."""

from dataclasses import dataclass
from itertools import takewhile

from starbattle3d.solving import Area, Position, Proof, ProofPage
from starbattle3d.solving.steps import CLUMPS, Way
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
    ways: tuple[Way, ...] = ()
    turns: tuple[int, ...] = ()
    """In a chain, the spot that is supposed, and then the pieces that each link has added."""
    full_lines: tuple[int, ...] = ()
    """In a chain, the lines that account for this page's new marks, as they have become full."""
    full_regions: tuple[tuple[int, ...], ...] = ()
    """The cells of each region that does the same."""

    @property
    def has_clumps(self) -> bool:
        return self.groups_are == CLUMPS

    def tags(self, cells: int) -> list[tuple[int, str]]:
        """What to write in the corners of cells: the numbers, or the order of a chain."""
        return [(cell, str(number)) for cell, number in self.numbers] + [
            (spot % cells, str(turn or "?"))
            for turn, spots in enumerate(self.turns)
            for spot in members(spots)
        ]

    def singles_out(self, cell: int | None) -> bool:
        """Whether this cell is an area by itself, and no move is on show."""
        alone = any(area.cells == (cell,) for area in self.areas)
        return alone and not (self.wrong or self.concluded)

    def named_cells(self, cells: int) -> list[set[int]]:
        """Returns the cells of each thing that the page names, on a board of `cells` cells."""
        spots = self.ringed | self.concluded | self.wrong | self.tried.placed
        spots |= self.tried.crossed
        return [{*area.cells} for area in self.areas if area.cells] + [
            {spot % cells} for spot in members(spots)
        ]


def page_highlights(page: ProofPage, proof: Proof) -> Highlights:
    """What one of a proof's pages lights up, whatever the player has marked."""
    turns: tuple[int, ...] = ()
    supposed = proof.chain[0].place | proof.chain[0].cross if proof.chain else 0
    if supposed & ~page.concluded:
        added = (link.place & page.tried.placed for link in proof.chain[1:])
        turns = supposed, *filter(None, added)
    full = _full_units(page, proof) if turns else set()
    return Highlights(
        page.areas,
        ringed=page.spots,
        concluded=page.concluded,
        tried=page.tried,
        numbers=page.numbers,
        groups_are=page.groups_are,
        ways=page.ways,
        turns=turns,
        full_lines=tuple(sorted({area.line for area in full if area.line is not None})),
        full_regions=tuple(sorted({area.cells for area in full if area.name.startswith("region")})),
    )


def _full_units(page: ProofPage, proof: Proof) -> set[Area]:
    """No sentence tells of the marks that plainly follow, so the picture has to."""
    new = page.tried.crossed
    for earlier in takewhile(lambda other: other.text != page.text, proof.pages):
        new &= ~earlier.tried.crossed
    causes = (step.explain().pages[0] for step in proof.chain if step.cross & new)
    # The links themselves are told, and are the steps whose pages try something out.
    units = {area for cause in causes if not any(cause.tried) for area in cause.areas}
    named = {area.name for area in page.areas}
    return {area for area in units if area.name not in named}

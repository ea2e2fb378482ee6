"""A puzzle's units as the techniques see them."""

from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from typing import Literal, NamedTuple

from starbattle3d.board import Board, Touching
from starbattle3d.board.board import invert
from starbattle3d.games.star_battle.analysis.families import families
from starbattle3d.games.star_battle.analysis.packing import packing_of
from starbattle3d.games.star_battle.units import Unit
from starbattle3d.solving import Area, Position
from starbattle3d.support.bits import mask_of, members
from starbattle3d.support.budget import paced
from starbattle3d.support.wording import listed

Role = Literal["subject", "other", "group"]
_MOST_STATES = 1024
# A state has a mask as long as the board for each unit.
_MOST_BITS = 400_000_000


class Open(NamedTuple):
    """What is left of a unit."""

    unit: int
    cells: int
    need: int
    """It must take this many more stars..."""
    allowance: int
    """...and may take this many. They differ on an "at most" line."""


class State(NamedTuple):
    open: int
    units: list[Open]
    """By number: the lines, then the regions."""
    wanting: list[Open]
    """Those that need a star, smallest first."""


class Table:
    def __init__(
        self, board: Board, touching: Touching, lines: Sequence[Unit], regions: Sequence[Unit]
    ) -> None:
        self.board = board
        self.packing = packing_of(touching)
        self.free = mask_of(board.free_cells)
        self.units = [*lines, *regions]
        self.masks = [mask_of(unit.cells) for unit in paced(self.units)]
        self.regions = range(len(lines), len(self.units))
        self._plan = [(i, self.masks[i], u.least, u.most) for i, u in enumerate(self.units)]
        bits = len(board) * (len(self.units) + 1)
        remembered = max(1, min(_MOST_STATES, _MOST_BITS // bits))
        self.state = lru_cache(maxsize=remembered)(self._state)

    def _state(self, position: Position) -> State:
        stars = position.placed
        open_ = self.free & ~stars & ~position.crossed
        units = [
            Open(index, mask & open_, least - (held := (mask & stars).bit_count()), most - held)
            for index, mask, least, most in self._plan
        ]
        wanting = [unit for unit in units if unit.need > 0]
        wanting.sort(key=lambda unit: unit.cells.bit_count())
        return State(open_, units, wanting)

    @cached_property
    def units_at(self) -> tuple[tuple[int, ...], ...]:
        return invert([unit.cells for unit in self.units], len(self.board))

    @cached_property
    def groups(self) -> list[Sequence[int]]:
        """Sets of units that share no cell: the regions, and each family of lines."""
        return [self.regions, *families(self.board)]

    @cached_property
    def _names(self) -> list[str]:
        return [*self.board.line_names, *(f"region {n + 1}" for n in range(len(self.regions)))]

    def name(self, *units: int) -> str:
        """Such as "row 3", or "regions 2 and 5"."""
        kinds, numbers = zip(*(self._names[unit].rsplit(" ", 1) for unit in units), strict=True)
        if len(units) > 1 and len(set(kinds)) == 1:
            return f"{kinds[0]}s {listed(numbers)}"
        return listed([self._names[unit] for unit in units])

    def areas(self, role: Role, *units: int) -> tuple[Area, ...]:
        return tuple(
            Area(self.units[u].cells, role, self._names[u], None if u in self.regions else u)
            for u in units
        )

    def cells_of(self, units: Iterable[int]) -> int:
        cells = 0
        for unit in units:
            cells |= self.masks[unit]
        return cells


def group_areas(*masks: int) -> tuple[Area, ...]:
    return tuple(Area(tuple(members(mask)), "group") for mask in masks)

"""A puzzle's units as the techniques see them."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import islice
from typing import NamedTuple

from starbattle3d.board import Board, Touching
from starbattle3d.board.board import invert
from starbattle3d.games.star_battle.analysis.families import families
from starbattle3d.games.star_battle.analysis.packing import packing_of
from starbattle3d.games.star_battle.techniques.phrases import more_stars
from starbattle3d.games.star_battle.units import Unit
from starbattle3d.solving import Area, Position, ProofPage
from starbattle3d.solving.steps import Role
from starbattle3d.support.bits import mask_of, members
from starbattle3d.support.budget import paced
from starbattle3d.support.wording import counted, letters, listed, sentence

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
        self.state = lru_cache(maxsize=1024)(self._state)
        self.ways = lru_cache(maxsize=4096)(self._ways)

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

    def _ways(self, cells: int, need: int, placed: int, most: int) -> list[tuple[int, int]]:
        """Up to `most` legal ways to put stars on some cells, each with the cells it rules out."""

        def extend(cells: int, need: int, stars: int, gone: int) -> Iterator[tuple[int, int]]:
            if need == 0:
                yield stars & ~placed, gone
            while need and cells.bit_count() >= need:
                low = cells & -cells
                cells ^= low
                cell = low.bit_length() - 1
                more = gone | self.packing.touch[cell]
                for unit in self.units_at[cell]:
                    if (self.masks[unit] & stars).bit_count() + 1 >= self.units[unit].most:
                        more |= self.masks[unit]
                yield from extend(cells & ~more, need - 1, stars | low, more)

        return list(islice(extend(cells, need, placed, 0), most))

    @cached_property
    def units_at(self) -> tuple[tuple[int, ...], ...]:
        return invert([unit.cells for unit in self.units], len(self.board))

    @cached_property
    def groups(self) -> list[Sequence[int]]:
        """Sets of units that share no cell: the regions, and each family of lines."""
        return [self.regions, *families(self.board)]

    @cached_property
    def _names(self) -> list[str]:
        return [*self.board.line_names, *(f"region {letters(n)}" for n in range(len(self.regions)))]

    def name(self, *units: int) -> str:
        """Such as "row 3", or "row 3, and regions B and E"."""
        labels: dict[str, list[str]] = {}
        for unit in sorted(units):
            kind, label = self._names[unit].rsplit(" ", 1)
            labels.setdefault(kind, []).append(label)
        kinds = [f"{kind}{'s' * (len(own) > 1)} {listed(own)}" for kind, own in labels.items()]
        comma = "," * (1 < len(kinds) < len(units))
        return kinds[-1] if len(kinds) == 1 else f"{', '.join(kinds[:-1])}{comma} and {kinds[-1]}"

    def own_number(self, unit: int) -> int | None:
        """The number that is shown on a line, if it has one."""
        return None if unit in self.regions else self.board.lines[unit].stars

    def need_page(self, unit: Open) -> ProofPage:
        name, number = self.name(unit.unit), self.own_number(unit.unit)
        if number is None:
            text = f"{name} needs {more_stars(unit.need)}."
        elif held := number - unit.need:
            text = f"{name} is marked {number} and has {held}, so it needs {more_stars(unit.need)}."
        else:
            text = f"{name} is marked {number}, so it needs {counted(number, 'star')}."
        return ProofPage(sentence(text), self.areas("subject", unit.unit))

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

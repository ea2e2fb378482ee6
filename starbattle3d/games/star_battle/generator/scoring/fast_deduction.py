"""The easy and medium techniques again, without words and for speed: the generator's yardstick.

It finds nothing that the real techniques of its level would not, and the generator confirms that.
"""

from collections.abc import Iterable, Sequence
from itertools import count, repeat
from typing import NamedTuple, Self

from starbattle3d.board import Board
from starbattle3d.games.star_battle.analysis.families import families
from starbattle3d.games.star_battle.analysis.packing import packing_of
from starbattle3d.games.star_battle.generator.regions.layout import Move, RegionLayout
from starbattle3d.games.star_battle.puzzle import StarBattle
from starbattle3d.games.star_battle.techniques.counting import tight_sets
from starbattle3d.games.star_battle.techniques.table import Open
from starbattle3d.games.star_battle.units import Unit
from starbattle3d.support.bits import mask_of
from starbattle3d.support.budget import paced

Moment = tuple[int, int]
"""The open cells and the stars."""


class Deduced(NamedTuple):
    open: int
    stars: int
    needed: dict[int, Moment]
    """For each region, just before the first deduction that would fail if it grew..."""
    filled: dict[int, Moment]
    """...and the first that would fail if it shrank."""


def easy_to_see(need: int) -> int:
    """An easy puzzle always has a step in a line or region with no more open cells than this."""
    return max(9, 2 * need + 2)


class FastDeducer:
    def __init__(self, board: Board, lines: Sequence[Unit], stars_each: int, medium: bool) -> None:
        self._packing = packing_of(board.vertex_touching)
        self._agree = self._packing.agreement if medium else self._packing.plain_agreement
        self._medium = medium
        self._free = mask_of(board.free_cells)
        self._numbers: Iterable[int] = repeat(stars_each)
        self._lines = [(~i, mask_of(u.cells), u.least, u.most) for i, u in enumerate(lines)]
        self._lines_through = board.lines_through
        self._families = families(board)
        # A larger unit seldom yields anything, and is the dearest to examine.
        crowd = max(map(len, board.vertex_cells))
        most_stars = max([stars_each, *(unit.least for unit in lines)])
        self._most_cells = [min(crowd, 5) * need + 1 for need in range(most_stars + 1)]
        if not medium:
            self._most_cells = [
                min(cells, easy_to_see(need)) for need, cells in enumerate(self._most_cells)
            ]

    @classmethod
    def of(cls, blank: StarBattle, layout: RegionLayout, medium: bool) -> Self:
        """Make a deducer for a layout, some of whose regions may have numbers of their own."""
        numbers = layout.numbers()
        deducer = cls(blank.board, blank.line_units, max(numbers), medium)
        deducer._numbers = numbers
        return deducer

    def solve(self, regions: list[int], blocked: int = 0) -> Deduced:
        return self._run(regions, Deduced(self._free & ~blocked, 0, {}, {}))

    def resume(self, regions: list[int], open_: int, stars: int) -> Deduced:
        """Go on from a position that other techniques have reached."""
        return self._run(regions, Deduced(open_ & ~self._packing.around(stars), stars, {}, {}))

    def after(self, move: Move, regions: list[int], before: Deduced) -> Deduced:
        """As `solve`, but keeping every deduction made before the first that the move upsets."""
        moment = before.open, before.stars
        moved = 0
        for cells, source, target, _ in (move, *move.images):
            moved |= cells
            for first in before.needed.get(target), before.filled.get(source):
                if first and first[0] & cells and first[0] > moment[0]:
                    moment = first
        open_ = moment[0]
        if not open_ & moved:
            return before
        needed = {region: m for region, m in before.needed.items() if m[0] > open_}
        filled = {region: m for region, m in before.filled.items() if m[0] > open_}
        return self._run(regions, Deduced(*moment, needed, filled))

    def _run(self, regions: list[int], start: Deduced) -> Deduced:
        open_, stars, needed, filled = start
        agree, around, most_cells = self._agree, self._packing.around, self._most_cells
        units = [(i, mask, n, n) for i, mask, n in zip(count(), regions, self._numbers)]
        units += self._lines
        changed = open_
        while open_:
            before = open_
            for index, mask, least, most in paced(units):
                if mask & changed and (cells := mask & open_):
                    held = (mask & stars).bit_count()
                    if held == most:
                        filled.setdefault(index, (open_, stars))
                        open_ ^= cells
                    elif held < least and cells.bit_count() <= most_cells[least - held]:
                        place, cross = agree(cells, least - held)
                        if place:
                            needed.setdefault(index, (open_, stars))
                            stars |= place
                            open_ &= ~(place | cross | around(place))
                        elif cross & open_:
                            needed.setdefault(index, (open_, stars))
                            open_ &= ~cross
            if open_ == before and open_:
                open_ = self._count(units, len(regions), Deduced(open_, stars, needed, filled))
                if open_ == before:
                    break
            changed = before ^ open_
        return Deduced(open_, stars, needed, filled)

    def _count(self, units: list[tuple[int, int, int, int]], regions: int, now: Deduced) -> int:
        """Confinement and counting. Returns the cells that are still open."""
        open_, stars, needed, filled = now
        moment = open_, stars
        left = [
            (index, mask & open_, least - (held := (mask & stars).bit_count()), most - held)
            for index, mask, least, most in units
        ]
        own, lines = [unit for unit in left[:regions] if unit[1]], left[regions:]
        for index, cells, need, _ in own:
            for line in self._lines_through[cells.bit_length() - 1]:
                _, outer, _, allowance = lines[line]
                if allowance == need and not cells & ~outer and outer & open_ & ~cells:
                    needed.setdefault(index, moment)
                    open_ &= ~outer | cells
        for _, cells, need, _ in paced(lines):
            if cells and need > 0:
                for index, outer, _, allowance in own:
                    if cells & outer:
                        if allowance == need and not cells & ~outer and outer & open_ & ~cells:
                            filled.setdefault(index, moment)
                            open_ &= ~outer | cells
                        break
        if open_ != now.open or not self._medium:
            return open_
        inners = list(map(Open._make, own))
        for family in self._families:
            outers = [Open._make(lines[line]) for line in family if lines[line][1]]
            for inside, _, cross in tight_sets(inners, outers, 2, 3):
                for region in inside:
                    needed.setdefault(region.unit, moment)
                return open_ & ~cross
        return open_

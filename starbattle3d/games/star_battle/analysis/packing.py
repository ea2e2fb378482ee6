"""How many stars fit on a set of cells, and what all the ways of fitting them agree on.

Sets are bitmasks. The answers depend on touching alone, so they are remembered across puzzles.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from starbattle3d.board import Touching
from starbattle3d.support.bits import mask_of, members
from starbattle3d.support.budget import checkpoint, paced

# Past this many stars the searches are too slow, and all are taken to fit.
MOST_STARS = 12
_MOST_COVERS = 4
_REMEMBERED = 60_000
# A mask is as long as the board, so a large board remembers fewer.
_REMEMBERED_BITS = 120_000_000
# A search for no more stars than this is over at once.
_FEW_STARS = 3


class Agreement(NamedTuple):
    place: int = 0
    cross: int = 0
    """It may include cells outside the set, and cells that are already decided."""


NOTHING = Agreement()


class Packing:
    def __init__(self, touching: Touching) -> None:
        self.touch = tuple(map(mask_of, paced(touching.near)))
        self._apart = [~(mask | 1 << cell) for cell, mask in enumerate(paced(self.touch))]
        around = [mask_of(cells) for cells in paced(touching.clumps)]
        self._clumps_at = [[around[point] for point in points] for points in touching.contacts]
        remember = lru_cache(maxsize=min(_REMEMBERED, _REMEMBERED_BITS // len(self.touch)))
        self.arrangement = remember(self._arrangement)
        self.capacity = remember(self._capacity)
        self.agreement = remember(self._agreement)
        self.crowded_out = remember(self._crowded_out)
        self.covers = remember(self._covers)
        self.plain_agreement = remember(self._plain_agreement)

    def around(self, cells: int) -> int:
        """The cells that touch any of these."""
        near = 0
        while cells:
            low = cells & -cells
            near |= self.touch[low.bit_length() - 1]
            cells ^= low
        return near

    def touching_all(self, cells: int) -> int:
        near = -1
        for cell in members(cells):
            near &= self.touch[cell]
        return near

    def is_clump(self, cells: int) -> bool:
        return not any(cells & self._apart[cell] for cell in members(cells))

    def _arrangement(self, cells: int, stars: int) -> int | None:
        """Some way to put the stars on these cells, apart."""
        if stars <= 0:
            return 0
        if cells.bit_count() < stars:
            return None
        low = cells & -cells
        if stars == 1:
            return low
        if stars > _FEW_STARS:
            checkpoint()
        # If any arrangement exists, one uses the first cell or a cell that touches it.
        choices = cells & ~self._apart[low.bit_length() - 1]
        while choices:
            low = choices & -choices
            rest = cells & self._apart[low.bit_length() - 1]
            if rest:
                others = rest & -rest if stars == 2 else self.arrangement(rest, stars - 1)
                if others is not None:
                    return others | low
            choices ^= low
            cells ^= low
        return None

    def _capacity(self, cells: int, most: int) -> int:
        """How many stars fit, counting no further than `most`."""
        while 0 < most <= MOST_STARS and self.arrangement(cells, most) is None:
            most -= 1
        return most

    def _agreement(self, cells: int, stars: int) -> Agreement:
        """What follows if these cells hold at least this many stars."""
        first = self.arrangement(cells, stars) if stars <= MOST_STARS else None
        if not first:
            return NOTHING
        # Each arrangement found clears the suspicion from every cell that it leaves alone.
        doomed, needed, cross, place = self.around(first), first, 0, 0
        while doomed:
            low = doomed & -doomed
            inside = cells & low
            other = self.arrangement(
                cells & self._apart[low.bit_length() - 1], stars - bool(inside)
            )
            if other is None:
                cross |= low
                doomed ^= low
            else:
                doomed &= self.around(other | inside)
                needed &= other | inside
        for cell in members(needed):
            if self.arrangement(cells ^ 1 << cell, stars) is None:
                place |= 1 << cell
        return Agreement(place, cross) if place or cross else NOTHING

    def _crowded_out(self, cells: int, stars: int) -> int:
        """Cells whose star would leave too few cells, or only cells that all touch."""
        crowded = 0
        for cell in members(self.agreement(cells, stars).cross):
            left, wanted = cells & self._apart[cell], stars - (cells >> cell & 1)
            if left.bit_count() < wanted or (wanted > 1 and self.is_clump(left)):
                crowded |= 1 << cell
        return crowded

    def _covers(self, cells: int, count: int) -> tuple[tuple[int, ...], ...]:
        """A few ways to split the cells into exactly this many clumps."""
        return tuple(islice(self._split(cells, count), _MOST_COVERS)) if count <= MOST_STARS else ()

    def fewest_clumps(self, cells: int, most: int) -> tuple[int, ...]:
        """The cells split into clumps. It is empty if `most` clumps are not enough."""
        counts = range(1, min(most, MOST_STARS) + 1)
        return next((split for count in counts for split in self.covers(cells, count)), ())

    def largest_clumps(self, cells: int) -> list[int]:
        """These cells round each vertex, unless they are only a part of those round another."""
        found: set[int] = set()
        for cell in members(cells):
            options = {cells & clump for clump in self._clumps_at[cell]}
            found.update(
                clump
                for clump in options
                if clump & -clump == 1 << cell
                and not any(clump != other and not clump & ~other for other in options)
            )
        return sorted(found)

    def _split(self, cells: int, count: int) -> Iterator[tuple[int, ...]]:
        if not cells or not count:
            if not cells and not count:
                yield ()
            return
        if count > _FEW_STARS:
            checkpoint()
        if self.spread(cells) > count:
            return
        options = {cells & clump for clump in self._clumps_at[(cells & -cells).bit_length() - 1]}
        for clump in sorted(options, key=lambda mask: (-mask.bit_count(), mask)):
            if not any(clump != other and not clump & ~other for other in options):
                for rest in self.covers(cells ^ clump, count - 1):
                    yield clump, *rest

    def spread(self, cells: int) -> int:
        """So many stars fit, at least."""
        stars = 0
        while cells:
            cells &= self._apart[(cells & -cells).bit_length() - 1]
            stars += 1
        return stars

    def one_in_each(self, clumps: tuple[int, ...]) -> Agreement:
        place = cross = 0
        for clump in clumps:
            if clump.bit_count() == 1:
                place |= clump
            else:
                cross |= self.touching_all(clump)
        return Agreement(place, cross)

    def _plain_agreement(self, cells: int, stars: int) -> Agreement:
        """The part of `agreement` that crowding and clump covers show."""
        if self.agreement(cells, stars) is NOTHING:
            return NOTHING
        place, cross = cells * (cells.bit_count() == stars), self.crowded_out(cells, stars)
        for clumps in self.covers(cells, stars):
            found = self.one_in_each(clumps)
            place, cross = place | found.place, cross | found.cross
        return Agreement(place, cross)


@lru_cache(maxsize=2)
def packing_of(touching: Touching) -> Packing:
    return Packing(touching)

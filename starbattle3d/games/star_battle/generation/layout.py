"""Connected regions round a fixed constellation, and the moves that reshape them."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple, Self

from starbattle3d.board import Board
from starbattle3d.support.bits import mask_of, members
from starbattle3d.support.budget import checkpoint, paced

LARGEST_OVER_MEAN = 2.5
_DRAWS = 6
_LONGEST_STRIDE = 4


class Move(NamedTuple):
    cells: int
    source: int
    target: int


class Layout:
    """Every region always holds its share of `stars`, so they stay a solution."""

    def __init__(self, board: Board, stars: int, regions: list[int], balanced: bool = True) -> None:
        """Moves keep a `balanced` layout so."""
        self.frozen: set[int] = set()
        """Regions that no move touches."""
        self.board = board
        self.stars = stars
        self.regions = regions
        self.owner = [-1] * len(board)
        for index, region in enumerate(regions):
            for cell in members(region):
                self.owner[cell] = index
        mean = len(board.free_cells) / len(regions)
        self.largest = int(LARGEST_OVER_MEAN * mean) if balanced else len(board)
        self._beside, stride = _layout_tables(board)
        self._tiny = 1 + stride * (stars.bit_count() // len(regions) - 1) if balanced else 0

    def is_balanced(self) -> bool:
        """No region is huge, and no more than a third are as small as their stars allow."""
        sizes = list(map(int.bit_count, self.regions))
        return max(sizes) <= self.largest and 3 * sum(s <= self._tiny for s in sizes) <= len(sizes)

    @classmethod
    def grow(
        cls, board: Board, stars: int, stars_each: int, random: Random, balanced: bool = True
    ) -> Self | None:
        """None if this try did not work out."""
        free = mask_of(board.free_cells)
        regions = partition(board, free, stars, stars_each, random)
        if not regions or sum(regions) != free:
            return None
        grown = cls(board, stars, regions, balanced)
        return grown if not balanced or grown.is_balanced() else None

    def absorb_strays(self, random: Random) -> bool:
        """Give each cell in no region to one beside it. False if some have only frozen ones."""
        strays = [cell for cell in self.board.free_cells if self.owner[cell] < 0]
        while strays:
            random.shuffle(strays)
            for cell in strays:
                beside = {self.owner[other] for other in self.board.neighbours[cell]}
                if takers := sorted(beside - self.frozen - {-1}):
                    self.owner[cell] = min(
                        takers, key=lambda index: self.regions[index].bit_count()
                    )
                    self.regions[self.owner[cell]] |= 1 << cell
            left = [cell for cell in strays if self.owner[cell] < 0]
            if len(left) == len(strays):
                return False
            strays = left
        return True

    def moves_of(self, cell: int) -> Iterator[Move]:
        """The ways to hand a starless cell, with any branch that hangs from it, to a neighbour."""
        source = self.owner[cell]
        targets = (
            {self.owner[other] for other in self.board.neighbours[cell]}
            - {source, -1}
            - self.frozen
        )
        if not targets or source < 0 or source in self.frozen or self.stars >> cell & 1:
            return
        rest = self.regions[source] & ~(1 << cell)
        own_stars = rest & self.stars
        kept = frontier = own_stars & -own_stars
        while frontier:
            low = frontier & -frontier
            fresh = self._beside[low.bit_length() - 1] & rest & ~kept
            kept |= fresh
            frontier ^= low | fresh
        if own_stars & ~kept:
            return
        if kept.bit_count() <= self._tiny < self.regions[source].bit_count():
            tiny = 1 + sum(region.bit_count() <= self._tiny for region in self.regions)
            if 3 * tiny > len(self.regions):
                return
        moved = self.regions[source] & ~kept
        for target in sorted(targets):
            if (self.regions[target] | moved).bit_count() <= self.largest:
                yield Move(moved, source, target)

    def random_move(self, random: Random, cells: Sequence[int]) -> Move | None:
        for _ in range(_DRAWS):
            if moves := list(self.moves_of(cells[int(random.random() * len(cells))])):
                return moves[int(random.random() * len(moves))]
        return None

    def undo(self, move: Move) -> None:
        self.apply(Move(move.cells, move.target, move.source))

    def apply(self, move: Move) -> None:
        self.regions[move.source] ^= move.cells
        self.regions[move.target] |= move.cells
        for cell in members(move.cells):
            self.owner[cell] = move.target

    def cell_lists(self) -> tuple[tuple[int, ...], ...]:
        return tuple(tuple(members(region)) for region in self.regions)


def partition(
    board: Board, cells: int, stars: int, stars_each: int, random: Random
) -> list[int] | None:
    """Spread a patch round each star over these cells, and join the patches into regions.

    Cells that no star can reach are left out. None if the patches do not join up.
    """
    seeds = members(stars)
    if len(seeds) % stars_each:
        return None
    patch_of = {cell: index for index, cell in enumerate(seeds)}
    patches = [1 << cell for cell in seeds]
    adjacent: list[set[int]] = [set() for _ in seeds]
    frontier = [(cell, other) for cell in seeds for other in board.neighbours[cell]]
    while frontier:
        pick = random.randrange(len(frontier))
        frontier[pick], frontier[-1] = frontier[-1], frontier[pick]
        known, cell = frontier.pop()
        patch = patch_of[known]
        if cell in patch_of:
            adjacent[patch].add(patch_of[cell])
            adjacent[patch_of[cell]].add(patch)
        elif cells >> cell & 1:
            patch_of[cell] = patch
            patches[patch] |= 1 << cell
            frontier += [(cell, other) for other in board.neighbours[cell]]
    groups = _join(adjacent, stars_each, random)
    return None if groups is None else [sum(patches[patch] for patch in group) for group in groups]


@lru_cache(maxsize=4)
def _layout_tables(board: Board) -> tuple[list[int], int]:
    """Each cell's neighbours, and the steps that it usually takes to get clear of a star."""
    strides = []
    for cell in paced(range(len(board))):
        reached, stride = {cell}, 0
        while reached <= {cell, *board.touching[cell]} and stride < _LONGEST_STRIDE:
            reached |= {other for known in reached for other in board.neighbours[known]}
            stride += 1
        strides.append(stride)
    return [mask_of(cells) for cells in paced(board.neighbours)], sorted(strides)[len(strides) // 2]


def _join(adjacent: list[set[int]], size: int, random: Random) -> list[list[int]] | None:
    """Connected groups of `size`, always serving first the patch with the fewest choices left."""
    left = set(range(len(adjacent)))
    groups = []
    while left:
        checkpoint()
        group: list[int] = []
        choices = left
        for _ in range(size):
            if not choices:
                return None
            patch = min(
                sorted(choices), key=lambda p: len(adjacent[p] & left) + 2 * random.random()
            )
            group.append(patch)
            left.remove(patch)
            choices = {other for member in group for other in adjacent[member]} & left
        groups.append(group)
    return groups

"""Connected regions round a fixed constellation, and the moves that reshape them."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple, Self

from starbattle3d.board import Board
from starbattle3d.games.star_battle.generator.regions.sizes import ShapeStandard
from starbattle3d.support.bits import mask_of, members
from starbattle3d.support.budget import checkpoint, paced

_DRAWS = 6
_EVENING_MOVES_A_CELL = 4


class Move(NamedTuple):
    cells: int
    source: int
    target: int
    images: tuple["Move", ...] = ()
    """The moves that a symmetry brings with this one."""


class RegionLayout:
    """Every region always holds its share of `stars`, so they stay a solution."""

    def __init__(self, board: Board, stars: int, regions: list[int], shape: ShapeStandard) -> None:
        self.frozen: set[int] = set()
        """Regions that no move touches."""
        self.board = board
        self.stars = stars
        self.regions = regions
        self.owner = [-1] * len(board)
        for index, region in enumerate(regions):
            for cell in members(region):
                self.owner[cell] = index
        self.sizes = shape.sizes(len(board.free_cells), len(regions))
        """No move takes a region further out of this range."""
        self._beside = _neighbour_masks(board)

    def free_sizes(self) -> list[int]:
        return [cells.bit_count() for i, cells in enumerate(self.regions) if i not in self.frozen]

    def is_balanced(self) -> bool:
        sizes = self.free_sizes()
        return not sizes or self.sizes.allows(sizes)

    def numbers(self) -> list[int]:
        """Return how many stars each region holds."""
        return [(region & self.stars).bit_count() for region in self.regions]

    def reached(self, start: int, within: int) -> int:
        """The cells of `within` that are joined to `start` through their sides."""
        reached = frontier = start
        while frontier:
            low = frontier & -frontier
            fresh = self._beside[low.bit_length() - 1] & within & ~reached
            reached |= fresh
            frontier ^= low | fresh
        return reached

    @classmethod
    def grow(
        cls, board: Board, stars: int, stars_each: int, random: Random, shape: ShapeStandard
    ) -> Self | None:
        """None if this try did not work out."""
        free = mask_of(board.free_cells)
        regions = partition(board, free, stars, stars_each, random)
        if not regions or sum(regions) != free:
            return None
        grown = cls(board, stars, regions, shape)
        return grown if grown.is_balanced() else None

    def even_out(self, random: Random) -> bool:
        """Pass cells from large regions to small ones. Return whether the sizes come into range."""
        cells, (smallest, largest) = self.board.free_cells, self.sizes
        for _ in paced(range(_EVENING_MOVES_A_CELL * len(cells))):
            if self.is_balanced():
                return True
            if move := self.random_move(random, cells):
                source, target = (self.regions[i].bit_count() for i in (move.source, move.target))
                urgent = source > largest or target < smallest
                if urgent or (source > target + move.cells.bit_count() and random.random() < 0.2):
                    self.apply(move)
        return False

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
        kept = self.reached(own_stars & -own_stars, rest)
        if own_stars & ~kept or kept.bit_count() < self.sizes.smallest:
            return
        moved = self.regions[source] & ~kept
        for target in sorted(targets):
            if (self.regions[target] | moved).bit_count() <= self.sizes.largest:
                yield Move(moved, source, target)

    def random_move(self, random: Random, cells: Sequence[int]) -> Move | None:
        for _ in range(_DRAWS):
            if moves := list(self.moves_of(cells[int(random.random() * len(cells))])):
                return moves[int(random.random() * len(moves))]
        return None

    def undo(self, move: Move) -> None:
        for cells, source, target, _ in (move, *move.images):
            self._hand_over(cells, target, source)

    def apply(self, move: Move) -> None:
        for cells, source, target, _ in (move, *move.images):
            self._hand_over(cells, source, target)

    def _hand_over(self, cells: int, source: int, target: int) -> None:
        self.regions[source] ^= cells
        self.regions[target] |= cells
        for cell in members(cells):
            self.owner[cell] = target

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
def _neighbour_masks(board: Board) -> list[int]:
    return [mask_of(cells) for cells in paced(board.neighbours)]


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

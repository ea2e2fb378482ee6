"""Every small region that a board allows, with shapes that are alike counted once."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from hashlib import blake2b
from itertools import combinations
from typing import NamedTuple

from starbattle3d.board import Board
from starbattle3d.board.symmetry import automorphisms
from starbattle3d.games.star_battle.units import line_units
from starbattle3d.support.bits import mask_of
from starbattle3d.support.budget import Budget

MOST_CELLS = 7
# On a larger board only the shapes that start this near the middle are listed.
_MOST_ROOTS = 150
Shape = tuple[int, ...]


class Effect(NamedTuple):
    """What can be deduced from one region alone."""

    arrangements: list[int]
    stars: int
    ruled_out: int
    lines: list[int]
    """The lines that the region fills, however its stars are arranged."""


def effect(board: Board, cells: Shape, line_stars: int, region_stars: int) -> Effect:
    through = sorted({line for cell in cells for line in board.lines_through[cell]})
    units = line_units(board, line_stars)
    masks = {line: mask_of(units[line].cells) for line in through}
    ways, always, ruled_out, full = [], -1, -1, set(through)
    for stars in combinations(cells, region_stars):
        way, near = mask_of(stars), mask_of(c for star in stars for c in board.touching[star])
        spare = {line: units[line].most - (way & mask).bit_count() for line, mask in masks.items()}
        if not way & near and min(spare.values(), default=0) >= 0:
            filled = {line for line in through if spare[line] == 0}
            for line in filled:
                near |= masks[line]
            ways.append(way)
            always, ruled_out, full = (
                always & way,
                ruled_out & (near | mask_of(cells)) & ~way,
                full & filled,
            )
    if not ways:
        return Effect([], 0, 0, [])
    return Effect(ways, always, ruled_out & ~mask_of(board.blocked), sorted(full))


def _digest(description: object) -> int:
    """In a browser `hash` has only 32 bits, so two shapes could be taken for one."""
    return int.from_bytes(blake2b(repr(description).encode(), digest_size=6).digest())


class Shapes:
    """The small shapes of one board.

    Two shapes are alike if their cells stand in the same relations to one another.
    """

    def __init__(self, board: Board) -> None:
        self._board = board
        self._relations = cache(self._relations_of)
        self._digest = cache(_digest)
        self.placements = lru_cache(maxsize=256)(self._placements)
        self._listed: dict[int, Shape] | None = None

    def key(self, cells: Shape) -> int:
        rows = map(self._relations, cells)
        described = [tuple(sorted([row[other] for other in cells])) for row in rows]
        return self._digest(tuple(sorted(described)))

    def all(self, budget: Budget) -> dict[int, Shape]:
        """Returns one example of each shape, smallest first, placed near the board's middle."""
        if self._listed is None:
            found: dict[int, Shape] = {}
            board, done = self._board, set(self._board.blocked)
            turns = list(automorphisms(board)) or [tuple(range(len(board)))]
            for root in self._middle_first()[:_MOST_ROOTS]:
                if root not in done:
                    budget.check()
                    for cells in self._grown(root, done, MOST_CELLS):
                        found.setdefault(self.key(cells), cells)
                    # Skip the cells symmetric to this one: their shapes are copies of those just
                    # seen.
                    done.update(images[root] for images in turns)
            self._listed = dict(sorted(found.items(), key=lambda item: len(item[1])))
        return self._listed

    def _placements(self, cell: int, size: int) -> dict[int, list[Shape]]:
        found = defaultdict(list)
        if cell not in self._board.blocked:
            for cells in self._grown(cell, self._board.blocked, size):
                if len(cells) == size:
                    found[self.key(cells)].append(cells)
        return dict(found)

    def _grown(self, root: int, barred: Iterable[int], most: int) -> Iterator[Shape]:
        """Yields each connected set that contains `root` exactly once (Redelmeier's method)."""
        neighbours = self._board.neighbours
        waiting: list[tuple[Shape, list[int], int]] = [((), [root], mask_of(barred) | 1 << root)]
        while waiting:
            cells, frontier, seen = waiting.pop()
            for index, cell in enumerate(frontier):
                yield (*cells, cell)
                if len(cells) + 1 < most:
                    fresh = [other for other in neighbours[cell] if not seen >> other & 1]
                    waiting.append(
                        ((*cells, cell), frontier[index + 1 :] + fresh, seen | mask_of(fresh))
                    )

    def _relations_of(self, cell: int) -> dict[int, int]:
        """Describes how each nearby cell relates to `cell`.

        The description is a hash of the distance, the number of shortest paths, and the numbers of
        vertices and lines that the two share.
        """
        board, ring, relations = self._board, {cell: 1}, dict[int, int]()
        vertices, lines = set(board.cells[cell]), set(board.lines_through[cell])
        for steps in range(MOST_CELLS):
            for other, ways in ring.items():
                shared = (
                    len(vertices.intersection(board.cells[other])),
                    len(lines.intersection(board.lines_through[other])),
                )
                relations[other] = hash((steps, ways, *shared))
            further: dict[int, int] = defaultdict(int)
            for other, ways in ring.items():
                for beyond in board.neighbours[other]:
                    if beyond not in relations:
                        further[beyond] += ways
            ring = further
        return relations

    def _middle_first(self) -> list[int]:
        board = self._board
        order = sorted({cell for cell, other in board.edge_cells.tolist() if other < 0}) or [0]
        seen = set(order)
        for cell in order:
            fresh = [other for other in board.neighbours[cell] if other not in seen]
            seen.update(fresh)
            order += fresh
        return order[::-1] if -1 in board.across else order


@lru_cache(maxsize=4)
def shapes_of(board: Board) -> Shapes:
    return Shapes(board)

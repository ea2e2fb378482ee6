"""A board's symmetries: the ways to map it onto itself that keep its cells, edges and lines."""

import math
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from starbattle3d.board.board import Board
from starbattle3d.support.arrays import np
from starbattle3d.support.budget import checkpoint

_TURNS = {2: "half-turn", 3: "third-turn", 4: "quarter-turn", 5: "fifth-turn", 6: "sixth-turn"}
# A torus has as many symmetries as cells, and each takes a walk over the whole board to find.
_MOST_STEPS = 600_000


class Symmetry(NamedTuple):
    name: str
    """The kind of symmetry, such as mirror or half-turn, or slide if it is no rigid motion."""
    images: tuple[int, ...]

    def orbit(self, cell: int) -> list[int]:
        orbit = [cell]
        while (image := self.images[orbit[-1]]) != cell:
            orbit.append(image)
        return orbit


@lru_cache(maxsize=8)
def symmetries(board: Board) -> dict[str, Symmetry]:
    """Returns the most natural symmetry of each name."""
    return {name: found[0] for name, found in sorted(_by_name(board).items())}


def axes_named(board: Board, name: str) -> list[Symmetry]:
    """Returns every symmetry of this name, the most natural first."""
    return _by_name(board).get(name, [])


def symmetries_named(board: Board, name: str) -> list[Symmetry]:
    """Returns one symmetry for each kind of axis, such as a square's upright and its diagonal."""
    kinds: dict[object, Symmetry] = {}
    for symmetry in axes_named(board, name):
        meetings = Counter(
            tuple(
                len({*sets[cell]} & {*sets[image]}) for sets in (board.cells, board.lines_through)
            )
            for cell, image in enumerate(symmetry.images)
        )
        kinds.setdefault(frozenset(meetings.items()), symmetry)
    return list(kinds.values())


@lru_cache(maxsize=8)
def _by_name(board: Board) -> dict[str, list[Symmetry]]:
    net = board.net
    corners = board.surface.lift(net.side_cell, net.corners)
    centres = np.add.reduceat(corners, net.starts[:-1]) / np.diff(net.starts)[:, None]
    centres -= centres.mean(axis=0)
    points = centres[:, :2] if board.surface.flat else centres
    inverse = np.linalg.pinv(points)
    found: list[tuple[tuple[float, int], Symmetry]] = []
    for images in automorphisms(board):
        order = _order(images)
        if order == 1:
            continue
        motion = inverse @ points[list(images)]
        rigid = np.allclose(points @ motion, points[list(images)], atol=1e-6)
        if rigid and np.linalg.det(motion) > 0:
            name = _TURNS.get(order, f"1/{order}-turn")
        elif rigid and order == 2:
            name = "mirror" if np.trace(motion) > -2 else "inversion"
        elif order == 2:
            name = "slide"
        else:
            continue
        # Prefer a symmetry that keeps the board upright, then the one that moves most cells.
        merit = round(float(motion[1, 1]), 6), sum(map(int.__ne__, images, range(len(images))))
        found.append((merit, Symmetry(name, images)))
    named: dict[str, list[Symmetry]] = {}
    for _, symmetry in sorted(found, key=lambda item: item[0], reverse=True):
        named.setdefault(symmetry.name, []).append(symmetry)
    return named


def automorphisms(board: Board) -> Iterator[tuple[int, ...]]:
    """Yields each symmetry as the cell that every cell goes to.

    Laying one cell on another decides where its neighbours go, and so the whole map.
    """
    looks = [
        (len(loop), len(board.neighbours[c]), len(board.touching[c]), c in board.blocked)
        for c, loop in enumerate(board.cells)
    ]
    counts = Counter(looks)
    first = min(range(len(board)), key=lambda cell: counts[looks[cell]])
    lines = {(frozenset(line.cells), line.share, line.at_most, line.stars) for line in board.lines}
    beyond = board.across.tolist()
    across = [
        beyond[sides.start : sides.stop] for sides in map(board.net.sides_of, range(len(board)))
    ]
    seen, steps = set(), 0
    for image in (cell for cell, look in enumerate(looks) if look == looks[first]):
        loop = board.cells[image]
        for a, b in zip(loop + loop[1:] + loop[:1], loop[1:] + loop[:1] + loop, strict=True):
            checkpoint()
            laid = _lay(board, across, first, image, (a, b))
            if (steps := steps + len(laid)) > _MOST_STEPS:
                return
            images = (
                tuple(laid.get(cell, -1) for cell in range(len(board)))
                if len(laid) == len(board)
                else ()
            )
            if images in seen or len(set(images)) < len(board):
                continue
            seen.add(images)
            if {images[cell] for cell in board.blocked} == board.blocked and all(
                (frozenset(images[cell] for cell in cells), *rest) in lines
                for cells, *rest in lines
            ):
                yield images


def _lay(
    board: Board, across: list[list[int]], first: int, image: int, edge: tuple[int, int]
) -> dict[int, int]:
    """Lays the first side of `first` on `edge` of `image`, and extends the map to all cells.

    Returns the image of each cell, or an empty dict if the board does not fit on itself that way.
    """
    vertex_image = dict(zip(board.cells[first], edge, strict=False))
    laid = {first: image}
    queue = [(first, board.cells[first][0], board.cells[first][1])]
    for cell, a, b in queue:
        own, other = board.cells[cell], board.cells[laid[cell]]
        size = len(own)
        if len(other) != size:
            return {}
        i, j = own.index(a), other.index(vertex_image[a])
        same_way = (own[(i + 1) % size] == b) == (other[(j + 1) % size] == vertex_image[b])
        for side, vertex in enumerate(own):
            place = (j + (side - i if same_way else i - side)) % size
            if vertex_image.setdefault(vertex, other[place]) != other[place]:
                return {}
            neighbour = across[cell][side]
            its_image = across[laid[cell]][place if same_way else place - 1]
            if (neighbour < 0) != (its_image < 0) or laid.get(neighbour, its_image) != its_image:
                return {}
            if neighbour >= 0 and neighbour not in laid:
                laid[neighbour] = its_image
                queue.append((neighbour, vertex, own[(side + 1) % size]))
    return laid


def _order(images: tuple[int, ...]) -> int:
    left, order = set(images), 1
    while left:
        orbit = Symmetry("", images).orbit(left.pop())
        left.difference_update(orbit)
        order = math.lcm(order, len(orbit))
    return order

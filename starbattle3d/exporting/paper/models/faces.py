"""A board's surface as flat faces with straight edges. Points are complex, in the board's net."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import shapely

from starbattle3d.board import Board
from starbattle3d.board.nets.panels import panels_of
from starbattle3d.drawing.interiors import interiors
from starbattle3d.support.arrays import Flags, Ints, unit, xy

_STRAIGHT = 1e-4
# Paper takes a bend of half a degree with no fold.
_LEVEL = 1 - 4e-5


class Edge(NamedTuple):
    """A straight run of cells' sides, with its face on the left."""

    face: int
    start: complex
    end: complex
    mate: int
    """The edge that it meets, which runs the other way, or -1 on the board's rim."""
    bend: int
    """1 for a mountain fold, -1 for a valley, and 0 where the surface goes straight on."""

    @property
    def length(self) -> float:
        return abs(self.end - self.start)


@dataclass(frozen=True, eq=False)
class Faces:
    """No face has a hole, so that a tree of faces has a single outline."""

    cells: list[Ints]
    loops: list[range]
    """Each face's edges, anticlockwise."""
    edges: list[Edge]

    def corners(self, face: int) -> np.ndarray:
        return np.array([self.edges[edge].start for edge in self.loops[face]])

    def loop_from(self, edge: int) -> list[int]:
        """The edges of a face, beginning with this one."""
        loop = self.loops[self.edges[edge].face]
        return [*range(edge, loop.stop), *range(loop.start, edge)]


def inner_corners(board: Board) -> Flags:
    """(edges,): whether the surface bends towards its printed side there, as in a room's corner."""
    cells = board.edge_cells
    flat = interiors(board).centres[cells]
    points, normals = board.surface.lift(cells, flat), board.surface.normals(cells, flat)
    rise = (unit(points[:, 1] - points[:, 0]) * normals[:, 0]).sum(axis=1)
    return np.asarray((board.edge_sides[:, 1] >= 0) & (rise > 1e-3) & board.surface.creased)


def has_two_sides(board: Board) -> bool:
    """Where sides that meet run the same way, a printed face would have to meet a blank back."""
    vertices = board.side_vertex[_anticlockwise(board)[0]]
    one, other = board.edge_sides[board.edge_sides[:, 1] >= 0].T
    return bool((vertices[one] != vertices[other]).all())


@lru_cache(maxsize=32)
def _anticlockwise(board: Board) -> tuple[Ints, Ints, Ints]:
    """Each side's first corner, last corner and next side, with every cell gone round one way."""
    net = board.net
    sides = np.arange(len(net.corners))
    kept = shapely.is_ccw(shapely.get_exterior_ring(interiors(board).polygons))[net.side_cell]
    first, last = np.where(kept, sides, net.next_side), np.where(kept, net.next_side, sides)
    return first, last, np.where(kept, net.next_side, np.argsort(net.next_side))


@lru_cache(maxsize=32)
def faces_of(board: Board) -> Faces:
    net, panels = board.net, panels_of(board)
    starts, ends = net.corners[np.stack(_anticlockwise(board)[:2])] @ (1, 1j)
    inner = board.edge_sides[:, 1] >= 0
    mates, joined = np.full(len(starts), -1), np.zeros(len(starts), dtype=bool)
    bends = np.zeros(len(starts), dtype=int)
    for own, other in board.edge_sides[inner].T, board.edge_sides[inner].T[::-1]:
        mates[own], joined[own], bends[own] = other, panels.joined[inner], _bends(board)[inner]

    cells, rims = [], []
    waiting = (
        list(panels.cells[::-1]) if board.surface.creased else _connected(board, *panels.cells)
    )
    while waiting:
        group = waiting.pop()
        inside = np.isin(net.side_cell, group)
        on_rim = inside & ~(joined & inside[mates])
        rim = _round_the_rim(board, on_rim, mates)
        if len(group) == 1 or (
            len(rim) == on_rim.sum() and shapely.LinearRing(xy(starts[rim])).is_simple
        ):
            cells.append(group)
            rims.append(rim)
        else:
            waiting += _halves(board, group, np.flatnonzero(on_rim))

    following = {side: rim[(i + 1) % len(rim)] for rim in rims for i, side in enumerate(rim)}

    def straight_on(side: int, other: int) -> bool:
        turn = np.angle((ends[other] - starts[other]) / (ends[side] - starts[side]))
        return following[side] == other and bool(abs(turn) < _STRAIGHT)

    def continues(side: int, other: int) -> bool:
        if mates[side] < 0 or mates[other] < 0:
            return straight_on(side, other) and bool(mates[side] == mates[other])
        return straight_on(side, other) and straight_on(mates[other], mates[side])

    runs: list[tuple[int, int, int]] = []
    loops = []
    for face, rim in enumerate(rims):
        firsts = [i for i, side in enumerate(rim) if not continues(rim[i - 1], side)]
        loops.append(range(len(runs), len(runs) + len(firsts)))
        runs += [
            (face, rim[i], rim[j - 1]) for i, j in zip(firsts, np.roll(firsts, -1), strict=True)
        ]
    ending_in = {last: index for index, (_, _, last) in enumerate(runs)}
    edges = [
        Edge(
            face,
            complex(starts[first]),
            complex(ends[last]),
            ending_in.get(mates[first], -1),
            int(bends[first]),
        )
        for face, first, last in runs
    ]
    return Faces(cells, loops, edges)


def _bends(board: Board) -> Ints:
    normals = board.surface.normals(np.arange(len(board)), board.net.middles)[board.edge_cells]
    bent = ((normals[:, 0] * normals[:, 1]).sum(axis=1) < _LEVEL) & board.surface.creased
    return np.asarray(np.where(inner_corners(board), -1, 1) * bent)


def _round_the_rim(board: Board, on_rim: np.ndarray, mates: Ints) -> list[int]:
    """Follows one loop of the sides that bound a group of cells."""
    rim, onward = [int(on_rim.argmax())], _anticlockwise(board)[2]
    while True:
        side = onward[rim[-1]]
        while not on_rim[side]:
            side = onward[mates[side]]
        if side == rim[0]:
            return rim
        rim.append(int(side))


def _connected(board: Board, group: Ints) -> list[Ints]:
    """The parts of a group of cells that hang together in the net."""
    apart = board.edge_cells[~panels_of(board).joined].tolist()
    together = set(map(frozenset, board.edge_cells[panels_of(board).joined].tolist()))
    parts = board.pieces(group.tolist(), set(map(frozenset, apart)) - together)
    return [np.array(sorted(part)) for part in parts]


def _halves(board: Board, group: Ints, rim: Ints) -> list[Ints]:
    """Parts a face that has a hole, as evenly as it can along the line of one of its sides."""
    net = board.net
    starts, ends = net.corners[rim] @ (1, 1j), net.corners[net.next_side[rim]] @ (1, 1j)
    centres = interiors(board).centres[group] @ (1, 1j)
    left = ((centres - starts[:, None]) / (ends - starts)[:, None]).imag > 0
    chosen = left[abs(left.mean(axis=1) - 0.5).argmin()]
    if chosen.all() or not chosen.any():
        chosen = np.arange(len(group)) < len(group) // 2
    return _connected(board, group[chosen]) + _connected(board, group[~chosen])

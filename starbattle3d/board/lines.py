"""Lines, and how they are traced from cell to cell."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from starbattle3d.errors import InputError
from starbattle3d.support.arrays import Ints, np

Course = Literal["open", "closed", "scattered"]


@dataclass(frozen=True)
class Line:
    """Cells that are counted together. Unless `scattered`, they are a path, in order."""

    cells: tuple[int, ...]
    kind: str = "line"
    """The player's word for the line, such as row, belt or ribbon."""
    course: Course = "open"
    share: int = 1
    """The line holds this multiple of the puzzle's stars per line."""
    at_most: bool = False
    stars: int | None = None
    """The line's own number of stars. If it is set, `share` is ignored."""

    def star_range(self, stars_per_line: int) -> tuple[int, int]:
        most = self.share * stars_per_line if self.stars is None else self.stars
        return (0 if self.at_most else most), most


def course_of(cells: Sequence[int], neighbours: Sequence[Sequence[int]]) -> Course:
    if any(b not in neighbours[a] for a, b in pairwise(cells)):
        return "scattered"
    return "closed" if len(cells) > 3 and cells[0] in neighbours[cells[-1]] else "open"


def trace_lines(loops: Sequence[Sequence[Hashable]], kind: str) -> list[Line]:
    """Every ribbon and strip of a tiling, given each cell's loop of vertices.

    A line leaves an even polygon by the opposite side. In odd polygons it takes the two most
    nearly opposite sides in turn. Lines with the same cells count once.
    """
    ids: dict[Hashable, int] = {}
    vertices = np.array([ids.setdefault(vertex, len(ids)) for loop in loops for vertex in loop])
    tracer = _Tracer(vertices, np.array(list(map(len, loops))))
    lines: dict[frozenset[int], Line] = {}
    for side in range(len(vertices)):
        if not tracer.crossed[tracer.crossing[2 * side]]:
            cells, closed = tracer.line_from(side)
            line = Line(tuple(dict.fromkeys(cells)), kind, "closed" if closed else "open")
            lines.setdefault(frozenset(cells), line)
    return list(lines.values())


def mates_of(vertices: Ints, next_side: Ints) -> Ints:
    """For each side, given by the vertex where it begins, the other side of its edge or -1."""
    ends = np.sort([vertices, vertices[next_side]], axis=0)
    keys = ends[0] * (vertices.max() + 1) + ends[1]
    order = np.argsort(keys, kind="stable")
    same = np.diff(keys[order]) == 0
    if (crowded := same[1:] & same[:-1]).any():
        side = order[crowded.argmax()]
        count, (a, b) = (keys == keys[side]).sum(), ends[:, side]
        raise InputError(f"{count} cells meet on the edge from vertex {a} to {b}")
    mates = np.full(len(keys), -1)
    mates[order[:-1][same]], mates[order[1:][same]] = order[1:][same], order[:-1][same]
    return mates


class _Tracer:
    """Follows lines from cell to cell.

    A walk's state is `2 * side + hand`: the side by which it enters a cell, and the direction in
    which it counts half way round the cell's loop. It carries a vertex from one cell to the next,
    so it does not matter how the cells are wound.
    """

    def __init__(self, vertices: Ints, sizes: Ints) -> None:
        cell = np.repeat(np.arange(len(sizes)), sizes)
        size, first, sides = sizes[cell], (np.cumsum(sizes) - sizes)[cell], np.arange(len(cell))

        def round_by(steps: Ints | int) -> Ints:
            moved: Ints = first + (sides - first + steps) % size
            return moved

        next_side = round_by(1)
        mates = mates_of(vertices, next_side)
        leaving = np.stack([round_by(size // 2), round_by(-(size // 2))], axis=1)
        # An odd cell changes the hand, which makes a strip bear left and right in turn.
        at_start = np.array([True, False]) != (size % 2 == 1)[:, None]
        near = np.where(at_start, vertices[leaving], vertices[next_side[leaving]])
        entered = mates[leaving]
        following = np.where(entered < 0, -1, 2 * entered + (vertices[entered] == near))
        # A way across a cell has the same id in both directions.
        forward = np.stack([sides, leaving[:, 1]], axis=1)
        crossing = np.where((size % 2 == 1)[:, None], forward, np.minimum(sides[:, None], leaving))
        self.crossing: list[int] = crossing.ravel().tolist()
        self.crossed = bytearray(len(sides))
        self._cell: list[int] = cell.tolist()
        self._leaving: list[int] = leaving[:, 0].tolist()
        self._following: list[int] = following.ravel().tolist()

    def line_from(self, side: int) -> tuple[list[int], bool]:
        ahead, closed = self._walk(2 * side)
        if closed:
            return ahead, True
        self.crossed[self.crossing[2 * side]] = False
        behind, _ = self._walk(2 * self._leaving[side] + 1)
        return behind[:0:-1] + ahead, False

    def _walk(self, state: int) -> tuple[list[int], bool]:
        cells: list[int] = []
        while state >= 0:
            if self.crossed[self.crossing[state]]:
                return cells, True
            self.crossed[self.crossing[state]] = True
            cells.append(self._cell[state // 2])
            state = self._following[state]
        return cells, False

"""Merges and splits the cells of a flat board with straight sides. The result is a mesh."""

import itertools
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace

import shapely

from starbattle3d.board.board import Board, Mesh, Recipe
from starbattle3d.board.lines import Line
from starbattle3d.errors import InputError

Cut = tuple[complex, complex]
_NEAR = 1e-6
_LEAST_SHARE = 0.15
_SHORTEST_SIDE_TO_HALVE = 0.4


class Tiling:
    """Cells that are being merged and split. They keep the builder's numbers, removed or not.

    A merged cell is on every line that one of its parts was on.
    """

    def __init__(self, whole: Board, board: Board) -> None:
        corners = (whole.net.corners @ (1, 1j)).tolist()
        place = dict(zip(whole.side_vertex.tolist(), corners, strict=True))
        self._points: list[complex] = [place[vertex] for vertex in range(len(place))]
        self._loops = dict(enumerate(map(list, whole.cells)))
        self._recipe, self._own = board.recipe, list(whole.lines)
        self._drawn = [] if board.recipe.lines == "own" else list(board.stored(board.lines))
        self._new_cells = itertools.count(len(whole))
        self.parents: dict[int, int] = {}
        """For each cell that a split has made, the cell that it was cut from."""

    def merge(self, cells: Sequence[int]) -> None:
        """Merges the cells into one, which keeps the number of the first."""
        uses = Counter(edge for cell in cells for edge in self._edges(cell))
        beside = defaultdict(list)
        for a, b in (edge for edge, count in uses.items() if count == 1):
            beside[a].append(b)
            beside[b].append(a)
        loop = [min(beside), min(beside[min(beside)])]
        while onward := [vertex for vertex in beside[loop[-1]] if vertex not in loop]:
            loop.append(onward[0])
        if len(loop) < len(beside) or any(len(ends) != 2 for ends in beside.values()):
            raise InputError("cells to merge must join side to side, and must not ring a hole")
        for cell in cells[1:]:
            del self._loops[cell]
        self._loops[cells[0]] = loop
        for lines in self._own, self._drawn:
            for index, line in enumerate(lines):
                path = dict.fromkeys(cells[0] if cell in cells else cell for cell in line.cells)
                lines[index] = replace(line, cells=tuple(path))

    def best_cut(self, cell: int, start: complex | None, between_corners: bool) -> Cut:
        """Finds a short cut into even halves. `start` is a point of the cell's outline."""
        corners = [self._points[vertex] for vertex in self._loops[cell]]
        sides = list(zip(corners, corners[1:] + corners[:1], strict=True))
        middles = [(a + b) / 2 for a, b in sides if abs(a - b) > _SHORTEST_SIDE_TO_HALVE]
        ends = corners if between_corners else corners + middles
        cuts = itertools.combinations(ends, 2) if start is None else ((start, b) for b in ends)
        shape = shapely.Polygon(list(map(_xy, corners)))
        best: list[tuple[float, int, Cut]] = []
        inside = shape.buffer(-_NEAR)
        for a, b in cuts:
            step = (b - a) / 100
            if inside.contains(shapely.LineString([_xy(a + step), _xy(b - step)])):
                share = _smaller_share(shape, a, b)
                if share >= _LEAST_SHARE:
                    best.append((round(abs(a - b) / share, 6), len(best), (a, b)))
        if not best:
            raise InputError("this cell cannot be cut that way into two cells of a useful size")
        return min(best)[2]

    def split(self, cell: int, cut: Cut) -> None:
        ends = [self._vertex_at(cell, point) for point in cut]
        loop, new = self._loops[cell], next(self._new_cells)
        first, second = sorted(map(loop.index, ends))
        self._loops[cell] = loop[: first + 1] + loop[second:]
        self._loops[new], self.parents[new] = loop[first : second + 1], cell
        for lines in self._own, self._drawn:
            through = {index: line for index, line in enumerate(lines) if cell in line.cells}
            for index, line in through.items():
                alike = [o for o in through.values() if o is not line and o.kind == line.kind]
                at, halves = line.cells.index(cell), self._halves_on(line, alike, cell, new)
                lines[index] = replace(
                    line, cells=(*line.cells[:at], *halves, *line.cells[at + 1 :])
                )

    def recipe(self) -> tuple[Recipe, dict[int, int]]:
        """Returns the mesh's recipe, and the number that it gives each cell."""
        order = sorted(self._loops, key=lambda cell: (self.parents.get(cell, cell), cell))
        number = {cell: index for index, cell in enumerate(order)}

        def renumbered(lines: list[Line]) -> tuple[Line, ...]:
            return tuple(
                replace(line, cells=tuple(map(number.__getitem__, line.cells))) for line in lines
            )

        def among(cells: tuple[int, ...]) -> tuple[int, ...]:
            chosen = set(cells)
            return tuple(number[cell] for cell in order if self.parents.get(cell, cell) in chosen)

        mesh = Mesh(
            tuple((round(point.real, 10), round(point.imag, 10), 0.0) for point in self._points),
            tuple(tuple(self._loops[cell]) for cell in order),
            renumbered(self._own),
        )
        old = self._recipe
        drawn = old.lines if old.lines == "own" else renumbered(self._drawn)
        return Recipe("mesh", (), among(old.blocked), among(old.removed), drawn, mesh), number

    def _edges(self, cell: int) -> list[frozenset[int]]:
        loop = self._loops[cell]
        return list(map(frozenset, itertools.pairwise(loop + loop[:1])))

    def _vertex_at(self, cell: int, point: complex) -> int:
        """Returns the vertex at a point. A new one is added to both cells of its edge."""
        for vertex in self._loops[cell]:
            if abs(self._points[vertex] - point) < _NEAR:
                return vertex

        def detour(edge: frozenset[int]) -> float:
            a, b = (self._points[vertex] for vertex in edge)
            return abs(a - point) + abs(point - b) - abs(a - b)

        edge = min(self._edges(cell), key=detour)
        for other, loop in self._loops.items():
            if edge.issubset(loop) and edge in (edges := self._edges(other)):
                loop.insert(edges.index(edge) + 1, len(self._points))
        self._points.append(point)
        return len(self._points) - 1

    def _met_from(self, line: Line, cell: int, halves: tuple[int, int], step: int) -> list[int]:
        """Returns the halves that share an edge with the line's cell before, or after."""
        at = line.cells.index(cell) + step
        if line.course != "closed" and not 0 <= at < len(line.cells):
            return []
        edges = set(self._edges(line.cells[at % len(line.cells)]))
        return [half for half in halves if edges.intersection(self._edges(half))]

    def _halves_on(self, line: Line, alike: list[Line], cell: int, new: int) -> list[int]:
        """Returns the halves of a split cell that a line passes through, in order."""
        halves = cell, new
        before, after = (self._met_from(line, cell, halves, step) for step in (-1, 1))
        if line.course == "scattered":
            return list(halves)
        if not (before and after):
            # The line ends here. It runs on into the other half, unless the line beside it does.
            step = -1 if before else 1
            taken = {half for o in alike for half in self._met_from(o, cell, halves, step)}
            rest = [half for half in halves if half not in taken or not (before or after)]
            before, after = before or rest, after or rest
        return sorted({*before, *after}, key=lambda half: (half in after) - (half in before))


def _xy(point: complex) -> tuple[float, float]:
    return point.real, point.imag


def _smaller_share(shape: shapely.Polygon, a: complex, b: complex) -> float:
    """Returns the share of the shape's area that the smaller side of the cut has."""
    blade = shapely.LineString([_xy(a), _xy(b)]).buffer(_NEAR)
    areas = shapely.area(shapely.get_parts(shape.difference(blade)))
    return round(float(areas.min() / shape.area), 4) if len(areas) == 2 else 0.0

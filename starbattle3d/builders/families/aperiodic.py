"""Penrose and Ammann–Beenker rhombs, by de Bruijn's multigrid method.

Each crossing of two grid lines is a rhomb. A vertex is named by how many steps it lies along each
grid direction, so gluing is exact.
"""

import cmath
import itertools
import math
from collections.abc import Callable, Sequence

import numpy as np

from starbattle3d.board import Board, Tile, assemble, trace_lines
from starbattle3d.builders.builder import Builder, Size

RIBBON_RULE = (
    "The lines are ribbons: a ribbon leaves each cell by the side opposite the one it came in by."
)
Steps = tuple[int, ...]


class Penrose(Builder, frozen=True):
    """The `cells` Penrose (P3) rhombs nearest a five-fold centre."""

    name = "penrose"
    sizes = ("cells",)
    cells: Size = 115

    def cell_count(self) -> int:
        return self.cells

    def build(self) -> Board:
        def squared_length(steps: Steps) -> float:
            own, next_door, across = (
                sum(steps[i] * steps[i - gap] for i in range(5)) for gap in range(3)
            )
            return 2 * own - next_door - across + (next_door - across) * math.sqrt(5)

        # Offsets that add up to a whole number give a true Penrose tiling.
        directions = [cmath.rect(1, math.pi / 2 + math.tau * i / 5) for i in range(5)]
        return _central_rhombs(directions, 0.4, self.cells, squared_length)


class AmmannBeenker(Builder, frozen=True):
    """The `cells` Ammann–Beenker squares and rhombs nearest an eight-fold centre."""

    name = "ammann-beenker"
    sizes = ("cells",)
    cells: Size = 72

    def cell_count(self) -> int:
        return self.cells

    def build(self) -> Board:
        def squared_length(steps: Steps) -> float:
            a, b, c, d = steps
            return a * a + b * b + c * c + d * d + (a * b + b * c + c * d - d * a) * math.sqrt(2)

        directions = [cmath.rect(1, math.pi * i / 4) for i in range(4)]
        return _central_rhombs(directions, -0.5, self.cells, squared_length)


def _central_rhombs(
    directions: Sequence[complex], offset: float, count: int, length: Callable[[Steps], float]
) -> Board:
    """Builds a board of the `count` rhombs nearest the centre.

    `length` works from whole numbers, so equal distances tie exactly on every computer.
    """
    loops = _rhombs(directions, offset, count)
    loops.sort(key=lambda loop: (length(tuple(map(sum, zip(loop[0], loop[2], strict=True)))), loop))
    loops = loops[:count]
    corners = (np.array(loops) @ np.array(directions)).tolist()
    return assemble(list(map(Tile, loops, corners)), trace_lines(loops, "ribbon"), RIBBON_RULE)


def _rhombs(directions: Sequence[complex], offset: float, count: int) -> list[list[Steps]]:
    """More than enough rhombs to cover the disc that holds `count` of them."""
    normals = np.array([[direction.real, direction.imag] for direction in directions])
    pairs = list(itertools.combinations(range(len(normals)), 2))
    density = sum(abs(np.linalg.det(normals[list(pair)])) for pair in pairs)
    radius = math.sqrt(count / (math.pi * density)) + 2.5
    indices = np.arange(-math.ceil(radius) - 1, math.ceil(radius) + 2)
    crossings = np.stack(np.meshgrid(indices, indices), axis=-1).reshape(-1, 2)
    identity = np.eye(len(normals), dtype=int)
    loops = []
    for i, j in pairs:
        points = np.linalg.solve(normals[[i, j]], (crossings - offset).T).T
        near = np.linalg.norm(points, axis=1) <= radius
        steps = np.ceil(points[near] @ normals.T + offset).astype(int)
        steps[:, [i, j]] = crossings[near]
        around = np.array([0 * identity[i], identity[i], identity[i] + identity[j], identity[j]])
        loops += [list(map(tuple, loop)) for loop in (steps[:, None] + around).tolist()]
    return loops

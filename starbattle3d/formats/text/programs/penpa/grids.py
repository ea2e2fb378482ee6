"""Matches the numbered points of Penpa+'s square and hexagonal grids with the cells of a board."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from starbattle3d.board import Board, Recipe
from starbattle3d.builders import build, geometry_name, grid_recipe
from starbattle3d.builders.families.lattices import hexagon_tiles
from starbattle3d.errors import InputError
from starbattle3d.formats.text.squares import check_grid_size, grid_width
from starbattle3d.games import Puzzle

# Penpa+ keeps two unused cells beyond each side of a square grid.
_RIM = 2
_LARGEST = {"square": 100, "hex": 20}


@dataclass(frozen=True)
class PenpaGrid:
    kind: str
    columns: int
    rows: int
    points: Sequence[int]
    """The number of each cell's centre, in the order of our board."""
    recipe: Recipe

    @cached_property
    def cell_at(self) -> dict[str, int]:
        return {str(point): cell for cell, point in enumerate(self.points)}

    @cached_property
    def sides(self) -> dict[str, list[int]]:
        """Each edge's key, with the one or two cells that it bounds."""
        sides: dict[str, list[int]] = {}
        for cell, point in enumerate(self.points):
            corners = self._corners(point)
            for ends in zip(corners, corners[1:] + corners[:1], strict=True):
                sides.setdefault(f"{min(ends)},{max(ends)}", []).append(cell)
        return sides

    def _corners(self, point: int) -> list[int]:
        if self.kind == "square":
            width = self.columns + 2 * _RIM
            last = point + width * (self.rows + 2 * _RIM)
            return [last - width - 1, last - width, last, last - 1]
        width = 3 * self.columns + 1
        bottom, lower_left = point + width**2, point + 2 * width**2
        up = width - point // width % 2
        return [bottom - up - 1, lower_left - up, bottom - up, lower_left + 1, bottom, lower_left]

    @property
    def centre(self) -> int:
        """The point that Penpa+ puts in the middle of its canvas."""
        if self.kind == "hex":
            return self.points[len(self.points) // 2]
        width, height = self.columns + 2 * _RIM, self.rows + 2 * _RIM
        # The points come in blocks: centres, corners, middles of bottom sides, and of right sides.
        block = {(1, 1): 0, (0, 0): 1, (1, 0): 2, (0, 1): 3}[width % 2, height % 2]
        return block * width * height + (height - 1) // 2 * width + (width - 1) // 2


def grid_around(kind: str, columns: int, rows: int, points: Sequence[int]) -> PenpaGrid:
    """Returns the smallest grid that holds these cells, which must be in ascending order."""
    if kind not in _LARGEST:
        raise InputError(
            f"the link's grid is of the type {kind[:40]!r}, and only square and hex are read"
        )
    check_grid_size(columns, rows)
    width = columns + 2 * _RIM if kind == "square" else 3 * columns + 1
    height = rows + 2 * _RIM if kind == "square" else width
    if not points or points[0] < 0 or points[-1] >= width * height:
        raise InputError("the Penpa+ link is damaged: its cells do not fit its grid")
    top, bottom = points[0] // width, points[-1] // width
    if kind == "hex":
        side = (bottom - top) // 2 + 1
        if len(points) == 3 * side * (side - 1) + 1:
            grid = _hexagon(columns, side, points[len(points) // 2])
            if grid.points == points:
                return grid
        raise InputError("the link's hexagons do not form a regular hexagon, so it is not read")
    left, right = min(p % width for p in points), max(p % width for p in points)
    return _rectangle(columns, rows, range(left, right + 1), range(top, bottom + 1))


def grid_for(puzzle: Puzzle, margin: int) -> PenpaGrid:
    """Returns the grid on which to draw a puzzle. A square one has a margin of so many cells."""
    board = puzzle.board
    if side := _hexagon_side(board):
        width = 3 * side + 1
        grid = _hexagon(side, side, (width**2 + 3 * side * (side % 2)) // 2)
    else:
        try:
            width = grid_width(puzzle)
        except InputError:
            edited = " with these edits" * (board.recipe != board.recipe.unedited)
            raise InputError(
                "it holds only plain rows and columns or a hexagon of hexagons, not "
                + geometry_name(board.recipe)
                + edited
            ) from None
        height, start = len(board) // width, _RIM + margin
        across, down = range(start, start + width), range(start, start + height)
        grid = _rectangle(width + 2 * margin, height + 2 * margin, across, down)
    if max(grid.columns, grid.rows) > _LARGEST[grid.kind]:
        raise InputError(f"Penpa+ opens a {grid.kind} grid only up to size {_LARGEST[grid.kind]}")
    return grid


def _hexagon_side(board: Board) -> int | None:
    if board.recipe.builder != "hexagons" or not board.lines:
        return None
    side = min(len(line.cells) for line in board.lines)
    if len(board) != 3 * side * (side - 1) + 1:
        return None
    plain = Recipe("hexagons", (("size", side),), tuple(sorted(board.blocked)))
    return side if build(plain).fingerprint == board.fingerprint else None


def _rectangle(columns: int, rows: int, across: range, down: range) -> PenpaGrid:
    points = [row * (columns + 2 * _RIM) + column for row in down for column in across]
    return PenpaGrid("square", columns, rows, points, grid_recipe(len(across), len(down)))


def _hexagon(columns: int, side: int, centre: int) -> PenpaGrid:
    width = 3 * columns + 1
    middle = centre // width
    # Penpa+ shifts its odd rows to the right, whereas our columns slant.
    points = [
        centre + row * width + column + (middle + row) // 2 - middle // 2
        for column, row in hexagon_tiles(side)
    ]
    return PenpaGrid("hex", columns, columns, points, Recipe("hexagons", (("size", side),)))

"""The editor's tool that adds cubes to a solid and takes them away."""

import itertools
import math
from typing import NamedTuple

import msgspec
import numpy as np

from starbattle3d.board import Board, Recipe
from starbattle3d.builders import build
from starbattle3d.builders.cubes import Point, cube_name, cube_surface
from starbattle3d.builders.families.polycubes import Polycube
from starbattle3d.builders.families.solids import Box, Cube
from starbattle3d.editor.board_tools.building import built, relaid, require_small, warning_of
from starbattle3d.editor.board_tools.cells_and_lines import AnyDesign, all_images
from starbattle3d.editor.spec import Choice, Stroke, Tool, ToolSetting, Values
from starbattle3d.errors import InputError


class _Shape(NamedTuple):
    cubes: set[Point]
    size: int
    """The number of cells along a cube's edge."""

    def finer(self, size: int) -> "_Shape":
        """Return the same solid in smaller cubes."""
        parts = self.size // size
        steps = list(itertools.product(range(parts), repeat=3))
        cubes = {
            (parts * x + i, parts * y + j, parts * z + k)
            for x, y, z in self.cubes
            for i, j, k in steps
        }
        return _Shape(cubes, size)

    def centres(self, whole: Board) -> list[Point]:
        """Return each cell's centre in half cells, which no change to the other cubes moves."""
        cubes = np.array(list(self.cubes))
        middle = (cubes.min(axis=0) + cubes.max(axis=0) + 1) * self.size
        centres = 2 * whole.surface.lift(np.arange(len(whole)), whole.net.middles) + middle
        return [(x, y, z) for x, y, z in np.rint(centres).astype(int).tolist()]

    def places_at(self, centre: Point) -> set[Point]:
        """Return the places on the two sides of a cell, of which one has a cube."""
        (x, y, z), edge = centre, 2 * self.size
        return {((x - d) // edge, (y - d) // edge, (z - d) // edge) for d in (0, 1)}


def _shape_of(board: Board) -> _Shape:
    builder, given = board.recipe.builder, dict(board.recipe.parameters)
    require_small(board)
    if builder == Polycube.name:
        shape = msgspec.convert(given, Polycube)
        return _Shape(shape.places, shape.size)
    if builder == Cube.name:
        return _Shape({(0, 0, 0)}, msgspec.convert(given, Cube).size)
    if builder != Box.name:
        raise InputError("cubes can be added only to a cube, a box or a polycube; choose one above")
    box = msgspec.convert(given, Box)
    size = math.gcd(box.width, box.height, box.depth)
    across, up, deep = (range(side // size) for side in (box.width, box.height, box.depth))
    return _Shape(set(itertools.product(across, up, deep)), size)


def _sizes(design: AnyDesign, _: object) -> list[Choice]:
    """The value 0 stands for the size that the board's cubes have already."""
    try:
        own = _shape_of(design.puzzle.board).size
    except InputError:
        return []
    sizes = (size for size in range(own, 0, -1) if own % size == 0)
    return [Choice(size % own, f"{size} × {size} cells") for size in sizes]


def _build(design: AnyDesign, stroke: Stroke, values: Values) -> AnyDesign:
    board = design.puzzle.board
    shape, size = _shape_of(board), values["cube_size"]
    if size and shape.size % size == 0:
        shape = shape.finer(size)
    before = shape.centres(build(board.recipe.unedited))
    cells = all_images(board, stroke.cells, values)
    places = {place for cell in cells for place in shape.places_at(before[board.origins[cell]])}
    shape = shape._replace(cubes=shape.cubes - places if stroke.secondary else shape.cubes | places)
    try:
        cube_surface(shape.cubes)
    except InputError as error:
        raise InputError(f"that would leave no surface to play on: {error}") from None
    text = "+".join(map(cube_name, sorted(shape.cubes)))
    plain = Recipe(Polycube.name, (("cubes", text), ("size", shape.size)))
    after = {centre: cell for cell, centre in enumerate(shape.centres(build(plain)))}
    place = {cell: after.pop(centre) for cell, centre in enumerate(before) if centre in after}
    return built(design, *relaid(board, plain, place, after.values()))


CUBE_TOOLS = (
    Tool(
        "design:cubes",
        "Click a face to put a cube on it, or right click to take its cube away. Drag for several.",
        _build,
        warning_of(_shape_of),
        builds=True,
    ),
    ToolSetting("cube_size", "A cube's face", 0, _sizes, tool="design:cubes"),
)

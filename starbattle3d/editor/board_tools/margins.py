"""Finds the cells that a flat board's tiling has beyond its rim, by building a larger board."""

import math
from collections.abc import Collection
from functools import lru_cache

import msgspec
import numpy as np
import shapely

from starbattle3d.board import Board, Recipe
from starbattle3d.builders import build, builders, grid_recipe
from starbattle3d.builders.families.grids import Square
from starbattle3d.builders.families.polar import Polar
from starbattle3d.editor.board_tools.building import Relaid, relaid
from starbattle3d.support.arrays import Floats

# How much `size` must grow to put one more ring of cells round the board.
_SIZE_STEPS = {"triangles": 1, "hexagons": 1, "half-hex": 1, "cairo": 2, "basket-weave": 2}
_PATCHES = "penrose", "ammann-beenker", "kite-dart"


def centroids(board: Board) -> Floats:
    """Unlike the means of the corners, these stay put when a side gains a vertex."""
    rings = shapely.linearrings(board.net.corners, indices=board.net.side_cell)
    return shapely.get_coordinates(shapely.centroid(shapely.polygons(np.asarray(rings))))


def cells_at(board: Board, points: Floats) -> dict[int, int]:
    """Map the index of each point that is the centroid of a cell to that cell."""
    tree = shapely.STRtree(np.asarray(shapely.points(centroids(board))))
    found = tree.query(np.asarray(shapely.points(points)), "dwithin", 1e-4)
    return dict(found.T.tolist())


@lru_cache(maxsize=8)
def widened(plain: Recipe, rings: int) -> tuple[Recipe, dict[int, int]]:
    """Return a larger board of the same tiling, and where each cell lies on it.

    A board whose tiling goes no further is returned as it is.
    """
    small, larger = build(plain), _larger(plain, rings)
    large = build(larger)
    for shift in _centre(large) - _centre(small), 0:
        if len(place := cells_at(large, centroids(small) + shift)) == len(small):
            return larger, place
    return plain, {cell: cell for cell in range(len(small))}


@lru_cache(maxsize=8)
def with_rim(board: Board) -> Relaid:
    """Return the board together with every cell that could be added beside it."""
    larger, place = widened(board.recipe.unedited, 1)
    neighbours = build(larger).neighbours
    return relaid(board, larger, place, {c for o in board.origins for c in neighbours[place[o]]})


def with_added(board: Board, added: Collection[int]) -> Relaid:
    """Add cells of `with_rim(board)`. The builder's size grows only if it must."""
    plain, shown = board.recipe.unedited, with_rim(board).board
    larger, place = widened(plain, 1)
    new, back = [shown.origins[cell] for cell in added], {to: cell for cell, to in place.items()}
    if all(cell in back for cell in new):
        return relaid(board, plain, {cell: cell for cell in place}, [back[cell] for cell in new])
    if plain.builder != Square.name:
        return relaid(board, larger, place, new)
    across = msgspec.convert(dict(larger.parameters), Square).shape[0]
    rows = [cell // across for cell in (*back, *new)]
    columns = [cell % across for cell in (*back, *new)]
    top, left = min(rows), min(columns)
    width, height = max(columns) - left + 1, max(rows) - top + 1

    def trimmed(cell: int) -> int:
        return (cell // across - top) * width + cell % across - left

    place = {cell: trimmed(to) for cell, to in place.items()}
    return relaid(board, grid_recipe(width, height), place, map(trimmed, new))


def _larger(plain: Recipe, rings: int) -> Recipe:
    if plain.mesh:
        return plain
    builder = msgspec.convert(dict(plain.parameters), builders()[plain.builder])
    values = msgspec.structs.asdict(builder)
    if isinstance(builder, Square):
        return grid_recipe(builder.shape[0] + 2 * rings, builder.shape[1] + 2 * rings)
    if isinstance(builder, Polar):
        values |= {"rings": builder.rings + rings, "sectors": builder.sector_count}
    elif plain.builder in _SIZE_STEPS:
        values["size"] += rings * _SIZE_STEPS[plain.builder]
    elif plain.builder in _PATCHES:
        values["cells"] = math.ceil((math.sqrt(values["cells"]) + 3 * rings) ** 2)
    else:
        return plain
    return Recipe(plain.builder, tuple(values.items()))


def _centre(board: Board) -> Floats:
    centre: Floats = (board.net.corners.min(axis=0) + board.net.corners.max(axis=0)) / 2
    return centre

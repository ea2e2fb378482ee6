"""A unit's placements as small flat pictures, in plain data that the window and the page paint."""

from functools import lru_cache, reduce
from operator import or_
from typing import NamedTuple

import numpy as np
import shapely

from starbattle3d.drawing import palette
from starbattle3d.drawing.flat_cells import laid_flat
from starbattle3d.drawing.glyphs.clues import clues_of
from starbattle3d.drawing.glyphs.symbols import Symbols
from starbattle3d.drawing.highlights import Highlights
from starbattle3d.drawing.layers.hint import cells_of
from starbattle3d.drawing.picture import Colour
from starbattle3d.games import Puzzle
from starbattle3d.solving import Position
from starbattle3d.solving.steps import Way
from starbattle3d.support.bits import mask_of, members

# In pixels, before a front end shrinks a picture that is wider than its card.
_CELL_RADIUS, _LONGEST, _MOST_AREA, _MARGIN = 11, 250, 115**2, 4
_MOST_CELLS_WHOLE = 8


class WayTile(NamedTuple):
    outline: tuple[tuple[int, int], ...]
    fill: Colour
    in_unit: bool


class WayStamp(NamedTuple):
    """A glyph's shape, with its middle and its radius."""

    shape: str
    colour: Colour
    x: float
    y: float
    size: float


class WayPicture(NamedTuple):
    stamps: tuple[WayStamp, ...]
    fails: bool


class WayPictures(NamedTuple):
    """Each way is stamped on the same tiles. Lengths are in pixels from the top left corner."""

    width: int
    height: int
    tiles: tuple[WayTile, ...]
    ways: tuple[WayPicture, ...]


@lru_cache(maxsize=8)
def way_pictures(puzzle: Puzzle, highlights: Highlights | None) -> WayPictures | None:
    """Draw the page's first area, with the cells outside it that matter to some way."""
    if not (highlights and highlights.ways):
        return None
    board, symbols, unit = puzzle.board, Symbols(puzzle, "large"), highlights.areas[0].cells
    tries = [_what_matters(way, highlights, len(board)) for way in highlights.ways]
    used = cells_of(board, reduce(or_, (placed | crossed for placed, crossed in tries))).tolist()
    if highlights.areas[0].line is not None and len(unit) > _MOST_CELLS_WHOLE:
        # The ends of a long line that no way uses would only make the pictures smaller.
        places = [place for place, cell in enumerate(unit) if cell in used] or [0, len(unit)]
        unit = unit[places[0] : places[-1] + 1]
    cells = [*unit, *(cell for cell in used if cell not in unit)]
    outlines = [outline * (1, -1) for outline in laid_flat(board, cells)]
    spokes = shapely.maximum_inscribed_circle([shapely.Polygon(points) for points in outlines])
    centroids = shapely.centroid([shapely.Polygon(points) for points in outlines])
    radii, corners = shapely.length(spokes), np.concatenate(outlines)
    # In an oblong cell the widest circle could lie anywhere along it.
    roomy = shapely.distance(centroids, [shapely.LinearRing(o) for o in outlines]) > 0.8 * radii
    centres = shapely.get_coordinates(np.where(roomy, centroids, shapely.get_point(spokes, 0)))
    low, span = corners.min(axis=0), np.ptp(corners, axis=0)
    scale = min(
        _CELL_RADIUS / np.median(radii), _LONGEST / span.max(), (_MOST_AREA / span.prod()) ** 0.5
    )
    centres, radii = (centres - low) * scale + _MARGIN, radii * scale
    fills = clues_of(puzzle, True).fills[cells]
    fills[len(unit) :] = palette.WHITE
    # A ring on one candidate says nothing about the whole cell.
    if not symbols.buttons:
        fills[np.isin(cells, cells_of(board, highlights.ringed))] = palette.CONCLUDED
    tiles = []
    for cell, points, (red, green, blue) in zip(cells, outlines, fills.tolist(), strict=True):
        pixels = shapely.LinearRing((points - low) * scale + _MARGIN).simplify(0.4).coords[:-1]
        outline = tuple((round(x), round(y)) for x, y in pixels)
        tiles.append(WayTile(outline, (red, green, blue), cell in unit))
    ways = []
    for (placed, crossed), way in zip(tries, highlights.ways, strict=True):
        stamps = []
        for layer in (
            *symbols.crosses(symbols.spots(crossed), palette.SUPPOSED),
            *symbols.pieces(symbols.spots(placed)),
        ):
            for index in map(cells.index, layer.cells.tolist()):
                x, y = centres[index] + radii[index] * np.multiply(layer.offset, (1, -1))
                place = np.round([x, y, radii[index] * layer.size], 1).tolist()
                stamps.append(WayStamp(layer.shape, layer.colour, *place))
        ways.append(WayPicture(tuple(stamps), way.fails))
    width, height = np.ceil(span * scale + 2 * _MARGIN).astype(int).tolist()
    return WayPictures(width, height, tuple(tiles), tuple(ways))


def _what_matters(way: Way, highlights: Highlights, size: int) -> Position:
    """Keep the marks that are ringed or in the unit and, if the way fails, in any named area."""
    named = {cell for area in highlights.areas[: None if way.fails else 1] for cell in area.cells}
    placed, crossed = way.tried
    in_named = mask_of(spot for spot in members(crossed) if spot % size in named)
    return Position(placed, in_named | crossed & highlights.ringed)

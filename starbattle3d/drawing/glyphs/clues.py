"""Draws the fixed things: walls, numbers, moons, region letters and the pins of given pieces."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import product

import numpy as np
import shapely

from starbattle3d.board import Board
from starbattle3d.drawing import palette
from starbattle3d.drawing.interiors import interiors
from starbattle3d.drawing.picture import Glyphs
from starbattle3d.games import Puzzle, Scenery
from starbattle3d.support.arrays import Bytes, Flags, Ints
from starbattle3d.support.bits import members
from starbattle3d.support.wording import letters

# Each is a size and an offset that put the letter between a star's two top left points.
_IN_A_CORNER = 0.28, (-0.64, 0.66)
_IN_ANY_CELL = 0.21, (-0.44, 0.58)


class DrawnClues:
    """The fills, borders and glyphs that stay the same throughout a game."""

    def __init__(self, board: Board, scenery: Scenery, coloured: bool) -> None:
        region_of = np.full(len(board), -1)
        for index, region in enumerate(scenery.regions):
            region_of[list(region)] = index
        one, other = board.edge_cells.T
        self.borders: Flags = (other < 0) | (region_of[one] != region_of[other])
        moons = [cell for cell, _ in scenery.moons]
        given = np.array(members(scenery.given), dtype=np.intp) % len(board)
        self.solid: Flags = np.zeros(len(board), dtype=bool)
        """Walls and moons, whose dark fill no tint may change."""
        self.solid[[*scenery.walls, *moons]] = True
        self.fills: Bytes = np.full((len(board), 3), palette.WHITE, dtype=np.uint8)
        if coloured and scenery.regions:
            self.fills[:] = palette.region_colours(board, region_of)[region_of]
            self.fills[region_of < 0] = palette.UNASSIGNED
        show_chosen_colours(self.fills, scenery)
        self.fills[list(scenery.walls)] = palette.WALL
        self.fills[moons] = palette.MOON_SKY
        self.fills[given] = palette.GIVEN
        self.bricked = scenery.walls if scenery.bricked else frozenset()
        """The walls that are drawn as brickwork, to show that they stop light."""
        self.glyphs = (
            *_moons(scenery),
            Glyphs("pins", given, palette.AUTOMATIC_MARK, 1.1),
            Glyphs("bricks", np.array(sorted(self.bricked), dtype=np.intp), palette.BRICK, 1.1),
            *region_letters(board, scenery),
        )
        walls = defaultdict(list)
        for cell, number in scenery.numbers:
            walls[number].append(cell)
        self._numbers: dict[int, Ints] = {n: np.array(cells) for n, cells in walls.items()}

    def numbers(self, met: Flags, exceeded: Flags, scale: float) -> Iterator[Glyphs]:
        """Yields the walls' numbers: dimmed and ticked if met, and on a diamond if exceeded."""
        yield Glyphs("diamond", np.flatnonzero(exceeded), palette.EXCEEDED, 0.95, upright=True)
        for number, cells in self._numbers.items():
            for chosen, colour in (~met[cells], palette.WHITE), (met[cells], palette.MET_NUMBER):
                yield Glyphs(f"text:{number}", cells[chosen], colour, 0.58 * scale, upright=True)
        yield Glyphs("tick", np.flatnonzero(met), palette.MET, 0.26, (0.58, -0.42), upright=True)


def show_chosen_colours(fills: Bytes, scenery: Scenery) -> None:
    """Paints the designer's colours, and pales the other regions so that those stand out."""
    if scenery.colours:
        cells = [cell for region in scenery.regions for cell in region]
        fills[cells] = palette.mix(fills[cells], palette.WHITE, palette.PALING)
        for region, colour in scenery.colours:
            fills[list(region)] = palette.CHOSEN[colour]


def stipple(scenery: Scenery) -> Iterator[Glyphs]:
    """Yields dots for the coloured regions, for a picture that has only black and white."""
    cells = np.array([cell for region, _ in scenery.colours for cell in region], dtype=np.intp)
    for offset in product((-0.58, 0.58), repeat=2) if len(cells) else ():
        yield Glyphs("dot", cells, palette.INK, 0.07, (offset[0], offset[1]))


def clues_of(puzzle: Puzzle, coloured: bool) -> DrawnClues:
    return _clues(puzzle.board, puzzle.scenery, coloured)


_clues = lru_cache(maxsize=8)(DrawnClues)


def _moons(scenery: Scenery) -> Iterator[Glyphs]:
    quarters = defaultdict(list)
    for cell, sides in scenery.moons:
        for side, lit in enumerate(sides):
            quarters[side, lit].append(cell)
    for (side, lit), cells in quarters.items():
        colour = palette.MOON_LIT if lit else palette.MOON_DARK
        yield Glyphs("quarter", np.array(cells), colour, 0.8, side=side)


def region_letters(board: Board, scenery: Scenery) -> Iterator[Glyphs]:
    """Letters each piece of a split region, since no border shows what belongs together."""
    for index, region in enumerate(scenery.regions):
        if not board.is_split(region):
            continue
        pieces = board.pieces(region)
        open_cells = ([cell for cell in piece if cell not in scenery.walls] for piece in pieces)
        cells = np.array([piece[0] for piece in open_cells if piece], dtype=np.intp)
        polygons = interiors(board).polygons[cells]
        boxy = shapely.area(polygons) > 0.99 * shapely.area(shapely.envelope(polygons))
        # The letter does not turn upright, because it would then pass under the star's points.
        for chosen, look in (boxy, _IN_A_CORNER), (~boxy, _IN_ANY_CELL):
            if chosen.any():
                yield Glyphs(f"text:{letters(index)}", cells[chosen], palette.MARK, *look)

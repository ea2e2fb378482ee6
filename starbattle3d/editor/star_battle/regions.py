"""The editor's tools for drawing regions."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from random import Random

from starbattle3d.board import Board
from starbattle3d.builders import geometry_name, presets
from starbattle3d.editor.board_tools.cells_and_lines import all_images, images, toggle_blocked
from starbattle3d.editor.edges import edges_of
from starbattle3d.editor.spec import (
    Action,
    Design,
    Outcome,
    Stroke,
    Tool,
    Values,
)
from starbattle3d.errors import InputError
from starbattle3d.games.star_battle.puzzle import StarBattle
from starbattle3d.support.bits import mask_of, members
from starbattle3d.support.budget import Budget

Draft = Design[StarBattle]


class Canvas:
    """A mutable copy of a draft's regions. It never changes locked or blocked cells.

    The cells that it is given become the setter's own, and lose their loose borders.
    """

    def __init__(self, design: Draft) -> None:
        self._design = design
        self._given: set[int] = set()
        units = design.puzzle.region_units
        self.owner = {cell: index for index, unit in enumerate(units) for cell in unit.cells}
        self.numbers = [unit.most for unit in units]
        self.colours = {self.owner[cells[0]]: colour for cells, colour in design.puzzle.colours}

    def cells(self, region: int) -> list[int]:
        return sorted(cell for cell, owner in self.owner.items() if owner == region)

    def region_at(self, cell: int | None, advice: str = "this cell is in no region") -> int:
        if cell not in self.owner:
            raise InputError(advice)
        return self.owner[cell]

    def unlocked_region_at(
        self, cell: int | None, advice: str = "this cell is in no region"
    ) -> int:
        region = self.region_at(cell, advice)
        if self._design.locked & mask_of(self.cells(region)):
            raise InputError("this region is locked; unlock it to change it")
        return region

    def new_region(self, stars: int | None = None) -> int:
        self.numbers.append(stars or self._design.puzzle.region_stars)
        return len(self.numbers) - 1

    def region_like(self, model: int) -> int:
        """Start a region with the stars and the colour of another."""
        region = self.new_region(self.numbers[model])
        self.pass_colour(model, region)
        return region

    def pass_colour(self, giver: int, taker: int) -> None:
        if giver in self.colours:
            self.colours.setdefault(taker, self.colours[giver])

    def region_of_just(self, cells: Sequence[int]) -> int | None:
        """Return the region that has these cells and no others, if there is one."""
        region = self.owner.get(cells[0])
        return region if region is not None and self.cells(region) == sorted(cells) else None

    def give(self, cells: Iterable[int], region: int | None) -> None:
        usable = self._design.puzzle.playable & ~self._design.locked
        for cell in cells:
            if usable >> cell & 1:
                self._given.add(cell)
                self.owner.pop(cell, None)
                if region is not None:
                    self.owner[cell] = region

    def cut_off(self, part: Iterable[int], region: int) -> None:
        """Make a region of part of another. A macro region gives it some of its stars."""
        piece, usual = self.new_region(), self._design.puzzle.region_stars
        self.give(part, piece)
        self.pass_colour(region, piece)
        self.numbers[region] = max(usual, self.numbers[region] - usual)

    def design(self, chosen: int | None = None) -> Draft:
        regions: dict[int, list[int]] = {}
        for cell, region in self.owner.items():
            regions.setdefault(region, []).append(cell)
        macros = tuple((cells[0], self.numbers[region]) for region, cells in regions.items())
        colours = tuple((tuple(regions[r]), c) for r, c in self.colours.items() if r in regions)
        puzzle = replace(
            self._design.puzzle,
            regions=tuple(map(tuple, regions.values())),
            macros=macros,
            colours=colours,
        )
        loose = self._design.loose_borders
        covered = (edge for cell in self._given for edge in edges_of(puzzle.board, cell))
        return replace(
            self._design,
            puzzle=puzzle,
            chosen=self._design.chosen if chosen is None else chosen,
            filled=self._design.filled & ~mask_of(self._given),
            loose_borders=loose and loose.difference(covered),
            selection=0,
            held=None,
        )


def selected(design: Draft) -> list[tuple[int, ...]]:
    regions = [cells for cells in design.puzzle.regions if mask_of(cells) & design.selection]
    if not regions:
        raise InputError("select a region first")
    return regions


def filled_in(design: Draft, puzzle: StarBattle) -> Draft:
    """Take the program's regions. Those that the setter drew stay the setter's if unchanged."""
    own = {cells for cells in design.puzzle.regions if not mask_of(cells) & design.filled}
    filled = mask_of(cell for cells in puzzle.regions if cells not in own for cell in cells)
    return replace(
        design,
        puzzle=puzzle,
        filled=filled & ~design.locked,
        loose_borders=frozenset(),
        selection=0,
    )


def obstacle_to(design: Draft, cells: Sequence[int], values: Values) -> str:
    """Say why a region cannot be put on these cells along with its images, if it cannot."""
    copies = set(map(mask_of, images(design.puzzle.board, cells, values)))
    if any(copy & design.locked for copy in copies):
        return "the shape would cover a locked region"
    if any(copy & ~design.puzzle.playable for copy in copies):
        return "the shape would cover a blocked cell"
    if any(one & other for one in copies for other in copies if one != other):
        return "with this symmetry, the shape would overlap its own image"
    return ""


def carry(puzzle: StarBattle, board: Board, goes_to: Mapping[int, int]) -> StarBattle:
    units = [
        ([goes_to[c] for c in unit.cells if c in goes_to], unit.most)
        for unit in puzzle.region_units
    ]
    regions = tuple(tuple(cells) for cells, _ in units if cells)
    preset = presets().get(geometry_name(board.recipe))
    if not goes_to and preset and preset.stars and puzzle.line_stars not in preset.stars:
        puzzle = replace(puzzle, line_stars=preset.stars[0], region_stars=preset.stars[0])
    macros = tuple((cells[0], stars) for cells, stars in units if cells)
    colours = tuple(
        (tuple(goes_to[c] for c in cells if c in goes_to), colour)
        for cells, colour in puzzle.colours
    )
    return replace(puzzle, board=board, regions=regions, macros=macros, colours=colours)


def _paint(design: Draft, stroke: Stroke, values: Values) -> Draft:
    canvas = Canvas(design)
    anchor = stroke.cells[0]
    if stroke.secondary:
        canvas.unlocked_region_at(
            design.chosen, "left click to start a region; right click then extends it"
        )
        anchor = anchor if design.chosen is None else design.chosen
    elif anchor in canvas.owner:
        canvas.unlocked_region_at(anchor)
    starts = not stroke.secondary and (len(stroke.cells) == 1 or anchor not in canvas.owner)
    copies = images(design.puzzle.board, (anchor, *stroke.cells), values)
    # If the symmetry leaves the anchor in place, all copies of the stroke share one region.
    regions = {
        first: canvas.new_region() if starts or first not in canvas.owner else canvas.owner[first]
        for first in dict.fromkeys(copy[0] for copy in copies)
    }
    for copy in reversed(copies):
        if starts or not design.locked >> copy[0] & 1:
            canvas.give(copy, regions[copy[0]])
    return canvas.design(anchor)


def _erase(design: Draft, stroke: Stroke, values: Values) -> Draft:
    canvas, cells = Canvas(design), all_images(design.puzzle.board, stroke.cells, values)
    if stroke.secondary:
        whole = {canvas.owner[cell] for cell in cells if cell in canvas.owner}
        cells = {cell for cell, region in canvas.owner.items() if region in whole}
    canvas.give(cells, None)
    board = design.puzzle.board
    if design.puzzle.shapeless and (clues := board.blocked & cells):
        freed = Stroke(tuple(board.origins[cell] for cell in clues))
        return toggle_blocked(canvas.design(), freed, {})
    return canvas.design()


def _fill(design: Draft, stroke: Stroke, values: Values) -> Draft:
    canvas, board = Canvas(design), design.puzzle.board
    gaps = board.pieces(set(board.free_cells).difference(canvas.owner))
    if not any(stroke.cells[0] in gap for gap in gaps):
        raise InputError("fill works on cells that are in no region")
    touched = {stroke.cells[0]} if stroke.secondary else all_images(board, stroke.cells, values)
    for gap in (gap for gap in gaps if not touched.isdisjoint(gap)):
        advice = "draw a region first; right click then adds the gap to it"
        canvas.give(
            gap,
            canvas.unlocked_region_at(design.chosen, advice)
            if stroke.secondary
            else canvas.new_region(),
        )
    return canvas.design(stroke.cells[0])


def _clear(design: Draft, values: Values, random: Random, budget: Budget) -> Outcome:
    canvas = Canvas(design)
    canvas.give(members(design.puzzle.playable), None)
    return Outcome(canvas.design())


DRAWING = (
    Tool(
        "design:draw",
        "Click to start a region. Drag from one, or right click, to extend it.",
        _paint,
    ),
    Tool(
        "design:fill",
        "Click a gap to make it a region. Right click adds it to the last region.",
        _fill,
    ),
)
ERASING = (
    Tool("design:erase", "Click or drag to free cells. Right click frees a whole region.", _erase),
    Action("design:clear", "Erase every region that is not locked.", _clear),
)

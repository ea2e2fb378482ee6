"""A puzzle as a model to build: its pieces, and how to put them together."""

from collections.abc import Iterable

import numpy as np

from starbattle3d.board import Board
from starbattle3d.drawing import Picture, Showing, draw
from starbattle3d.drawing.camera.views import best_view
from starbattle3d.exporting.bare_boards import bare
from starbattle3d.exporting.paper.figures.ink import Ink
from starbattle3d.exporting.paper.figures.plate import Plate
from starbattle3d.exporting.paper.figures.svg import SvgPage, numbers
from starbattle3d.exporting.paper.models.faces import has_two_sides, inner_corners
from starbattle3d.exporting.paper.models.join_numbers import write_numbers
from starbattle3d.exporting.paper.models.painter import ModelPainter
from starbattle3d.exporting.paper.models.patterns import (
    MARGIN,
    CannotBuildError,
    Pattern,
    Segment,
    pattern_for,
)
from starbattle3d.exporting.paper.models.strips import twisted_strip
from starbattle3d.games import Puzzle
from starbattle3d.solving import Position
from starbattle3d.support.arrays import xy

__all__ = ["CannotBuildError", "building_notes", "can_be_built", "solved_on_its_model", "to_build"]

# At the last of these sizes, a join's number fits beside any clue.
_SIZES = range(5)
_NUMBERS = "The small numbers on the edges are not clues: they show which edges meet."
_FOLDING = "To build it, cut round the outside, and fold back along the short grey dashes."
_FORWARD = "Fold forward along the long ones."
_GLUING = "In order, glue each tab behind the edge that has its number."
_ROLLING = "To build it, cut it out, roll it up, and glue the tab behind the edge with its number."
_TWISTING = (
    "To build it, cut out the strip, fold it back along the grey dashes, and glue the halves "
    "together, leaving the end with no tabs open. Give it half a twist, and glue the tabs into "
    "that end, each behind its own number."
)


def can_be_built(board: Board) -> bool:
    surface = board.surface
    return has_two_sides(board) if surface.creased else bool(surface.rolls or surface.lap)


def solved_on_its_model(board: Board) -> bool:
    """Whether the model is also the best thing to solve on, so that a sheet needs nothing else."""
    return can_be_built(board) and not board.surface.lap and best_view(board) != "hemispheres"


def to_build(puzzle: Puzzle, width: float, height: float, ink: Ink, solution: int = 0) -> Plate:
    """Draws the pieces of the model, on as many pages of this size as they need.

    Raises `CannotBuildError` if no size of model has both pieces that fit and tabs to glue.
    """
    pattern, pages = fitted_pattern(puzzle, width, height, ink)
    if solution:
        pages = _drawn(puzzle, picture_of(puzzle, ink, solution), pattern, ink)[0]
    return Plate(pages, pattern.cutout.smallest_cell)


def fitted_pattern(
    puzzle: Puzzle, width: float, height: float, ink: Ink
) -> tuple[Pattern, tuple[SvgPage, ...]]:
    """Returns the pattern that `to_build` uses, and its pages without the solution."""
    board, room = bare(puzzle.board), (width - 2 * MARGIN, height - 2 * MARGIN)
    picture, lap = picture_of(puzzle, ink, 0), board.surface.lap
    # Where clues leave a join's number no space, the model is made larger.
    for size in _SIZES:
        pattern = twisted_strip(board, lap, *room) if lap else pattern_for(board, *room, size)
        pages, clear = _drawn(puzzle, picture, pattern, ink)
        if clear or lap:
            break
    return pattern, pages


def building_notes(board: Board) -> list[str]:
    """The sentences that say how to build `to_build`."""
    if board.surface.lap:
        return [_TWISTING, _NUMBERS]
    if not board.surface.creased:
        return [_ROLLING, _NUMBERS]
    return [_FOLDING, *[_FORWARD] * bool(inner_corners(board).any()), _GLUING, _NUMBERS]


def picture_of(puzzle: Puzzle, ink: Ink, solution: int) -> Picture:
    return draw(puzzle, Showing(Position(solution), region_colours=ink == "colour", still=True))


def _drawn(
    puzzle: Puzzle, picture: Picture, pattern: Pattern, ink: Ink
) -> tuple[tuple[SvgPage, ...], bool]:
    """Returns the pages, and whether every join's number is clear of the puzzle's marks."""
    painter = ModelPainter(picture, pattern.cutout, ink, puzzle.scenery.regions)
    pages, clear = [], True
    for number in range(pattern.cutout.pages):
        outlines = [outline for page, outline in pattern.outlines if page == number]
        points = xy(np.concatenate(outlines))
        page = SvgPage(*(points.max(axis=0) + MARGIN).tolist())
        page.crop(points.min(axis=0) - MARGIN, points.max(axis=0) + MARGIN)
        page.add('<g class="board">')
        if tabs := [join.tab for join in pattern.joins if join.base.page == number]:
            page.add(f'<path class="tab" d="{_closed(tabs)}" fill="#ededed"/>')
        folds = _open(pattern.mountains, number), _open(pattern.valleys, number)
        printed = painter.draw(page, number, *folds)
        clear &= write_numbers(page, pattern, number, printed)
        page.stroke(_closed(outlines), "#000", 0.25, 'class="cut"')
        page.add("</g>")
        pages.append(page)
    return tuple(pages), clear


def _through(points: Iterable[complex]) -> str:
    return "M" + "L".join(numbers((point.real, point.imag)) for point in points)


def _closed(loops: list[np.ndarray]) -> str:
    return "".join(f"{_through(loop)}Z" for loop in loops)


def _open(lines: list[Segment], page: int) -> str:
    return "".join(_through((line.start, line.end)) for line in lines if line.page == page)

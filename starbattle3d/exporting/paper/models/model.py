"""A puzzle as a model to build: its pieces, and how to put them together."""

from dataclasses import replace
from functools import lru_cache

from starbattle3d.board import Board
from starbattle3d.drawing import Showing, draw
from starbattle3d.drawing.camera.views import best_view
from starbattle3d.drawing.glyphs.clues import stipple
from starbattle3d.exporting.bare_boards import bare
from starbattle3d.exporting.paper.figures.cutouts import (
    TAB_MARGIN,
    Cutout,
    Rectangle,
    fitted,
    whole,
)
from starbattle3d.exporting.paper.figures.painter import Figure, Ink
from starbattle3d.exporting.paper.figures.plate import Plate
from starbattle3d.exporting.paper.figures.svg import SvgPage
from starbattle3d.exporting.paper.models.nets import polyhedron_net
from starbattle3d.exporting.paper.models.seams import inner_corners
from starbattle3d.exporting.paper.models.strips import twisted_strip
from starbattle3d.games import Puzzle
from starbattle3d.solving import Position

_FOLDING = (
    "To build it, cut round the outside, fold back along the grey dashes and the tabs, and glue."
)
_FORWARD = " Fold forward along the long grey dashes."
_ROLLING = "To build it, cut it out, roll it up and glue the tab."
_TWISTING = (
    "To build it: cut out this long strip, fold it back along the grey dashes and glue the halves "
    "together. Then give it half a twist, and join the ends by their numbers."
)


def can_be_built(board: Board) -> bool:
    return bool(board.surface.creased or board.surface.rolls or board.surface.lap)


def solved_on_its_model(board: Board) -> bool:
    """Whether the model is also the best thing to solve on, so that a sheet needs nothing else."""
    return can_be_built(board) and not board.surface.lap and best_view(board) != "hemispheres"


def to_build(puzzle: Puzzle, width: float, height: float, ink: Ink, solution: int = 0) -> Plate:
    """Draws the pieces of the model, on as many pages of this size as they need."""
    cutout = _cutout(bare(puzzle.board), Rectangle(0, 0, width, height))
    picture = draw(puzzle, Showing(Position(solution), region_colours=ink == "colour", still=True))
    if ink == "flood":
        picture = replace(picture, glyphs=(*stipple(puzzle.scenery), *picture.glyphs))
    pages = tuple(SvgPage(width, height) for _ in range(cutout.pages))
    for number, page in enumerate(pages):
        Figure(picture, cutout, ink, puzzle.scenery.regions).draw(page, number)
    return Plate(pages, cutout.smallest_cell)


def building_notes(board: Board) -> list[str]:
    """The sentences that say how to build `to_build`."""
    if board.surface.lap:
        return [_TWISTING]
    if board.surface.creased:
        return [_FOLDING + _FORWARD * bool(inner_corners(board).any())]
    return [_ROLLING]


@lru_cache(maxsize=64)
def _cutout(board: Board, box: Rectangle) -> Cutout:
    if board.surface.creased:
        return polyhedron_net(board, box, True)
    if board.surface.lap:
        return twisted_strip(board, board.surface.lap, box)
    return Cutout(board, fitted(board, [whole(board)], box.inset(TAB_MARGIN), [0]), tabs=True)

"""A puzzle as a model to build: its pieces, and how to put them together."""

from starbattle3d.board import Board
from starbattle3d.exporting.paper import sheet
from starbattle3d.exporting.paper.figures.flat import to_solve
from starbattle3d.exporting.paper.figures.painter import Ink
from starbattle3d.exporting.paper.figures.plate import Plate
from starbattle3d.games import Puzzle


def can_be_built(board: Board) -> bool:
    return bool(board.surface.creased or board.surface.rolls or board.surface.lap)


def solved_on_its_model(board: Board) -> bool:
    """Whether the model is also the best thing to solve on, so that a sheet needs nothing else."""
    return can_be_built(board) and not board.surface.lap


def to_build(puzzle: Puzzle, width: float, height: float, ink: Ink, solution: int = 0) -> Plate:
    """Draws the pieces of the model, on as many pages of this size as they need."""
    return to_solve(puzzle, width, height, ink, solution)


def building_notes(board: Board) -> list[str]:
    """The sentences that say how to build `to_build`."""
    if board.surface.lap:
        return [sheet._TWISTING]
    return [sheet._FOLDING if board.surface.creased else sheet._ROLLING]

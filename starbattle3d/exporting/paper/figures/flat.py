"""A puzzle as it is solved on a flat page: its board, its answer, and what must be said of it."""

from dataclasses import replace
from functools import lru_cache

import numpy as np

from starbattle3d.board import Board
from starbattle3d.drawing import Showing, draw
from starbattle3d.drawing.glyphs.clues import region_letters, stipple
from starbattle3d.drawing.layers.open_ends import MEANING, open_ends
from starbattle3d.exporting.bare_boards import bare
from starbattle3d.exporting.paper.figures.cutouts import (
    BORDER_MARGIN,
    TAB_MARGIN,
    Cutout,
    Rectangle,
    fitted,
    outline_points,
    whole,
)
from starbattle3d.exporting.paper.figures.diagram import draw_diagram
from starbattle3d.exporting.paper.figures.painter import Figure, Ink
from starbattle3d.exporting.paper.figures.plate import Plate
from starbattle3d.exporting.paper.figures.projection import evened
from starbattle3d.exporting.paper.figures.svg import SvgPage
from starbattle3d.exporting.paper.models.nets import polyhedron_net
from starbattle3d.games import Puzzle
from starbattle3d.solving import Position

_JOINS = "Edges with the same number join, arrow to arrow."
_NOT_CLUES = "The numbers outside the board are not clues."
_LETTERS = "Parts with the same letter are one region."


def to_solve(puzzle: Puzzle, width: float, height: float, ink: Ink, solution: int = 0) -> Plate:
    """Draws the puzzle once, in whichever form is best for solving with a pencil."""
    return _plate(puzzle, width, height, ink, solution, marked=True)


def answer(puzzle: Puzzle, width: float, height: float, ink: Ink, solution: int) -> Plate:
    """Draws the solution small, lying the same way as the puzzle, with no aids to solving."""
    return _plate(puzzle, width, height, ink, solution, marked=False)


def lines_diagram(puzzle: Puzzle, width: float, ink: Ink) -> SvgPage | None:
    """Shows the lines through one cell, unless they are plain rows and columns."""
    if _is_familiar(puzzle.board):
        return None
    page, box = SvgPage(width, width), Rectangle(0, 0, width, width)
    draw_diagram(page, _cutout(puzzle, 180, 180), box, ink == "colour")
    return page


def board_notes(puzzle: Puzzle) -> list[str]:
    """The sentences that a solver needs, beyond the game's rules, to read `to_solve`."""
    notes = [] if _is_familiar(puzzle.board) else [puzzle.board.line_rule]
    notes += [MEANING] * bool(open_ends(puzzle))
    if puzzle.board.surface.flat:
        return notes + [_LETTERS] * any(region_letters(puzzle.board, puzzle.scenery))
    notes += [_NOT_CLUES] * bool(puzzle.scenery.numbered_lines) + [_JOINS]
    return notes + [_LETTERS] * bool(puzzle.scenery.regions)


def _cutout(puzzle: Puzzle, width: float, height: float) -> Cutout:
    return _cutout_in(bare(evened(puzzle.board)), Rectangle(0, 0, width, height))


def _plate(
    puzzle: Puzzle, width: float, height: float, ink: Ink, solution: int, marked: bool
) -> Plate:
    cutout, page = _cutout(puzzle, width, height), SvgPage(width, height)
    puzzle = replace(puzzle, board=evened(puzzle.board))
    picture = draw(puzzle, Showing(Position(solution), region_colours=ink == "colour", still=True))
    if ink == "flood":
        picture = replace(picture, glyphs=(*stipple(puzzle.scenery), *picture.glyphs))
    Figure(picture, cutout, ink, puzzle.scenery.regions * marked).draw(page, 0, marked)
    points = np.concatenate([outline_points(cutout.board, own) for own in cutout.sections])
    margin = TAB_MARGIN if marked and not cutout.board.surface.flat else BORDER_MARGIN
    page.crop(points.min(axis=0) - margin, points.max(axis=0) + margin)
    return Plate((page,), cutout.smallest_cell)


@lru_cache(maxsize=64)
def _cutout_in(board: Board, box: Rectangle) -> Cutout:
    if board.surface.creased:
        return replace(polyhedron_net(board, box, False), tabs=False)
    margin = BORDER_MARGIN if board.surface.flat else TAB_MARGIN
    # The rules speak of rows and columns, so the board is never turned to gain space.
    return Cutout(board, fitted(board, [whole(board)], box.inset(margin), [0]))


def _is_familiar(board: Board) -> bool:
    """Whether the lines need no explaining: each cell is a square, in one row and one column."""
    kinds = {line.kind for line in board.lines}
    plain = set(map(len, board.cells)) == {4} and set(map(len, board.lines_through)) == {2}
    return board.surface.flat and kinds == {"row", "column"} and plain

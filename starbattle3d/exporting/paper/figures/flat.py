"""A puzzle as it is solved on a flat page: its board, its answer, and what must be said of it."""

import math
from collections.abc import Collection
from dataclasses import replace
from functools import lru_cache

import numpy as np

from starbattle3d.board import Board
from starbattle3d.drawing import Picture, Showing, draw, palette
from starbattle3d.drawing.camera.hemispheres import Discs
from starbattle3d.drawing.camera.views import views_of
from starbattle3d.drawing.glyphs.clues import region_letters, stipple
from starbattle3d.drawing.glyphs.symbols import Symbols
from starbattle3d.drawing.layers.open_ends import MEANING, open_ends
from starbattle3d.drawing.style import Size
from starbattle3d.exporting.bare_boards import bare
from starbattle3d.exporting.paper.figures.charts import signposts
from starbattle3d.exporting.paper.figures.charts.chart import Chart
from starbattle3d.exporting.paper.figures.charts.diagram import draw_diagram
from starbattle3d.exporting.paper.figures.charts.hemispheres import (
    hemispheres,
    hemispheres_apart,
    packed_hemispheres,
)
from starbattle3d.exporting.paper.figures.charts.nets import as_it_lies, unfolded
from starbattle3d.exporting.paper.figures.charts.painter import ChartPainter
from starbattle3d.exporting.paper.figures.charts.threads import exits, needs_threads
from starbattle3d.exporting.paper.figures.cutouts import WRITING_SPACE
from starbattle3d.exporting.paper.figures.ink import Ink
from starbattle3d.exporting.paper.figures.plate import Plate
from starbattle3d.exporting.paper.figures.projection import evened
from starbattle3d.exporting.paper.figures.region_letters import LETTERS_NOTE
from starbattle3d.exporting.paper.figures.svg import SvgPage
from starbattle3d.games import Puzzle
from starbattle3d.solving import Position

BOOK_PAGE = 115.0, 160.0
"""The space on a page of 6 by 9 inches. A solid takes the form that suits this, at any size."""
_BORDER_MARGIN = 0.6
_SHADE = 215
_FILLINGS = "star-inside", "bulb-inside"
# Lines run straight in a net, so hemispheres must have cells this much larger to be chosen.
_CLEARLY_LARGER = 1.15

_HALVES = (
    "The discs are the front and back of the solid. Their rims join, number to number. Write only "
    "inside the inner outline: the fringe shows the cells of the other disc that touch it."
)
_JOINS = "Edges with the same number join, with the tags pointing the same way."
_THREADS = "A faint thread runs along each line."
_GOES_ON = "A line that leaves at a small letter comes back at that letter."
_NOT_CLUES = "The numbers outside the board are not clues."


def to_solve(
    puzzle: Puzzle,
    width: float,
    height: float,
    ink: Ink,
    solution: int = 0,
    *,
    crossed: int = 0,
    shaded: Collection[int] = (),
) -> Plate:
    """Draws the puzzle once, in whichever form is best for solving with a pencil.

    A worked example may show some spots `crossed` out, and some cells `shaded`.
    """
    painter = _puzzle_painter(_shared(puzzle), width, height, ink)
    picture = _picture(puzzle, painter.chart, ink, solution, "medium")
    if crossed:
        symbols = Symbols(puzzle, "medium")
        crosses = symbols.crosses(symbols.spots(crossed), palette.INK)
        picture = replace(picture, glyphs=(*picture.glyphs, *crosses))
    if shaded:
        fills = picture.fills.copy()
        fills[list(shaded)] = np.minimum(fills[list(shaded)], _SHADE)
        picture = replace(picture, fills=fills)
    return Plate((painter.draw(picture, puzzle.scenery),), painter.chart.smallest_cell)


def on_own_pages(puzzle: Puzzle, width: float, height: float, ink: Ink, solution: int = 0) -> Plate:
    """Draws as `to_solve` does, but gives each hemisphere a page if one page would cramp them."""
    board = _shared(puzzle)
    together = _chart(board, width, height)
    if together.discs and together.smallest_cell < WRITING_SPACE:
        painters = _painters_apart(board, width, height, ink)
        chart = painters[0].chart
        if chart.smallest_cell > _CLEARLY_LARGER * together.smallest_cell:
            picture = _picture(puzzle, chart, ink, solution, "medium")
            drawings = tuple(painter.draw(picture, puzzle.scenery) for painter in painters)
            return Plate(drawings, chart.smallest_cell)
    return to_solve(puzzle, width, height, ink, solution)


def answer(
    puzzle: Puzzle,
    width: float,
    height: float,
    ink: Ink,
    solution: int,
    beside: tuple[float, float] = BOOK_PAGE,
) -> Plate:
    """Draws the solution small, with no aids to solving.

    It lies the same way as the puzzle does when `to_solve` is offered the space `beside`.
    """
    painter = _answer_painter(_shared(puzzle), width, height, ink, beside)
    picture = as_answer(_picture(puzzle, painter.chart, ink, solution, "large"))
    return Plate((painter.draw(picture, puzzle.scenery),), painter.chart.smallest_cell)


def as_answer(picture: Picture) -> Picture:
    """Small stars and bulbs are seen best in solid black, with no lines' numbers over them."""
    glyphs = (
        replace(layer, colour=palette.INK) if layer.shape in _FILLINGS else layer
        for layer in picture.glyphs
        if layer.shifts is None
    )
    return replace(picture, glyphs=tuple(glyphs), bands=())


def lines_diagram(puzzle: Puzzle, width: float, ink: Ink) -> SvgPage | None:
    """Shows the lines through one cell, unless they are plain rows and columns.

    The diagram of a solid may be half as tall again as it is wide.
    """
    return None if _is_familiar(puzzle.board) else _diagram(_shared(puzzle), width, ink)


def board_notes(puzzle: Puzzle) -> list[str]:
    """The sentences that a solver needs, beyond the game's rules, to read `to_solve`."""
    board, scenery = puzzle.board, puzzle.scenery
    chart = _chart(_shared(puzzle), *BOOK_PAGE)
    notes = [] if _is_familiar(board) else [board.line_rule]
    notes += [MEANING] * bool(open_ends(puzzle))
    if chart.severed:
        notes += [_HALVES if chart.discs else _JOINS]
        notes += [_NOT_CLUES] * bool(scenery.numbered_lines or scenery.numbers)
    notes += [_THREADS] * bool(board.lines and (chart.discs or needs_threads(chart.board)))
    notes += [_GOES_ON] * any(exits(chart))
    # Which regions the cuts part depends on the space, so any cut calls for the note.
    lettered = (chart.severed and scenery.regions) or any(region_letters(board, scenery))
    return notes + [LETTERS_NOTE] * bool(lettered)


def _shared(puzzle: Puzzle) -> Board:
    return evened(bare(puzzle.board))


def _picture(puzzle: Puzzle, chart: Chart, ink: Ink, solution: int, size: Size) -> Picture:
    if puzzle.board.net.has_arcs:
        puzzle = replace(puzzle, board=replace(puzzle.board, net=chart.board.net))
    showing = Showing(Position(solution), region_colours=ink == "colour", size=size, still=True)
    picture = draw(puzzle, showing)
    if ink == "flood":
        picture = replace(picture, glyphs=(*stipple(puzzle.scenery), *picture.glyphs))
    return picture


@lru_cache(maxsize=64)
def _puzzle_painter(board: Board, width: float, height: float, ink: Ink) -> ChartPainter:
    return ChartPainter(_chart(board, width, height), width, height, ink, aids=True)


@lru_cache(maxsize=16)
def _painters_apart(board: Board, width: float, height: float, ink: Ink) -> list[ChartPainter]:
    charts = hemispheres_apart(board, width, height)
    return [ChartPainter(chart, 2 * width, height, ink, aids=True) for chart in charts]


@lru_cache(maxsize=64)
def _answer_painter(
    board: Board, width: float, height: float, ink: Ink, beside: tuple[float, float]
) -> ChartPainter:
    if _is_halved(board):
        chart = packed_hemispheres(board, width, height, Discs.fitting(*beside))
    else:
        chart = _chart(board, *beside)
    return ChartPainter(chart.fitted(width, height, _BORDER_MARGIN), width, height, ink, aids=False)


@lru_cache(maxsize=64)
def _diagram(board: Board, width: float, ink: Ink) -> SvgPage:
    height = width * (1.5 if board.surface.creased else 1)
    return draw_diagram(_chart(board, *BOOK_PAGE), width, height, ink)


@lru_cache(maxsize=128)
def _chart(board: Board, width: float, height: float) -> Chart:
    if board.surface.flat:
        return as_it_lies(board, width, height, _BORDER_MARGIN)
    if not board.surface.creased:
        return as_it_lies(board, width, height, signposts.MARGIN)
    if _is_halved(board):
        return hemispheres(board, width, height)
    return unfolded(board, width, height, signposts.MARGIN)


@lru_cache(maxsize=64)
def _is_halved(board: Board) -> bool:
    """Whether the board is printed as two hemispheres."""
    views = views_of(board)
    if "hemispheres" not in views[1:]:
        return views[0] == "hemispheres"
    net = unfolded(board, *BOOK_PAGE, signposts.MARGIN)
    wanted = _CLEARLY_LARGER * net.smallest_cell
    if net.smallest_cell >= WRITING_SPACE:
        return False
    # Rounding a solid is slow, and needless if two discs have no room for such cells.
    if wanted**2 * len(board) > math.tau * (BOOK_PAGE[1] / 4) ** 2:
        return False
    return hemispheres(board, *BOOK_PAGE).smallest_cell > wanted


def _is_familiar(board: Board) -> bool:
    """Whether the lines need no explaining: each cell is a square, in one row and one column."""
    kinds = {line.kind for line in board.lines}
    plain = set(map(len, board.cells)) == {4} and set(map(len, board.lines_through)) == {2}
    return board.surface.flat and kinds == {"row", "column"} and plain

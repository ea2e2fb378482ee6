"""The answer to a puzzle that is solved on its model."""

import numpy as np

from starbattle3d.exporting.bare_boards import bare
from starbattle3d.exporting.paper.figures import flat
from starbattle3d.exporting.paper.figures.cutouts import Cutout
from starbattle3d.exporting.paper.figures.ink import Ink
from starbattle3d.exporting.paper.figures.plate import Plate
from starbattle3d.exporting.paper.figures.svg import SvgPage
from starbattle3d.exporting.paper.models.model import fitted_pattern, picture_of
from starbattle3d.exporting.paper.models.painter import ModelPainter
from starbattle3d.exporting.paper.models.patterns import MARGIN
from starbattle3d.games import Puzzle


def answer_on_model(
    puzzle: Puzzle,
    width: float,
    height: float,
    ink: Ink,
    solution: int,
    beside: tuple[float, float],
) -> Plate:
    """Draws the solution small and without tabs, lying as `to_build` does in the space `beside`.

    A model of several pages has no one shape to follow, so it gets the flat answer.
    """
    board = bare(puzzle.board)
    model = fitted_pattern(puzzle, *beside, ink)[0].cutout
    if model.pages > 1:
        return flat.answer(puzzle, width, height, ink, solution, beside)
    corners = np.concatenate(
        [s.place(board.net.corners[board.net.sides_of_all(s.cells)[0]]) for s in model.sections]
    )
    low, size = corners.min(axis=0), np.ptp(corners, axis=0)
    scale = min(1.0, *(np.array([width, height]) - 2 * MARGIN) / size)
    sections = [s.then(np.eye(2) * scale, MARGIN - low * scale) for s in model.sections]
    small, page = Cutout(board, sections), SvgPage(*(size * scale + 2 * MARGIN).tolist())
    page.add('<g class="board">')
    picture = flat.as_answer(picture_of(puzzle, ink, solution))
    ModelPainter(picture, small, ink).draw(page, 0, "", "")
    page.add("</g>")
    return Plate((page,), small.smallest_cell)

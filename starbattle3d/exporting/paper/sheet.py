"""One puzzle in a box: its heading, its rules, a diagram of its lines, and its board."""

import math
from dataclasses import dataclass, replace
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
    WRITING_SPACE,
    Cutout,
    Rectangle,
    fitted,
    shrunk,
    whole,
)
from starbattle3d.exporting.paper.figures.diagram import draw_diagram
from starbattle3d.exporting.paper.figures.painter import Figure, Ink
from starbattle3d.exporting.paper.figures.projection import evened
from starbattle3d.exporting.paper.figures.svg import LINE_SPACING, SvgPage, wrapped
from starbattle3d.exporting.paper.models.nets import polyhedron_net
from starbattle3d.exporting.paper.models.seam_labels import WIDEST_SLIT
from starbattle3d.exporting.paper.models.seams import inner_corners
from starbattle3d.exporting.paper.models.strips import twisted_height, twisted_strip
from starbattle3d.formats import puzzle_name
from starbattle3d.games import Puzzle, game_named
from starbattle3d.solving import Position
from starbattle3d.support.wording import sentence

_MOST_TITLE_LINES = 3
_MOST_NOTE_LINES = 8
_JOINS = "Edges with the same number join, arrow to arrow."
_NOT_CLUES = "The numbers outside the board are not clues."
_SLITS = "A narrow gap with no number closes up."
_LETTERS = "Parts with the same letter are one region."
_FOLDING = (
    "To build it, cut round the outside, fold back along the grey dashes and the tabs, and glue."
)
_FORWARD = " Cut out any holes too. Fold forward along the long grey dashes."
_ROLLING = "To build it, cut it out, roll it up and glue the tab."
_TWISTING = (
    "To build it: cut out this long strip, fold it back along the grey dashes and glue the halves "
    "together. Then give it half a twist, and join the ends by their numbers."
)
_CAPTION_HEIGHT = 9.0


@lru_cache(maxsize=64)
def _cutout_in(board: Board, box: Rectangle, may_split: bool) -> Cutout:
    surface = board.surface
    if surface.creased:
        return polyhedron_net(board, box, may_split)
    if surface.flat:
        return Cutout(board, fitted(board, [whole(board)], box.inset(BORDER_MARGIN), [0]))
    space = box.inset(TAB_MARGIN)
    if surface.lap:
        # A twisted strip has arrows only at its ends, so it needs no margin above or below.
        space = space._replace(y=box.y + BORDER_MARGIN, height=box.height - 2 * BORDER_MARGIN)
    # The rules speak of rows and columns, so the board is never turned to gain space.
    return Cutout(board, fitted(board, [whole(board)], space, [0]), tabs=surface.rolls)


def _has_slits(board: Board) -> bool:
    """Whether some vertex of a solid is so nearly flat that its net may gape only a little."""
    net = board.net
    sides = (net.corners[net.next_side] - net.corners) @ (1, 1j)
    corners = math.pi - abs(np.angle(sides[net.next_side] / sides))
    gaps = math.tau - np.bincount(board.side_vertex[net.next_side], corners)
    return board.surface.creased and bool(((gaps > 1e-3) & (gaps < WIDEST_SLIT)).any())


def is_familiar(board: Board) -> bool:
    """Whether the lines need no explaining: each cell is a square, in one row and one column."""
    kinds = {line.kind for line in board.lines}
    plain = set(map(len, board.cells)) == {4} and set(map(len, board.lines_through)) == {2}
    return board.surface.flat and kinds == {"row", "column"} and plain


@dataclass(frozen=True)
class _Text:
    words: str
    y: float
    size: float
    bold: bool = False


class Sheet:
    """One puzzle on paper. If `alone`, it has whole pages to itself, and may take several."""

    def __init__(
        self,
        puzzle: Puzzle,
        box: Rectangle,
        number: int | None,
        alone: bool,
        ink: Ink,
        answers: Cutout | None = None,
        doubt: str = "",
    ) -> None:
        """Passing a puzzle's cutout as `answers` makes the sheet that shows its answer.

        That sheet has no rules, and its board lies the same way as the cutout if it can.
        `doubt` is printed under the heading, to say why a solution is not the answer.
        """
        brief = answers is not None
        if (board := evened(puzzle.board)) != puzzle.board:
            puzzle = replace(puzzle, board=board)
        self._puzzle, self._box, self._brief, self._ink = puzzle, box, brief, ink
        # A picture for flood fill shows no folds, so it says nothing of building.
        to_build = alone and ink != "flood"
        board = puzzle.board
        self._size = float(np.clip(math.sqrt(box.width * box.height) / 62, 2.2, 3.3))
        if board.surface.flat and box.height > 1.4 * box.width:
            # The board leaves height to spare, so the text can be larger.
            self._size = max(self._size, 2.7)
        diagram = (
            0.0
            if brief or is_familiar(board)
            else 12 * self._size * (1 if box.width > 120 else 0.8)
        )
        width, height = np.ptp(board.net.corners, axis=0)
        tall = (
            diagram
            if board.surface.creased
            else min(diagram, diagram * height / width + self._size)
        )
        self._diagram = Rectangle(box.x + box.width - diagram, box.y, diagram, tall)
        self._texts: list[_Text] = []
        self._y = box.y
        self._write_heading(number, to_build, doubt)
        top = max(self._y, box.y + tall) + self._size
        space = Rectangle(box.x, top, box.width, max(box.y + box.height - top, 10))
        self.cutout = (
            shrunk(answers, space.inset(BORDER_MARGIN))
            if answers and answers.pages == 1
            else _cutout_in(bare(board), space, alone)
        )
        self._strip: tuple[int, Cutout] | None = None
        if to_build and board.surface.lap:
            self._add_strip(board.surface.lap, space)

    @property
    def pages(self) -> int:
        return max(self.cutout.pages, self._strip[0] + 1 if self._strip else 1)

    def _write(
        self, words: str, scale: float = 1.0, bold: bool = False, most_lines: int = 99
    ) -> None:
        width = self._box.width - self._diagram.width - 3 * bool(self._diagram.width)
        size = self._size * scale
        while len(lines := wrapped(words, size, width, bold)) > most_lines and size > 1:
            size *= 0.85
        for line in lines:
            self._y += size * LINE_SPACING
            self._texts.append(_Text(line, self._y - 0.3 * size, size, bold))
        self._y += 0.25 * self._size

    def _write_heading(self, number: int | None, to_build: bool, doubt: str) -> None:
        puzzle, surface = self._puzzle, self._puzzle.board.surface
        game, name = game_named(puzzle.game).title, puzzle_name(puzzle)
        title = f"{number}. " * (number is not None) + f"{game}: " * (game not in name) + name
        self._write(title, 1.2 if self._brief else 1.6, True, _MOST_TITLE_LINES)
        if doubt:
            self._write(f"This puzzle {doubt}.")
        if self._brief:
            return
        if facts := list(
            filter(None, (puzzle.difficulty, puzzle.author and f"by {puzzle.author}"))
        ):
            self._write(" · ".join(facts), most_lines=2)
        self._write(f"{sentence(puzzle.goal)}.", 1.1, True)
        notes = [puzzle.rules]
        if not is_familiar(puzzle.board):
            notes.append(puzzle.board.line_rule)
        if open_ends(puzzle):
            notes.append(MEANING)
        if surface.flat:
            notes += [_LETTERS] * any(region_letters(puzzle.board, puzzle.scenery))
        else:
            notes += [_NOT_CLUES] * bool(puzzle.scenery.numbered_lines)
            notes += [_JOINS] + [_SLITS] * _has_slits(puzzle.board)
            notes += [_LETTERS] * bool(puzzle.scenery.regions)
        self._write(" ".join(notes), 0.92)
        if to_build and (surface.creased or surface.rolls):
            self._y += 0.35 * self._size
            folding = _FOLDING + _FORWARD * bool(inner_corners(puzzle.board).any())
            self._write(folding if surface.creased else _ROLLING, 0.92)
        if puzzle.note:
            self._write(f"Note: {puzzle.note}", most_lines=_MOST_NOTE_LINES)

    def _add_strip(self, lap: float, space: Rectangle) -> None:
        """Adds the strip to twist: below the flat board if both fit, or else on its own page."""
        board = bare(self._puzzle.board)
        height = twisted_height(board, space.width) + _CAPTION_HEIGHT
        above = _cutout_in(board, space._replace(height=max(space.height - height, 15)), False)
        if above.smallest_cell >= WRITING_SPACE:
            self.cutout, page, top = above, 0, space.y + space.height - height
        else:
            page, top = 1, space.y
        height = space.y + space.height - top - _CAPTION_HEIGHT
        below = Rectangle(space.x, top + _CAPTION_HEIGHT, space.width, height)
        self._strip = page, twisted_strip(board, lap, below)

    def draw(self, page: SvgPage, number: int, solution: int = 0) -> None:
        """Draws one page of the sheet. `number` counts from 0."""
        for text in self._texts:
            page.text(text.words, self._box.x, text.y, text.size, bold=text.bold)
        puzzle, ink = self._puzzle, self._ink
        picture = draw(
            puzzle, Showing(Position(solution), region_colours=ink == "colour", still=True)
        )
        if ink == "flood":
            picture = replace(picture, glyphs=(*stipple(puzzle.scenery), *picture.glyphs))
        if self._diagram.width:
            self._draw_diagram(page)
        regions = () if self._brief else puzzle.scenery.regions
        Figure(picture, self.cutout, ink, regions).draw(page, number, marked=not self._brief)
        if self._strip and self._strip[0] == number:
            strip = self._strip[1]
            top = float(
                min(
                    section.place(puzzle.board.net.corners)[:, 1].min()
                    for section in strip.sections
                )
            )
            for row, line in enumerate(wrapped(_TWISTING, 2.8, self._box.width)[::-1]):
                page.text(line, self._box.x, top - 2.2 - 3.5 * row, 2.8)
            Figure(picture, strip, ink).draw(page)

    def _draw_diagram(self, page: SvgPage) -> None:
        box = self._diagram
        above_caption = box._replace(height=box.height - self._size)
        draw_diagram(page, self.cutout, above_caption, self._ink == "colour")
        caption_at = box.x + box.width / 2, box.y + box.height
        page.text("The lines through one cell", *caption_at, box.width / 15, anchor="middle")

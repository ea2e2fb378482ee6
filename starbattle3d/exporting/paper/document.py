"""Composes sheets and booklets: where each puzzle goes, and which way the paper is turned."""

import contextlib
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Literal

from starbattle3d.errors import InputError, OutOfTimeError
from starbattle3d.exporting.paper.figures.cutouts import WRITING_SPACE, Cutout, Rectangle
from starbattle3d.exporting.paper.figures.painter import Ink
from starbattle3d.exporting.paper.figures.svg import SvgPage
from starbattle3d.exporting.paper.sheet import Sheet
from starbattle3d.formats import puzzle_name
from starbattle3d.games import Puzzle
from starbattle3d.games.within_budget import verdict_on
from starbattle3d.solving import DOUBTS, grade
from starbattle3d.support.budget import Budget
from starbattle3d.support.wording import counted

Paper = Literal["a4", "letter"]
PAPERS: dict[Paper, tuple[float, float]] = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
# The numbers of columns and rows, for each number of puzzles on a page.
_GRIDS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3)}
_MARGIN = 12.0
_GUTTER = 8.0
_FOOTER = 4.0
_ANSWERS_A_PAGE = 6
_SECONDS_TO_GRADE = 3.0


@dataclass(frozen=True)
class Printing:
    paper: Paper = "a4"
    per_page: Literal[1, 2, 4, 6] = 1
    colour: bool = False
    solution: bool = False
    """Whether the solution is drawn on each puzzle itself."""
    answers: bool | None = None
    """Whether to add answer pages at the back. By default only a booklet has them."""
    flood_fill: bool = False
    """Whether to suit a paint program's fill tool: only black and white, with closed outlines."""
    whole_page_nets: bool = False
    """Whether a solid gets its own pages whatever `per_page` is, so that it is big enough to fold.
    """


@dataclass
class Document:
    title: str
    flood_fill: bool
    pages: list[SvgPage] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class _Answer:
    solution: int = 0
    doubt: str = ""


def compose(
    puzzles: Sequence[Puzzle], printing: Printing, budget: Budget | None = None
) -> Document:
    """Lays the puzzles out on pages.

    `budget` serves only to cancel: each puzzle gets the usual time for its uniqueness check.
    """
    if not puzzles:
        raise InputError("there is no puzzle to put on paper")
    if printing.flood_fill and printing.colour:
        raise InputError("a picture for flood fill is black and white, so it cannot be in colour")
    budget = budget or Budget(float("inf"))
    title = puzzle_name(puzzles[0]) if len(puzzles) == 1 else counted(len(puzzles), "puzzle")
    composer = _Composer(Document(title, printing.flood_fill), printing, budget, len(puzzles) > 1)
    solved = [composer.checked(number, puzzle) for number, puzzle in enumerate(puzzles, 1)]
    for index, (puzzle, answer) in enumerate(zip(puzzles, solved, strict=True)):
        composer.add_puzzle(index, puzzle, answer if printing.solution else _Answer())
    if len(puzzles) > 1 and not printing.solution if printing.answers is None else printing.answers:
        for index, (puzzle, answer) in enumerate(zip(puzzles, solved, strict=True)):
            composer.add_answer(index, puzzle, answer)
    pages = composer.document.pages
    for number, page in enumerate(pages if len(pages) > 1 else [], 1):
        page.text(
            str(number),
            page.width / 2,
            page.height - _MARGIN + 3,
            3,
            anchor="middle",
            kind="page-number",
        )
    return composer.document


class _Composer:
    def __init__(
        self, document: Document, printing: Printing, budget: Budget, numbered: bool
    ) -> None:
        self.document, self._printing = document, printing
        self._budget, self._numbered = budget, numbered
        self._cutouts: list[Cutout] = []
        self._place = 0
        """The index of the next free slot on the last page, or 0 if that page is full."""
        self._size = PAPERS[printing.paper]
        self._ink: Ink = "flood" if printing.flood_fill else "colour" if printing.colour else "grey"

    def checked(self, number: int, puzzle: Puzzle) -> _Answer:
        verdict = verdict_on(puzzle, Budget(within=self._budget))
        self._budget.check()
        if doubt := DOUBTS.get(verdict.status, ""):
            self._warn(number, puzzle, doubt)
        return _Answer(next(iter(verdict.solutions), 0), doubt)

    def add_puzzle(self, index: int, puzzle: Puzzle, answer: _Answer) -> None:
        self._budget.check()
        puzzle, solid = self._with_level(puzzle), not puzzle.board.surface.flat
        per_page = 1 if solid and self._printing.whole_page_nets else self._printing.per_page
        size, number = self._size, index + 1 if self._numbered else None
        place = self._place % per_page
        self._place = (place + 1) % per_page
        sheet_in = partial(
            Sheet, puzzle, number=number, alone=per_page == 1, ink=self._ink, doubt=answer.doubt
        )
        sheet = sheet_in(self._slot(size, per_page, place))
        if per_page == 1:
            sideways = sheet_in(self._slot(size[::-1], 1, 0))
            # A strip that will be twisted must be as long as possible, so it lies sideways.
            if puzzle.board.surface.lap or _merit(sideways, 1) > _merit(sheet, 1.15):
                size, sheet = size[::-1], sideways
        self._cutouts.append(sheet.cutout)
        for page_number in range(sheet.pages):
            if place == 0:
                self.document.pages.append(SvgPage(*size))
            sheet.draw(self.document.pages[-1], page_number, answer.solution)
        if (smallest := sheet.cutout.smallest_cell) < WRITING_SPACE - 0.05:
            advice = ("; try fewer to a page" + ", or a whole page for each solid" * solid) * (
                per_page > 1
            )
            self._warn(
                index + 1,
                puzzle,
                f"has cells only {smallest:.1f} mm across, under {WRITING_SPACE:g} mm{advice}",
            )

    def _with_level(self, puzzle: Puzzle) -> Puzzle:
        """Grades a puzzle that has no difficulty, such as a draft or one read from a link.

        A booklet is graded by human steps alone, as the rest are too slow for so many puzzles.
        """
        if puzzle.difficulty is None:
            with contextlib.suppress(OutOfTimeError):
                budget = Budget(_SECONDS_TO_GRADE, within=self._budget)
                with budget.enforced():
                    ladder = puzzle.ladder()
                solve = grade(ladder.human() if self._numbered else ladder, budget)
                if solve.solved:
                    return replace(puzzle, difficulty=solve.level, score=solve.score)
        return puzzle

    def add_answer(self, index: int, puzzle: Puzzle, answer: _Answer) -> None:
        self._budget.check()
        if index % _ANSWERS_A_PAGE == 0:
            self.document.pages.append(SvgPage(*self._size))
            self.document.pages[-1].text("Answers", _MARGIN, _MARGIN + 5, 6, bold=True)
        box = self._slot(self._size, _ANSWERS_A_PAGE, index, top=10)
        number = index + 1 if self._numbered else None
        sheet = Sheet(puzzle, box, number, False, self._ink, self._cutouts[index], answer.doubt)
        sheet.draw(self.document.pages[-1], 0, answer.solution)

    def _slot(
        self, size: tuple[float, float], per_page: int, index: int, top: float = 0
    ) -> Rectangle:
        columns, rows = _GRIDS[per_page]
        row, column = divmod(index % per_page, columns)
        across = (size[0] - 2 * _MARGIN + _GUTTER) / columns
        down = (size[1] - 2 * _MARGIN - _FOOTER * self._numbered - top + _GUTTER) / rows
        return Rectangle(
            _MARGIN + column * across, _MARGIN + top + row * down, across - _GUTTER, down - _GUTTER
        )

    def _warn(self, number: int, puzzle: Puzzle, fault: str) -> None:
        name = f"puzzle {number} ({puzzle_name(puzzle)})" if self._numbered else puzzle_name(puzzle)
        self.document.warnings.append(f"{name} {fault}")


def _merit(sheet: Sheet, favour: float) -> tuple[bool, int, float]:
    smallest = sheet.cutout.smallest_cell
    return smallest >= WRITING_SPACE, -sheet.pages, smallest * favour

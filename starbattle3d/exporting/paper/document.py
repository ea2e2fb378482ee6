"""Composes sheets and booklets: which words and drawings go on which page."""

import contextlib
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import groupby
from typing import Literal

from starbattle3d.errors import InputError, OutOfTimeError
from starbattle3d.exporting.paper.figures import flat
from starbattle3d.exporting.paper.figures.cutouts import WRITING_SPACE
from starbattle3d.exporting.paper.figures.ink import Ink
from starbattle3d.exporting.paper.figures.plate import Plate
from starbattle3d.exporting.paper.headings import Item
from starbattle3d.exporting.paper.models import model
from starbattle3d.exporting.paper.models.answers import answer_on_model
from starbattle3d.exporting.paper.page import Heading, Page, Slot
from starbattle3d.exporting.paper.sizes import Size, paper_size
from starbattle3d.formats import puzzle_name
from starbattle3d.games import Puzzle
from starbattle3d.games.within_budget import verdict_on
from starbattle3d.solving import DOUBTS, grade
from starbattle3d.support.budget import Budget
from starbattle3d.support.wording import counted

# The numbers of columns and rows on an upright page, for each number of puzzles.
_GRIDS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3)}
_AREA_FOR_AN_ANSWER = 7000.0
_SMALLEST_ROOM = 20.0
_SMALLEST_DIAGRAM = 30.0
_SECONDS_TO_GRADE = 3.0
# How much larger its cells must become for a page to be turned on its side.
_WORTH_TURNING = 1.15


@dataclass(frozen=True)
class Printing:
    paper: str = "a4"
    """A name such as `a5`, or a width and a height such as `6x9in`."""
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
    bare: bool = False
    """Whether each page is a board alone, as large as the paper would hold, and cropped to it."""

    def check(self) -> None:
        paper_size(self.paper)
        if self.per_page not in _GRIDS:
            raise InputError("a page holds 1, 2, 4 or 6 puzzles")
        if self.flood_fill and self.colour:
            raise InputError(
                "a picture for flood fill is black and white, so it cannot be in colour"
            )
        for asked, refusal in (
            (self.per_page > 1, "it cannot share a page"),
            (self.answers, "it has no answer pages; export its solution as another bare board"),
            (self.whole_page_nets, "it has no pages for a model"),
        ):
            if self.bare and asked:
                raise InputError(f"a bare board is the board alone, so {refusal}")


@dataclass
class Document:
    title: str
    flood_fill: bool
    pages: list[Page] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


def compose(
    puzzles: Sequence[Puzzle], printing: Printing, budget: Budget | None = None
) -> Document:
    """Lays the puzzles out on pages.

    `budget` serves only to cancel: each puzzle gets the usual time for its uniqueness check.
    """
    printing.check()
    if not puzzles:
        raise InputError("there is no puzzle to put on paper")
    booklet = len(puzzles) > 1
    title = counted(len(puzzles), "puzzle") if booklet else puzzle_name(puzzles[0])
    document = Document(title, printing.flood_fill)
    composer = _Composer(document, printing, budget or Budget(float("inf")))
    items = [composer.checked(p, n if booklet else None) for n, p in enumerate(puzzles, 1)]
    if printing.bare:
        for item in items:
            composer.add_bare(item)
        return document
    for alone, run in groupby(items, composer.has_own_pages):
        for group in _in_groups(list(run), 1 if alone else printing.per_page):
            if alone:
                composer.add_own_pages(*group)
            else:
                composer.add_shared_page(group)
    if booklet and not printing.solution if printing.answers is None else printing.answers:
        composer.add_answers(items)
    if len(document.pages) > 1:
        document.pages = [replace(page, number=n) for n, page in enumerate(document.pages, 1)]
    return document


class _Composer:
    def __init__(self, document: Document, printing: Printing, budget: Budget) -> None:
        self._document, self._printing, self._budget = document, printing, budget
        self._size = paper_size(printing.paper)
        self._ink: Ink = "flood" if printing.flood_fill else "colour" if printing.colour else "grey"
        self._rule_pages: dict[tuple[Hashable, str], int] = {}
        """The page on which each rule of each kind of puzzle was given."""
        self._answers: dict[int | None, Callable[..., Plate]] = {}
        """How to draw the answer to each puzzle, so that it lies the same way."""

    def checked(self, puzzle: Puzzle, number: int | None) -> Item:
        verdict = verdict_on(puzzle, Budget(within=self._budget))
        self._budget.check()
        if puzzle.difficulty is None and not self._printing.bare:
            puzzle = self._with_level(puzzle, in_booklet=number is not None)
        item = Item(
            puzzle, number, next(iter(verdict.solutions), 0), DOUBTS.get(verdict.status, "")
        )
        if item.doubt:
            self._warn(item, item.doubt)
        return item

    def has_own_pages(self, item: Item) -> bool:
        solid = not item.puzzle.board.surface.flat
        return self._printing.per_page == 1 or (solid and self._printing.whole_page_nets)

    def add_bare(self, item: Item) -> None:
        self._budget.check()
        width, height = (side - 2 * Page(*self._size).margin for side in self._size)
        draw = self._drawer(flat.to_solve, item)
        if self._printing.solution:
            draw = partial(self._drawer(flat.answer, item), beside=(width, height))
        (drawing,) = draw(width, height).drawings
        self._document.pages.append(Page(drawing.width, drawing.height, bare=drawing))

    def add_own_pages(self, item: Item) -> None:
        board = item.puzzle.board
        # A picture for flood fill shows no folds, so it has no model.
        if self._ink == "flood" or not model.can_be_built(board):
            self._add_to_solve(item)
        elif not model.solved_on_its_model(board):
            self._add_to_solve(item)
            self._add_model(item, item.short_heading(self._printing.solution))
        else:
            given = dict(self._rule_pages)
            heading = self._with_rules(self._heading(item), item, item.rules_on_model, 1)
            if added := self._add_model(item, heading):
                plate, room = added
                self._answers[item.number] = partial(answer_on_model, beside=room)
                self._check_cells(item, plate, shared=False)
            else:
                self._rule_pages = given
                self._add_to_solve(item)

    def add_shared_page(self, items: Sequence[Item]) -> None:
        count, banner = self._printing.per_page, None
        if len({item.kind for item in items}) == 1:
            # Rules across the top leave all of the boards the same size.
            headings = [self._heading(item) for item in items]
            rules = [rule for item in items for rule in item.rules]
            said = self._with_rules(Heading("Rules"), items[0], rules, count)
            banner = said if said.paragraphs else None
        else:
            headings = [self._with_rules(self._heading(i), i, i.rules, count) for i in items]
        page = Page(*self._size, tuple(map(Slot, headings)), self._grid(count), banner)
        slots = []
        for item, heading, room in zip(items, headings, self._rooms_of(page), strict=True):
            plate = self._drawer(flat.to_solve, item)(*room)
            self._answers[item.number] = partial(flat.answer, beside=room)
            self._check_cells(item, plate, shared=True)
            slots.append(Slot(heading, *plate.drawings))
        self._document.pages.append(replace(page, slots=tuple(slots)))

    def add_answers(self, items: Sequence[Item]) -> None:
        area = self._size.width * self._size.height
        count = max(n for n in _GRIDS if n == 1 or area / n >= _AREA_FOR_AN_ANSWER)
        if len(items) <= 2:
            count = min(count, 2)
        for group in _in_groups(items, count):
            empty = tuple(Slot(item.short_heading(solved=True)) for item in group)
            page = Page(*self._size, empty, self._grid(count), Heading("Answers"))
            slots = []
            for item, slot, room in zip(group, empty, self._rooms_of(page), strict=True):
                plate = self._answers[item.number](item.puzzle, *room, self._ink, item.solution)
                slots.append(Slot(slot.heading, *plate.drawings))
            self._document.pages.append(replace(page, slots=tuple(slots)))

    def _add_to_solve(self, item: Item) -> None:
        heading = self._with_rules(self._heading(item), item, item.rules, 1)
        # A paint program needs the whole board in one picture.
        figure = flat.to_solve if self._ink == "flood" else flat.on_own_pages
        plate, room = self._add_plate(item, figure, heading)
        side_by_side = Size(len(plate.drawings) * room.width, room.height)
        self._answers[item.number] = partial(flat.answer, beside=side_by_side)
        self._check_cells(item, plate, shared=False)

    def _add_model(self, item: Item, heading: Heading) -> tuple[Plate, Size] | None:
        building = " ".join(model.building_notes(item.puzzle.board))
        heading = replace(heading, paragraphs=(*heading.paragraphs, building))
        try:
            return self._add_plate(item, model.to_build, heading)
        except model.CannotBuildError as error:
            self._warn(item, f"is printed flat: {error}")
            return None

    def _add_plate(
        self, item: Item, figure: Callable[..., Plate], heading: Heading
    ) -> tuple[Plate, Size]:
        """Gives a drawing as many pages as it needs, on their side if that clearly helps."""
        size, draw = self._size, self._drawer(figure, item)
        (room,) = self._rooms_of(Page(*size, (Slot(heading),)))
        plate = draw(*room)
        first = plate.drawings[0]
        # Two hemispheres that need a page each may fit side by side on one.
        halves = figure is flat.on_own_pages and len(plate.drawings) > 1
        if size.width < size.height and (halves or first.width > _WORTH_TURNING * first.height):
            turned = Size(size.height, size.width)
            (other_room,) = Page(*turned, (Slot(heading),)).rooms()
            with contextlib.suppress(model.CannotBuildError):
                other = draw(*other_room) if min(other_room) >= _SMALLEST_ROOM else plate
                cramped = halves and other.is_cramped
                if not cramped and _merit(other, 1) > _merit(plate, _WORTH_TURNING):
                    size, room, plate = turned, other_room, other
        further = item.short_heading(self._printing.solution)
        for index, drawing in enumerate(plate.drawings):
            self._document.pages.append(
                Page(*size, (Slot(further if index else heading, drawing),))
            )
        return plate, room

    def _rooms_of(self, page: Page) -> list[Size]:
        self._budget.check()
        rooms = page.rooms()
        if min(map(min, rooms)) < _SMALLEST_ROOM:
            raise InputError(
                f"on paper of {page.width:g} by {page.height:g} mm the words leave no room for the "
                "board; choose larger paper"
                + ", or fewer puzzles to a page"
                * (page.grid != (1, 1))
            )
        return rooms

    def _drawer(self, draw: Callable[..., Plate], item: Item) -> Callable[..., Plate]:
        solution = item.solution * self._printing.solution
        return partial(draw, item.puzzle, ink=self._ink, solution=solution)

    def _grid(self, count: int) -> tuple[int, int]:
        columns, rows = _GRIDS[count]
        return (rows, columns) if self._size.width > self._size.height else (columns, rows)

    def _heading(self, item: Item) -> Heading:
        page = self._rule_pages.get((item.kind, item.puzzle.rules))
        earlier = page is not None and page <= len(self._document.pages)
        return item.heading(self._printing.solution, page if earlier else None)

    def _with_rules(self, heading: Heading, item: Item, rules: list[str], per_page: int) -> Heading:
        """Adds those of the rules that the document has not yet given for this kind of puzzle."""
        new = [rule for rule in dict.fromkeys(rules) if (item.kind, rule) not in self._rule_pages]
        if not new:
            return heading
        self._rule_pages |= {(item.kind, rule): len(self._document.pages) + 1 for rule in new}
        if item.puzzle.rules in new:
            page = Page(*self._size, grid=self._grid(per_page))
            width = min(max(9 * page.type_size, _SMALLEST_DIAGRAM), page.width / page.grid[0] / 3.5)
            heading = replace(heading, diagram=flat.lines_diagram(item.puzzle, width, self._ink))
        return replace(heading, paragraphs=(*heading.paragraphs, " ".join(new)))

    def _with_level(self, puzzle: Puzzle, in_booklet: bool) -> Puzzle:
        """Grades a puzzle that has no difficulty, such as a draft or one read from a link.

        A booklet is graded by human steps alone, as the rest are too slow for so many puzzles.
        """
        with contextlib.suppress(OutOfTimeError):
            budget = Budget(_SECONDS_TO_GRADE, within=self._budget)
            with budget.enforced():
                ladder = puzzle.ladder()
            solve = grade(ladder.human() if in_booklet else ladder, budget)
            if solve.solved:
                return replace(puzzle, difficulty=solve.level, score=solve.score)
        return puzzle

    def _check_cells(self, item: Item, plate: Plate, shared: bool) -> None:
        if plate.is_cramped:
            solid = not item.puzzle.board.surface.flat
            advice = "fewer to a page" + ", or a whole page for each solid" * solid
            self._warn(
                item,
                f"has cells only {plate.smallest_cell:.1f} mm across, under {WRITING_SPACE:g} mm; "
                f"try {advice if shared else 'larger paper'}",
            )

    def _warn(self, item: Item, fault: str) -> None:
        name = puzzle_name(item.puzzle)
        name = f"puzzle {item.number} ({name})" if item.number else name
        self._document.warnings.append(f"{name} {fault}")


def _in_groups(items: Sequence[Item], size: int) -> list[Sequence[Item]]:
    return [items[start : start + size] for start in range(0, len(items), size)]


def _merit(plate: Plate, favour: float) -> tuple[bool, int, float]:
    smallest = plate.smallest_cell
    return smallest >= WRITING_SPACE, -len(plate.drawings), smallest * favour

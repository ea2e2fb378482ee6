"""Chooses which puzzles share a page, draws them to fit, and gives the template its data."""

import math
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import Any, TypeVar

import numpy as np

from starbattle3d.board import Board
from starbattle3d.builders.presets import geometry_title
from starbattle3d.drawing.interiors import interiors
from starbattle3d.exporting.paper.book.gathering import Entry, Report
from starbattle3d.exporting.paper.book.manuscript import Manuscript
from starbattle3d.exporting.paper.book.page import BookPage
from starbattle3d.exporting.paper.book.rules import RulesPages
from starbattle3d.exporting.paper.figures import flat
from starbattle3d.exporting.paper.figures.cutouts import WRITING_SPACE
from starbattle3d.exporting.paper.figures.ink import Ink
from starbattle3d.exporting.paper.rendering import drawing_data
from starbattle3d.games import game_named
from starbattle3d.solving import LEVELS
from starbattle3d.support.budget import Budget
from starbattle3d.support.wording import sentence

Data = dict[str, Any]
_Item = TypeVar("_Item")
# The columns and rows of an upright page, for each number of puzzles on it.
_GRIDS = {6: (2, 3), 4: (2, 2), 2: (1, 2), 1: (1, 1)}
# These are the widths of cells, in millimetres.
_COMFORTABLE_CELL, _LARGEST_CELL, _ANSWER_CELL = 10.0, 18.0, 2.8
_NARROWEST_PUZZLE, _NARROWEST_ANSWER = 70.0, 33.0


class BookLayout:
    def __init__(
        self,
        manuscript: Manuscript,
        chapters: list[list[Entry]],
        page: BookPage,
        budget: Budget,
        report: Report,
    ) -> None:
        self._manuscript, self._chapters, self._page = manuscript, chapters, page
        self._budget, self._report = budget, report
        self._entries = [entry for chapter in chapters for entry in chapter]
        self._ink: Ink = "colour" if manuscript.colour else "grey"
        self._rules = RulesPages([entry.puzzle for entry in self._entries], page, self._ink)
        self._spaces: dict[int, tuple[float, float]] = {}
        """The width and the height in which each puzzle was drawn, by its number."""
        self.warnings: list[str] = []

    def data(self) -> Data:
        book = self._manuscript
        chapters = [
            {"title": chapter.title, "paragraphs": chapter.paragraphs}
            | {"first": entries[0].number, "last": entries[-1].number}
            | {"pages": list(self._pages(entries))}
            for chapter, entries in zip(book.chapters, self._chapters, strict=True)
        ]
        front = {key: getattr(book, key) for key in ("title", "subtitle", "author", "imprint")}
        back = {"answers": list(self._answer_rows()), "levels": LEVELS}
        return front | {"page": self._page, "chapters": chapters} | back

    def users_texts(self) -> Iterator[str]:
        book = self._manuscript
        yield from (book.title, book.subtitle, book.author, *book.imprint)
        for chapter in book.chapters:
            yield from (chapter.title, *chapter.paragraphs)
        for entry in self._entries:
            yield from (entry.puzzle.title, entry.puzzle.author, entry.puzzle.note)

    def _pages(self, entries: list[Entry]) -> Iterator[Data]:
        """A page of rules comes just before the first puzzle that needs it."""
        starts = [place for place, e in enumerate(entries) if self._first_like(e) == e.number]
        for start, end in pairwise(sorted({0, *starts, len(entries)})):
            if start in starts:
                self._budget.check()
                yield {"rules": self._rules.page_for(entries[start].number - 1)}
            for group in _grouped(entries[start:end], list(_GRIDS), self._may_share):
                yield from self._puzzle_pages(group)

    def _first_like(self, entry: Entry) -> int:
        return self._rules.first_of_kind[entry.number - 1] + 1

    def _slot(self, sharing: int) -> tuple[int, float, float]:
        """Returns the number of columns, and the width and the height that each puzzle has."""
        page = self._page
        columns, rows = _GRIDS[sharing][:: 1 if page.height >= page.width else -1]
        width = (page.width - page.gap * (columns - 1)) / columns
        return columns, width, (page.height - page.gap * (rows - 1)) / rows

    def _caption(self, entry: Entry, width: float) -> Data:
        puzzle, page = entry.puzzle, self._page
        title = puzzle.title or geometry_title(puzzle.board.recipe)
        goal = f"{game_named(puzzle.game).title}. {sentence(puzzle.goal)}."
        author = puzzle.author if puzzle.author != self._manuscript.author else ""
        note = " ".join(filter(None, (puzzle.note, author and f"By {author}.")))
        lines = 1.3 * page.lines_of(title, max(width - 11 * page.text_size, 10), 1.3)
        lines += page.lines_of(goal, width) + page.lines_of(note, width, 0.9) + 0.8
        return {"number": entry.number, "title": title, "goal": goal, "note": note} | {
            "level": puzzle.difficulty,
            "rules": self._first_like(entry),
            "caption_height": min(1.25 * lines * page.text_size, page.height / 3),
            "foot_height": 1.5 * page.text_size,
        }

    def _space(self, entry: Entry, sharing: int) -> tuple[float, float]:
        _, width, height = self._slot(sharing)
        caption = self._caption(entry, width)
        # Rounding lets puzzles on one board share the work of laying it out.
        return width, math.floor(height - caption["caption_height"] - caption["foot_height"])

    def _may_share(self, entry: Entry, sharing: int) -> bool:
        board, (width, height) = entry.puzzle.board, self._space(entry, sharing)
        is_roomy = width >= _NARROWEST_PUZZLE and board.surface.flat
        return is_roomy and _smallest_cell(board, width, height) >= _COMFORTABLE_CELL

    def _puzzle_pages(self, group: Sequence[Entry]) -> Iterator[Data]:
        columns, slot_width, slot_height = self._slot(len(group))
        grid, puzzles = {"columns": columns, "height": slot_height}, []
        for entry in group:
            self._budget.check()
            self._report("Drawing the puzzles", entry.number, len(self._entries))
            board, (width, height) = entry.puzzle.board, self._space(entry, len(group))
            sideways = len(group) == 1 and _is_better_sideways(board, width, height)
            if sideways:
                width, height = height, width
            elif board.surface.flat:
                share = min(1.0, _LARGEST_CELL / _smallest_cell(board, width, height))
                width, height = share * width, share * height
            self._spaces[entry.number] = width, height
            plate = flat.to_solve(entry.puzzle, width, height, self._ink)
            if plate.smallest_cell < WRITING_SPACE - 0.05:
                self.warnings.append(
                    f"{entry.name} has cells only {plate.smallest_cell:.1f} mm across, under the "
                    f"{WRITING_SPACE:g} mm that a pencil needs; choose larger paper"
                )
            caption = self._caption(entry, slot_width) | {"sideways": sideways}
            puzzles += [
                caption | {"drawing": drawing_data(drawing), "continued": part > 0}
                for part, drawing in enumerate(plate.drawings)
            ]
        for start in range(0, len(puzzles), len(group)):
            yield grid | {"puzzles": puzzles[start : start + len(group)]}

    def _answer_rows(self) -> Iterator[list[Data]]:
        page = self._page
        most = max(int((page.width + page.gap) / (_NARROWEST_ANSWER + page.gap)), 1)

        def width_of(sharing: int) -> float:
            return (page.width - page.gap * (sharing - 1)) / sharing

        def may_share(entry: Entry, sharing: int) -> bool:
            # An answer alone in its row wastes so much that smaller cells are the better choice.
            leeway = 1.3 if sharing == 2 else 1
            return _answer_width(entry.puzzle.board) <= leeway * width_of(sharing)

        for row in _grouped(self._entries, range(most, 0, -1), may_share):
            fitting = (n for n in range(most, 1, -1) if all(may_share(e, n) for e in row))
            # A row is filled, but the last keeps the size of those before it.
            width = width_of(next(fitting, 1) if row[-1] is self._entries[-1] else len(row))
            if len(row) == 1:
                width = min(width, max(_answer_width(row[0].puzzle.board), width_of(most)))
            yield [answer for entry in row for answer in self._answer(entry, width)]

    def _answer(self, entry: Entry, width: float) -> Iterator[Data]:
        self._budget.check()
        self._report("Drawing the answers", entry.number, len(self._entries))
        height = min(1.25 * width, 0.75 * self._page.height)
        beside = self._spaces[entry.number]
        plate = flat.answer(entry.puzzle, width, height, self._ink, entry.solution, beside)
        for part, drawing in enumerate(plate.drawings):
            own = {"number": entry.number, "drawing": drawing_data(drawing)}
            yield own | {"width": width, "continued": part > 0}


def _smallest_cell(board: Board, width: float, height: float) -> float:
    """How wide the smallest cell is, if the board's net just fits the space."""
    scale = (np.array([width, height]) / np.ptp(board.net.corners, axis=0)).min()
    return float(2 * scale * interiors(board).radii.min())


def _is_better_sideways(board: Board, width: float, height: float) -> bool:
    """A long board is turned only if its cells would otherwise be hard to write in."""
    if board.surface.creased:
        return False
    upright, turned = _smallest_cell(board, width, height), _smallest_cell(board, height, width)
    return upright < 1.1 * WRITING_SPACE and turned > 1.2 * upright


def _answer_width(board: Board) -> float:
    """The width at which an answer can be read. A solid leaves about half of its space empty."""
    across, down = np.ptp(board.net.corners, axis=0)
    by_cells = math.sqrt(len(board) * (max(across / down, 1) if board.surface.flat else 2))
    return _ANSWER_CELL * by_cells * (1 if set(map(len, board.cells)) == {4} else 1.2)


def _grouped(
    items: Sequence[_Item], sizes: Sequence[int], may_share: Callable[[_Item, int], bool]
) -> Iterator[Sequence[_Item]]:
    """Cuts the items, in order, into groups of the first of the sizes that suits all in each."""
    start = 0
    while start < len(items):
        for size in sizes:
            group = items[start : start + size]
            if size == 1 or (len(group) == size and all(may_share(item, size) for item in group)):
                break
        yield group
        start += len(group)

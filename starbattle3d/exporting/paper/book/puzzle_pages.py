"""Chooses which puzzles share a page, and draws them and their answers to fit."""

import math
from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from starbattle3d.board import Board
from starbattle3d.builders.presets import geometry_title
from starbattle3d.drawing.interiors import interiors
from starbattle3d.exporting.paper.book.gathering import BookPuzzle
from starbattle3d.exporting.paper.book.page import BookPage, grouped
from starbattle3d.exporting.paper.book.rules import RulesPages
from starbattle3d.exporting.paper.figures import flat
from starbattle3d.exporting.paper.figures.cutouts import WRITING_SPACE
from starbattle3d.exporting.paper.figures.ink import Ink
from starbattle3d.exporting.paper.figures.svg import SvgPage
from starbattle3d.exporting.paper.rendering import drawing_data
from starbattle3d.games import game_named
from starbattle3d.support.wording import sentence

Data = dict[str, Any]
# The columns and rows of an upright page, for each number of puzzles on it.
_GRIDS = {6: (2, 3), 4: (2, 2), 2: (1, 2), 1: (1, 1)}
# These are widths in millimetres.
_COMFORTABLE_CELL, _LARGEST_CELL, _NARROWEST_PUZZLE = 10.0, 18.0, 70.0


class DrawnPuzzle(NamedTuple):
    """All that one puzzle adds to the book."""

    number: int
    pages: list[Data]
    """Its rules if they are new, and the pages that it begins if it is the first there."""
    answer: Data
    warnings: list[str]


@dataclass(frozen=True)
class PuzzlePages:
    """The puzzles that have one rule for their lines. No others share their rules or pages."""

    entries: list[BookPuzzle]
    page: BookPage
    ink: Ink
    author: str
    openings: Container[int]
    """The numbers of the puzzles that open chapters."""
    identities: Container[str]
    """Those of all the book's puzzles."""
    answer_widths: Mapping[int, float]

    def __iter__(self) -> Iterator[DrawnPuzzle]:
        rules = RulesPages(self.entries, self.identities, self.page, self.ink)
        runs: list[list[BookPuzzle]] = []
        for entry in self.entries:
            number = entry.number
            follows = runs and runs[-1][-1].number == number - 1 and number not in self.openings
            if not follows or rules.first_of_kind[number] == number:
                runs.append([])
            runs[-1].append(entry)
        for run in runs:
            for group in grouped(run, list(_GRIDS), self._may_share):
                yield from self._group(group, rules)

    def _group(self, group: Sequence[BookPuzzle], rules: RulesPages) -> Iterator[DrawnPuzzle]:
        sharing, first = len(group), group[0].number
        columns, width, height = self._slot(sharing)
        drawn = [self._draw(entry, sharing) for entry in group]
        blocks = [
            self._caption(entry, width) | {"rules": rules.first_of_kind[entry.number]} | part
            for entry, (parts, _) in zip(group, drawn, strict=True)
            for part in parts
        ]
        pages: list[Data] = [
            {"columns": columns, "height": height, "puzzles": blocks[start : start + sharing]}
            for start in range(0, len(blocks), sharing)
        ]
        if rules.first_of_kind[first] == first:
            pages.insert(0, {"rules": rules.page_for(first)})
        for _, own in drawn:
            yield own._replace(pages=pages if own.number == first else [])

    def _slot(self, sharing: int) -> tuple[int, float, float]:
        """Returns the number of columns, and the width and the height that each puzzle has."""
        page = self.page
        columns, rows = _GRIDS[sharing][:: 1 if page.height >= page.width else -1]
        width = (page.width - page.gap * (columns - 1)) / columns
        return columns, width, (page.height - page.gap * (rows - 1)) / rows

    def _caption(self, entry: BookPuzzle, width: float) -> Data:
        puzzle, page = entry.puzzle, self.page
        title = puzzle.title or geometry_title(puzzle.board.recipe)
        goal = f"{game_named(puzzle.game).title}. {sentence(puzzle.goal)}."
        author = puzzle.author if puzzle.author != self.author else ""
        note = " ".join(filter(None, (puzzle.note, author and f"By {author}.")))
        lines = 1.3 * page.lines_of(title, max(width - 11 * page.text_size, 10), 1.3)
        lines += page.lines_of(goal, width) + page.lines_of(note, width, 0.9) + 0.8
        return {"number": entry.number, "title": title, "goal": goal, "note": note} | {
            "level": puzzle.difficulty,
            "caption_height": min(1.25 * lines * page.text_size, page.height / 3),
            "foot_height": 1.5 * page.text_size,
        }

    def _space(self, entry: BookPuzzle, sharing: int) -> tuple[float, float]:
        _, width, height = self._slot(sharing)
        caption = self._caption(entry, width)
        # Rounding lets puzzles on one board share the work of laying it out.
        return width, math.floor(height - caption["caption_height"] - caption["foot_height"])

    def _may_share(self, entry: BookPuzzle, sharing: int) -> bool:
        board, (width, height) = entry.puzzle.board, self._space(entry, sharing)
        is_roomy = width >= _NARROWEST_PUZZLE and board.surface.flat
        return is_roomy and _smallest_cell(board, width, height) >= _COMFORTABLE_CELL

    def _draw(self, entry: BookPuzzle, sharing: int) -> tuple[list[Data], DrawnPuzzle]:
        """Returns the board or its halves, and the rest that it adds, as yet with no pages."""
        puzzle, board = entry.puzzle, entry.puzzle.board
        width, height = self._space(entry, sharing)
        sideways = sharing == 1 and _is_better_sideways(board, width, height)
        if sideways:
            width, height = height, width
        elif board.surface.flat:
            share = min(1.0, _LARGEST_CELL / _smallest_cell(board, width, height))
            width, height = share * width, share * height
        plate = flat.on_own_pages(puzzle, width, height, self.ink)
        small = self.answer_widths[entry.number]
        space = small, min(1.25 * small, 0.75 * self.page.height)
        if sideways:
            space = space[1], space[0]
        beside = len(plate.drawings) * width, height
        (answer,) = flat.answer(puzzle, *space, self.ink, entry.solution, beside).drawings
        warning = (
            f"{entry.name} has cells only {plate.smallest_cell:.1f} mm across, under the "
            f"{WRITING_SPACE:g} mm that a pencil needs; choose larger paper"
        )
        answer_data = _board_data(answer, sideways) | {"number": entry.number, "width": small}
        added = DrawnPuzzle(entry.number, [], answer_data, [warning] * plate.is_cramped)
        halves = ["front", "back"] if len(plate.drawings) > 1 else [""]
        parts = zip(plate.drawings, halves, strict=True)
        return [_board_data(drawing, sideways) | {"half": half} for drawing, half in parts], added


def _board_data(drawing: SvgPage, sideways: bool) -> Data:
    return {"drawing": drawing_data(drawing), "sideways": sideways}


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

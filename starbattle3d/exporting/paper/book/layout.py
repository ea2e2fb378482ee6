"""Puts a book's pages in order, and gives the template its data."""

import math
import os
from collections import defaultdict
from collections.abc import Generator, Iterator
from contextlib import closing

import numpy as np

from starbattle3d.board import Board
from starbattle3d.exporting.paper.book.gathering import BookPuzzle, Report
from starbattle3d.exporting.paper.book.manuscript import Manuscript
from starbattle3d.exporting.paper.book.page import BookPage, grouped
from starbattle3d.exporting.paper.book.puzzle_pages import Data, DrawnPuzzle, PuzzlePages
from starbattle3d.exporting.paper.figures.ink import Ink
from starbattle3d.games.generating.workers import map_in_processes
from starbattle3d.solving import LEVELS
from starbattle3d.support.budget import Budget

# These are widths in millimetres.
_ANSWER_CELL, _NARROWEST_ANSWER = 2.8, 33.0
# The first puzzle on a board costs much more than the next, and a worker takes time to start.
_BOARDS_WORTH_WORKERS = 12
# Each takes about 100 MB.
_MOST_WORKERS = 2


def lay_out(
    book: Manuscript,
    chapters: list[list[BookPuzzle]],
    page: BookPage,
    budget: Budget,
    report: Report,
) -> tuple[Data, list[str]]:
    """Returns the data for `book.typ`, and warnings."""
    entries = [entry for chapter in chapters for entry in chapter]
    rows = list(_answer_rows(entries, page))
    widths = {number: width for numbers, width in rows for number in numbers}
    by_lines = defaultdict(list)
    for entry in entries:
        by_lines[entry.puzzle.board.line_rule].append(entry)
    openings = {chapter[0].number for chapter in chapters}
    identities = {entry.puzzle.identity for entry in entries}
    ink: Ink = "colour" if book.colour else "grey"
    parts = [
        PuzzlePages(own, page, ink, book.author, openings, identities, widths)
        for own in by_lines.values()
    ]
    drawn: dict[int, DrawnPuzzle] = {}
    with closing(_drawn(parts, budget)) as results:
        for result in results:
            budget.check()
            drawn[result.number] = result
            report("Drawing", len(drawn), len(entries))
    data = {key: getattr(book, key) for key in ("title", "subtitle", "author", "imprint")} | {
        "page": page,
        "levels": LEVELS,
        "answers": [[drawn[number].answer for number in numbers] for numbers, _ in rows],
    }
    data["chapters"] = [
        {"title": chapter.title, "paragraphs": chapter.paragraphs}
        | {"first": own[0].number, "last": own[-1].number}
        | {"pages": [each for entry in own for each in drawn[entry.number].pages]}
        for chapter, own in zip(book.chapters, chapters, strict=True)
    ]
    return data, [warning for entry in entries for warning in drawn[entry.number].warnings]


def _drawn(parts: list[PuzzlePages], budget: Budget) -> Generator[DrawnPuzzle, None, None]:
    def boards(part: PuzzlePages) -> int:
        return len({entry.puzzle.board.recipe.unedited for entry in part.entries})

    jobs = min(os.cpu_count() or 1, len(parts), _MOST_WORKERS)
    if jobs == 1 or sum(map(boards, parts)) < _BOARDS_WORTH_WORKERS:
        for part in parts:
            yield from part
        return
    longest_first = sorted(parts, key=boards, reverse=True)
    with closing(map_in_processes(list, longest_first, jobs, budget)) as results:
        for result in results:
            yield from result


def _answer_rows(entries: list[BookPuzzle], page: BookPage) -> Iterator[tuple[list[int], float]]:
    """Yields the numbers of the answers in each row, and the width that each of them has."""
    most = max(int((page.width + page.gap) / (_NARROWEST_ANSWER + page.gap)), 2)

    def width_of(sharing: int) -> float:
        return (page.width - page.gap * (sharing - 1)) / sharing

    def may_share(entry: BookPuzzle, sharing: int) -> bool:
        # An answer alone in its row wastes so much that smaller cells are the better choice.
        leeway = 1.3 if sharing == 2 else 1
        return _answer_width(entry.puzzle.board) <= leeway * width_of(sharing)

    before = most
    for row in grouped(entries, range(most, 0, -1), may_share):
        counts = range(max(before, len(row), 2), 1, -1)
        fitting = (n for n in counts if all(may_share(entry, n) for entry in row))
        # A row is filled, but the last keeps the size of those before it.
        width = width_of(next(fitting, 1) if row[-1] is entries[-1] else len(row))
        if width == page.width:
            width = min(width, max(_answer_width(row[0].puzzle.board), width_of(most)))
        yield [entry.number for entry in row], width
        before = len(row)


def _answer_width(board: Board) -> float:
    """The width at which an answer can be read. A solid leaves about half of its space empty."""
    across, down = np.ptp(board.net.corners, axis=0)
    by_cells = math.sqrt(len(board) * (2 if board.surface.creased else max(across / down, 1)))
    return _ANSWER_CELL * by_cells * (1 if set(map(len, board.cells)) == {4} else 1.2)

"""The pages that give the rules: one for each game and kind of board, with a worked example."""

import math
from collections.abc import Container, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from starbattle3d.builders.presets import geometry_title
from starbattle3d.exporting.paper.book.examples import Example, example_for
from starbattle3d.exporting.paper.book.gathering import BookPuzzle
from starbattle3d.exporting.paper.book.page import BookPage
from starbattle3d.exporting.paper.figures import flat
from starbattle3d.exporting.paper.figures.ink import Ink
from starbattle3d.exporting.paper.figures.svg import SvgPage
from starbattle3d.exporting.paper.rendering import drawing_data
from starbattle3d.games import Puzzle, game_named
from starbattle3d.support.bits import mask_of
from starbattle3d.support.wording import listed, sentence

_MOST_NAMES = 3
_LEAST_HEIGHT, _WIDE = 35.0, 1.7


@dataclass
class _Kind:
    first: Puzzle
    notes: list[str]
    names: dict[str, None]
    """The names of its boards, in order."""

    def covers(self, puzzle: Puzzle, notes: list[str]) -> bool:
        rules = [(p.game, p.rules, p.board.line_rule) for p in (puzzle, self.first)]
        return rules[0] == rules[1] and set(notes) <= set(self.notes)


class RulesPages:
    def __init__(
        self, entries: Sequence[BookPuzzle], identities: Container[str], page: BookPage, ink: Ink
    ) -> None:
        """No example has one of the `identities`."""
        self._identities, self._page, self._ink = identities, page, ink
        self._shown: list[Example] = []
        self.first_of_kind: dict[int, int] = {}
        """For each puzzle's number, that of the first puzzle of its kind."""
        self._kinds: dict[int, _Kind] = {}
        for entry in entries:
            puzzle, notes = entry.puzzle, flat.board_notes(entry.puzzle)
            known = (first for first, kind in self._kinds.items() if kind.covers(puzzle, notes))
            first = self.first_of_kind[entry.number] = next(known, entry.number)
            kind = self._kinds.setdefault(first, _Kind(puzzle, notes, {}))
            kind.names[_board_name(puzzle)] = None

    def page_for(self, first: int) -> dict[str, Any]:
        kind, page = self._kinds[first], self._page
        puzzle, names = kind.first, list(kind.names)
        names = names if len(names) <= _MOST_NAMES else [*names[:2], "others"]
        diagram = flat.lines_diagram(puzzle, min(0.33 * page.width, 0.22 * page.height), self._ink)
        aim = f"{sentence(puzzle.goal)}."
        if puzzle.star_number is not None:
            aim = "Put stars in the cells, as many as it says above each puzzle."
        line_rule = [note for note in kind.notes if note == puzzle.board.line_rule]
        others = [note for note in kind.notes if note not in line_rule]
        paragraphs = [f"{aim} {puzzle.rules}", *line_rule, *[" ".join(others)] * bool(others)]
        game, boards = game_named(puzzle.game).title, listed(names)
        beside = diagram.width + page.gap if diagram else 0
        text = page.height_of(paragraphs, page.width - beside)
        used = page.height_of([f"{game}: {boards}"], page.width, 1.5) + 2 * page.text_size
        used += max(text, diagram.height + 2 * page.text_size if diagram else 0)
        return {
            "first": first,
            "game": game,
            "boards": boards,
            "paragraphs": paragraphs,
            "diagram": diagram and drawing_data(diagram),
            "example": self._example(kind, page.height - used),
        }

    def _example(self, kind: _Kind, height: float) -> dict[str, Any] | None:
        example, page = example_for(kind.first, self._identities), self._page
        if example in self._shown:
            return None
        self._shown.append(example)
        puzzle = example.puzzle()
        notes = [note for note in flat.board_notes(puzzle) if note not in kind.notes]
        if example.line_rule != kind.first.board.line_rule:
            notes = list(dict.fromkeys([example.line_rule, *notes]))
        task = " ".join([f"Put {puzzle.goal}."] * (puzzle.star_number is not None) + notes)
        step = f"How to start. {example.first_step}"
        height -= page.height_of([task, step], page.width) + 6 * page.text_size
        if height < _LEAST_HEIGHT:
            # On very small paper the example goes on the next page.
            height = page.height / 2
        start, end, columns = self._drawings(example, puzzle, math.floor(height))
        drawings = {"start": drawing_data(start), "end": drawing_data(end)}
        return {"task": task, "step": example.first_step, "columns": columns} | drawings

    def _drawings(
        self, example: Example, puzzle: Puzzle, height: float
    ) -> tuple[SvgPage, SvgPage, int]:
        """Returns the first step and the answer, and 2 if they go side by side or else 1."""
        page, board, ink = self._page, puzzle.board, self._ink
        placed, crossed = mask_of(example.placed), mask_of(example.crossed)
        shared, (across, down) = page.width - page.gap, np.ptp(board.net.corners, axis=0)
        if across > _WIDE * down and not board.surface.creased and height > 2 * _LEAST_HEIGHT:
            stacked = min(height - page.gap - 2 * page.text_size, 0.45 * page.height)
            start_size, end_size = (page.width, 0.6 * stacked), (page.width, 0.4 * stacked)
        elif board.surface.flat:
            width = min(shared / 2, 3.1 * page.text_size * math.sqrt(len(board)))
            start_size = end_size = width, height
        else:
            # The labels of the joins need room, and the answer does without them.
            start_size, end_size = (0.62 * shared, height), (0.38 * shared, height)
        columns = 1 if start_size[0] == page.width else 2
        start = flat.to_solve(
            puzzle, *start_size, ink, placed, crossed=crossed, shaded=example.shaded
        )
        end = flat.answer(puzzle, *end_size, ink, mask_of(example.solution), start_size)
        return start.drawings[0], end.drawings[0], columns


def _board_name(puzzle: Puzzle) -> str:
    """The board's name without its size, as the rules hold for every size."""
    words = geometry_title(puzzle.board.recipe).split()
    return " ".join(word for word in words if not word[0].isdigit())

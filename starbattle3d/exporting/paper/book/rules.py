"""The pages that give the rules: one for each game and kind of board, with a worked example."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from starbattle3d.builders.presets import geometry_title
from starbattle3d.exporting.paper.book.examples import Example, example_for
from starbattle3d.exporting.paper.book.page import BookPage
from starbattle3d.exporting.paper.figures import flat
from starbattle3d.exporting.paper.figures.painter import Ink
from starbattle3d.exporting.paper.rendering import drawing_data
from starbattle3d.games import Puzzle, game_named
from starbattle3d.support.bits import mask_of
from starbattle3d.support.wording import listed, sentence

_MOST_NAMES = 3
_WIDE = 1.7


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
    def __init__(self, puzzles: Sequence[Puzzle], page: BookPage, ink: Ink) -> None:
        self._page, self._ink = page, ink
        self._identities = {puzzle.identity for puzzle in puzzles}
        self._shown: list[Example] = []
        self.first_of_kind: list[int] = []
        """For each puzzle, the index of the first puzzle of its kind."""
        self._kinds: dict[int, _Kind] = {}
        """Each kind, by the index of its first puzzle."""
        for index, puzzle in enumerate(puzzles):
            notes = flat.board_notes(puzzle)
            first = next(
                (i for i, kind in self._kinds.items() if kind.covers(puzzle, notes)), index
            )
            self._kinds.setdefault(first, _Kind(puzzle, notes, {})).names[_board_name(puzzle)] = (
                None
            )
            self.first_of_kind.append(first)

    def page_for(self, index: int) -> dict[str, Any]:
        kind, page = self._kinds[index], self._page
        puzzle, names = kind.first, list(kind.names)
        names = names if len(names) <= _MOST_NAMES else [*names[:2], "others"]
        diagram = flat.lines_diagram(puzzle, min(0.33 * page.width, 0.22 * page.height), self._ink)
        aim = f"{sentence(puzzle.goal)}."
        if puzzle.star_number is not None:
            aim = "Put stars in the cells, as many as it says above each puzzle."
        rules, notes = f"{aim} {puzzle.rules}", " ".join(kind.notes)
        lines = page.lines_of(rules, page.width) + page.lines_of(notes, 0.6 * page.width)
        used = 1.3 * page.text_size * (lines + 7)
        if diagram:
            used = max(used, diagram.height + 1.3 * page.text_size * (9 + lines / 3))
        return {
            "first": index + 1,
            "game": game_named(puzzle.game).title,
            "boards": listed(names),
            "rules": rules,
            "notes": notes,
            "diagram": diagram and drawing_data(diagram),
            "example": self._example(kind, page.height - used),
        }

    def _example(self, kind: _Kind, height: float) -> dict[str, Any] | None:
        example, page = example_for(kind.first, self._identities), self._page
        if example in self._shown:
            return None
        self._shown.append(example)
        puzzle = example.puzzle()
        board = puzzle.board
        own_notes = [note for note in flat.board_notes(puzzle) if note not in kind.notes]
        if example.line_rule != kind.first.board.line_rule:
            own_notes = list(dict.fromkeys([example.line_rule, *own_notes]))
        goal = [f"Put {puzzle.goal}."] * (puzzle.star_number is not None)
        task = " ".join([*goal, *own_notes])
        lines = page.lines_of(task, page.width) + page.lines_of(example.first_step, page.width)
        # On very small paper the example goes on to the next page.
        height = max(height - 1.3 * page.text_size * (lines + 7), 0.25 * page.height)
        across, down = np.ptp(board.net.corners, axis=0)
        columns = 1 if across > _WIDE * down and not board.surface.creased else 2
        width = (page.width - page.gap * (columns - 1)) / columns
        height = height if columns == 2 else height / 2 - page.gap
        if board.surface.flat:
            width = min(width, 3.1 * page.text_size * np.sqrt(len(board) * across / down))
        size = float(width), float(height)
        placed, solution = mask_of(example.placed), mask_of(example.solution)
        start = flat.to_solve(puzzle, *size, self._ink, placed)
        end = flat.to_solve(puzzle, *size, self._ink, solution)
        drawings = {"start": drawing_data(start.drawings[0]), "end": drawing_data(end.drawings[0])}
        return {"task": task, "step": example.first_step, "columns": columns} | drawings


def _board_name(puzzle: Puzzle) -> str:
    """The board's name without its size, as the rules hold for every size."""
    words = geometry_title(puzzle.board.recipe).split()
    return " ".join(word for word in words if not word[0].isdigit())

"""Keeps the solve path current, and leads the setter through it."""

from starbattle3d.drawing.ways import way_pictures
from starbattle3d.games import Puzzle
from starbattle3d.session.edit.answers import Answer, Answers
from starbattle3d.session.edit.requests import ExplainStop, TracePath
from starbattle3d.session.edit.screen import PathCard, PathState
from starbattle3d.session.edit.solve_path import SolvePath
from starbattle3d.session.hints.explanations import ExplanationPage
from starbattle3d.solving import LEVELS, Level


class PathGuide:
    def __init__(self, answers: Answers) -> None:
        self.path: Answer[SolvePath] = answers["path"]
        self._pages: Answer[tuple[ExplanationPage, ...]] = answers["explanation"]
        self.cap: Level = LEVELS[-1]
        self.leave()

    def leave(self) -> None:
        self.asking = False
        """Whether a click asks why its cell falls, instead of using the tool."""
        self._close_card()

    def _close_card(self) -> None:
        self._pages.drop()
        self._stop: int | None = None
        self._number = 0
        self.card: PathCard | None = None

    def go_to(self, stop: int, number: int = 0) -> None:
        """Show a page of a stop. The page with the number -1 is its conclusion."""
        if (path := self.path.latest) and 0 <= stop <= len(path.steps):
            self._stop, self._number, self.asking = stop, number, True
            self._pages.ask(ExplainStop(path, stop))

    def explain_cell(self, cell: int) -> None:
        if path := self.path.latest:
            stop = int(path.stop_of[cell])
            self.go_to(len(path.steps) if stop < 0 and cell in path.open_cells else stop)

    def turn_page(self, step: int) -> None:
        """Turn a page, and go on to the next stop after the last."""
        if (pages := self._pages.latest) and self._stop is not None:
            if 0 <= self._number + step < len(pages):
                self._number += step
            else:
                self.go_to(self._stop + step, min(step, 0))

    def state(self, puzzle: Puzzle | None) -> PathState:
        """Follow the path of this puzzle. None stops the work."""
        if puzzle:
            question = puzzle.board, puzzle.identity, self.cap
            self.path.ask(TracePath(puzzle, self.cap), question, len(puzzle.board))
        else:
            self.path.drop()
        path, pages, stop = self.path.latest, self._pages.latest, self._stop
        # The old card stays until the new one is there, so that the slider does not flicker.
        if path is None or stop is None:
            self._close_card()
        elif pages:
            self._number %= len(pages)
            page, is_step = pages[self._number], stop < len(path.steps)
            title = f"Step {stop + 1} of {len(path.steps)}\n" * is_step + page.title
            ways = way_pictures(path.puzzle, page.highlights)
            self.card = PathCard(title, page, bool(stop or self._number), is_step, ways)
        elif self._pages.failure:
            text = f"The search gave up: {self._pages.failure}."
            self.card = PathCard("No answer", ExplanationPage("", text, None, path.positions[stop]))
        summary = path.summary if path else self.path.failure or "Solving…"
        return PathState(path, summary, self.cap, self._stop, self.card)

"""Keeps the solve path current, and leads the designer through it."""

from PySide6.QtCore import QObject, Signal

from starbattle3d.drawing.camera.framing import importance
from starbattle3d.drawing.layers import hint
from starbattle3d.games import Puzzle
from starbattle3d.session.edit.solve_path import SolvePath, trace
from starbattle3d.session.hints.explanations import ExplanationPage
from starbattle3d.viewer.editor.answers import Answer
from starbattle3d.viewer.editor.path_panel import PathPanel
from starbattle3d.viewer.editor.view import EditorView


class PathGuide(QObject):
    changed = Signal()

    def __init__(self, panel: PathPanel, view: EditorView) -> None:
        super().__init__(view)
        self.panel, self._view = panel, view
        self.path: Answer[SolvePath] = Answer(self, self._show)
        self._explanation: Answer[tuple[ExplanationPage, ...]] = Answer(self, self._explained)
        self._question: object = None
        self.stop: int | None = None
        """The stop of the path that is being looked at, if any."""
        self.page: ExplanationPage | None = None
        self._number = 0
        panel.chosen.connect(self.go_to)
        panel.why.toggled.connect(self._ask)
        panel.card.closed.connect(self.leave)
        panel.card.back.clicked.connect(lambda: self.turn_page(-1))
        panel.card.onward.clicked.connect(lambda: self.turn_page(1))

    @property
    def asking(self) -> bool:
        """Whether a click asks why its cell falls, instead of using the tool."""
        return self.panel.why.isChecked()

    def follow(self, puzzle: Puzzle | None) -> None:
        """Work out the path of this puzzle, unless it is known. None stops the work."""
        cap = self.panel.cap
        question = puzzle and (puzzle.board, puzzle.identity, cap)
        if question != self._question:
            self._question = question
            self._close_page()
            self.path.drop()
            if puzzle:
                self.path.ask(
                    question, lambda budget: trace(puzzle, cap, budget), len(puzzle.board)
                )
        self.panel.show_path(self.path.latest, self.path.failure, self.stop)

    def go_to(self, stop: int, number: int = 0) -> None:
        """Show a page of a stop. The page with the number -1 is its conclusion."""
        if path := self.path.latest:
            self.stop, self._number = stop, number
            self.panel.why.setChecked(True)
            self._explanation.ask((path, stop), lambda _: [path.pages(stop)])
            self._explained()

    def explain_cell(self, cell: int) -> None:
        if path := self.path.latest:
            stop = int(path.stop_of[cell])
            if stop >= 0 or cell in path.open_cells:
                self.go_to(stop if stop >= 0 else len(path.steps))

    def turn_page(self, step: int) -> None:
        """Turn a page, and go on to the next stop after the last."""
        path, pages = self.path.latest, self._explanation.latest
        if path and pages and self.stop is not None:
            if 0 <= self._number + step < len(pages):
                self.go_to(self.stop, self._number + step)
            elif 0 <= self.stop + step <= len(path.steps):
                self.go_to(self.stop + step, min(step, 0))

    def leave(self) -> None:
        self.panel.why.setChecked(False)

    def _ask(self, asking: bool) -> None:
        if not asking:
            self._close_page()
            self._view.setFocus()
        self._show()

    def _close_page(self) -> None:
        self._explanation.drop()
        if self.stop is not None:
            self.stop = self.page = None
            self.panel.card.hide()
            self._view.forget_things()

    def _explained(self) -> None:
        path, pages, card = self.path.latest, self._explanation.latest, self.panel.card
        # The old page stays until the new one is there, so that the slider does not flicker.
        if path and pages and self.stop is not None:
            self._number %= len(pages)
            page = self.page = pages[self._number]
            is_step = self.stop < len(path.steps)
            title = f"Step {self.stop + 1} of {len(path.steps)}\n" * is_step + page.title
            key = hint.key(page.highlights) if page.highlights else []
            card.say(title, page.text, ("Back", "Next", ""), key, page.glossary)
            card.back.setEnabled(bool(self.stop or self._number))
            card.onward.setEnabled(is_step)
            if page.highlights and not self._view.stager.busy:
                board = path.puzzle.board
                things = page.highlights.named_cells(len(board))
                self._view.show_things(things, importance(board, page.highlights))
        elif self._explanation.failure:
            card.say("No answer", f"The search gave up: {self._explanation.failure}.")
        self._show()

    def _show(self) -> None:
        self.panel.show_path(self.path.latest, self.path.failure, self.stop)
        self.changed.emit()

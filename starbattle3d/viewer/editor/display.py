"""Keeps the board and the verdict in step with the design."""

from dataclasses import replace

from PySide6.QtCore import QObject

from starbattle3d.board import Board
from starbattle3d.drawing.designing import SteadyColours, draw_bare, draw_design
from starbattle3d.games.editing.board_tools import whole_board
from starbattle3d.games.editing.spec import Overlay
from starbattle3d.games.editing.verdict import DesignVerdict, assess, deductions
from starbattle3d.session import Store
from starbattle3d.session.edit_mode import EditMode
from starbattle3d.solving import Position
from starbattle3d.viewer.editor.answers import Answer
from starbattle3d.viewer.editor.verdict_bar import VerdictBar
from starbattle3d.viewer.editor.view import EditorView


class Display(QObject):
    def __init__(self, mode: EditMode, view: EditorView, bar: VerdictBar, store: Store) -> None:
        super().__init__(view)
        self._mode, self._view, self._bar, self._store = mode, view, bar, store
        self.verdict: Answer[DesignVerdict] = Answer(self, self._show)
        self.deduced: Answer[Overlay] = Answer(self, self._show)
        self.advice: Answer[Overlay] = Answer(self, self._show)
        """The overlay that the tool in hand shows."""
        self._colours = SteadyColours()
        self._flaws = Overlay()
        self._cursor: int | None = None
        self._board: Board | None = None
        mode.changed.append(self.refresh)
        view.hovered.connect(self._hover)
        for switch in bar.solution, bar.deductions:
            switch.toggled.connect(self.refresh)

    def refresh(self) -> None:
        mode = self._mode
        design, editor_spec = mode.design, mode.editing.editor_spec
        puzzle = design.puzzle
        clues = puzzle.board, puzzle.identity
        self.verdict.ask((clues, design.target), lambda budget: assess(editor_spec, design, budget))
        if self._bar.deductions.isChecked():
            self.deduced.ask(clues, lambda budget: [deductions(puzzle, budget)])
        else:
            self.deduced.drop()
        board = whole_board(design) if self._on_whole_board else puzzle.board
        if self._board is None or board.cells != self._board.cells:
            self._cursor = None
        self._board, self._flaws = board, editor_spec.flaws(design)
        self._view.drawing = mode.proposal is None
        self._consult_tool()
        self._show()

    def rest(self) -> None:
        for answer in self.verdict, self.deduced, self.advice:
            answer.drop()

    @property
    def _on_whole_board(self) -> bool:
        mode = self._mode
        return bool(mode.tool and mode.tool.on_whole_board and not mode.proposal)

    def _hover(self, cell: int | None) -> None:
        # While a new board is being staged, the pointer is on a cell of the old one.
        self._cursor = None if self._view.stager.busy else cell
        self._consult_tool()
        self._show()

    def _consult_tool(self) -> None:
        mode = self._mode
        tool, design, values = mode.tool, mode.design, mode.values
        if tool is None or (overlay := tool.overlay) is None or mode.proposal:
            self.advice.drop()
            return
        cell = self._cursor if tool.follows_pointer else None
        self.advice.ask(
            (tool, design, cell, values), lambda budget: [overlay(design, cell, values, budget)]
        )

    def _show(self) -> None:
        mode, verdict, options = self._mode, self.verdict.latest, self._store.options
        extras = [*self.deduced.values, *self.advice.values]
        notes = [self._flaws.text, *(overlay.text for overlay in extras)]
        notes += [self.deduced.failure, self.advice.failure]
        self._bar.show_verdict(verdict, self.verdict.failure, notes)
        if self._on_whole_board:
            board = whole_board(mode.design)
            self._view.present(draw_bare(board, self.advice.values, options, self._cursor))
            return
        overlays, solution = [self._flaws, *extras], 0
        if mode.proposal and mode.proposal.preview:
            overlays.append(mode.proposal.preview)
        if verdict:
            found = verdict.overlay
            # A tool's own pieces and tints would be lost among those of the solutions.
            crowded = mode.tool and mode.tool.follows_pointer
            crowded = crowded or any(o.deduced != Position() for o in self.advice.values)
            if self._bar.solution.isChecked() and not crowded:
                overlays.insert(0, replace(found, deduced=Position()))
                solution = found.deduced.placed
            else:
                overlays.insert(0, Overlay(areas=found.areas))
        self._view.present(
            draw_design(mode.design, overlays, self._colours, options, solution, self._cursor)
        )

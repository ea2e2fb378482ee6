"""The player's notes, written on a draft."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu

from starbattle3d.drawing.layers.notes import Written
from starbattle3d.games import Click, Puzzle
from starbattle3d.games.notes import Pin, of_kind
from starbattle3d.games.unit_counts import pinned, pinned_totals
from starbattle3d.session.edit.controller import EditMode
from starbattle3d.session.play.note_tools import INSTRUCTIONS, NoteTools
from starbattle3d.solving import Position
from starbattle3d.viewer.editor.path_guide import PathGuide
from starbattle3d.viewer.editor.view import EditorView
from starbattle3d.viewer.notes.bar import NoteBar
from starbattle3d.viewer.notes.controller import NoteCommands
from starbattle3d.viewer.widgets.icons import icon
from starbattle3d.viewer.widgets.menus import Menus


class DraftNotes(NoteCommands):
    changed = Signal()

    def __init__(
        self, mode: EditMode, view: EditorView, guide: PathGuide, menus: Menus, menu: QMenu
    ) -> None:
        super().__init__(NoteTools(mode.design.puzzle.board, mode), view, menus, menu)
        self._mode, self._guide = mode, guide
        self._view: EditorView = view
        usual = menus["tool:pieces"]
        usual.setText("&Back to the design tool")
        usual.setToolTip("Back to the design tool (Q)")
        usual.setIconText("Design")
        usual.setIcon(icon("edit"))
        usual.triggered.connect(guide.leave)
        self.bar = NoteBar(menus, self.tools)
        self.bar.numbered.connect(self._number)
        guide.panel.why.clicked.connect(lambda: self._take("pieces"))
        mode.tool_taken.append(lambda: self.tools.take("pieces"))
        view.clicked.connect(self._click)
        view.stroke_began.connect(self._begin_stroke)
        view.stroke_crossed.connect(self._extend_stroke)

    @property
    def in_hand(self) -> bool:
        """Whether clicks write notes. They never do on a proposal."""
        return self.tools.tool != "pieces" and not self._mode.proposal

    @property
    def written(self) -> Written:
        puzzle, position = self._situation()
        notes = self._mode.notes
        if puzzle.board.cells != self._mode.editing.design.puzzle.board.cells:
            return Written()
        return Written(notes, (), pinned(puzzle, notes, position), self.tools.chosen)

    @property
    def remarks(self) -> list[str]:
        totals = pinned_totals(self._mode.design.puzzle, self.written.pinned)
        return [INSTRUCTIONS[self.tools.tool], f"Pinned: {totals}" * bool(totals)]

    def refresh(self) -> None:
        board = self._mode.editing.design.puzzle.board
        if board is not self.tools.board:
            self.tools.start(board, self._mode)
        self._menus[f"tool:{self.tools.tool}"].setChecked(True)
        self._menus["unpin"].setVisible(bool(of_kind(self._mode.notes, Pin)))
        self.bar.show_state()

    def _situation(self) -> tuple[Puzzle, Position]:
        page = self._guide.page
        return self._mode.design.puzzle, (page and page.position) or Position()

    def _is_explaining(self) -> bool:
        return self._guide.page is not None

    def _noted(self) -> None:
        self.changed.emit()

    def _click(self, cell: int, click: Click, _: int | None) -> None:
        if not self.in_hand or self._view.stager.busy:
            return
        if self.tools.tool == "pin":
            self.offer_pins(cell)
        else:
            self.tools.click(cell, click, self._view.rim_place())
            self._noted()

    def _begin_stroke(self, cell: int) -> None:
        if self.in_hand and not self._view.stager.busy:
            self.tools.begin_stroke(cell)
            self._noted()

    def _extend_stroke(self, cells: list[int]) -> None:
        if self.in_hand and not self._view.stager.busy:
            self.tools.extend_stroke(cells)
            self._noted()

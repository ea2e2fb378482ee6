"""Keeps the board and the verdict in step with the design."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject

from starbattle3d.board import Board
from starbattle3d.drawing import Picture, Showing, draw
from starbattle3d.drawing.glyphs.clues import clues_of
from starbattle3d.drawing.interiors import interiors
from starbattle3d.drawing.layers.axis import Axis
from starbattle3d.drawing.layers.editor import SteadyColours, design_fills, draw_bare, draw_design
from starbattle3d.editor.board_tools.cells_and_lines import symmetry_of, whole_board
from starbattle3d.editor.registry import editor_for
from starbattle3d.editor.spec import Design, Overlay
from starbattle3d.editor.verdict import DesignVerdict, assess
from starbattle3d.session.edit.controller import EditMode
from starbattle3d.session.hints.explanations import ExplanationPage
from starbattle3d.session.storage.store import Store
from starbattle3d.solving import Position
from starbattle3d.viewer.editor.answers import Answer
from starbattle3d.viewer.editor.notes import DraftNotes
from starbattle3d.viewer.editor.path_guide import PathGuide
from starbattle3d.viewer.editor.verdict_bar import VerdictBar
from starbattle3d.viewer.editor.view import EditorView


def _fill_caches(design: Design[Any]) -> None:
    """A stroke that changes the board leaves nothing cached, which would hold up the window."""
    puzzle = design.puzzle
    interiors(puzzle.board)
    clues_of(puzzle, False)
    editor_for(puzzle.game).flaws(design)


class Display(QObject):
    def __init__(
        self,
        mode: EditMode,
        view: EditorView,
        bar: VerdictBar,
        store: Store,
        guide: PathGuide,
        notes: DraftNotes,
    ) -> None:
        super().__init__(view)
        self._mode, self._view, self._bar, self._store = mode, view, bar, store
        self.verdict: Answer[DesignVerdict] = Answer(self, self._show)
        self._guide, self._notes = guide, notes
        self.advice: Answer[Overlay] = Answer(self, self._show)
        """The overlay that the tool in hand shows."""
        self.axis: Answer[Axis] = Answer(self, self._show)
        self._colours = SteadyColours()
        self._flaws = Overlay()
        self._cursor: int | None = None
        self._board: Board | None = None
        self._stand_in: Design[Any] | None = None
        """The design that the tool in hand shows in place of the draft."""
        mode.changed.append(self.refresh)
        mode.strokes.prepare = self._prepare
        view.hovered.connect(self._hover)
        view.clicked.connect(self._click)
        guide.changed.connect(self._redraw)
        notes.changed.connect(self._redraw)
        guide.panel.levels.currentIndexChanged.connect(self.refresh)
        mode.tool_taken.append(guide.leave)
        for switch in bar.solution, bar.deductions, guide.panel.shade:
            switch.toggled.connect(self.refresh)

    def _prepare(self, design: Design[Any]) -> None:
        tool = self._mode.tool
        _fill_caches(tool.shown(design) if tool and tool.shown else design)

    def refresh(self) -> None:
        mode = self._mode
        design, editor_spec = mode.design, mode.editing.editor_spec
        puzzle = design.puzzle
        clues = puzzle.board, puzzle.identity
        self.verdict.ask(
            (clues, design.target),
            lambda budget: assess(editor_spec, design, budget),
            len(puzzle.board),
        )
        wanted = self._bar.deductions.isChecked() or not self._guide.panel.isHidden()
        self._guide.follow(puzzle if wanted else None)
        self._flaws = editor_spec.flaws(design)
        self._redraw()

    def _redraw(self) -> None:
        mode, view = self._mode, self._view
        design = mode.design
        self._notes.refresh()
        tool = mode.tool if self._tool_in_use else None
        self._stand_in = tool.shown(design) if tool and tool.shown else None
        view.building = bool(tool and tool.builds)
        board = (self._stand_in or design).puzzle.board
        board = whole_board(design) if self._on_whole_board else board
        if self._board is None or board.cells != self._board.cells:
            self._cursor = None
        self._board = board
        self._find_axis(board)
        view.drawing, view.noting = self._tool_in_use, self._notes.in_hand
        self._consult_tool()
        self._show()

    def rest(self) -> None:
        for answer in self.verdict, self.advice, self.axis:
            answer.drop()
        self._guide.follow(None)

    @property
    def _tool_in_use(self) -> bool:
        return not (self._mode.proposal or self._guide.asking or self._notes.in_hand)

    @property
    def _on_whole_board(self) -> bool:
        mode = self._mode
        return bool(mode.tool and mode.tool.on_whole_board and self._tool_in_use)

    def _click(self, cell: int, click: str, _: int | None) -> None:
        busy = self._notes.in_hand or self._on_whole_board or self._view.stager.busy
        busy = busy or self._stand_in is not None
        if not busy and (self._guide.asking or click == "middle") and self._guide.panel.isVisible():
            self._guide.explain_cell(cell)

    def _find_axis(self, board: Board) -> None:
        values = self._mode.values
        if values.get("symmetry", "none") == "none":
            self.axis.drop()
        else:
            self.axis.ask(
                (board, values["symmetry"]),
                lambda _: [Axis(board, found)] if (found := symmetry_of(board, values)) else [],
            )

    def _present(self, picture: Picture) -> None:
        axis = self.axis.latest
        self._view.present(axis.over(picture, self._cursor) if axis else picture)

    def _hover(self, cell: int | None) -> None:
        # While a new board is being staged, the pointer is on a cell of the old one.
        self._cursor = None if self._view.stager.busy else cell
        self._consult_tool()
        self._show()

    def _consult_tool(self) -> None:
        mode = self._mode
        tool, design, values = mode.tool, mode.design, mode.values
        if tool is None or (overlay := tool.overlay) is None or not self._tool_in_use:
            self.advice.drop()
            return
        cell = self._cursor if tool.follows_pointer else None
        self.advice.ask(
            (tool, design, cell, values),
            lambda budget: [overlay(design, cell, values, budget)],
            len(design.puzzle.board) * self._view.pen_is_down,
        )

    def _show(self) -> None:
        mode, verdict, options = self._mode, self.verdict.latest, self._store.options
        guide, path = self._guide, self._guide.path.latest
        deducing = self._bar.deductions.isChecked() or guide.asking
        extras = [*([path.overlay] if path and deducing else []), *self.advice.values]
        notes = [*self._notes.remarks, self._flaws.text, *(overlay.text for overlay in extras)]
        notes += [guide.path.failure, self.advice.failure]
        if guide.asking and not self._notes.in_hand:
            notes.insert(0, "Click a cell to see why it falls. Esc returns to the design.")
        self._bar.show_verdict(verdict, self.verdict.failure, notes)
        if self._on_whole_board:
            board = whole_board(mode.design)
            self._present(draw_bare(board, self.advice.values, options, self._cursor))
            return
        pending = [Overlay(tints={"chosen": mode.pending.cells})] if mode.pending else []
        if self._stand_in and not guide.page:
            advice = [*self.advice.values, *pending]
            self._present(
                draw_design(self._stand_in, advice, self._colours, options, 0, self._cursor)
            )
            return
        shaded = path and guide.panel.shade.isChecked() and not guide.panel.isHidden()
        lateness = path.lateness if path and shaded else None
        if guide.page:
            self._view.present(self._picture_of(guide.page, lateness))
            return
        overlays, solution = [self._flaws, *extras, *pending], 0
        if mode.proposal and mode.proposal.preview:
            overlays.append(mode.proposal.preview)
        if verdict:
            found = verdict.overlay
            # A tool's own pieces and tints would be lost among those of the solutions.
            crowded = guide.asking or (mode.tool and mode.tool.follows_pointer)
            crowded = crowded or any(o.deduced != Position() for o in self.advice.values)
            if self._bar.solution.isChecked() and not crowded:
                overlays.insert(0, replace(found, deduced=Position()))
                solution = found.deduced.placed
            else:
                overlays.insert(0, Overlay(areas=found.areas))
        self._present(
            draw_design(
                mode.design,
                overlays,
                self._colours,
                options,
                solution,
                self._cursor,
                self._notes.written,
                lateness,
            )
        )

    def _picture_of(self, page: ExplanationPage, lateness: dict[int, float] | None) -> Picture:
        """Draw a page as a hint does, but in the colours that the regions have in the editor."""
        puzzle, options = self._mode.design.puzzle, self._store.options
        showing = Showing(
            page.position or Position(),
            fills=design_fills(puzzle, self._colours, options, lateness),
            written=self._notes.written,
            cursor=self._cursor,
            highlights=page.highlights,
            size=options.size,
            colours=options.colours,
            dyes=options.dyes,
        )
        return draw(puzzle, showing)

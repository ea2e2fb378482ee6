"""Decides what is drawn on the board, and what the verdict says under it."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any

from starbattle3d.board import Board
from starbattle3d.drawing import Picture, Showing, draw
from starbattle3d.drawing.layers.axis import Axis
from starbattle3d.drawing.layers.editor import SteadyColours, design_fills, draw_bare, draw_design
from starbattle3d.drawing.layers.notes import Written
from starbattle3d.editor.board_tools.cells_and_lines import whole_board
from starbattle3d.editor.spec import Design, Overlay, Tool
from starbattle3d.editor.verdict import DesignVerdict
from starbattle3d.games.unit_counts import pinned, pinned_totals
from starbattle3d.session.edit.answers import Answer, Answers
from starbattle3d.session.edit.open_draft import OpenDraft
from starbattle3d.session.edit.path_guide import PathGuide
from starbattle3d.session.edit.requests import Assess, FindAxis, MakeOverlay
from starbattle3d.session.edit.screen import VerdictState
from starbattle3d.session.options import Options
from starbattle3d.session.play.note_tools import INSTRUCTIONS, NoteTools
from starbattle3d.solving import Position
from starbattle3d.support.wording import sentence

CHECKING = "Checking…"


class Display:
    """Each method that takes a `tool` is given None while clicks do something else."""

    def __init__(
        self, draft: OpenDraft, guide: PathGuide, notes: NoteTools, answers: Answers
    ) -> None:
        self._draft, self._guide, self._notes = draft, guide, notes
        self._verdict: Answer[DesignVerdict] = answers["verdict"]
        self.advice: Answer[Overlay] = answers["advice"]
        """The overlay of the tool in hand."""
        self._axis: Answer[Axis] = answers["axis"]
        self._colours = SteadyColours()
        self._flaws: tuple[object, Overlay] = None, Overlay()
        self._stand_in: tuple[Tool, Design[Any], Design[Any]] | None = None
        """The last design that a tool showed in place of another, since it is slow to make."""
        self.cursor: int | None = None

    def board(self, tool: Tool | None) -> Board:
        """The board whose cells are shown, which is not always the draft's own."""
        if tool and tool.on_whole_board:
            return whole_board(self._draft.design)
        board: Board = self._shown_by(tool).puzzle.board
        return board

    def _shown_by(self, tool: Tool | None) -> Design[Any]:
        design = self._draft.design
        if not (tool and tool.shown):
            return design
        if self._stand_in is None or self._stand_in[:2] != (tool, design):
            self._stand_in = tool, design, tool.shown(design)
        return self._stand_in[2]

    def ask_status(self) -> str:
        """Ask for the design's verdict, and return what is known of it so far."""
        design, puzzle = self._draft.design, self._draft.design.puzzle
        question = puzzle.board, puzzle.identity, design.target
        self._verdict.ask(Assess(design), question, len(puzzle.board))
        return self._verdict.latest.status if self._verdict.latest else "unknown"

    def ask(self, tool: Tool | None) -> None:
        draft = self._draft
        design, size = draft.design, len(draft.design.puzzle.board)
        if self._flaws[0] is not design:
            self._flaws = design, draft.editing.editor_spec.flaws(design)
        if (symmetry := draft.values.get("symmetry", "none")) == "none":
            self._axis.drop()
        else:
            self._axis.ask(FindAxis(self.board(tool), symmetry))
        if tool and tool.overlay:
            cell = self.cursor if tool.follows_pointer else None
            request = MakeOverlay(design, tool.id, cell, draft.values)
            self.advice.ask(request, cells=size * draft.pen_is_down)
        else:
            self.advice.drop()

    def verdict(self, checked: Collection[str]) -> VerdictState:
        guide, note_tool = self._guide, self._notes.tool
        totals = pinned_totals(self._draft.design.puzzle, self._written.pinned)
        asking = guide.asking and (note_tool == "pieces" or bool(self._draft.proposal))
        texts = (
            "Click a cell to see why it falls. Esc returns to the design." * asking,
            INSTRUCTIONS[note_tool],
            f"Pinned: {totals}" * bool(totals),
            *(overlay.text for overlay in self._overlays(checked)),
            guide.path.failure,
            self.advice.failure,
        )
        notes = tuple(sentence(text) for text in texts if text)
        if verdict := self._verdict.latest:
            return VerdictState(verdict.status, verdict.overlay.text, notes)
        failure = self._verdict.failure
        return VerdictState("unknown", f"No verdict: {failure}." if failure else CHECKING, notes)

    def picture(self, tool: Tool | None, checked: Collection[str], options: Options) -> Picture:
        draft, path, card = self._draft, self._guide.path.latest, self._guide.card
        design, colours, cursor = draft.design, self._colours, self.cursor
        shaded = "shade_steps" in checked and "solve_path" in checked
        lateness = path.lateness if path and shaded else None
        if card:
            # A page is drawn as a hint is, but in the colours that the regions have in the editor.
            showing = Showing(
                self.position,
                fills=design_fills(design.puzzle, colours, options, lateness),
                written=self._written,
                cursor=cursor,
                highlights=card.page.highlights,
                size=options.size,
                colours=options.colours,
                dyes=options.dyes,
            )
            return draw(design.puzzle, showing)
        unfinished = [Overlay(tints={"chosen": draft.unfinished.cells})] if draft.unfinished else []
        if tool and tool.on_whole_board:
            picture = draw_bare(whole_board(design), self.advice.values, options, cursor)
        elif tool and tool.shown:
            overlays = [*self.advice.values, *unfinished]
            picture = draw_design(self._shown_by(tool), overlays, colours, options, 0, cursor)
        else:
            found, solution = self._solutions(tool, checked)
            overlays = [found, *self._overlays(checked), *unfinished]
            if draft.proposal and draft.proposal.preview:
                overlays.append(draft.proposal.preview)
            picture = draw_design(
                design, overlays, colours, options, solution, cursor, self._written, lateness
            )
        return self._axis.latest.over(picture, cursor) if self._axis.latest else picture

    @property
    def position(self) -> Position:
        """The position of the step that is being explained, which pins count from."""
        card = self._guide.card
        return (card and card.page.position) or Position()

    @property
    def _written(self) -> Written:
        puzzle, notes = self._draft.design.puzzle, self._draft.notes
        if puzzle.board.cells != self._draft.editing.design.puzzle.board.cells:
            return Written()
        return Written(notes, (), pinned(puzzle, notes, self.position), self._notes.chosen)

    def _overlays(self, checked: Collection[str]) -> list[Overlay]:
        path = self._guide.path.latest
        deducing = "show_deductions" in checked or self._guide.asking
        return [self._flaws[1], *([path.overlay] if path and deducing else []), *self.advice.values]

    def _solutions(self, tool: Tool | None, checked: Collection[str]) -> tuple[Overlay, int]:
        """Return what the verdict shows on the board, and the solution to draw."""
        found = self._verdict.latest.overlay if self._verdict.latest else Overlay()
        # A tool's own pieces and tints would be lost among those of the solutions.
        previewing = tool and tool.follows_pointer and self.cursor is not None
        crowded = self._guide.asking or previewing
        crowded = crowded or any(overlay.deduced != Position() for overlay in self.advice.values)
        if "show_solution" in checked and not crowded:
            return replace(found, deduced=Position()), found.deduced.placed
        return Overlay(areas=found.areas), 0

"""The editor's middle layer: it takes an event, and returns what to show."""

from collections import deque

from starbattle3d.board import Board
from starbattle3d.editor.spec import Tool
from starbattle3d.errors import PuzzleError
from starbattle3d.games import Puzzle
from starbattle3d.games.notes import Pin, of_kind
from starbattle3d.session.commands import COMMANDS
from starbattle3d.session.edit import events as ev
from starbattle3d.session.edit.answers import Answers
from starbattle3d.session.edit.display import Display
from starbattle3d.session.edit.drafts import Drafts, DraftStore
from starbattle3d.session.edit.editing import Editing
from starbattle3d.session.edit.guiding import Guiding
from starbattle3d.session.edit.open_draft import OpenDraft
from starbattle3d.session.edit.path_guide import PathGuide
from starbattle3d.session.edit.requests import ImportMesh
from starbattle3d.session.edit.screen import EditScreen
from starbattle3d.session.edit.tabs import Tabs
from starbattle3d.session.events import (
    Answered,
    Clicked,
    Commanded,
    Event,
    Finished,
    Pointed,
    StrokeBegan,
    StrokeCrossed,
)
from starbattle3d.session.messages import Button, Message
from starbattle3d.session.play.note_tools import NoteTools, PinChoice
from starbattle3d.support.wording import sentence

_NAMING_CELLS = ev.Drawn, ev.CellNumbered, Clicked, StrokeBegan, StrokeCrossed


class EditController:
    """A stroke is applied by a job. Events that come meanwhile wait, and keep their order."""

    def __init__(self, store: DraftStore, puzzle: Puzzle | None = None) -> None:
        """Without a puzzle, the editor opens the last draft, or else a blank one."""
        self._store, self._drafts, self._answers = store, Drafts(store), Answers()
        editing = self._drafts.of_puzzle(puzzle) if puzzle else self._drafts.last()
        self.draft = OpenDraft(store, self._answers, editing)
        self._tabs, self._path_guide = Tabs(self.draft, self._answers), PathGuide(self._answers)
        self._notes = NoteTools(editing.design.puzzle.board, self.draft)
        self.display = Display(self.draft, self._path_guide, self._notes, self._answers)
        self._guiding: Guiding | None = None
        self._switches = {"show_solution"}
        self._pin_choices: tuple[PinChoice, ...] = ()
        self._waiting: deque[tuple[Event, Board]] = deque()
        """Each event that waits for a stroke, with the board that was shown when it came."""
        self._shown, self._drafts_opened = True, 1
        self._board = editing.design.puzzle.board
        self._screen = self._compose()

    def screen(self) -> EditScreen:
        pen = self.draft.pen_is_down or any(isinstance(e, ev.Drawn) for e, _ in self._waiting)
        jobs = tuple(self._answers.jobs.values())
        return self._screen._replace(pen_is_down=pen, pin_choices=self._pin_choices, jobs=jobs)

    def handle(self, event: Event) -> EditScreen:
        self._pin_choices = ()
        if isinstance(event, Answered | Finished):
            changed = self._receive(event)
        elif isinstance(event, Pointed):
            self.display.cursor, changed = event.cell, True
        else:
            self._queue(event)
            changed = False
        while self._waiting and not self.draft.stroke.busy:
            self._take(*self._waiting.popleft())
            # A stroke that has only just been asked for has changed nothing yet.
            changed |= not self.draft.stroke.busy
        if changed:
            self._screen = self._compose()
        return self.screen()

    def _receive(self, event: Answered | Finished) -> bool:
        """Return whether the screen has changed."""
        answer = self._answers.receive(event)
        if answer is None:
            return False
        if answer not in (self.draft.stroke, self.draft.work):
            return isinstance(event, Answered) or bool(event.failure)
        if isinstance(event, Finished):
            self.draft.conclude(answer)
        return isinstance(event, Finished)

    def _queue(self, event: Event) -> None:
        last = self._waiting[-1][0] if self._waiting else None
        if isinstance(event, ev.Drawn) and not event.begins and isinstance(last, ev.Drawn):
            # Only the longest version of a stroke need be applied.
            self._waiting[-1] = ev.Drawn(event.stroke, last.begins), self._waiting[-1][1]
        elif isinstance(event, ev.ChoicePicked):
            # The list may be another by the time that the event has its turn.
            value = self._screen.tab.fields[event.name].choices[event.row].value
            self._queue(ev.SettingChanged(event.name, value))
        else:
            self._waiting.append((event, self._board))

    def _take(self, event: Event, board: Board) -> None:
        draft, tool = self.draft, self._tool
        if isinstance(event, _NAMING_CELLS) and board.cells != self.display.board(tool).cells:
            # The cells were numbered afresh while the event waited.
            draft.lift_pen()
            return
        match event:
            case Commanded(command):
                self._obey(command)
            case ev.Drawn(stroke, begins) if tool:
                draft.draw(tool, stroke, begins)
            case ev.PenLifted():
                draft.end_stroke(self._tabs.tool)
            case ev.CellNumbered(cell, digit) if "numbering" in self._conditions:
                draft.type_digit(cell, digit)
            case Clicked():
                self._click(event)
            case StrokeBegan(cell) if self._noting:
                self._notes.begin_stroke(cell)
            case StrokeCrossed(cells) if self._noting:
                self._notes.extend_stroke(cells)
            case ev.TabOpened(index):
                self._tabs.number = index
                self._resume_drawing()
            case ev.GuideOpened(name):
                editor = draft.editing.editor_spec
                guides = (Guiding(editor, guide) for guide in editor.guides if guide.id == name)
                self._guiding = next(guides, None)
                self._take_guides_tool()
            case ev.GuideTurned(step) if self._guiding:
                self._guiding.turn(step, draft.editing.design)
                self._take_guides_tool()
            case ev.SettingChanged(name, value):
                draft.set_value(self._tabs.setting(name), value)
            case ev.Renamed(title, author, note):
                draft.rename(title, author, note)
            case ev.BoardChosen(recipe):
                draft.reshape(recipe)
            case ev.MeshChosen(path, shaping):
                draft.work_on(ImportMesh(draft.editing.design, path, shaping), "Importing…")
            case ev.StopChosen(stop):
                self._path_guide.go_to(stop)
            case ev.PathCapped(level):
                self._path_guide.cap = level
            case ev.DraftBegun():
                self._begin(event)
            case ev.DraftOpened(name, as_copy=True):
                self._open_copy(self._store.draft(name))
            case ev.DraftOpened(name):
                self._open(self._drafts.named(name))
            case ev.PuzzleOpened(puzzle):
                self._open(self._drafts.of_puzzle(puzzle, draft.editing))
            case ev.SnapshotTaken(name):
                draft.take_snapshot(name)
            case ev.SnapshotDeleted(index):
                draft.delete_snapshot(index)
            case ev.SnapshotRestored(index):
                draft.restore_snapshot(index)
            case ev.Shown(shown):
                self._shown = shown
                self._resume_drawing()
                if not shown:
                    draft.cancel()
            case _:
                self._notes.handle(event)

    def _obey(self, command: str) -> None:
        draft, path_guide, editing = self.draft, self._path_guide, self.draft.editing
        condition = COMMANDS[command].when if command in COMMANDS else ""
        if condition and condition not in self._conditions:
            return
        match command:
            case _ if tool := editing.editor_spec.tools.get(command):
                self._tabs.take(tool)
                self._resume_drawing()
            case _ if command in editing.editor_spec.actions:
                draft.run(command)
            case "undo":
                draft.undo()
            case "redo":
                draft.redo()
            case "cancel":
                draft.cancel()
            case "accept":
                draft.accept()
            case "next_proposal":
                draft.next_proposal()
            case "keep_trying":
                draft.keep_trying()
            case "escape":
                if not path_guide.card:
                    self._notes.put_down()
                    draft.deselect()
                path_guide.leave()
                draft.cancel()
            case "show_solution" | "show_deductions" | "shade_steps":
                self._switches ^= {command}
            case "solve_path":
                self._switches ^= {command}
                path_guide.leave()
            case "ask_why":
                asking = not path_guide.asking
                self._resume_drawing()
                path_guide.asking = asking
            case "close_card":
                path_guide.leave()
            case "tool:pieces":
                self._resume_drawing()
            case "previous_page" | "next_page":
                path_guide.turn_page(1 if command == "next_page" else -1)
            case "duplicate_draft":
                self._store.save_draft(editing)
                self._open_copy(editing)
            case "discard_draft":
                self._drafts.discard(editing)
                self._open(self._drafts.new(editing.design.puzzle.game))
                undo = Button("Bring it back", "bring_back_draft")
                draft.message = Message("The draft is discarded.", buttons=(undo,))
            case "bring_back_draft":
                self._open(self._drafts.bring_back())
            case "bring_back_snapshot":
                draft.bring_back_snapshot()
            case _:
                self._notes.obey(command)

    def _click(self, event: Clicked) -> None:
        notes, tool = self._notes, self._tool
        asks = self._path_guide.asking or event.click == "middle"
        if self._noting and notes.tool == "pin":
            puzzle = self.draft.design.puzzle
            self._pin_choices = notes.pin_choices(puzzle, self.display.position, event.cell)
        elif self._noting:
            notes.click(event.cell, event.click, event.rim_place)
        elif asks and "solve_path" in self._switches and not (tool and tool.shows_other_cells):
            self._path_guide.explain_cell(event.cell)

    def _resume_drawing(self) -> None:
        self._path_guide.leave()
        self._notes.take("pieces")
        self.draft.lift_pen()

    def _take_guides_tool(self) -> None:
        controls = self._guiding.controls if self._guiding else ()
        if tool := next((item for item in controls if isinstance(item, Tool)), None):
            self._tabs.take(tool)
            self._resume_drawing()

    def _follow_guide(self) -> None:
        draft, status = self.draft, self.display.ask_status()
        settled = not (draft.pen_is_down or draft.stroke.busy or draft.proposal)
        if self._guiding and settled and self._guiding.follow(draft.design, status):
            self._take_guides_tool()

    def _begin(self, event: ev.DraftBegun) -> None:
        try:
            self._open(self._drafts.new(event.game, event.recipe))
        except PuzzleError as error:
            self.draft.refuse(str(error))
        else:
            if event.generated:
                self.draft.generate()

    def _open(self, editing: Editing | None) -> None:
        if editing and editing is not self.draft.editing:
            self.draft.start(editing)
            self._tabs = Tabs(self.draft, self._answers)
            self._guiding = None
            self._drafts_opened += 1
            self._resume_drawing()
            # The old draft's tabs may be another game's, so its searches would never be stopped.
            for answer in self._answers.values():
                answer.drop()

    def _open_copy(self, original: Editing | None) -> None:
        if original:
            self._open(self._drafts.copy_of(original))
            self.draft.message = Message("This is a copy. The original is kept in Drafts.")

    @property
    def _noting(self) -> bool:
        """Whether clicks write notes. They never do on a proposal."""
        return self._notes.tool != "pieces" and not self.draft.proposal

    @property
    def _tool(self) -> Tool | None:
        """The tool in hand, unless clicks are doing something else."""
        occupied = self.draft.proposal or self._path_guide.asking or self._noting
        return None if occupied else self._tabs.tool

    @property
    def _conditions(self) -> frozenset[str]:
        draft, tool, editor = self.draft, self._tool, self.draft.editing.editor_spec
        facts = {
            "can_undo": draft.editing.can_undo or draft.proposal,
            "can_redo": draft.editing.can_redo,
            "draft_shown": draft.design == draft.editing.design,
            "pinned": of_kind(draft.notes, Pin),
            "explaining": self._path_guide.card,
            "snapshot_deleted": draft.before_deleting,
            "drawing": tool,
            "building": tool and tool.builds,
            "noting": self._noting,
            "numbering": editor.typed and not self._tabs.tool.shows_other_cells,
        }
        holding = (name for name, holds in facts.items() if holds)
        return frozenset((*holding, *editor.tools, *editor.actions))

    def _compose(self) -> EditScreen:
        draft, display, path_guide, notes = self.draft, self.display, self._path_guide, self._notes
        if (own := draft.editing.design.puzzle.board) is not notes.board:
            notes.start(own, draft)
        self._follow_guide()
        tool, puzzle = self._tool, draft.design.puzzle
        old, self._board = self._board, display.board(tool)
        if old.cells != self._board.cells:
            display.cursor = None
        checked = {*self._switches, f"tool:{notes.tool}", self._tabs.tool.id}
        checked |= {"ask_why"} if path_guide.asking else set()
        # The tab comes first, since it may choose a value for a setting that the overlay needs.
        tab = self._tabs.state(board_may_change=draft.work.busy or bool(self._waiting))
        path = path_guide.state(puzzle if checked & {"solve_path", "show_deductions"} else None)
        display.ask(tool)
        if not self._shown:
            # Searches would slow the play that has taken the editor's place.
            for answer in self._answers.values():
                if answer.busy and answer is not draft.stroke:
                    answer.drop()
        return EditScreen(
            picture=display.picture(tool, checked, self._store.options),
            goal=sentence(f"{puzzle.goal}."),
            verdict=display.verdict(checked),
            palette=self._tabs.buttons("palette"),
            board_mode=self._tabs.buttons("board"),
            tab=tab,
            always=draft.editing.editor_spec.always,
            selection=self._tabs.selection,
            guides=draft.editing.editor_spec.guides,
            guide=self._guiding.state() if self._guiding else None,
            path=path,
            notes=notes.state(),
            message=draft.message,
            draft=draft.editing.design,
            draft_name=draft.editing.name,
            drafts_opened=self._drafts_opened,
            snapshots=draft.editing.snapshots,
            snapshot_note=draft.snapshot_note,
            conditions=self._conditions,
            checked=frozenset(checked),
        )

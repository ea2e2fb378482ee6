"""Decides how strokes, actions, settings and undo change the draft that is open."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any

from starbattle3d.board import Recipe
from starbattle3d.editor.board_tools.cells_and_lines import rebuilt
from starbattle3d.editor.spec import (
    Action,
    Design,
    FaultyDesignError,
    Outcome,
    Overlay,
    Stroke,
    Tool,
    ToolSetting,
)
from starbattle3d.errors import OutOfTimeError, PuzzleError
from starbattle3d.games import Puzzle
from starbattle3d.games.notes import Notes
from starbattle3d.limits import DEFAULT_SECONDS
from starbattle3d.session.edit.editing import Editing, holds_work
from starbattle3d.session.edit.strokes import Job, Strokes
from starbattle3d.session.edit.versions import Snapshot
from starbattle3d.session.frontend import BannerButton, Event, Messages, Worker
from starbattle3d.session.storage.store import Store
from starbattle3d.support.budget import Budget
from starbattle3d.support.wording import sentence

_SECONDS_TO_KEEP_TRYING = 600.0


class EditMode:
    """Holds the open draft, the tool in hand, and any design that an action has proposed.

    Any change cancels an action that is still running, and drops a proposal not yet accepted.
    The owner must pass the failures of the `worker` to `refuse`.
    """

    def __init__(self, banner: Messages, store: Store, editing: Editing, worker: Worker) -> None:
        self._banner, self._store, self.worker = banner, store, worker
        self.changed = Event()
        self.interrupted = Event()
        """The stroke that is being drawn must end, even if the mouse button is still down."""
        self.tool_taken = Event()
        self.strokes = Strokes(self._edit)
        self.random = Random()
        self.proposal: Outcome | None = None
        self.pending: Stroke | None = None
        """The stroke so far of a tool that builds, which is applied when it ends."""
        self.interrupted.append(self._drop_pending)
        self._reshaping = False
        self._keep_trying: Callable[[], None] = self.cancel
        self.start(editing)

    def start(self, editing: Editing) -> None:
        self._stop_all()
        self.editing, self.values = editing, editing.editor_spec.defaults
        self.tool: Tool | None = None

    @property
    def design(self) -> Design[Any]:
        """The design that is shown: the proposal if there is one, and otherwise the draft."""
        return self.proposal.design if self.proposal else self.editing.design

    def drawn(self) -> Puzzle:
        """Wait for every stroke to be applied, and return the draft's puzzle."""
        self.strokes.finish()
        puzzle: Puzzle = self.editing.design.puzzle
        return puzzle

    def value_of(self, setting: ToolSetting) -> object:
        return setting.read(self.editing.design) if setting.read else self.values[setting.name]

    def take_tool(self, tool: Tool | None) -> None:
        # The next tool may show other cells, once the strokes have changed the board.
        self.strokes.finish()
        self.tool = tool
        self.tool_taken()
        self.interrupted()
        self.changed()

    def begin_stroke(self, stroke: Stroke) -> None:
        """A press on the board starts a new step of undo, and applies the tool."""
        self._drop_work()
        self.extend_stroke(stroke, fresh=True)

    def extend_stroke(self, stroke: Stroke, fresh: bool = False) -> None:
        """A drag applies the tool again, to the design from before the press."""
        if not (self.tool and self.tool.builds):
            self._apply(stroke, fresh)
        elif self.strokes.busy:
            # The stroke is on cells that are about to be numbered afresh.
            self.interrupted()
        else:
            self.pending = stroke
            self.changed()

    def end_stroke(self) -> None:
        if stroke := self.pending:
            self.pending = None
            self._apply(stroke, True)

    def _drop_pending(self) -> None:
        self.pending = None

    def _apply(self, stroke: Stroke, fresh: bool) -> None:
        if tool := self.tool:
            values = self.values
            self.strokes.add(
                Job(self.editing, lambda base: tool.apply(base, stroke, values), fresh)
            )

    def type_digit(self, cell: int, digit: int) -> None:
        """A digit that is typed over a cell is a step of its own, whatever the tool."""
        if typed := self.editing.editor_spec.typed:
            self._drop_work()
            self.interrupted()
            values = self.values
            self.strokes.add(Job(self.editing, lambda base: typed(base, cell, digit, values), True))

    def set_value(self, setting: ToolSetting, value: object) -> None:
        if write := setting.write:
            self._stop_all()
            self._edit(lambda: self.editing.apply(write(self.editing.design, value)))
        else:
            self.values = self.values | {setting.name: value}
            self.changed()

    def rename(self, title: str, author: str, note: str = "") -> None:
        self.editing.rename(title, author, note)
        self._store.save_draft(self.editing)

    @property
    def notes(self) -> Notes:
        return self.editing.notes

    def write(self, notes: Notes, continuing: bool = False) -> None:
        """Change the notes. A drag that is `continuing` makes one step of undo with its start."""
        self._stop_all()
        if not continuing:
            self.editing.begin()
        self._edit(lambda: self.editing.amend(self.editing.design, notes))

    def take_snapshot(self, name: str) -> None:
        """Raises `InputError` if the draft has no room for another."""
        self.strokes.finish()
        self.editing.take_snapshot(name)
        self._store.save_draft(self.editing)

    def keep_snapshots(self, snapshots: tuple[Snapshot, ...]) -> None:
        self.editing.snapshots = snapshots
        self._store.save_draft(self.editing)

    def go_back_to(self, snapshot: Snapshot) -> None:
        self._stop_all()
        self._edit(lambda: self.editing.go_back_to(snapshot))

    def undo(self) -> None:
        """Take back the proposal if one is shown, and otherwise the last step."""
        proposed = self.proposal is not None
        self.cancel()
        if not proposed:
            self._edit(self.editing.undo)

    def redo(self) -> None:
        self._stop_all()
        self._edit(self.editing.redo)

    def cancel(self) -> None:
        self._stop_all()
        self.changed()

    def run(self, action: Action, seconds: float = DEFAULT_SECONDS) -> None:
        self._stop_all()
        design, values = self.editing.design, self.values
        random = Random(self.random.getrandbits(64))

        def work(budget: Budget) -> Outcome:
            try:
                return action.run(design, values, random, budget)
            except FaultyDesignError as fault:
                return Outcome(design, sentence(f"{fault}."), Overlay(areas=fault.areas))
            except OutOfTimeError as error:
                return Outcome(design, sentence(f"{error}."), Overlay(), gave_up=True)

        self._keep_trying = partial(self.run, action, _SECONDS_TO_KEEP_TRYING)
        self._work(f"{action.label}: working…", work, seconds)

    def reshape(self, recipe: Recipe) -> None:
        """Move the draft to another board.

        Calls in a row make one step of undo, so returning to the first board restores its clues.
        """
        self.strokes.finish()
        if not self._reshaping:
            self.editing.begin()
        self._stop_all()
        self._reshaping = True
        editing, base = self.editing, self.editing.base
        old = base.puzzle.board.recipe
        back = (old.builder, dict(old.parameters)) == (recipe.builder, dict(recipe.parameters))
        self.worker.run(
            lambda _: base if back else rebuilt(base, recipe),
            lambda design: self._edit(lambda: editing.amend(design)),
        )

    def import_board(self, read: Callable[[Design[Any], Budget], Outcome]) -> None:
        self._stop_all()
        design = self.editing.design
        self._work("Importing…", partial(read, design))

    def _work(
        self, text: str, work: Callable[[Budget], Outcome], seconds: float = DEFAULT_SECONDS
    ) -> None:
        self._banner.say(text, "note", [("Cancel", self.cancel)], False)
        self.worker.run(work, self._conclude, seconds)
        self.changed()

    def _conclude(self, outcome: Outcome) -> None:
        if outcome.preview is None:
            self._accept(outcome)
            if outcome.text:
                self._banner.say(outcome.text)
        else:
            self._propose((outcome, *outcome.others), 0)

    def _propose(self, outcomes: tuple[Outcome, ...], index: int) -> None:
        """Show one of the proposals. One that changes nothing only points at what is wrong."""
        outcome = self.proposal = outcomes[index]
        text, changes = outcome.text, outcome.design != self.editing.design
        choices: list[BannerButton] = [("Accept", lambda: self._accept(outcome))] * changes
        if len(outcomes) > 1:
            text = f"Proposal {index + 1} of {len(outcomes)}. {text}"
            following = (index + 1) % len(outcomes)
            choices.append(("Next proposal", partial(self._propose, outcomes, following)))
        choices += [("Keep trying", self._keep_trying)] * outcome.gave_up
        choices.append(("Reject" if changes else "Close", self.cancel))
        self._banner.say(text, "note" if changes else "warning", choices, False)
        self.changed()

    def _accept(self, outcome: Outcome) -> None:
        self._stop_all()
        self._edit(lambda: self.editing.apply(outcome.design))

    def _stop_all(self) -> None:
        self.strokes.finish()
        self._drop_work()
        self.interrupted()

    def _drop_work(self) -> None:
        self.worker.cancel()
        self.proposal, self._reshaping = None, False
        self._banner.hide()

    def _edit(self, change: Callable[[], None]) -> None:
        before = self.editing.copy()
        try:
            change()
        except PuzzleError as error:
            self.refuse(str(error))
            return
        # A drag may have passed a place where it was refused.
        self._banner.hide()
        if self.editing.work != before.work:
            self._store.save_draft(self.editing)
        if self.editing.name != before.name:
            self._leave_draft(before)
        self.changed()

    def _leave_draft(self, old: Editing) -> None:
        """Keep or discard the old draft, after a change of board has begun a new one."""
        if holds_work(old.design):
            self._store.save_draft(old, is_open=False)
            self._banner.say("What you had on the other board is kept in Drafts.")
        else:
            self._store.discard_draft(old.name)

    def refuse(self, reason: str) -> None:
        self._banner.say(sentence(f"{reason.removesuffix('.')}."), "warning")
        self.changed()

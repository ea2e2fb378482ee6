"""Decides how strokes, actions, settings and undo change the draft that is open."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from random import Random
from typing import Any

from starbattle3d.board import Recipe
from starbattle3d.editor.spec import Design, Outcome, Stroke, Tool, ToolSetting, Values
from starbattle3d.errors import PuzzleError
from starbattle3d.games.notes import Notes
from starbattle3d.limits import DEFAULT_SECONDS
from starbattle3d.session.commands import COMMANDS
from starbattle3d.session.edit.answers import Answer, Answers
from starbattle3d.session.edit.drafts import DraftStore
from starbattle3d.session.edit.editing import Editing, holds_work
from starbattle3d.session.edit.requests import (
    ApplyDigit,
    ApplyStroke,
    Generate,
    Reshape,
    RunAction,
)
from starbattle3d.session.edit.versions import Aims, Snapshot
from starbattle3d.session.jobs import Request
from starbattle3d.session.messages import Button, Message
from starbattle3d.support.wording import sentence

STROKE = "stroke"
"""The topic of the job that applies a stroke."""
_SECONDS_TO_KEEP_TRYING = 600.0


class OpenDraft:
    """Holds the draft, the settings' values, and any design that an action has proposed.

    Any change cancels an action that is still running, and drops a proposal not yet accepted.
    The owner changes nothing while a stroke is being applied.
    """

    def __init__(self, store: DraftStore, answers: Answers, editing: Editing) -> None:
        self._store = store
        self.stroke: Answer[Design[Any]] = answers[STROKE]
        self.work: Answer[Outcome | Design[Any]] = answers["work"]
        """An action, an import or a change of board."""
        self.random = Random()
        self._last_action = ""
        self.start(editing)

    def start(self, editing: Editing) -> None:
        self.cancel()
        self.editing, self._values = editing, editing.editor_spec.defaults
        self.snapshot_note = ""
        self.before_deleting: tuple[Snapshot, ...] = ()
        """The snapshots as they were, while the last to be deleted can be brought back."""

    def cancel(self) -> None:
        self.work.drop()
        self.lift_pen()
        self._proposals: tuple[Outcome, ...] = ()
        self._proposal_index, self._reshaping = 0, False
        self.message: Message | None = None

    def lift_pen(self) -> None:
        self.pen_is_down = False
        self.unfinished: Stroke | None = None
        """The stroke so far of a tool that builds, which is applied when it ends."""

    @property
    def proposal(self) -> Outcome | None:
        return self._proposals[self._proposal_index] if self._proposals else None

    @property
    def design(self) -> Design[Any]:
        """The design that is shown: the proposal if there is one, and otherwise the draft."""
        return self.proposal.design if self.proposal else self.editing.design

    def draw(self, tool: Tool, stroke: Stroke, begins: bool) -> None:
        """A press starts a step of undo. A drag applies the tool again to the design before it."""
        if begins:
            self.cancel()
            self.editing.begin()
            self.pen_is_down = True
        if self.pen_is_down and tool.builds:
            self.unfinished = stroke
        elif self.pen_is_down:
            self._apply(tool, stroke)

    def end_stroke(self, tool: Tool) -> None:
        if self.unfinished:
            self._apply(tool, self.unfinished)
        self.lift_pen()

    def _apply(self, tool: Tool, stroke: Stroke) -> None:
        self.stroke.start(ApplyStroke(self.editing.base, tool.id, stroke, self.values))

    def type_digit(self, cell: int, digit: int) -> None:
        """A digit that is typed over a cell is a step of its own, whatever the tool."""
        self.cancel()
        self.editing.begin()
        self.stroke.start(ApplyDigit(self.editing.base, cell, digit, self.values))

    @property
    def values(self) -> Values:
        """The settings' values. It stays the same object until one of them changes."""
        aims = self.editing.aims._asdict()
        if not aims.items() <= self._values.items():
            self._values = self._values | aims
        return self._values

    def value_of(self, setting: ToolSetting) -> object:
        return setting.read(self.editing.design) if setting.read else self.values[setting.name]

    def set_value(self, setting: ToolSetting, value: Any) -> None:
        if setting.write:
            with self._step() as editing:
                editing.apply(setting.write(editing.design, value))
        elif setting.name in Aims._fields:
            with self._step() as editing:
                editing.apply(editing.design, aims=editing.aims._replace(**{setting.name: value}))
        else:
            self._values = self._values | {setting.name: value}

    def fall_back(self, setting: ToolSetting, value: Any) -> None:
        """Replace a value that is no longer on offer. This is no step of undo."""
        if setting.name in Aims._fields:
            self.editing.aims = self.editing.aims._replace(**{setting.name: value})
        else:
            self._values = self._values | {setting.name: value}

    def rename(self, title: str, author: str, note: str) -> None:
        self.editing.rename(title, author, note)
        self._store.save_draft(self.editing)

    @property
    def notes(self) -> Notes:
        return self.editing.notes

    def write(self, notes: Notes, continuing: bool = False) -> None:
        """Change the notes. A drag that is `continuing` makes one step of undo with its start."""
        with self._step() as editing:
            if not continuing:
                editing.begin()
            editing.amend(editing.design, notes)

    def take_snapshot(self, name: str) -> None:
        try:
            self.editing.take_snapshot(name)
        except PuzzleError as error:
            self.snapshot_note = sentence(f"{error}.")
        else:
            self._keep_snapshots(self.editing.snapshots)

    def delete_snapshot(self, index: int) -> None:
        old = self.editing.snapshots
        self._keep_snapshots(old[:index] + old[index + 1 :])
        self.snapshot_note, self.before_deleting = f"“{old[index].name}” is deleted.", old

    def bring_back_snapshot(self) -> None:
        self._keep_snapshots(self.before_deleting or self.editing.snapshots)

    def _keep_snapshots(self, snapshots: tuple[Snapshot, ...]) -> None:
        self.editing.snapshots, self.snapshot_note, self.before_deleting = snapshots, "", ()
        self._store.save_draft(self.editing)

    def restore_snapshot(self, index: int) -> None:
        with self._step() as editing:
            editing.go_back_to(editing.snapshots[index])

    def deselect(self) -> None:
        if self.editing.design.selection or self.editing.design.held is not None:
            self.editing.apply(replace(self.editing.design, selection=0, held=None))

    def undo(self) -> None:
        """Take back the proposal if one is shown, and otherwise the last step."""
        proposed = self.proposal is not None
        with self._step() as editing:
            if not proposed:
                editing.undo()

    def redo(self) -> None:
        with self._step() as editing:
            editing.redo()

    def run(self, action: str, seconds: float = DEFAULT_SECONDS) -> None:
        self._last_action = action
        request = RunAction(self.editing.design, action, self.values, self.random.getrandbits(64))
        self.work_on(request, f"{COMMANDS[action].label}: working…", seconds)

    def generate(self) -> None:
        self.work_on(Generate(self.editing.design, self.random.getrandbits(64)), "Generating…")

    def keep_trying(self) -> None:
        if self.proposal and self.proposal.gave_up:
            self.run(self._last_action, _SECONDS_TO_KEEP_TRYING)

    def work_on(self, request: Request, text: str, seconds: float = DEFAULT_SECONDS) -> None:
        self.cancel()
        self.work.start(request, seconds)
        self.message = Message(text, "note", (Button("Cancel", "cancel"),), closable=False)

    def reshape(self, recipe: Recipe) -> None:
        """Move the draft to another board.

        Calls in a row make one step of undo, so returning to the first board restores its clues.
        """
        if not self._reshaping:
            self.editing.begin()
        self.cancel()
        self._reshaping = True
        self.work.start(Reshape(self.editing.base, recipe))

    def conclude(self, answer: Answer[Any]) -> None:
        """Take the result of the stroke or the work that has just finished."""
        result = answer.latest
        if answer.failure:
            self.refuse(answer.failure)
        elif isinstance(result, Design):
            with self._change() as editing:
                editing.amend(result)
        elif isinstance(result, Outcome):
            self._proposals = result, *result.others
            if result.preview is not None:
                self._propose(0)
            else:
                self.accept()
                self.message = Message(result.text) if result.text else self.message

    def next_proposal(self) -> None:
        if self._proposals:
            self._propose((self._proposal_index + 1) % len(self._proposals))

    def _propose(self, index: int) -> None:
        """Show one of the proposals. One that changes nothing only points at what is wrong."""
        self._proposal_index, outcome = index, self._proposals[index]
        text, changes = outcome.text, outcome.design != self.editing.design
        buttons = [Button("Accept", "accept")] * changes
        if len(self._proposals) > 1:
            text = f"Proposal {index + 1} of {len(self._proposals)}. {text}"
            buttons.append(Button("Next proposal", "next_proposal"))
        buttons += [Button("Keep trying", "keep_trying")] * outcome.gave_up
        buttons.append(Button("Reject" if changes else "Close", "cancel"))
        self.message = Message(text, "note" if changes else "warning", tuple(buttons), False)

    def accept(self) -> None:
        if proposal := self.proposal:
            with self._step() as editing:
                editing.apply(proposal.design)

    @contextmanager
    def _step(self) -> Iterator[Editing]:
        self.cancel()
        with self._change() as editing:
            yield editing

    @contextmanager
    def _change(self) -> Iterator[Editing]:
        """Save what the block does to the draft, or say why it was refused."""
        before = self.editing.copy()
        try:
            yield self.editing
        except PuzzleError as error:
            self.refuse(str(error))
            return
        # A drag may have passed a place where it was refused.
        self.message = None
        if self.editing.work != before.work:
            self._store.save_draft(self.editing)
        if self.editing.name != before.name:
            self._leave_draft(before)

    def _leave_draft(self, old: Editing) -> None:
        """Keep or discard the old draft, after a change of board has begun a new one."""
        if holds_work(old.design):
            self._store.save_draft(old, is_open=False)
            self.message = Message("What you had on the other board is kept in Drafts.")
        else:
            self._store.discard_draft(old.name)

    def refuse(self, reason: str) -> None:
        self.message = Message(sentence(f"{reason.removesuffix('.')}."), "warning")

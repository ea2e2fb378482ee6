"""Changes a draft: by strokes, actions, settings and undo."""

from collections.abc import Callable
from random import Random
from typing import Any

from PySide6.QtCore import QObject, Signal

from starbattle3d.board import Recipe
from starbattle3d.errors import PuzzleError
from starbattle3d.games import Puzzle
from starbattle3d.games.editing.board_tools import rebuilt
from starbattle3d.games.editing.spec import Action, Design, Outcome, Stroke, Tool, ToolSetting
from starbattle3d.session import Editing, Store
from starbattle3d.session.editing import holds_work
from starbattle3d.support.wording import sentence
from starbattle3d.viewer.background import Background
from starbattle3d.viewer.editor.strokes import Job, Strokes
from starbattle3d.viewer.widgets.banner import Banner


class EditMode(QObject):
    """Any change drops an action that is still at work, and a proposal that is not accepted."""

    changed = Signal()
    interrupted = Signal()
    """A stroke must not go on."""

    def __init__(self, banner: Banner, store: Store, editing: Editing) -> None:
        super().__init__(banner)
        self._banner, self._store = banner, store
        self.worker = Background(self)
        self.worker.failed.connect(self._refuse)
        self.strokes = Strokes(self, self._edit)
        self.random = Random()
        self.proposal: Outcome | None = None
        self._reshaping = False
        self.start(editing)

    def start(self, editing: Editing) -> None:
        self._settle()
        self.editing, self.values = editing, editing.editor_spec.defaults
        self.tool: Tool | None = None

    @property
    def design(self) -> Design[Any]:
        """The one on show."""
        return self.proposal.design if self.proposal else self.editing.design

    def drawn(self) -> Puzzle:
        """The draft's puzzle, with every stroke so far."""
        self.strokes.finish()
        puzzle: Puzzle = self.editing.design.puzzle
        return puzzle

    def value_of(self, setting: ToolSetting) -> object:
        return setting.read(self.editing.design) if setting.read else self.values[setting.name]

    def take_tool(self, tool: Tool | None) -> None:
        # The next tool may show other cells, once the strokes have changed the board.
        self.strokes.finish()
        self.tool = tool
        self.interrupted.emit()
        self.changed.emit()

    def begin_stroke(self, stroke: Stroke) -> None:
        self._drop_work()
        self.extend_stroke(stroke, fresh=True)

    def extend_stroke(self, stroke: Stroke, fresh: bool = False) -> None:
        if tool := self.tool:
            values = self.values
            self.strokes.add(
                Job(self.editing, lambda base: tool.apply(base, stroke, values), fresh)
            )

    def set_value(self, setting: ToolSetting, value: object) -> None:
        if write := setting.write:
            self._settle()
            self._edit(lambda: self.editing.apply(write(self.editing.design, value)))
        else:
            self.values = self.values | {setting.name: value}
            self.changed.emit()

    def rename(self, title: str, author: str) -> None:
        self.editing.rename(title, author)
        self._store.save_draft(self.editing)

    def undo(self) -> None:
        """With a proposal on show, that is what is taken back."""
        proposed = self.proposal is not None
        self.cancel()
        if not proposed:
            self._edit(self.editing.undo)

    def redo(self) -> None:
        self._settle()
        self._edit(self.editing.redo)

    def cancel(self) -> None:
        self._settle()
        self.changed.emit()

    def run(self, action: Action) -> None:
        self._settle()
        design, values = self.editing.design, self.values
        random = Random(self.random.getrandbits(64))
        self._banner.say(f"{action.label}: working…", "note", [("Cancel", self.cancel)], False)
        self.worker.run(lambda budget: action.run(design, values, random, budget), self._conclude)
        self.changed.emit()

    def reshape(self, recipe: Recipe) -> None:
        """A run of these is one step, so coming back to the first board brings its clues back."""
        self.strokes.finish()
        if not self._reshaping:
            self.editing.begin()
        self._settle()
        self._reshaping = True
        editing, base = self.editing, self.editing.base
        old = base.puzzle.board.recipe
        back = (old.builder, dict(old.parameters)) == (recipe.builder, dict(recipe.parameters))
        self.worker.run(
            lambda _: base if back else rebuilt(base, recipe),
            lambda design: self._edit(lambda: editing.amend(design)),
        )

    def import_board(self, read: Callable[[], Recipe]) -> None:
        self._settle()
        design = self.editing.design
        self._banner.say("Importing…", "note", [("Cancel", self.cancel)], False)
        self.worker.run(lambda _: Outcome(rebuilt(design, read())), self._accept)
        self.changed.emit()

    def _conclude(self, outcome: Outcome) -> None:
        if outcome.preview is None:
            self._accept(outcome)
            if outcome.text:
                self._banner.say(outcome.text)
            return
        self.proposal = outcome
        choices = [("Accept", lambda: self._accept(outcome)), ("Reject", self.cancel)]
        self._banner.say(outcome.text, "note", choices, False)
        self.changed.emit()

    def _accept(self, outcome: Outcome) -> None:
        self._settle()
        self._edit(lambda: self.editing.apply(outcome.design))

    def _settle(self) -> None:
        self.strokes.finish()
        self._drop_work()
        self.interrupted.emit()

    def _drop_work(self) -> None:
        self.worker.cancel()
        self.proposal, self._reshaping = None, False
        self._banner.hide()

    def _edit(self, change: Callable[[], None]) -> None:
        before, name = self.editing.design, self.editing.name
        try:
            change()
        except PuzzleError as error:
            self._refuse(str(error))
            return
        if self.editing.design != before:
            self._store.save_draft(self.editing)
        if self.editing.name != name:
            self._leave_draft(Editing(before, name))
        self.changed.emit()

    def _leave_draft(self, old: Editing) -> None:
        """The board has changed, and the work goes on in another draft."""
        if holds_work(old.design):
            self._store.save_draft(old, is_open=False)
            self._banner.say("What you had on the other board is kept in Drafts.")
        else:
            self._store.discard_draft(old.name)

    def _refuse(self, reason: str) -> None:
        self._banner.say(sentence(f"{reason.removesuffix('.')}."), "warning")
        self.changed.emit()

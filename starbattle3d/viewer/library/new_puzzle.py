"""The New Puzzle dialog."""

import math
import secrets
from collections.abc import Iterator
from contextlib import closing

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QProgressBar, QVBoxLayout, QWidget

from starbattle3d.games import LevelMissedError, Puzzle
from starbattle3d.games.generating.batch import generate_batch
from starbattle3d.limits import DEFAULT_SECONDS
from starbattle3d.support.budget import Budget
from starbattle3d.support.wording import sentence
from starbattle3d.viewer.background import Background
from starbattle3d.viewer.library.settings_form import RequestForm
from starbattle3d.viewer.widgets.basics import plain_label


class NewPuzzleDialog(QDialog):
    made = Signal(object)

    def __init__(self, parent: QWidget, several: bool = False) -> None:
        super().__init__(parent)
        self.setWindowTitle("New puzzles" if several else "New puzzle")
        self.maker = Background(self)
        self.maker.failed.connect(lambda why: self._show_state(f"No puzzle was made: {why}."))
        self._nearest: Puzzle | None = None
        self._done: list[Puzzle] = []
        self.form = RequestForm(several)
        self.form.setMinimumWidth(400)
        self.form.edited.connect(self._show_state)
        self.note = plain_label()
        self.note.setMinimumHeight(3 * self.fontMetrics().height())
        self.busy = QProgressBar(minimum=0, maximum=0, textVisible=False)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.take_nearest = buttons.addButton("", QDialogButtonBox.ButtonRole.ActionRole)
        self.create_button = buttons.addButton("Create", QDialogButtonBox.ButtonRole.ActionRole)
        self.create_button.clicked.connect(self._create)
        self.take_nearest.clicked.connect(lambda: self._nearest and self._arrive(self._nearest))
        buttons.rejected.connect(self.reject)
        self.finished.connect(lambda _: self.maker.cancel())
        layout = QVBoxLayout(self)
        layout.setContentsMargins(18, 14, 18, 14)
        layout.setSpacing(10)
        title = plain_label(self.windowTitle(), scale=1.45, bold=True)
        for widget in title, self.form, self.note, self.busy, buttons:
            layout.addWidget(widget)
        # The button must be in the dialog before this, or Enter in a field would press Cancel.
        self.create_button.setDefault(True)
        # The dialog grows and shrinks with the game's settings.
        layout.setSizeConstraint(QVBoxLayout.SizeConstraint.SetFixedSize)

    def ask(self, like: Puzzle | None = None) -> None:
        """Open the dialog, set for another puzzle like `like`, or else as it was last left."""
        if like:
            self.form.imitate(like)
        self._done = []
        self._show_state()
        self.create_button.setFocus()
        self.open()

    def _create(self) -> None:
        game, request = self.form.chosen_game, self.form.request(secrets.randbelow(10**9))
        earlier = tuple(self._done)
        left = self.form.count.value() - len(earlier)

        def make(budget: Budget) -> Iterator[Puzzle | LevelMissedError]:
            with closing(
                generate_batch(game, request, left, None, DEFAULT_SECONDS, budget, earlier)
            ) as batch:
                for _, outcome, _ in batch:
                    if not isinstance(outcome, Puzzle | LevelMissedError):
                        raise outcome
                    yield outcome

        self._show_progress()
        self.maker.stream(make, self._arrive, seconds=math.inf)

    def _show_progress(self) -> None:
        count = self.form.count.value()
        which = "a puzzle" if count == 1 else f"puzzle {len(self._done) + 1} of {count}, each"
        self._show_state(f"Making {which} with exactly one solution…", busy=True)

    def _arrive(self, outcome: Puzzle | LevelMissedError) -> None:
        if isinstance(outcome, Puzzle):
            self._done.append(outcome)
            if len(self._done) == self.form.count.value():
                self.accept()
            elif self.maker.busy:
                self._show_progress()
            else:
                self._create()
            self.made.emit(outcome)
            return
        self.maker.cancel()
        nearest = outcome.nearest.difficulty
        again = ", try again," * outcome.time_may_help
        self._show_state(f"{sentence(str(outcome))}. Take it{again} or choose another board.")
        self._nearest = outcome.nearest
        self.take_nearest.setText(f"Take the {nearest} one")
        self.take_nearest.show()

    def _show_state(self, note: str = "", busy: bool = False) -> None:
        """Show the note, withdraw any offer of the nearest puzzle, and lock the form if busy."""
        self._nearest = None
        self.take_nearest.hide()
        self.note.setText(note)
        was_busy = not self.form.isEnabled()
        self.busy.setVisible(busy)
        self.form.setEnabled(not busy)
        self.create_button.setEnabled(not busy)
        if was_busy and not busy:
            self.create_button.setFocus()

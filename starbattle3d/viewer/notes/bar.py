"""The row that holds the tools for notes and trials."""

from typing import get_args

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QComboBox, QWidget

from starbattle3d.drawing.layers.notes import TINT_NAMES, TINTS, trial_colour
from starbattle3d.games.notes import Bound
from starbattle3d.session.play.note_tools import ToolState
from starbattle3d.viewer.widgets import icons
from starbattle3d.viewer.widgets.menus import Menus
from starbattle3d.viewer.widgets.toolbar import Toolbar

_TOOLS = "tool:pieces tool:colour tool:dot tool:group tool:pin"
_USUAL_NUMBERS = 1, 2, 3


class NoteBar(Toolbar):
    numbered = Signal(int)
    """Carries the number of a colour, counted from 1, or the number for the chosen group."""

    def __init__(self, menus: Menus, extras: str = "") -> None:
        """`extras` lists the ids of further commands."""
        super().__init__(menus, f"{_TOOLS} | unpin {extras}", f"{extras} unpin {_TOOLS}", QWidget())
        self._trial, self._shown = menus.get("begin_trial"), object()
        before = menus["unpin"]
        self.swatches = [
            self._add_number(number, f"{name} ({number})", before)
            for number, name in enumerate(TINT_NAMES, 1)
        ]
        for swatch, colour in zip(self.swatches, TINTS, strict=True):
            swatch.setIcon(icons.swatch(colour))
            swatch.setCheckable(True)
        self.bound = QComboBox()
        self.bound.addItems(get_args(Bound))
        self.bound.setAccessibleName("The group holds")
        self.bound.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._bound = self.insertWidget(before, self.bound)
        self.numbers = [self._add_number(n, str(n), before) for n in _USUAL_NUMBERS]

    def _add_number(self, number: int, text: str, before: QAction) -> QAction:
        action = QAction(text, self)
        action.triggered.connect(lambda: self.numbered.emit(number))
        self.insertAction(before, action)
        return action

    def show_tools(self, tools: ToolState) -> None:
        depth = tools.trials
        for index, swatch in enumerate(self.swatches):
            swatch.setChecked(index == tools.colour)
        state = tools, [a.isVisible() for a in self.actions()]
        if state == self._shown:
            return
        self._shown = state
        for swatch in self.swatches:
            swatch.setVisible(tools.tool == "colour")
        for action in self._bound, *self.numbers:
            action.setVisible(tools.tool == "group")
        for action in self.numbers:
            action.setEnabled(tools.choosing)
        if trial := self._trial:
            trial.setIcon(icons.swatch(trial_colour(depth)) if depth else icons.icon("trial"))
            trial.setIconText(f"Trial {depth}" if depth else "Trial")
        self.fit_labels()

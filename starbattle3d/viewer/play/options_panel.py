"""The card of the player's options, which the V key opens."""

from functools import partial
from typing import get_args

from PySide6.QtCore import Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout

from starbattle3d.drawing.glyphs.symbols import DYES
from starbattle3d.drawing.style import CloudColour, Colours, Size, StarColour
from starbattle3d.games import Puzzle
from starbattle3d.session.options import Options
from starbattle3d.viewer.widgets.basics import heading, plain_label
from starbattle3d.viewer.widgets.card import Card
from starbattle3d.viewer.widgets.icons import swatch
from starbattle3d.viewer.widgets.layouts import vbox

_SWITCHES = {
    "one_button": ("One button", "A click goes from mark to piece to empty."),
    "automatic_marks": ("Automatic marks", "Dot the cells that your pieces rule out."),
    "show_conflicts": ("Conflicts at once", "Turn red what breaks a rule."),
    "follow_on": ("Follow-on moves", ""),
    "show_lines": ("Lines through the cell", ""),
    "show_touching": ("Touching cells", ""),
    "region_colours": ("Coloured regions", ""),
    "show_clock": ("Clock", ""),
    "less_motion": ("Less motion", ""),
}
_CHOICES = {
    "colours": ("Colours", get_args(Colours)),
    "size": ("Symbols", get_args(Size)),
    "star_colour": ("Stars", get_args(StarColour)),
    "cloud_colour": ("Clouds", get_args(CloudColour)),
}


class OptionsPanel(Card):
    changed = Signal(str, object)
    """Carries the name of a field of `Options`, and its new value."""

    def __init__(self, options: Options) -> None:
        super().__init__("Options")
        self.choices: dict[str, QComboBox] = {}
        form = self._form = QFormLayout()
        form.setSpacing(6)
        for name, (label, values) in _CHOICES.items():
            choice = self.choices[name] = QComboBox()
            for value in values:
                choice.addItem(swatch(DYES[value][1]) if value in DYES else QIcon(), value.title())
            choice.setAccessibleName(label)
            choice.setCurrentIndex(values.index(getattr(options, name)))
            choice.currentTextChanged.connect(partial(self._choose, name))
            form.addRow(label, choice)
        self.boxes: dict[str, QCheckBox] = {}
        for name, (label, explanation) in _SWITCHES.items():
            box = self.boxes[name] = QCheckBox(label)
            box.setChecked(getattr(options, name))
            box.toggled.connect(lambda on, name=name: self.changed.emit(name, on))
            box.setAccessibleDescription(explanation)
            note = plain_label(explanation, scale=0.95, quiet=True)
            note.setContentsMargins(25, 0, 0, 2)
            self.body.addLayout(vbox(box, *[note] * bool(explanation), spacing=0))
        self.body.addWidget(heading("Look"))
        self.body.addLayout(form)

    def show_puzzle(self, puzzle: Puzzle, options: Options) -> None:
        """Show the options as they are now, without those that do nothing in this game."""
        for name, box in self.boxes.items():
            box.setChecked(getattr(options, name))
        has_candidates = bool(puzzle.button_places)
        self.boxes["follow_on"].setVisible(has_candidates)
        for name in "star_colour", "cloud_colour":
            self._form.setRowVisible(self.choices[name], has_candidates)

    def _choose(self, name: str, text: str) -> None:
        self.changed.emit(name, text.lower())

"""The card of the player's options, which the V key opens."""

from functools import partial
from typing import get_args

from PySide6.QtCore import Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout

from starbattle3d.drawing.glyphs.symbols import DYES
from starbattle3d.drawing.style import CloudColour, Colours, Size, StarColour
from starbattle3d.session.options import Options
from starbattle3d.viewer.widgets.basics import heading, plain_label
from starbattle3d.viewer.widgets.card import Card
from starbattle3d.viewer.widgets.icons import swatch
from starbattle3d.viewer.widgets.layouts import vbox

_SWITCHES = {
    "one_button": ("One button", "A click goes from mark to piece to empty."),
    "automatic_marks": ("Automatic marks", "Dot the cells that your pieces rule out."),
    "follow_on": ("Follow-on moves", "Make Moonlight's obvious moves for you."),
    "show_conflicts": ("Conflicts at once", "Turn red what breaks a rule."),
    "show_lines": ("Lines through the cell", ""),
    "show_touching": ("Touching cells", ""),
    "region_colours": ("Coloured regions", ""),
    "show_clock": ("Clock", ""),
    "less_motion": ("Less motion", ""),
}
_CHOICES = {
    "colours": ("Colours", get_args(Colours)),
    "size": ("Symbols", get_args(Size)),
    "star_colour": ("Moonlight's stars", get_args(StarColour)),
    "cloud_colour": ("Moonlight's clouds", get_args(CloudColour)),
}


class OptionsPanel(Card):
    changed = Signal(str, object)
    """Carries the name of a field of `Options`, and its new value."""

    def __init__(self, options: Options) -> None:
        super().__init__("Options")
        self.choices: dict[str, QComboBox] = {}
        form = QFormLayout()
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

    def _choose(self, name: str, text: str) -> None:
        self.changed.emit(name, text.lower())

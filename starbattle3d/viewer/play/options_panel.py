"""The panel of the player's options, which the V key opens."""

from functools import partial
from typing import get_args

import msgspec
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QPushButton, QWidget

from starbattle3d.session import Colours, Options, Size
from starbattle3d.viewer.widgets.basics import plain_label
from starbattle3d.viewer.widgets.layouts import vbox

_SWITCHES = {
    "automatic_marks": ("Automatic marks", "Dot the cells that your pieces rule out."),
    "follow_on": (
        "Follow-on moves",
        "Placing a piece removes the small buttons that it rules out. "
        "When a line has only one place left for a piece, the piece is placed.",
    ),
    "show_lines": ("Lines under the pointer", "Trace every line through the cell."),
    "show_touching": ("Touching cells", "Shade the cells that touch the one under the pointer."),
    "show_conflicts": (
        "Conflicts at once",
        "Turn red the pieces that touch, and the lines and regions that have too many.",
    ),
    "region_colours": (
        "Coloured regions",
        "When this is off, only thick borders show the regions.",
    ),
    "show_clock": ("Clock", "The clock keeps running while it is hidden."),
}
_CHOICES = {"size": ("Symbols", get_args(Size)), "colours": ("Colours", get_args(Colours))}


class OptionsPanel(QWidget):
    changed = Signal(object)

    def __init__(self, options: Options) -> None:
        super().__init__()
        self._options = options
        self.boxes: dict[str, QCheckBox] = {}
        layout = vbox(on=self, margins=(14, 12, 12, 8), spacing=2)
        for name, (label, explanation) in _SWITCHES.items():
            box = self.boxes[name] = QCheckBox(label)
            box.setChecked(getattr(options, name))
            box.toggled.connect(partial(self._set, name))
            note = plain_label(explanation, quiet=True)
            note.setContentsMargins(21, 0, 0, 12)
            layout.addWidget(box)
            layout.addWidget(note)
        self.choices: dict[str, QComboBox] = {}
        form = QFormLayout()
        form.setVerticalSpacing(8)
        for name, (label, values) in _CHOICES.items():
            choice = self.choices[name] = QComboBox()
            choice.addItems([value.capitalize() for value in values])
            choice.setCurrentIndex(values.index(getattr(options, name)))
            choice.currentTextChanged.connect(partial(self._choose, name))
            form.addRow(label, choice)
        layout.addLayout(form)
        self.edit = QPushButton("Edit this puzzle")
        self.edit.setToolTip("Open the editor, where you can also start a new design (Ctrl+E)")
        layout.addSpacing(16)
        layout.addWidget(self.edit)
        layout.addStretch()

    def _choose(self, name: str, text: str) -> None:
        self._set(name, text.lower())

    def _set(self, name: str, value: object) -> None:
        self._options = msgspec.structs.replace(self._options, **{name: value})
        self.changed.emit(self._options)

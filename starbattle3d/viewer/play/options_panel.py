"""The panel of the player's options, which the V key opens."""

from functools import partial
from typing import get_args

from PySide6.QtCore import Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QPushButton, QScrollArea, QWidget

from starbattle3d.drawing.glyphs.symbols import DYES
from starbattle3d.drawing.style import CloudColour, Colours, Size, StarColour
from starbattle3d.session.options import Options
from starbattle3d.viewer.widgets.basics import heading, plain_label
from starbattle3d.viewer.widgets.icons import swatch
from starbattle3d.viewer.widgets.layouts import scroll_vertically, vbox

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
_CHOICES = {
    "colours": ("Colours", get_args(Colours)),
    "size": ("Symbols", get_args(Size)),
    "star_colour": ("Moonlight's stars", get_args(StarColour)),
    "cloud_colour": ("Moonlight's clouds", get_args(CloudColour)),
}


class OptionsPanel(QScrollArea):
    changed = Signal(str, object)
    """Carries the name of a field of `Options`, and its new value."""

    def __init__(self, options: Options) -> None:
        super().__init__()
        self.choices: dict[str, QComboBox] = {}
        form, page = QFormLayout(), QWidget()
        form.setSpacing(6)
        for name, (label, values) in _CHOICES.items():
            choice = self.choices[name] = QComboBox()
            for value in values:
                choice.addItem(swatch(DYES[value][1]) if value in DYES else QIcon(), value.title())
            choice.setCurrentIndex(values.index(getattr(options, name)))
            choice.currentTextChanged.connect(partial(self._choose, name))
            form.addRow(label, choice)
        title = plain_label("Options", scale=1.6, bold=True)
        layout = vbox(title, heading("Look"), form, heading("In play"), on=page)
        layout.setContentsMargins(12, 12, 10, 8)
        self.boxes: dict[str, QCheckBox] = {}
        for name, (label, explanation) in _SWITCHES.items():
            box = self.boxes[name] = QCheckBox(label)
            box.setChecked(getattr(options, name))
            box.toggled.connect(lambda on, name=name: self.changed.emit(name, on))
            note = plain_label(explanation, scale=0.95, quiet=True)
            note.setContentsMargins(25, 0, 0, 2)
            layout.addLayout(vbox(box, note, spacing=0))
        self.edit = QPushButton("Edit this puzzle")
        self.edit.setToolTip("Open the editor, where you can also start a new design (Ctrl+E)")
        layout.addWidget(self.edit)
        layout.addStretch()
        scroll_vertically(self, page)

    def _choose(self, name: str, text: str) -> None:
        self.changed.emit(name, text.lower())

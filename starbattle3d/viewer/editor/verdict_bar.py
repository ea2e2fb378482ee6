"""The strip under the board that says how many solutions the design has."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QLabel, QWidget

from starbattle3d.session.edit.screen import EditScreen
from starbattle3d.session.events import Event
from starbattle3d.viewer.editor.settings import command_button
from starbattle3d.viewer.widgets.basics import plain_label
from starbattle3d.viewer.widgets.layouts import hbox, vbox
from starbattle3d.viewer.widgets.theme import set_role

_SIGNS = {"unique": "1", "multiple": "2+", "none": "0"}
_KEY = "Grey: a solution\nPurple: another   ? undecided"


class VerdictBar(QWidget):
    def __init__(self, send: Callable[[Event], object]) -> None:
        super().__init__()
        self._sign = QLabel(alignment=Qt.AlignmentFlag.AlignCenter)
        self._sign.setFixedSize(46, 46)
        self._sign.setToolTip("The number of solutions")
        self.verdict, self.notes = plain_label(scale=1.15, bold=True), plain_label()
        self.verdict.setAccessibleName("Verdict")
        self.solution = command_button(QCheckBox(), "show_solution", send)
        self.deductions = command_button(QCheckBox(), "show_deductions", send)
        self.deductions.setToolTip(
            "Show what the techniques can deduce, as pale gold pieces and grey crosses."
        )
        self._key = plain_label(_KEY, scale=0.85, quiet=True)
        words = vbox(self.verdict, (self.notes, 1), spacing=2)
        switches = vbox(self.deductions, self.solution, self._key, None, spacing=2)
        self.notes.setAlignment(Qt.AlignmentFlag.AlignTop)
        for switch in self.solution, self.deductions:
            switch.setMinimumWidth(165)
        layout = hbox(self._sign, (words, 1), switches, on=self, margins=(12, 8, 12, 2), spacing=12)
        layout.setAlignment(self._sign, Qt.AlignmentFlag.AlignTop)
        # The height is fixed, so that the board never moves under a stroke.
        self.setFixedHeight(5 * self.fontMetrics().height() + 22)

    def show_screen(self, screen: EditScreen) -> None:
        status, text, notes = screen.verdict
        self._sign.setText(_SIGNS.get(status, "…"))
        set_role(self._sign, status if status in _SIGNS else "unknown")
        self.verdict.setText(text)
        self.notes.setText("\n".join(notes))
        self.solution.setChecked("show_solution" in screen.checked)
        self.deductions.setChecked("show_deductions" in screen.checked)
        self._key.setVisible(self.solution.isChecked())

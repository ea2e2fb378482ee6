"""The form that chooses how puzzles are laid out on paper."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QWidget

from starbattle3d.exporting.paper import Printing
from starbattle3d.viewer.widgets.basics import fill

_USUAL_PAPERS = "a4", "letter", "a5", "a3", "legal", "6x9in"


class ExportForm(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.paper, self.per_page, self.answers = (QComboBox() for _ in range(3))
        fill(self.paper, {name: name.capitalize() for name in _USUAL_PAPERS})
        self.paper.setEditable(True)
        self.paper.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        self.paper.setToolTip("Choose a size, or type one, such as B5, 6x9in or 150x200mm.")
        self.paper.currentTextChanged.connect(self._change)
        fill(self.per_page, {count: str(count) for count in (1, 2, 4, 6)})
        fill(self.answers, {None: "In a booklet", True: "Always", False: "Never"})
        self.whole_page_nets = QCheckBox("A whole page for each solid, to fold")
        self.colour, self.solution = QCheckBox("Colour"), QCheckBox("Solution on the puzzle")
        self.flood_fill = QCheckBox("For flood fill in a paint program (PNG)")
        rows = QFormLayout(self)
        rows.setContentsMargins(0, 0, 0, 0)
        rows.addRow("Paper", self.paper)
        rows.addRow("Puzzles to a page", self.per_page)
        rows.addRow("Answers at the back", self.answers)
        for box in self.per_page, self.answers:
            box.currentIndexChanged.connect(self._change)
        for switch in self.whole_page_nets, self.colour, self.solution, self.flood_fill:
            rows.addRow(switch)
            switch.toggled.connect(self._change)
        self._change()

    @property
    def printing(self) -> Printing:
        return Printing(
            paper=self.paper.currentText(),
            per_page=self.per_page.currentData(),
            colour=self.colour.isChecked() and self.colour.isEnabled(),
            solution=self.solution.isChecked(),
            answers=self.answers.currentData(),
            flood_fill=self.flood_fill.isChecked(),
            whole_page_nets=self.whole_page_nets.isChecked(),
        )

    def _change(self) -> None:
        self.colour.setEnabled(not self.flood_fill.isChecked())
        self.whole_page_nets.setEnabled(self.per_page.currentData() > 1)
        self.changed.emit()

"""The puzzle's number within its game, and its score."""

from PySide6.QtCore import QEvent, QObject, QRegularExpression, Qt, QTimer, Signal
from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import QLabel, QLineEdit, QWidget

from starbattle3d.formats.library import entries_of
from starbattle3d.games import Puzzle, games
from starbattle3d.viewer.widgets.layouts import hbox


class NumberBox(QWidget):
    chosen = Signal(object)
    refused = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self._game = self._number = ""
        self.field = QLineEdit(alignment=Qt.AlignmentFlag.AlignCenter, placeholderText="–")
        self.field.setAccessibleName("Puzzle number")
        self.field.setValidator(QRegularExpressionValidator(QRegularExpression("[0-9]{0,5}"), self))
        self.field.setFixedWidth(self.fontMetrics().horizontalAdvance("0000") + 14)
        self.field.returnPressed.connect(self._open)
        self.field.installEventFilter(self)
        self.score = QLabel()
        # The width is fixed, so that the buttons beside it do not move between puzzles.
        self.score.setFixedWidth(self.fontMetrics().horizontalAdvance("Score 00000"))
        layout = hbox(
            QLabel("No."), self.field, self.score, on=self, margins=(6, 0, 0, 0), spacing=6
        )
        self.setFixedWidth(layout.sizeHint().width())

    def show_puzzle(self, puzzle: Puzzle) -> None:
        entries = entries_of(puzzle.game)
        number = next((str(e.number) for e in entries if e.identity == puzzle.identity), "")
        self._game, self._number = puzzle.game, number
        self.field.setText(number)
        self.field.setToolTip(f"Type a number from 1 to {len(entries)} and press Enter")
        self.score.setText("" if puzzle.score is None else f"Score {puzzle.score}")
        self.score.setToolTip("How hard the puzzle is: the higher, the harder")

    def start_typing(self) -> None:
        self.field.setFocus()
        self.field.selectAll()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusOut:
            self.field.setText(self._number)
        elif event.type() == QEvent.Type.MouseButtonRelease and not self.field.isModified():
            QTimer.singleShot(0, self.field, self.field.selectAll)
        return False

    def _open(self) -> None:
        entries, number = entries_of(self._game), int(self.field.text() or 0)
        if 1 <= number <= len(entries):
            self.chosen.emit(entries[number - 1])
        else:
            self.field.selectAll()
            title = games()[self._game].title
            self.refused.emit(f"The {title} puzzles are numbered from 1 to {len(entries)}.")

"""Asks for a puzzle's number within its game."""

from PySide6.QtCore import QRegularExpression, Signal
from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import QDialog, QLabel, QLineEdit, QPushButton, QWidget

from starbattle3d.formats.library import entries_of
from starbattle3d.games import games
from starbattle3d.viewer.widgets.layouts import hbox, vbox


class NumberBox(QDialog):
    chosen = Signal(object)
    """Carries the library `Entry` with that number."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("Go to number")
        self._game = ""
        self.note, self.field, go = QLabel(), QLineEdit(), QPushButton("Open")
        self.field.setAccessibleName("Puzzle number")
        self.field.setValidator(QRegularExpressionValidator(QRegularExpression("[0-9]{0,5}"), self))
        go.clicked.connect(self._open)
        vbox(self.note, hbox((self.field, 1), go), on=self)

    def ask(self, game: str) -> None:
        self._game = game
        self.note.setText(
            f"Type a {games()[game].title} number, from 1 to {len(entries_of(game))}."
        )
        self.field.clear()
        self.open()

    def _open(self) -> None:
        entries, number = entries_of(self._game), int(self.field.text() or 0)
        if 1 <= number <= len(entries):
            self.accept()
            self.chosen.emit(entries[number - 1])
        else:
            self.field.selectAll()
            title = games()[self._game].title
            self.note.setText(f"The {title} puzzles are numbered from 1 to {len(entries)}.")

"""Shows how a picture was read, and asks whether to play the puzzle or to correct it."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QDialog, QDialogButtonBox, QWidget

from starbattle3d.formats.images.reading import Reading
from starbattle3d.games import game_named
from starbattle3d.support.wording import sentence
from starbattle3d.viewer.files.picture_overlay import PictureOverlay
from starbattle3d.viewer.widgets.basics import plain_label
from starbattle3d.viewer.widgets.layouts import vbox
from starbattle3d.viewer.widgets.theme import set_role


class PictureDialog(QDialog):
    play_wanted = Signal()
    correction_wanted = Signal()

    def __init__(self, parent: QWidget, reading: Reading, can_play: bool) -> None:
        super().__init__(parent)
        self.setWindowTitle("The puzzle in the picture")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        puzzle, width = reading.puzzle, reading.width
        size = f"{width}×{len(puzzle.board) // width}"
        heading = plain_label(scale=1.2)
        heading.setText(f"{game_named(puzzle.game).title}, {size}: {puzzle.goal}")
        self.verdict = plain_label()
        self.verdict.setText(_verdict(reading))
        self.overlay = PictureOverlay(reading)
        self.shown = QCheckBox("&Show the reading, in blue, over the picture")
        self.shown.setChecked(True)
        self.shown.toggled.connect(self.overlay.show_reading)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        buttons.rejected.connect(self.reject)
        role = QDialogButtonBox.ButtonRole.ActionRole
        self.play = buttons.addButton("&Play", role)
        self.correct = buttons.addButton("Correct in the &editor", role)
        for button, wanted in (self.play, self.play_wanted), (self.correct, self.correction_wanted):
            button.clicked.connect(self.accept)
            button.clicked.connect(wanted)
        vbox(heading, self.verdict, (self.overlay, 1), self.shown, buttons, on=self)
        self.play.setVisible(can_play)
        advised = self.play if can_play and not reading.fault else self.correct
        set_role(advised, "main")
        advised.setDefault(True)
        advised.setFocus()


def _verdict(reading: Reading) -> str:
    sentences = [] if reading.fault or reading.doubts else ["The puzzle has exactly one solution."]
    sentences += [sentence(f"{warning}.") for warning in reading.warnings]
    if reading.doubts or reading.unclear_marks:
        sentences.append("Orange rings mark what to check.")
    return " ".join(sentences)

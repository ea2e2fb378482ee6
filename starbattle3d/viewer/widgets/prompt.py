"""One quiet line that floats at the top of the board, only while there is something to say."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QLabel, QWidget

_MARGIN, _PADDING = 4, 36
_LONGEST = 400


class Prompt(QLabel):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._over = parent
        parent.installEventFilter(self)
        self.hide()

    def say(self, text: str) -> None:
        # A puzzle's note may be of any length, and must not bury the board.
        text = " ".join(text[:_LONGEST].split()) + "…" * (len(text) > _LONGEST)
        if text != self.text():
            self.setText(text)
            self.setVisible(bool(text))
            self._place()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._place()
        return False

    def _place(self) -> None:
        room = self._over.width()
        width = min(
            room - 2 * _MARGIN, self.fontMetrics().horizontalAdvance(self.text()) + _PADDING
        )
        self.setGeometry((room - width) // 2, _MARGIN, width, self.heightForWidth(width))

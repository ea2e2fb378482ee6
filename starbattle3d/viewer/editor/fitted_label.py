"""A quiet label for a row of fixed height, which cuts its text short to fit."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy

from starbattle3d.viewer.widgets.theme import set_role

_LEAST_WIDTH = 90


class FittedLabel(QLabel):
    """The whole text is in its tooltip."""

    def __init__(self) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText)
        set_role(self, "quiet")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)

    def setText(self, text: str) -> None:
        super().setText(text)
        self.setToolTip(text)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.width() < _LEAST_WIDTH:
            return
        # Two lines hold less than twice one, since they break between words.
        room = 2 * self.width() - _LEAST_WIDTH
        text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, room)
        with QPainter(self) as painter:
            flags = int(Qt.AlignmentFlag.AlignVCenter) | int(Qt.TextFlag.TextWordWrap)
            painter.drawText(self.rect(), flags, text)

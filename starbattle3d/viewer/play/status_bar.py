"""The line at the foot of the window: the goal or the errors, and the count of pieces."""

from PySide6.QtWidgets import QLabel, QStatusBar

from starbattle3d.viewer.widgets.basics import plain_label


class StatusBar(QStatusBar):
    def __init__(self) -> None:
        super().__init__()
        self.setSizeGripEnabled(False)
        self.message, self.count = plain_label(), QLabel()
        self.message.setWordWrap(False)
        for label in self.message, self.count:
            label.setContentsMargins(10, 2, 10, 2)
        self.addWidget(self.message, 1)
        self.addPermanentWidget(self.count)

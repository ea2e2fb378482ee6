"""The line at the foot of the window: the goal or the errors, and the count of pieces."""

from PySide6.QtWidgets import QLabel, QStatusBar

from starbattle3d.viewer.play.mode import PlayMode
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

    def show_state(self, mode: PlayMode) -> None:
        errors = mode.errors
        if mode.watching:
            self.message.setText("This is not your position. Press Esc to return to yours.")
        else:
            self.message.setText(f"{errors.text} Press R to go back." if errors else mode.prompt)
        self.count.setText(mode.status)

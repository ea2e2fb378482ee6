"""A push button that shows a controller's `Button`."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton

from starbattle3d.session.messages import Button


class CommandButton(QPushButton):
    def __init__(self, give: Callable[[str], object]) -> None:
        """`give` is called with the id of the button's command."""
        super().__init__()
        self._command = ""
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.clicked.connect(lambda: give(self._command))

    def show_button(self, button: Button) -> None:
        self._command = button.command
        self.setText(button.label)
        self.setVisible(bool(button.label))
        self.setEnabled(bool(button.command))

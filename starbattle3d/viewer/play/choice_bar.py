"""The bar that stays under the board until the player has chosen between two lots of progress."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from starbattle3d.session.messages import Message
from starbattle3d.viewer.widgets.basics import plain_label
from starbattle3d.viewer.widgets.command_button import CommandButton
from starbattle3d.viewer.widgets.layouts import hbox
from starbattle3d.viewer.widgets.theme import set_role


class ChoiceBar(QFrame):
    commanded = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.label = plain_label(bold=True)
        self.swap, self.keep = (CommandButton(self.commanded.emit) for _ in range(2))
        hbox((self.label, 1), self.swap, self.keep, on=self, margins=(14, 9, 9, 9))
        set_role(self.keep, "main")

    def show_message(self, message: Message | None) -> None:
        if message:
            self.label.setText(message.text)
            for widget, button in zip((self.swap, self.keep), message.buttons, strict=True):
                widget.show_button(button)
        self.setVisible(message is not None)

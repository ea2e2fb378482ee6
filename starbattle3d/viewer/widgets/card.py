"""A card with a title, which stands beside the board until it is closed."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QScrollArea, QWidget

from starbattle3d.viewer.widgets.basics import close_button, plain_label
from starbattle3d.viewer.widgets.layouts import hbox, scroll_vertically, vbox
from starbattle3d.viewer.widgets.theme import set_role


def card_width(beside: QWidget) -> int:
    return max(312, 20 * beside.fontMetrics().height())


class Card(QFrame):
    closed = Signal()

    def __init__(self, title: str) -> None:
        super().__init__()
        set_role(self, "card")
        self.setAccessibleName(title)
        self.setFixedWidth(card_width(self))
        self.title = plain_label(title, scale=1.2, bold=True)
        set_role(self.title, "heading")
        self.body = vbox(spacing=7)
        """The layout for what the card has to say."""
        area, page = QScrollArea(), QWidget()
        vbox(self.body, None, on=page, margins=(12, 0, 10, 6))
        scroll_vertically(area, page)
        top = hbox((self.title, 1), close_button(self.closed.emit), margins=(12, 10, 10, 0))
        vbox(top, (area, 1), on=self, margins=(0, 0, 0, 6), spacing=8)
        self.hide()

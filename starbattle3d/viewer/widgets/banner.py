"""A message that floats over the board, so that nothing has to be dismissed before playing on."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QFrame, QPushButton, QWidget

from starbattle3d.session.events import Commanded, Event
from starbattle3d.session.messages import Message, Tone
from starbattle3d.viewer.widgets.basics import plain_label
from starbattle3d.viewer.widgets.layouts import hbox
from starbattle3d.viewer.widgets.theme import set_role

_MARGIN = 10
_WIDEST = 700

BannerButton = tuple[str, Callable[[], object]]


class Banner(QFrame):
    def __init__(self, parent: QWidget, top: int = _MARGIN) -> None:
        super().__init__(parent)
        self.tone: Tone = "note"
        self.choices: tuple[BannerButton, ...] = ()
        self._message: Message | None = None
        self._shows_message = False
        self.label = plain_label(scale=1.1)
        self.buttons: list[QPushButton] = []
        self._row = hbox((self.label, 1), on=self, margins=(14, 9, 9, 9))
        self._over, self._top, self._clear = parent, top, 0
        parent.installEventFilter(self)
        self.hide()

    def show_message(self, message: Message | None, send: Callable[[Event], object]) -> None:
        """Follow a controller's message. Call this with every screen.

        Only a new object is shown, so a message that the user has closed stays closed.
        """
        if message is self._message:
            return
        self._message = message
        if message:
            choices = [(b.label, partial(send, Commanded(b.command))) for b in message.buttons]
            self.say(message.text, message.tone, choices, message.closable)
            self._shows_message = True
        elif self._shows_message:
            self.hide()

    def say(
        self,
        text: str,
        tone: Tone = "note",
        choices: Sequence[BannerButton] = (),
        closable: bool = True,
    ) -> None:
        self.tone, self.choices, self._shows_message = tone, tuple(choices), False
        set_role(self, tone)
        self.label.setText(text)
        for button in self.buttons:
            self._row.removeWidget(button)
            button.hide()
            button.deleteLater()
        self.buttons = [self._button(*choice) for choice in choices]
        if self.buttons and tone == "success":
            set_role(self.buttons[0], "main")
        if closable:
            self.buttons.append(self._button("×", self.dismiss))
            self.buttons[-1].setAccessibleName("Dismiss")
        self.show()
        self.raise_()
        self._place()

    def stand_at(self, top: int) -> None:
        if top != self._top:
            self._top = top
            self._place()

    def keep_clear(self, right: int) -> None:
        """Leave so many pixels free at the right, as far as there is room to move left."""
        if right != self._clear:
            self._clear = right
            self._place()

    def dismiss(self) -> None:
        self.hide()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._place()
        return False

    def _button(self, text: str, action: Callable[[], object]) -> QPushButton:
        button = QPushButton(text)
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        button.clicked.connect(lambda: action())
        self._row.addWidget(button)
        button.show()
        return button

    def _place(self) -> None:
        width = min(self._over.width() - 2 * _MARGIN, _WIDEST)
        self._row.invalidate()
        height = max(self.heightForWidth(width), 46)
        left = max((self._over.width() - self._clear - width) // 2, _MARGIN)
        self.setGeometry(left, self._top, width, height)

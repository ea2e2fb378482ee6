"""The panel that shows the text of a hint. It lies beside the board, so that it hides no cell."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QPushButton, QScrollArea, QWidget

from starbattle3d.drawing.ways import WayPictures
from starbattle3d.session.play.screen import HintCard
from starbattle3d.viewer.widgets.basics import close_button, plain_label
from starbattle3d.viewer.widgets.command_button import CommandButton
from starbattle3d.viewer.widgets.layouts import NO_MARGINS, hbox, scroll_vertically, vbox
from starbattle3d.viewer.widgets.legend import Legend, Row
from starbattle3d.viewer.widgets.theme import set_role
from starbattle3d.viewer.widgets.way_pictures import WayRows


class HintPanel(QFrame):
    """The buttons stay under the pointer from page to page.

    A panel that is `snug` is as tall as its page needs, and grows upwards from the foot of its
    column. Any other fills its column, so that its words stay in place too.
    """

    closed = Signal()
    commanded = Signal(str)

    def __init__(self, snug: bool = True) -> None:
        super().__init__()
        self._snug = snug
        self.setAccessibleName("Hint")
        set_role(self, "card")
        self.title = plain_label(scale=1.2, bold=True)
        self.text = plain_label(scale=1.12)
        self.text.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.back, self.onward, self.main = (CommandButton(self.commanded.emit) for _ in range(3))
        dismiss = close_button(self.closed.emit)
        set_role(self.main, "main")
        set_role(self.title, "heading")
        self.back.setToolTip("Back (,)")
        self.onward.setToolTip("Next (.)")
        self.ways = WayRows()
        self.glossary = plain_label(scale=0.95, quiet=True)
        self.legend, self._key = Legend(), QFrame()
        set_role(self._key, "key")
        vbox(self.legend, on=self._key, margins=(8, 4, 8, 4))
        top = hbox((self.title, 1))
        top.addWidget(dismiss, 0, Qt.AlignmentFlag.AlignTop)
        self.scroll_area, self._page = QScrollArea(), QWidget()
        self.practise = QPushButton("Practise this technique")
        self.practise.clicked.connect(lambda: self.commanded.emit("practise"))
        self.closed.connect(lambda: self.commanded.emit("close_hint"))
        parts = top, self.text, self.ways, self.glossary, self._key, self.practise
        vbox(*parts, None, on=self._page, margins=(12, 10, 10, 10), spacing=8)
        scroll_vertically(self.scroll_area, self._page)
        self.practise.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._buttons = hbox(self.back, self.onward, self.main, margins=(12, 0, 10, 10), spacing=6)
        vbox((self.scroll_area, 1), self._buttons, on=self, margins=NO_MARGINS, spacing=0)
        self.hide()

    def show_card(self, card: HintCard | None) -> None:
        if card is None:
            self.hide()
            return
        self.practise.setVisible(card.can_practise)
        for widget, button in zip((self.back, self.onward, self.main), card.buttons, strict=True):
            widget.show_button(button)
        labels = [button.label for button in card.buttons]
        self.say(card.title, card.text, labels, card.key, card.glossary, card.ways)

    def say(
        self,
        title: str,
        text: str,
        labels: Sequence[str] = ("", "", ""),
        key: Sequence[Row] = (),
        glossary: str = "",
        ways: WayPictures | None = None,
    ) -> None:
        """`labels` are those of the buttons: back, onward and main. An empty one is left out."""
        self.title.setText(title)
        self.text.setText(text)
        self.ways.show_ways(ways)
        self.glossary.setText(glossary)
        self.glossary.setVisible(bool(glossary))
        self.legend.show_rows(key)
        self.legend.setFixedHeight(len(key) * self.legend.row_height)
        self._key.setVisible(bool(key))
        for button, label in zip((self.back, self.onward, self.main), labels, strict=True):
            button.setText(label)
            button.setVisible(bool(label))
        self.show()
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._fit()

    def _fit(self) -> None:
        if not self._snug:
            return
        # Otherwise the layout answers with the height that the key had on the last page.
        self._key.updateGeometry()
        page = self._page.heightForWidth(self.width() - 2 * self.frameWidth())
        self.setMaximumHeight(2 * self.frameWidth() + page + self._buttons.sizeHint().height())

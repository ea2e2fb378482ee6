"""The panel that shows the text of a hint. It lies beside the board, so that it hides no cell."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QPushButton, QScrollArea, QWidget

from starbattle3d.viewer.widgets.basics import plain_label
from starbattle3d.viewer.widgets.layouts import hbox, scroll_vertically, vbox
from starbattle3d.viewer.widgets.legend import Legend, Row

_STYLE = """
LessonPanel { background: #2b3252; }
QLabel, QScrollArea, QScrollArea > QWidget { color: white; background: transparent; }
QLabel#glossary { color: #c3c9e2; }
QFrame#key { background: #f4f5f8; border-radius: 6px; }
Legend { color: #232842; }
QPushButton { color: white; background: rgba(255, 255, 255, 45); border: none;
              border-radius: 6px; padding: 7px 9px; font-weight: 600; }
QPushButton:hover, QPushButton:focus { background: rgba(255, 255, 255, 90); }
QPushButton:disabled { color: rgba(255, 255, 255, 90); background: rgba(255, 255, 255, 15); }
QPushButton#main { color: #232842; background: #ffc21a; }
QPushButton#main:hover, QPushButton#main:focus { background: #ffd75e; }
"""
_TEXT_LINES = 26


class LessonPanel(QFrame):
    """The panel's height is fixed, so that the buttons stay under the pointer from page to page."""

    closed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setStyleSheet(_STYLE)
        self.title = plain_label(scale=1.2, bold=True)
        self.text = plain_label(scale=1.12)
        self.text.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.back, self.onward, self.main, dismiss = (QPushButton() for _ in range(4))
        self.main.setObjectName("main")
        dismiss.setText("×")
        dismiss.setAccessibleName("Close")
        dismiss.setToolTip("Close (Esc)")
        dismiss.clicked.connect(self.closed)
        self.back.setToolTip("Back (,)")
        self.onward.setToolTip("Next (.)")
        scroll = QScrollArea()
        self.glossary, words = plain_label(scale=0.95), QWidget()
        self.glossary.setObjectName("glossary")
        vbox(self.text, self.glossary, on=words, margins=(0, 0, 0, 0)).addStretch()
        scroll_vertically(scroll, words)
        words.setAutoFillBackground(False)
        self.legend, self._key = Legend(), QFrame()
        self._key.setObjectName("key")
        vbox(self.legend, on=self._key, margins=(8, 4, 8, 4))
        top, bottom = hbox((self.title, 1)), hbox(self.back, self.onward, self.main)
        top.addWidget(dismiss, 0, Qt.AlignmentFlag.AlignTop)
        for button in self.back, self.onward, self.main, dismiss:
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        vbox(top, (scroll, 1), self._key, bottom, on=self, margins=(14, 10, 10, 12))
        self.setMaximumHeight(_TEXT_LINES * self.fontMetrics().height())
        self.hide()

    def say(
        self,
        title: str,
        text: str,
        labels: Sequence[str] = ("", "", ""),
        key: Sequence[Row] = (),
        glossary: str = "",
    ) -> None:
        """`labels` are those of the buttons: back, onward and main. An empty one is left out."""
        self.title.setText(title)
        self.text.setText(text)
        self.glossary.setText(glossary)
        self.legend.show_rows(key)
        self.legend.setFixedHeight(len(key) * self.legend.row_height)
        self._key.setVisible(bool(key))
        for button, label in zip((self.back, self.onward, self.main), labels, strict=True):
            button.setText(label)
            button.setVisible(bool(label))
        self.show()

"""Small things that several panels use."""

from collections.abc import Callable, Mapping
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QComboBox, QLabel, QSizePolicy, QToolButton

from starbattle3d.viewer.widgets.icons import icon
from starbattle3d.viewer.widgets.theme import set_role


def plain_label(
    text: str = "", *, scale: float = 1.0, bold: bool = False, quiet: bool = False
) -> QLabel:
    """A wrapping label that never reads its text as markup."""
    label = QLabel(text)
    label.setTextFormat(Qt.TextFormat.PlainText)
    label.setWordWrap(True)
    policy = label.sizePolicy()
    # A long word in a title must not widen its panel.
    policy.setHorizontalPolicy(QSizePolicy.Policy.Ignored)
    label.setSizePolicy(policy)
    font = label.font()
    font.setPointSizeF(font.pointSizeF() * scale)
    font.setBold(bold)
    label.setFont(font)
    if quiet:
        set_role(label, "quiet")
    return label


def close_button(close: Callable[[], object]) -> QToolButton:
    button = QToolButton()
    button.setIcon(icon("cross"))
    button.setAccessibleName("Close")
    button.setToolTip("Close (Esc)")
    button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    button.clicked.connect(lambda: close())
    return button


def fill(box: QComboBox, labels: Mapping[Any, str]) -> None:
    box.clear()
    for value, label in labels.items():
        box.addItem(label, value)


def choose(box: QComboBox, value: object) -> None:
    """Select the value in the box, if the box has it."""
    if value is not None and (index := box.findData(value)) >= 0:
        box.setCurrentIndex(index)


def heading(text: str) -> QLabel:
    label = plain_label(text.upper())
    label.setFont(heading_font(label.font()))
    set_role(label, "heading")
    label.setContentsMargins(0, 12, 0, 0)
    return label


def heading_font(usual: QFont) -> QFont:
    font = QFont(usual)
    font.setPointSizeF(0.88 * usual.pointSizeF())
    font.setBold(True)
    font.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, 1)
    return font

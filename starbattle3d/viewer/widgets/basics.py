"""Small things that several panels use."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QComboBox, QLabel, QSizePolicy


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
        colours = label.palette()
        faded = colours.color(QPalette.ColorRole.WindowText)
        faded.setAlphaF(0.68)
        colours.setColor(QPalette.ColorRole.WindowText, faded)
        label.setPalette(colours)
    return label


def fill(box: QComboBox, labels: Mapping[Any, str]) -> None:
    box.clear()
    for value, label in labels.items():
        box.addItem(label, value)


def choose(box: QComboBox, value: object) -> None:
    """Select the value in the box, if the box has it."""
    if value is not None and (index := box.findData(value)) >= 0:
        box.setCurrentIndex(index)


def heading(text: str) -> QLabel:
    label = plain_label(text.upper(), scale=0.85, bold=True, quiet=True)
    label.setContentsMargins(0, 12, 0, 0)
    return label

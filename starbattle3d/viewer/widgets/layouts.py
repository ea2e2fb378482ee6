"""Builds a row or a column of widgets in one call."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QFrame, QLayout, QScrollArea, QWidget

Item = QWidget | QLayout | tuple[QWidget | QLayout, int] | None
"""A widget or a layout, alone or with its stretch factor. None is an empty space that stretches."""
Margins = tuple[int, int, int, int]
"""Left, top, right and bottom, in pixels."""
NO_MARGINS = 0, 0, 0, 0


def hbox(
    *items: Item, on: QWidget | None = None, margins: Margins | None = None, spacing: int = -1
) -> QBoxLayout:
    """`on` is the widget to lay out. Margins and spacing that are not given are the style's own."""
    layout = QBoxLayout(QBoxLayout.Direction.LeftToRight, on)
    layout.setSpacing(spacing)
    if margins:
        layout.setContentsMargins(*margins)
    for item in items:
        part, stretch = item if isinstance(item, tuple) else (item, 0)
        if part is None:
            layout.addStretch()
        elif isinstance(part, QLayout):
            layout.addLayout(part, stretch)
        else:
            layout.addWidget(part, stretch)
    return layout


def vbox(
    *items: Item, on: QWidget | None = None, margins: Margins | None = None, spacing: int = -1
) -> QBoxLayout:
    layout = hbox(*items, on=on, margins=margins, spacing=spacing)
    layout.setDirection(QBoxLayout.Direction.TopToBottom)
    return layout


def scroll_vertically(area: QScrollArea, content: QWidget) -> None:
    """Put the content in the area, with no frame and no sideways scrolling."""
    area.setWidget(content)
    area.setWidgetResizable(True)
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

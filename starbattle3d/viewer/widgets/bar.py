"""The quiet bar at the top of a page, and its buttons."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QCursor
from PySide6.QtWidgets import QFrame, QMenu, QToolButton

from starbattle3d.viewer.widgets.icons import icon
from starbattle3d.viewer.widgets.layouts import Item, hbox


class Bar(QFrame):
    def __init__(self, *items: Item) -> None:
        super().__init__()
        hbox(*items, on=self, margins=(8, 2, 8, 2), spacing=3)
        self.setFixedHeight(max(42, 2 * self.fontMetrics().height() + 8))


def bar_button(action: QAction, labelled: bool = False) -> QToolButton:
    button = _button(action.iconText())
    button.setDefaultAction(action)
    if labelled:
        button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
    return button


def menu_button(menu: QMenu) -> QToolButton:
    button = _button("Menu")
    button.setIcon(icon("menu"))
    button.setToolTip("Menu (F10)")
    button.setMenu(menu)
    pop_up(button, menu)
    return button


def pop_up(button: QToolButton, menu: QMenu) -> None:
    """Make a press open the button's menu."""

    def unlight() -> None:
        # The button is never told that the pointer left it while the menu was open.
        inside = button.rect().contains(button.mapFromGlobal(QCursor.pos()))
        button.setAttribute(Qt.WidgetAttribute.WA_UnderMouse, inside)

    button.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
    menu.aboutToHide.connect(unlight)


def _button(name: str) -> QToolButton:
    button = QToolButton()
    button.setAccessibleName(name)
    button.setIconSize(QSize(22, 22))
    return button

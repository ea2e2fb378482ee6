"""The toolbar, which gives up its labels one by one as the window narrows."""

from collections.abc import Mapping

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QToolBar, QToolButton, QWidget

from starbattle3d.viewer.widgets.layouts import NO_MARGINS, hbox


class Toolbar(QToolBar):
    def __init__(
        self, items: Mapping[str, QAction | QWidget], order: str, labelled: str, far_end: QWidget
    ) -> None:
        """`order` lists the ids of the `items` to show, with `|` for a separating line.

        The ids in `labelled` show their text while there is space. The last loses it first.
        """
        super().__init__("Toolbar")
        self.setMovable(False)
        self.setIconSize(QSize(20, 20))
        self._buttons: dict[str, QWidget] = {}
        for name in order.split():
            if name == "|":
                self.addSeparator()
            elif isinstance(item := items[name], QAction):
                self.addAction(item)
                self._buttons[name] = self.widgetForAction(item)
                if item.menu():
                    self.button(name).setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
            else:
                self.addWidget(item)
        # `far_end` is wrapped, because a toolbar overrules the visibility of its own widgets.
        end = QWidget()
        hbox(None, far_end, on=end, margins=NO_MARGINS)
        end.setMinimumWidth(far_end.minimumWidth())
        self.addWidget(end)
        self._labelled = [self.button(name) for name in labelled.split()]

    def button(self, command_id: str) -> QToolButton:
        button = self._buttons[command_id]
        assert isinstance(button, QToolButton)
        return button

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.fit_labels()
        super().resizeEvent(event)

    def fit_labels(self) -> None:
        for button in self._labelled:
            button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        for button in reversed(self._labelled):
            if self.sizeHint().width() <= self.width():
                break
            button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonIconOnly)

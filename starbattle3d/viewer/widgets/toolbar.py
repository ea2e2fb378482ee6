"""The toolbar, which gives up its labels one by one as the window narrows."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QToolBar, QToolButton, QWidget


class Toolbar(QToolBar):
    def __init__(
        self,
        groups: Sequence[Sequence[QAction | QWidget]],
        far_end: QWidget,
        labelled: Sequence[QAction],
    ) -> None:
        """`labelled` show their text while there is room, and the last is the first to lose it."""
        super().__init__("Toolbar")
        self.setMovable(False)
        self.setIconSize(QSize(20, 20))
        self.setStyleSheet("QToolBar { spacing: 2px; padding: 3px; }")
        for index, group in enumerate(groups):
            if index:
                self.addSeparator()
            for item in group:
                if isinstance(item, QAction):
                    self.addAction(item)
                else:
                    self.addWidget(item)
        # Wrapped, because a toolbar overrules the visibility of its own widgets.
        end = QWidget()
        row = QHBoxLayout(end)
        row.setContentsMargins(0, 0, 0, 0)
        row.addStretch()
        row.addWidget(far_end)
        end.setMinimumWidth(far_end.minimumWidth())
        self.addWidget(end)
        self._labelled = [self.button(action) for action in labelled]

    def button(self, action: QAction) -> QToolButton:
        button = self.widgetForAction(action)
        assert isinstance(button, QToolButton)
        return button

    def resizeEvent(self, event: QResizeEvent) -> None:
        for button in self._labelled:
            button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        for button in reversed(self._labelled):
            if self.sizeHint().width() <= self.width():
                break
            button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonIconOnly)
        super().resizeEvent(event)

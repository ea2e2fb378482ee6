"""Keeps the wheel from changing a field that the pointer merely passes over."""

from functools import cache

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QAbstractSpinBox, QApplication, QComboBox, QSlider, QTabBar, QWidget

_FIELDS = QAbstractSpinBox, QComboBox, QSlider, QTabBar


class _Guard(QObject):
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if (
            event.type() == QEvent.Type.Wheel
            and isinstance(watched, QWidget)
            and not watched.hasFocus()
        ):
            # An ignored event goes on to the panel behind the field, which scrolls.
            event.ignore()
            return True
        return False


@cache
def _guard() -> _Guard:
    """One guard serves every field, and finds those of any dialog as it becomes active."""
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    app.focusWindowChanged.connect(_guard_open_windows)
    return _Guard(app)


def _guard_open_windows() -> None:
    for window in QApplication.topLevelWidgets():
        if window.isVisible():
            guard_fields(window)


def guard_fields(parent: QWidget) -> None:
    """Guard the fields within a widget. Call this for fields that are added to an open window.

    A filter on the whole application would need no such call, but it would make every event wait
    for Python while a search is running.
    """
    for kind in _FIELDS:
        for field in parent.findChildren(kind):
            if field.focusPolicy() == Qt.FocusPolicy.WheelFocus:
                field.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
            field.installEventFilter(_guard())

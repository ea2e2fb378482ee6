"""Passes on a digit that is typed over a cell, if the editor takes digits."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QComboBox, QWidget

from starbattle3d.session.edit.events import CellNumbered
from starbattle3d.viewer.editor.settings import Send
from starbattle3d.viewer.editor.view import EditorView

_HARMLESS = Qt.KeyboardModifier.KeypadModifier | Qt.KeyboardModifier.ShiftModifier


class Digits(QObject):
    """Beside the board, 0 is still the key that resets the view."""

    def __init__(self, editor: QWidget, view: EditorView, send: Send) -> None:
        super().__init__(editor)
        self._view, self._send, self.wanted = view, send, False
        # A key that the widget with the focus does not want rises to the editor.
        editor.installEventFilter(self)
        view.pointer_moved.connect(self._take_focus)

    def _take_focus(self) -> None:
        """A list that was just used would keep the digits, to search its choices."""
        if self.wanted and isinstance(QApplication.focusWidget(), QComboBox):
            self._view.setFocus()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.type() == QEvent.Type.KeyRelease:
            return False
        digit, view = event.key() - Qt.Key.Key_0, self._view
        if not 0 <= digit <= 9 or event.modifiers() & ~_HARMLESS:
            return False
        cell = view.cell_under_pointer() if self.wanted and not view.stager.busy else None
        if cell is None:
            return False
        if event.type() == QEvent.Type.KeyPress and not event.isAutoRepeat():
            self._send(CellNumbered(cell, digit))
        event.accept()
        return True

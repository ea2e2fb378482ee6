"""Sends a digit that is typed over a cell to the game's editor, if that takes digits."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QComboBox, QWidget

from starbattle3d.session.edit.controller import EditMode
from starbattle3d.viewer.editor.view import EditorView

_HARMLESS = Qt.KeyboardModifier.KeypadModifier | Qt.KeyboardModifier.ShiftModifier


class Digits(QObject):
    """Beside the board, 0 is still the key that resets the view."""

    def __init__(self, editor: QWidget, view: EditorView, mode: EditMode) -> None:
        super().__init__(editor)
        self._view, self._mode = view, mode
        # A key that the widget with the focus does not want rises to the editor.
        editor.installEventFilter(self)
        view.pointer_moved.connect(self._take_focus)

    def _take_focus(self) -> None:
        """A list that was just used would keep the digits, to search its choices."""
        if self._mode.editing.editor_spec.typed and isinstance(
            QApplication.focusWidget(), QComboBox
        ):
            self._view.setFocus()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.type() == QEvent.Type.KeyRelease:
            return False
        digit, view, mode = event.key() - Qt.Key.Key_0, self._view, self._mode
        if not 0 <= digit <= 9 or event.modifiers() & ~_HARMLESS:
            return False
        other_cells = view.stager.busy or (
            mode.tool and (mode.tool.on_whole_board or mode.tool.shown)
        )
        cell = None if other_cells else view.cell_under_pointer()
        if cell is None or not mode.editing.editor_spec.typed:
            return False
        if event.type() == QEvent.Type.KeyPress and not event.isAutoRepeat():
            mode.type_digit(cell, digit)
        event.accept()
        return True

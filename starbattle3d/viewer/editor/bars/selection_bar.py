"""The controls that float beside the selection."""

from PySide6.QtWidgets import QFrame, QWidget

from starbattle3d.editor.spec import ToolSetting
from starbattle3d.session.edit.screen import EditScreen
from starbattle3d.viewer.editor.controls import ControlBox
from starbattle3d.viewer.editor.settings import Send
from starbattle3d.viewer.editor.view import EditorView
from starbattle3d.viewer.widgets.layouts import NO_MARGINS, hbox, vbox
from starbattle3d.viewer.widgets.theme import set_role

_GAP = 8


class SelectionBar(QFrame):
    def __init__(self, parent: QWidget, view: EditorView, send: Send) -> None:
        """The view fills the parent."""
        super().__init__(parent)
        set_role(self, "card")
        self.setAccessibleName("The selection")
        self._view = view
        self._cells: tuple[int, ...] = ()
        self.buttons, self.settings = ControlBox(send), ControlBox(send)
        hbox(on=self.buttons, margins=NO_MARGINS, spacing=3)
        hbox(on=self.settings, margins=(4, 0, 0, 0), spacing=12)
        vbox(self.buttons, self.settings, on=self, margins=(7, 7, 7, 7), spacing=4)
        view.painted.connect(self._place)
        self.hide()

    def show_screen(self, screen: EditScreen) -> None:
        # It must not cover the cell that the setter is about to reach.
        occupied = screen.pen_is_down or screen.draft.held is not None
        if screen.selection is None or occupied:
            self.hide()
            return
        self._cells, items = screen.selection
        settings = [item for item in items if isinstance(item, ToolSetting)]
        self.buttons.show_controls([item for item in items if item not in settings], screen)
        self.settings.show_controls(settings, screen)
        self.settings.setVisible(bool(settings))
        self.show()
        self._place()

    def _place(self) -> None:
        """Stand under the selection, or over it if there is no room below."""
        if self.isHidden() or self._view.stager.busy:
            return
        self.adjustSize()
        cells, room = self._view.box_round(self._cells), self._view.rect()
        top = cells.bottom() + _GAP
        if top + self.height() > room.bottom():
            top = cells.top() - _GAP - self.height()
        left = min(cells.center().x() - self.width() // 2, room.right() - self.width())
        self.move(max(left, 0), max(min(top, room.bottom() - self.height()), 0))

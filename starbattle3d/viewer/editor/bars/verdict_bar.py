"""The line under the board: how many solutions the design has, and the ways to look into it."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QMenu, QWidget

from starbattle3d.editor.spec import Guide
from starbattle3d.session.edit.events import GuideOpened
from starbattle3d.session.edit.screen import EditScreen
from starbattle3d.viewer.editor.bars.top_bar import drop_down
from starbattle3d.viewer.editor.settings import Send
from starbattle3d.viewer.widgets.bar import bar_button
from starbattle3d.viewer.widgets.basics import plain_label
from starbattle3d.viewer.widgets.layouts import hbox, vbox
from starbattle3d.viewer.widgets.menus import Menus
from starbattle3d.viewer.widgets.theme import set_role

_SIGNS = {"unique": "1", "multiple": "2+", "none": "0"}
_KEY = "The number of solutions. Grey pieces are one, purple ones another, and ? is undecided."


class VerdictBar(QWidget):
    def __init__(self, menus: Menus, send: Send) -> None:
        super().__init__()
        self._send = send
        self._guides: tuple[Guide, ...] = ()
        self._sign = QLabel(alignment=Qt.AlignmentFlag.AlignCenter)
        self._sign.setFixedSize(30, 30)
        self._sign.setToolTip(_KEY)
        self.verdict, self.notes = plain_label(scale=1.1, bold=True), plain_label(quiet=True)
        self.verdict.setAccessibleName("Verdict")
        shown = QMenu(self)
        shown.addActions([menus["show_solution"], menus["show_deductions"]])
        self.guides, show = drop_down("Guides", QMenu(self)), drop_down("Show", shown)
        self.guides.setToolTip("Follow a method of design, step by step")
        self.path = bar_button(menus["solve_path"], labelled=True)
        words = vbox(None, self.verdict, self.notes, None, spacing=0)
        parts = self._sign, (words, 1), show, self.guides, self.path
        hbox(*parts, on=self, margins=(8, 0, 8, 0), spacing=8)
        # The height is fixed, so that the board never moves under a stroke.
        self.setFixedHeight(3 * self.fontMetrics().height() + 10)

    def show_screen(self, screen: EditScreen) -> None:
        status, text, notes = screen.verdict
        self._sign.setText(_SIGNS.get(status, "…"))
        set_role(self._sign, status if status in _SIGNS else "unknown")
        self.verdict.setText(text)
        self.notes.setText(" ".join(notes))
        self.notes.setToolTip("\n".join(notes))
        self.notes.setVisible(bool(notes))
        self.guides.setVisible(bool(screen.guides))
        if screen.guides != self._guides:
            self._guides, menu = screen.guides, self.guides.menu()
            menu.clear()
            for guide in screen.guides:
                menu.addAction(guide.title, partial(self._send, GuideOpened(guide.id)))

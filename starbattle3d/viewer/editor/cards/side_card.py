"""The one card at the right: the solve path, or else a guide and what the tool in hand needs."""

from PySide6.QtWidgets import QFrame, QSizePolicy

from starbattle3d.session.edit.screen import EditScreen
from starbattle3d.session.events import Commanded
from starbattle3d.viewer.editor.bars.options_row import catalogue_of, in_board_mode
from starbattle3d.viewer.editor.cards.board_mode import BoardMode
from starbattle3d.viewer.editor.cards.guide_panel import GuidePanel
from starbattle3d.viewer.editor.cards.path_panel import PathPanel
from starbattle3d.viewer.editor.controls import ControlBox
from starbattle3d.viewer.editor.settings import Send
from starbattle3d.viewer.widgets.card import card_width
from starbattle3d.viewer.widgets.layouts import vbox
from starbattle3d.viewer.widgets.theme import set_role

_PREFERRED, _FIXED = QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed


class SideCard(QFrame):
    def __init__(self, send: Send) -> None:
        super().__init__()
        set_role(self, "card")
        self.setFixedWidth(card_width(self) + 24)
        self._send = send
        self._wanted: set[str] = set()
        self.guide, self.path, self.board = GuidePanel(send), PathPanel(send), BoardMode(send)
        self.catalogue = ControlBox(send)
        self._lists = vbox(on=self.catalogue, margins=(12, 10, 10, 6), spacing=4)
        parts = (self.path, 1), (self.board, 1), (self.catalogue, 1)
        vbox(self.guide, *parts, None, on=self, margins=(2, 4, 2, 6), spacing=0)

    def show_screen(self, screen: EditScreen) -> None:
        path, building = "solve_path" in screen.checked, in_board_mode(screen)
        listed = [] if building else catalogue_of(screen)
        wanted = {one.name for one in listed} | ({"board"} if building else set())
        wanted |= {screen.guide.id} if screen.guide else set()
        newly_wanted, self._wanted = wanted - self._wanted, wanted
        self.path.show_screen(screen)
        if screen.guide:
            self.guide.show_step(screen.guide, screen)
        if building:
            self.board.show_screen(screen)
        self.catalogue.show_controls(listed, screen)
        fields = self.catalogue.controls.fields.values()
        for field in fields:
            self._lists.setStretchFactor(field, int(field.wants_space))
        filling = any(field.wants_space for field in fields)
        self.catalogue.setSizePolicy(_PREFERRED, _PREFERRED if filling else _FIXED)
        self.path.setVisible(path)
        self.guide.setVisible(bool(screen.guide) and not path)
        self.board.setVisible(building and not path)
        self.catalogue.setVisible(bool(listed) and not path)
        self.setVisible(path or bool(wanted))
        if path and newly_wanted:
            # The card goes to whatever the setter asked for last.
            self._send(Commanded("solve_path"))

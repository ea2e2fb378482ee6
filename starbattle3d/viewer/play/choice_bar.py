"""Lets the player look at two positions of one puzzle, and choose the one to go on with."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QPushButton

from starbattle3d.session.hints.explanations import ExplanationPage
from starbattle3d.session.play.hint_flow import HintFlow
from starbattle3d.session.storage.store import Store
from starbattle3d.viewer.play.mode import PlayMode
from starbattle3d.viewer.widgets.basics import plain_label
from starbattle3d.viewer.widgets.layouts import hbox
from starbattle3d.viewer.widgets.theme import set_role

_OWN = "This puzzle has two different positions. The board shows the one that was saved last."
_OTHER = "The board shows the other position, from what you opened or from another window."


class ChoiceBar(QFrame):
    """It stays under the board until the player has chosen."""

    def __init__(self, mode: PlayMode, hints: HintFlow, store: Store) -> None:
        super().__init__()
        self._mode, self._hints, self._store = mode, hints, store
        self._preview: ExplanationPage | None = None
        self.label = plain_label(bold=True)
        self.swap, self.keep = QPushButton("Show the other"), QPushButton("Keep this one")
        hbox((self.label, 1), self.swap, self.keep, on=self, margins=(14, 9, 9, 9))
        set_role(self.keep, "main")
        for button, action in (self.swap, self._swap), (self.keep, self._keep):
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            button.clicked.connect(action)
        mode.redrawn.connect(self._refresh)

    @property
    def _shows_rival(self) -> bool:
        return self._preview is not None and self._mode.page is self._preview

    def _refresh(self) -> None:
        self.label.setText(_OTHER if self._shows_rival else _OWN)
        self.setVisible(bool(self._mode.play.other_plays))

    def _swap(self) -> None:
        other_play = next(iter(self._mode.play.other_plays.values()))
        self._preview = (
            None if self._shows_rival else ExplanationPage("", "", position=other_play.position)
        )
        self._hints.close()
        self._mode.show_page(self._preview)

    def _keep(self) -> None:
        play = self._mode.play
        self._store.choose(play, next(iter(play.other_plays)), self._shows_rival)
        self._hints.close()
        self._mode.after_move(redraw=True)

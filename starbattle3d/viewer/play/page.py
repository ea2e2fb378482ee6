"""Lays out the page for playing: the board, and a card beside it while one is open."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from starbattle3d.drawing import Picture
from starbattle3d.session.play.screen import HintCard, PlayScreen
from starbattle3d.viewer.canvas.board_view import BoardView
from starbattle3d.viewer.play.choice_bar import ChoiceBar
from starbattle3d.viewer.play.strips import Strips
from starbattle3d.viewer.widgets.banner import Banner
from starbattle3d.viewer.widgets.card import Card, card_width
from starbattle3d.viewer.widgets.hint_panel import HintPanel
from starbattle3d.viewer.widgets.layouts import NO_MARGINS, hbox, vbox
from starbattle3d.viewer.widgets.prompt import Prompt

_GAP = 10


class _Sky(QWidget):
    """Carries the board's background on behind the cards."""

    def __init__(self, view: BoardView) -> None:
        super().__init__()
        self._view = view

    def paintEvent(self, event: QPaintEvent) -> None:
        setting = self._view.scene.picture.setting
        shades = QLinearGradient(0, 0, 0, self._view.height())
        shades.setColorAt(0, QColor(*setting.sky_top))
        shades.setColorAt(1, QColor(*setting.sky_bottom))
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), shades)


class PlayPage(QWidget):
    """A card stands beside the board and never over it, so that it hides no cell."""

    hint_shown = Signal()

    def __init__(self, picture: Picture) -> None:
        super().__init__()
        middle = QWidget()
        self.view = BoardView(middle, picture)
        self.prompt, self.banner = Prompt(middle), Banner(middle)
        hbox(self.view, on=middle, margins=NO_MARGINS)
        self.strips, self.choice = Strips(self.view), ChoiceBar()
        self.hint = HintPanel(snug=False)
        self.hint.setFixedWidth(card_width(self))
        self._side, self._talk = _Sky(self.view), QWidget()
        self._side.setFixedWidth(card_width(self) + _GAP)
        self._talkers = vbox((self.hint, 3), None, on=self._talk, margins=NO_MARGINS, spacing=8)
        self.beside = vbox(self._talk, on=self._side, margins=(0, _GAP, _GAP, _GAP))
        self.card: Card | None = None
        """The open card, if any. It covers the hint and the lesson."""
        self._lesson: QWidget | None = None
        self._setting = picture.setting
        self._side.hide()
        centre = vbox((middle, 1), self.strips, self.choice, spacing=0)
        self._row = hbox((centre, 1), self._side, spacing=0)
        self._whole = vbox((self._row, 1), on=self, margins=NO_MARGINS, spacing=0)

    def put_on_top(self, bar: QWidget) -> None:
        self._whole.insertWidget(0, bar)

    def put_above_hints(self, lesson: QWidget) -> None:
        self._lesson = lesson
        self._talkers.insertWidget(0, lesson, 3)

    def show_hint(self, card: HintCard | None) -> None:
        self.hint.show_card(card)
        if card:
            self.hint_shown.emit()
        self.arrange()

    def show_screen(self, screen: PlayScreen) -> None:
        self.strips.show_screen(screen)
        if screen.picture.setting != self._setting:
            self._setting = screen.picture.setting
            self._side.update()

    def arrange(self) -> None:
        """Give the cards their room at once, so that the camera aims within what is left."""
        talking = any(part and not part.isHidden() for part in (self.hint, self._lesson))
        self._talk.setVisible(talking and not self.card)
        if self._side.isHidden() == (wanted := talking or bool(self.card)):
            self._side.setVisible(wanted)
            self._whole.activate()

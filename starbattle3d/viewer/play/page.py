"""Lays out the page for playing: the board, with a panel on either side."""

from PySide6.QtWidgets import QStackedWidget, QWidget

from starbattle3d.drawing import Picture
from starbattle3d.session import Options
from starbattle3d.viewer.canvas.board_view import BoardView
from starbattle3d.viewer.library.panel import LibraryPanel
from starbattle3d.viewer.play.guide_panel import GuidePanel
from starbattle3d.viewer.play.lesson_panel import LessonPanel
from starbattle3d.viewer.play.options_panel import OptionsPanel
from starbattle3d.viewer.widgets.banner import Banner
from starbattle3d.viewer.widgets.layouts import NO_MARGINS, hbox, vbox


class PlayPage(QWidget):
    def __init__(self, picture: Picture, options: Options) -> None:
        super().__init__()
        middle, right = QWidget(), QWidget()
        self.view, self.banner = BoardView(middle, picture), Banner(middle)
        self.guide, self.lesson = GuidePanel(), LessonPanel()
        right.setFixedWidth(self.guide.width())
        vbox((self.lesson, 4), (self.guide, 1), on=right, margins=NO_MARGINS, spacing=0)
        self.library, self.options = LibraryPanel(), OptionsPanel(options)
        self.library.filtered.connect(self.view.setFocus)
        self.side = QStackedWidget()
        self.side.addWidget(self.library)
        self.side.addWidget(self.options)
        self.side.setFixedWidth(self.library.minimumSizeHint().width())
        hbox(self.view, on=middle, margins=NO_MARGINS)
        self._centre = vbox((middle, 1), spacing=0)
        hbox(self.side, self._centre, right, on=self, margins=NO_MARGINS, spacing=0)

    def put_under_board(self, bar: QWidget) -> None:
        self._centre.addWidget(bar)

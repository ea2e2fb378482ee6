"""Lays out the page for playing: the board, with a panel on either side."""

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QStackedWidget, QWidget

from starbattle3d.drawing import Picture
from starbattle3d.session.options import Options
from starbattle3d.viewer.canvas.board_view import BoardView
from starbattle3d.viewer.library.panel import LibraryPanel
from starbattle3d.viewer.play.choice_bar import ChoiceBar
from starbattle3d.viewer.play.guide_panel import GuidePanel
from starbattle3d.viewer.play.options_panel import OptionsPanel
from starbattle3d.viewer.widgets.banner import Banner
from starbattle3d.viewer.widgets.hint_panel import HintPanel
from starbattle3d.viewer.widgets.layouts import NO_MARGINS, hbox, vbox

_LEAST_WIDTH_FOR_BOTH_PANELS = 1180


class PlayPage(QWidget):
    """A narrow page shows one panel at a time, so that the board keeps most of the width."""

    rearranged = Signal()

    def __init__(self, picture: Picture, options: Options) -> None:
        super().__init__()
        middle, self._right = QWidget(), QFrame()
        self.view, self.banner = BoardView(middle, picture), Banner(middle)
        self.guide, self.hint = GuidePanel(options.show_keys), HintPanel()
        self._column = vbox(
            (self.guide, 1), (self.hint, 1000), on=self._right, margins=NO_MARGINS, spacing=0
        )
        self.library, self.options = LibraryPanel(), OptionsPanel(options)
        self.library.filtered.connect(self.view.setFocus)
        self.side = QStackedWidget()
        self.side.addWidget(self.library)
        self.side.addWidget(self.options)
        for panel in self.side, self._right:
            panel.setFixedWidth(max(280, 18 * self.fontMetrics().height()))
        hbox(self.view, on=middle, margins=NO_MARGINS)
        self.choice = ChoiceBar()
        self._centre = vbox((middle, 1), self.choice, spacing=0)
        hbox(self.side, (self._centre, 1), self._right, on=self, margins=NO_MARGINS, spacing=0)
        self._narrow = self._closed_library = False
        self._opened: dict[bool, list[QWidget]] = {False: [self.library], True: []}
        """The open side panels of a wide page and of a narrow one. The last covers the others."""
        self.hint.spoke.connect(self._make_way_for_hint)

    def put_under_board(self, bar: QWidget) -> None:
        self._centre.addWidget(bar)

    def put_above_hints(self, panel: QWidget) -> None:
        self._column.insertWidget(0, panel, 2)

    def make_room_for_lesson(self, in_lesson: bool) -> None:
        """A lesson takes the guide's place, and closes the library until the course is left."""
        self.guide.setVisible(not in_lesson)
        if in_lesson and self.side_panel is self.library:
            self._closed_library = True
            self.toggle_side(self.library)
        elif not in_lesson and self._closed_library:
            self._closed_library = False
            if self.side_panel is None:
                self.toggle_side(self.library)

    @property
    def side_panel(self) -> QWidget | None:
        """The panel that is shown on the left, if any."""
        opened = self._opened[self._narrow]
        return opened[-1] if opened else None

    def toggle_side(self, panel: QWidget) -> None:
        """Open or close a panel on the left. Closing it uncovers the library, if that was open."""
        opened = self._opened[self._narrow]
        if panel is self.side_panel:
            opened.pop()
        else:
            opened[:] = [p for p in opened if p is self.library and p is not panel] + [panel]
        self._arrange()
        self.view.setFocus()

    def _arrange(self) -> None:
        if panel := self.side_panel:
            self.side.setCurrentWidget(panel)
        self.side.setVisible(panel is not None)
        self._right.setVisible(not (self._narrow and panel))
        self.rearranged.emit()

    def minimumSizeHint(self) -> QSize:
        # Both panels must not count, or a window that shows them could never become narrow enough.
        return QSize(self.side.width() + self.view.minimumWidth(), self.view.minimumHeight())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._narrow = self.width() < _LEAST_WIDTH_FOR_BOTH_PANELS
        self._arrange()

    def _make_way_for_hint(self) -> None:
        if self._narrow and self.side_panel:
            self._opened[True].clear()
            self._arrange()

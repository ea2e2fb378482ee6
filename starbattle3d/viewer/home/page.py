"""Lays out Home: the cards, then the boards of a game; or else one board's puzzles."""

from collections.abc import Sequence
from itertools import pairwise

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QPoint, Qt, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent
from PySide6.QtWidgets import QMenu, QPushButton, QScrollArea, QTabBar, QWidget

from starbattle3d.builders import presets
from starbattle3d.games import games
from starbattle3d.session.home import HomeTile, Overview, Shelf
from starbattle3d.session.storage.store import Store
from starbattle3d.viewer.home.covers import Covers
from starbattle3d.viewer.home.tiles import TileButton, TileRows
from starbattle3d.viewer.library.my_puzzles_panel import MyPuzzlesPanel
from starbattle3d.viewer.widgets.banner import Banner
from starbattle3d.viewer.widgets.bar import Bar, bar_button, menu_button
from starbattle3d.viewer.widgets.basics import heading, plain_label
from starbattle3d.viewer.widgets.icons import icon
from starbattle3d.viewer.widgets.layouts import NO_MARGINS, hbox, scroll_vertically, vbox
from starbattle3d.viewer.widgets.menus import Menus
from starbattle3d.viewer.widgets.prompt import Prompt

TOUR_STOPS = "stops"
_ARROWS = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}
_MARGINS = 28, 20, 22, 24


class HomePage(QWidget):
    chosen = Signal(object)
    """Carries a library `Entry` to open, or the command of a card."""

    def __init__(self, menus: Menus, menu: QMenu, store: Store) -> None:
        super().__init__()
        self.covers, self._overview = Covers(self), Overview()
        self.inside = ""
        """The board whose shelves are shown, or `TOUR_STOPS`, or nothing."""
        self._rows: dict[QWidget, Sequence[Shelf]] = {}
        self._scrolled = 0
        self.tabs = QTabBar(expanding=False)
        self.tabs.setAccessibleName("Game")
        for title in *(game.title for game in games().values()), "My puzzles":
            self.tabs.addTab(title)
        self.tabs.currentChanged.connect(self._fill)
        self.back = QPushButton(icon("back"), "Back")
        self.back.clicked.connect(self.go_back)
        self.title = plain_label(scale=1.6, bold=True)
        self._cards, self._top, self._shelves, content = (QWidget() for _ in range(4))
        hbox(self.back, (self.title, 1), on=self._top, margins=NO_MARGINS, spacing=14)
        for holder in self._cards, self._shelves:
            vbox(on=holder, margins=NO_MARGINS, spacing=8)
        self.area, body = QScrollArea(), QWidget()
        self.beside = hbox((self.area, 1), on=body, margins=NO_MARGINS, spacing=0)
        self.banner, self.prompt = Banner(body), Prompt(body)
        self.my_puzzles = MyPuzzlesPanel(store, self.banner)
        parts = self._cards, self.tabs, self._top, self._shelves, (self.my_puzzles, 1)
        vbox(*parts, None, on=content, margins=_MARGINS, spacing=12)
        scroll_vertically(self.area, content)
        self.area.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self._content = content
        content.installEventFilter(self)
        self.menu_button = menu_button(menu)
        name = plain_label("★ starbattle3d", scale=1.25, bold=True)
        name.setContentsMargins(_MARGINS[0] - 8, 0, 0, 0)
        buttons = [bar_button(menus[id], labelled=True) for id in ("new_puzzle", "open", "design")]
        bar = Bar((name, 1), *buttons, self.menu_button)
        vbox(bar, (body, 1), on=self, margins=NO_MARGINS, spacing=0)

    @property
    def game(self) -> str | None:
        """The game whose tab is open. My puzzles has none."""
        return dict(enumerate(games())).get(self.tabs.currentIndex())

    @property
    def tiles(self) -> list[TileButton]:
        return [button for button in self.findChildren(TileButton) if button.isVisibleTo(self)]

    def show_overview(self, overview: Overview, cards: list[HomeTile]) -> None:
        self._overview = overview
        self._stock(self._cards, [Shelf("", cards)])
        self._fill()

    def show_top(self) -> None:
        self._enter("")
        self._focus(self.tiles[0])

    def show_boards(self, game: str) -> None:
        """Show a game's boards, or the shelves of one if the player was last there."""
        if game != self.game and self.inside != TOUR_STOPS:
            self.inside = ""
            self.tabs.setCurrentIndex(list(games()).index(game))
        self._focus(next(iter(self._shelves.findChildren(TileButton)), self.tabs))

    def go_back(self) -> None:
        left, scrolled = self.inside, self._scrolled
        if not left:
            return
        self._enter("")
        self.area.verticalScrollBar().setValue(scrolled)
        self._focus(next((b for b in self.tiles if b.tile.target == left), self.tabs))

    def _choose(self, tile: HomeTile) -> None:
        if isinstance(tile.target, str) and tile.target in (TOUR_STOPS, *presets()):
            self._scrolled = self.area.verticalScrollBar().value()
            self._enter(tile.target)
            unsolved = (b for b in self.tiles if b.tile.completion in (None, "begun"))
            self._focus(next(unsolved, self.back))
        else:
            self.chosen.emit(tile.target)

    def _enter(self, inside: str) -> None:
        self.inside = inside
        self._fill()
        self.area.verticalScrollBar().setValue(0)

    def _fill(self) -> None:
        overview, game, inside = self._overview, self.game, self.inside
        shelves = []
        if inside == TOUR_STOPS:
            shelves = overview.tour_stops()
            self.title.setText("The Tour")
        elif inside and game:
            shelves = overview.shelves(game, inside)
            self.title.setText(f"{presets()[inside].title} · {games()[game].title}")
        elif game:
            shelves = overview.boards(game)
        self._stock(self._shelves, shelves)
        for part in self._cards, self.tabs:
            part.setVisible(not inside)
        self._top.setVisible(bool(inside))
        self.my_puzzles.setVisible(not (inside or game))
        self._lay_out_now()

    def _stock(self, holder: QWidget, shelves: Sequence[Shelf]) -> None:
        """Put the shelves in the holder. A tile that has the focus hands it to its successor."""
        if _looks(shelves) == _looks(self._rows.get(holder, ())):
            return
        self._rows[holder], focused, layout = shelves, self.focusWidget(), holder.layout()
        assert layout
        had_focus = isinstance(focused, TileButton) and holder.isAncestorOf(focused)
        self.covers.drop_orders()
        for old in holder.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly):
            # Without a parent it would be deleted at once, perhaps in the middle of its own click.
            old.setParent(self)
            old.hide()
            old.deleteLater()
        for title, tiles in shelves:
            rows = TileRows(tiles, self.covers)
            rows.chosen.connect(self._choose)
            for part in [heading(title), rows] if title else [rows]:
                layout.addWidget(part)
                part.show()
        buttons = holder.findChildren(TileButton)
        if had_focus and buttons and isinstance(focused, TileButton):
            same = (button for button in buttons if button.tile.target == focused.tile.target)
            next(same, buttons[0]).setFocus()
        cards, tiles_below = (w.findChildren(TileButton) for w in (self._cards, self._shelves))
        chain = [*cards, self.tabs, self.back, *tiles_below]
        for one, following in pairwise(chain):
            QWidget.setTabOrder(one, following)
        # The other holder's pictures may have been among the orders that were dropped.
        self.update()

    def _lay_out_now(self) -> None:
        """Scrolling to a tile needs its place, which Qt would work out only later."""
        for part in self._shelves, self._content, self.area:
            QCoreApplication.sendEvent(part, QEvent(QEvent.Type.LayoutRequest))

    def _focus(self, widget: QWidget) -> None:
        widget.setFocus()
        self.area.ensureWidgetVisible(widget, 0, 40)

    def _step(self, right: int, down: int) -> None:
        """Move the focus to the nearest control in a direction."""

        def place(widget: QWidget) -> QPoint:
            return widget.mapTo(self, QPoint())

        start = place(self.focusWidget() or self)
        controls = [*self.tiles, self.tabs, self.back, self.my_puzzles.list]
        ways = {control: place(control) - start for control in controls if control.isVisible()}
        ahead = {
            control: (abs(way.y()), abs(way.x()))
            for control, way in ways.items()
            if way.y() * down > 0 or (way.y() == 0 and way.x() * right > 0)
        }
        if ahead:
            self.window().setAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
            self._focus(min(ahead, key=ahead.__getitem__))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Take the arrow keys before the scrolling area does."""
        if (
            isinstance(event, QKeyEvent)
            and event.type() == QEvent.Type.KeyPress
            and (arrow := _ARROWS.get(Qt.Key(event.key())))
        ):
            self._step(*arrow)
            return True
        return False

    def hideEvent(self, event: QHideEvent) -> None:
        self.covers.drop_orders()
        self.banner.hide()
        self.prompt.say("")


def _looks(shelves: Sequence[Shelf]) -> list[object]:
    """Return all that shows of some shelves, in a form that can be compared."""
    return [(title, [(*t[:3], t.cover.key, *t[4:]) for t in tiles]) for title, tiles in shelves]

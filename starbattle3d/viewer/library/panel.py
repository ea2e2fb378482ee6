"""The browsable library of the game being played, and its filters."""

import secrets

from PySide6.QtCore import QModelIndex, Qt, QTimer, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QComboBox, QListView, QPushButton, QStackedWidget, QTabBar, QWidget

from starbattle3d.builders import grid_recipe, presets
from starbattle3d.formats import Entry, numbered
from starbattle3d.games import Puzzle, games
from starbattle3d.solving import LEVELS
from starbattle3d.viewer.library.board_box import BoardBox
from starbattle3d.viewer.library.model import LibraryModel, TileList
from starbattle3d.viewer.widgets.basics import fill, plain_label
from starbattle3d.viewer.widgets.layouts import NO_MARGINS, hbox, vbox


class LibraryPanel(QWidget):
    chosen = Signal(object)
    """Carries the library `Entry` that was chosen."""
    resumed = Signal(object)
    """Carries the puzzle that was last open in the game that the player switches to."""
    filtered = Signal()
    my_puzzles_wanted = Signal()
    """Emitted when My puzzles is first opened. The owner must then call `add_my_puzzles`."""

    def __init__(self) -> None:
        super().__init__()
        self._game = ""
        self._last: dict[str, Puzzle] = {}
        """The puzzle that was last open in each game."""
        self.model = LibraryModel(self)
        self.list = TileList(self.model, "Library")
        self.list.clicked.connect(self._choose)
        self.list.activated.connect(self._choose)
        self.summary = plain_label(quiet=True)
        self.model.recounted.connect(self._summarise)
        self.tabs = QTabBar()
        self.tabs.setAccessibleName("Game")
        self.tabs.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        for game in games().values():
            self.tabs.addTab(game.title)
        self.tabs.currentChanged.connect(lambda index: self.switch_to(list(games())[index]))
        self.boards = BoardBox()
        self.filters = {"geometry": self.boards, "rule": QComboBox(), "difficulty": QComboBox()}
        """The filters' drop-downs, by the field of `Entry` that each one compares."""
        for field, box in self.filters.items():
            self._connect_filter(field, box)
        bundled = QWidget()
        top = vbox(*self.filters.values(), self.summary, margins=(8, 8, 8, 6), spacing=5)
        vbox(self.tabs, top, self.list, on=bundled, margins=(0, 4, 0, 0), spacing=0)
        self._pages = QStackedWidget()
        self._pages.addWidget(bundled)
        self.library_button, self.my_puzzles_button = (
            QPushButton("Library"),
            QPushButton("My puzzles"),
        )
        switch = hbox(self.library_button, self.my_puzzles_button, margins=(8, 8, 8, 2), spacing=5)
        for button in self.library_button, self.my_puzzles_button:
            button.setCheckable(True)
            button.setAutoExclusive(True)
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.library_button.setChecked(True)
        self.my_puzzles_button.toggled.connect(self._show_my_puzzles)
        vbox(switch, self._pages, on=self, margins=NO_MARGINS, spacing=0)

    def add_my_puzzles(self, my_puzzles: QWidget) -> None:
        self._pages.addWidget(my_puzzles)

    def _show_my_puzzles(self, shown: bool) -> None:
        if self._pages.count() == 1:
            self.my_puzzles_wanted.emit()
        self._pages.setCurrentIndex(shown)

    def _connect_filter(self, field: str, box: QComboBox) -> None:
        box.setAccessibleName(f"Filter by {field}")
        # Its longest title must not widen the panel.
        box.setMinimumWidth(60)
        box.currentIndexChanged.connect(self._filter)
        # The keys go back to the board, where letters are commands.
        box.activated.connect(lambda _: self.filtered.emit())

    def select(self, puzzle: Puzzle) -> None:
        """Show the library of this puzzle's game, and highlight the puzzle."""
        self._last[puzzle.game] = puzzle
        self._show_game(puzzle.game)
        self._highlight()

    def switch_to(self, game: str) -> None:
        """Open the puzzle that was last open in that game, or else an unfinished one."""
        if game == self._game:
            return
        self._show_game(game)
        if game in self._last:
            self.resumed.emit(self._last[game])
        elif entries := self.model.entries:
            self.chosen.emit(self._opening(entries))

    def _opening(self, entries: list[Entry]) -> Entry:
        rank = {"begun": 0, None: 1, "helped": 2, "solved": 3}
        if games()[self._game].starts_at_random:
            grid = grid_recipe(1, 1).builder
            entries = secrets.SystemRandom().sample(entries, len(entries))
            entries.sort(key=lambda entry: presets()[entry.geometry].builder != grid)
        return min(entries, key=lambda entry: rank[self.model.completions.get(entry.identity)])

    def after(self, puzzle: Puzzle) -> Entry | None:
        """Return the next entry after this puzzle that passes the filters, wrapping at the end."""
        shown = self.model.entries
        number = next((e.number for e in numbered(self._game) if e.identity == puzzle.identity), 0)
        return next((e for e in shown if e.number > number), shown[0]) if shown else None

    def at_random(self, puzzle: Puzzle) -> Entry | None:
        """Pick an entry that passes the filters: if possible, unsolved and not this puzzle."""
        shown, completions = self.model.entries, self.model.completions
        others = [entry for entry in shown if entry.identity != puzzle.identity]
        unsolved = [entry for entry in others if completions.get(entry.identity) != "solved"]
        fresh = [entry for entry in unsolved if completions.get(entry.identity) != "helped"]
        return secrets.choice(fresh or unsolved or others or shown) if shown else None

    def _show_game(self, game: str) -> None:
        if game == self._game:
            return
        self._game = self.boards.game = game
        self.tabs.setCurrentIndex(list(games()).index(game))
        entries = numbered(game)
        rules = sorted({e.star_rule for e in entries if e.star_rule}, key=lambda rule: rule.rank)
        for field, everything, values in (
            ("geometry", "All boards", {name: p.title for name, p in presets().items()}),
            ("rule", "Any rule", {rule.words: rule.words for rule in rules}),
            ("difficulty", "Any level", {level: level.capitalize() for level in LEVELS}),
        ):
            box, used = self.filters[field], {getattr(entry, field) for entry in entries}
            box.blockSignals(True)
            fill(box, {None: everything, **{v: text for v, text in values.items() if v in used}})
            box.blockSignals(False)
            box.setVisible(box.count() > 1)
        self._filter()

    def _filter(self) -> None:
        entries = list(numbered(self._game))
        for field, box in self.filters.items():
            if (wanted := box.currentData()) is not None:
                entries = [entry for entry in entries if getattr(entry, field) == wanted]
        self.model.show_only(entries)
        self._highlight()

    def _summarise(self) -> None:
        shown, completions = self.model.entries, self.model.completions
        solved = sum(completions.get(entry.identity) == "solved" for entry in shown)
        helped = sum(completions.get(entry.identity) == "helped" for entry in shown)
        text = f"{solved} of {len(shown)} solved" + f", and {helped} with hints" * bool(helped)
        self.summary.setText(text if shown else "No puzzle matches.")

    def _highlight(self) -> None:
        playing = self._last[self._game].identity if self._game in self._last else None
        row = next((r for r, e in enumerate(self.model.entries) if e.identity == playing), -1)
        index = self.model.index(row) if row >= 0 else QModelIndex()
        out_of_sight = not self.list.viewport().rect().intersects(self.list.visualRect(index))
        self.list.setCurrentIndex(index)
        if out_of_sight:
            self.list.scrollTo(index, QListView.ScrollHint.PositionAtTop)

    def showEvent(self, event: QShowEvent) -> None:
        # Only now does the list know how many tiles go in a row.
        top = QListView.ScrollHint.PositionAtTop
        QTimer.singleShot(0, self, lambda: self.list.scrollTo(self.list.currentIndex(), top))

    def _choose(self, index: QModelIndex) -> None:
        self.chosen.emit(self.model.entries[index.row()])

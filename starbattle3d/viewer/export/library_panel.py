"""The library as one list with filters, from which many puzzles can be picked."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QTabBar, QWidget

from starbattle3d.builders import presets
from starbattle3d.formats import numbered
from starbattle3d.games import games
from starbattle3d.solving import LEVELS
from starbattle3d.viewer.library.board_box import BoardBox
from starbattle3d.viewer.library.model import LibraryModel, TileList
from starbattle3d.viewer.widgets.basics import fill, plain_label
from starbattle3d.viewer.widgets.layouts import vbox


class LibraryPanel(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._game = ""
        self.model = LibraryModel(self)
        self.list = TileList(self.model, "Library")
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
        top = vbox(*self.filters.values(), self.summary, margins=(8, 8, 8, 6), spacing=5)
        vbox(self.tabs, top, self.list, on=self, margins=(0, 4, 0, 0), spacing=0)

    def _connect_filter(self, field: str, box: QComboBox) -> None:
        box.setAccessibleName(f"Filter by {field}")
        # Its longest title must not widen the panel.
        box.setMinimumWidth(60)
        box.currentIndexChanged.connect(self._filter)

    def switch_to(self, game: str) -> None:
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

    def _summarise(self) -> None:
        shown, completions = self.model.entries, self.model.completions
        solved = sum(completions.get(entry.identity) == "solved" for entry in shown)
        helped = sum(completions.get(entry.identity) == "helped" for entry in shown)
        text = f"{solved} of {len(shown)} solved" + f", and {helped} with hints" * bool(helped)
        self.summary.setText(text if shown else "No puzzle matches.")

"""Shows what is begun, what is solved, the best times and the puzzle of the day."""

import datetime
from collections.abc import Iterable
from typing import NamedTuple

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import (
    QDialog,
    QHeaderView,
    QPushButton,
    QTabWidget,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from starbattle3d.builders import presets
from starbattle3d.session.daily import puzzle_of_the_day, today
from starbattle3d.session.play.clock import Clock
from starbattle3d.session.play.solves import best_seconds
from starbattle3d.session.storage.logbook import (
    Logged,
    how_it_went,
    read_logbook,
    standings,
    summary,
)
from starbattle3d.session.storage.store import Store
from starbattle3d.viewer.background import Background
from starbattle3d.viewer.widgets.basics import heading, plain_label
from starbattle3d.viewer.widgets.layouts import hbox, vbox


class _Time(NamedTuple):
    seconds: float | None

    def __str__(self) -> str:
        return "–" if self.seconds is None else str(Clock(self.seconds))


class _Row(QTreeWidgetItem):
    """A row that sorts by its values, and not by their text."""

    def __init__(self, logged: Logged | None, *values: str | int | _Time) -> None:
        super().__init__([str(value) for value in values])
        self.logged = logged
        self._keys = [(v.seconds or float("inf")) if isinstance(v, _Time) else v for v in values]

    def __lt__(self, other: QTreeWidgetItem) -> bool:
        assert isinstance(other, _Row)
        column = self.treeWidget().sortColumn()
        return self._keys[column : column + 1] < other._keys[column : column + 1]


class RecordDialog(QDialog):
    chosen = Signal(object)
    """Carries the `MyPuzzle` of the puzzle that the player wants to go back to."""
    daily_wanted = Signal()

    def __init__(self, parent: QWidget, store: Store) -> None:
        super().__init__(parent)
        self.setWindowTitle("Your record")
        self._store = store
        self.reader = Background(self)
        self._logbook: list[Logged] = []
        # The dialog may be open at midnight, and its button opens the new day's puzzle.
        self._calendar = QTimer(self, interval=1000)
        self._calendar.timeout.connect(self._show_daily)
        self.finished.connect(self._calendar.stop)
        self.daily, self.daily_state = plain_label(scale=1.15, bold=True), plain_label()
        self.play_daily = QPushButton("Play it")
        self.play_daily.clicked.connect(self.accept)
        self.play_daily.clicked.connect(self.daily_wanted)
        self.summary, self.tabs = plain_label(), QTabWidget()
        kind = "Game", "Level"
        self.begun = self._add_table("Puzzle", *kind, "Time so far", "Hints", "Last played")
        self.solved = self._add_table("Puzzle", *kind, "Best time", "Last time", "Hints", "Date")
        self.times = self._add_table("Board", *kind, "Solved", "Best time", "Median time")
        note = "Click a puzzle to open it. Only a solve without hints counts for a best time."
        close = QPushButton("Close")
        close.clicked.connect(self.reject)
        vbox(
            heading("Puzzle of the day"),
            hbox((vbox(self.daily, self.daily_state, spacing=2), 1), self.play_daily),
            *(heading("Your puzzles"), self.summary, (self.tabs, 1)),
            hbox((plain_label(note, quiet=True), 1), close),
            on=self,
            margins=(16, 4, 16, 12),
        )
        self.resize(760, 500)

    def show_record(self) -> None:
        store = self._store
        self.reader.cancel()
        self.reader.run(lambda _: read_logbook(store.progress_files()), self._fill)
        self.open()

    def _add_table(self, *columns: str) -> QTreeWidget:
        table = QTreeWidget()
        table.setHeaderLabels(columns)
        table.setRootIsDecorated(False)
        table.setUniformRowHeights(True)
        table.header().setStretchLastSection(False)
        table.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        table.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        table.sortByColumn(-1, Qt.SortOrder.AscendingOrder)
        table.setSortingEnabled(True)
        table.itemClicked.connect(self._choose)
        table.itemActivated.connect(self._choose)
        self.tabs.addTab(table, "")
        return table

    def _show_daily(self) -> None:
        entry = puzzle_of_the_day(today())
        facts = presets()[entry.geometry].title, entry.stars_text, entry.difficulty
        self.daily.setText(", ".join(filter(None, facts)))
        played = next((one for one in self._logbook if one.item.name == entry.identity), None)
        self.daily_state.setText(how_it_went(played))

    def _fill(self, logbook: list[Logged]) -> None:
        self._logbook = logbook
        self._show_daily()
        if self.isVisible():
            self._calendar.start()
        self.summary.setText(summary(logbook))
        self._show_rows(self.begun, "Begun", (_begun(one) for one in logbook if one.under_way))
        self._show_rows(self.solved, "Solved", (_solved(one) for one in logbook if one.solves))
        times = (
            _Row(None, s.board, s.game_title, s.level, s.solved, _Time(s.best), _Time(s.median))
            for s in standings(logbook)
        )
        self._show_rows(self.times, "Best times", times)

    def _show_rows(self, table: QTreeWidget, title: str, rows: Iterable[_Row]) -> None:
        table.clear()
        table.addTopLevelItems(list(rows))
        table.setAccessibleName(title)
        self.tabs.setTabText(self.tabs.indexOf(table), f"{title} ({table.topLevelItemCount()})")

    def _choose(self, row: _Row) -> None:
        if row.logged and self.isVisible():
            self.accept()
            self.chosen.emit(row.logged.item)


def _named(logged: Logged) -> tuple[str, str, str]:
    return logged.name, logged.item.game_title, logged.item.difficulty or ""


def _begun(logged: Logged) -> _Row:
    day = datetime.datetime.fromtimestamp(logged.item.saved).astimezone().date().isoformat()
    return _Row(logged, *_named(logged), _Time(logged.seconds), logged.hints, day)


def _solved(logged: Logged) -> _Row:
    last, best = logged.solves[-1], _Time(best_seconds(logged.solves))
    return _Row(logged, *_named(logged), best, _Time(last.seconds), last.hints, last.day)

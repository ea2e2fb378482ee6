"""The list of puzzles that go on paper, and the ways to add to it."""

from collections.abc import Iterable
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QFileDialog,
    QGridLayout,
    QListWidget,
    QPushButton,
    QWidget,
)

from starbattle3d.builders import presets
from starbattle3d.errors import InputError
from starbattle3d.formats import Entry, ReadOptions, load_file, puzzle_name
from starbattle3d.games import Puzzle, games
from starbattle3d.session.storage.store import Store
from starbattle3d.support.budget import Budget
from starbattle3d.viewer.background import Background
from starbattle3d.viewer.export.picker import LibraryPicker
from starbattle3d.viewer.library.new_puzzle import NewPuzzleDialog


class Contents(QWidget):
    changed = Signal()

    def __init__(self, store: Store, puzzle: Puzzle) -> None:
        super().__init__()
        self.files: list[Path] = []
        self.faults: list[str] = []
        """The problems that were found in the files added last."""
        self.chosen: list[Puzzle | Entry] = []
        self._on_show = puzzle
        self._reader = Background(self)
        self.list = QListWidget()
        self.list.setAccessibleName("Puzzles to print")
        self.list.setToolTip("Drag a puzzle to move it.")
        self.list.setSelectionMode(QListWidget.SelectionMode.ExtendedSelection)
        self.list.setDragDropMode(QListWidget.DragDropMode.InternalMove)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.model().rowsMoved.connect(
            self._follow_the_drag, Qt.ConnectionType.QueuedConnection
        )
        self.list.itemSelectionChanged.connect(self._offer_buttons)
        QShortcut(QKeySequence.StandardKey.Delete, self.list, self._remove)
        self.picker, self.maker = LibraryPicker(self, store), NewPuzzleDialog(self, several=True)
        self.maker.form.imitate(puzzle)
        self.picker.picked.connect(self.add)
        self.maker.made.connect(lambda puzzle: self.add([puzzle]))
        actions = {
            "new": ("Add new…", self.maker.ask),
            "library": ("From the library…", lambda: self.picker.ask(self._on_show.game)),
            "files": ("From files…", self._ask_for_files),
            "current": ("Add this puzzle", lambda: self.add([self._on_show])),
            "remove": ("Remove", self._remove),
            "remove_all": ("Remove all", lambda: self._remove(everything=True)),
        }
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.addWidget(self.list, 0, 0, 1, 3)
        self.buttons: dict[str, QPushButton] = {}
        for place, (name, (label, action)) in enumerate(actions.items(), 3):
            button = self.buttons[name] = QPushButton(label, autoDefault=False)
            button.clicked.connect(lambda _=False, action=action: action())
            grid.addWidget(button, *divmod(place, 3))

    def offer(self, puzzle: Puzzle) -> None:
        """Make this the only puzzle in the list, unless the user has begun a booklet."""
        begun = self.chosen not in ([], [self._on_show])
        self._on_show = puzzle
        self._show(self.chosen if begun else [puzzle])

    def add(self, items: Iterable[Puzzle | Entry]) -> None:
        self._show([*self.chosen, *items])
        self.list.scrollToBottom()

    def _remove(self, everything: bool = False) -> None:
        gone = {index.row() for index in self.list.selectedIndexes()}
        self.faults = []
        self._show([] if everything else [x for n, x in enumerate(self.chosen) if n not in gone])

    def _follow_the_drag(self) -> None:
        numbers = (self.list.item(row).text().partition(".")[0] for row in range(self.list.count()))
        self._show([self.chosen[int(number) - 1] for number in numbers])

    def _ask_for_files(self) -> None:
        paths = list(map(Path, QFileDialog.getOpenFileNames(self, "Add puzzles")[0]))
        self.files += paths

        def read(budget: Budget) -> tuple[list[Puzzle], list[str]]:
            puzzles, faults = [], list[str]()
            for path in paths:
                for name, outcome in load_file(
                    path, ReadOptions(warn=faults.append, guess_stars=True)
                ):
                    if budget.cancelled:
                        break
                    if isinstance(outcome, InputError):
                        faults.append(f"{name} is left out: {outcome}")
                    else:
                        puzzles.append(outcome)
            return puzzles, faults

        def arrived(result: tuple[list[Puzzle], list[str]]) -> None:
            puzzles, self.faults = result
            self.add(puzzles)

        self._reader.run(read, arrived)

    def _show(self, chosen: list[Puzzle | Entry]) -> None:
        labels = []
        for number, item in enumerate(chosen, 1):
            name = presets()[item.geometry].title if isinstance(item, Entry) else puzzle_name(item)
            facts = games()[item.game].title, name, item.difficulty
            labels.append(f"{number}.  {' · '.join(filter(None, facts))}")
        self.chosen = chosen
        # The labels are added in one call, because each call waits for the layout thread.
        self.list.clear()
        self.list.addItems(labels)
        self._offer_buttons()
        self.changed.emit()

    def _offer_buttons(self) -> None:
        self.buttons["current"].setEnabled(self._on_show not in self.chosen)
        self.buttons["remove"].setEnabled(bool(self.list.selectedItems()))
        self.buttons["remove_all"].setEnabled(self.list.count() > 0)

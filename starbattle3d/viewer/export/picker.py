"""Picks puzzles from the library, from as many games as are wanted."""

from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QListView, QWidget

from starbattle3d.formats import Entry
from starbattle3d.session.storage.store import Store
from starbattle3d.support.wording import counted
from starbattle3d.viewer.export.library_panel import LibraryPanel
from starbattle3d.viewer.widgets.basics import plain_label
from starbattle3d.viewer.widgets.layouts import vbox


class LibraryPicker(QDialog):
    picked = Signal(object)
    """Carries the list of library entries that were picked."""

    def __init__(self, parent: QWidget, store: Store) -> None:
        super().__init__(parent)
        self.setWindowTitle("Add from the library")
        self._store = store
        self.library, self._note = LibraryPanel(), plain_label()
        tiles = self.library.list
        tiles.setSelectionMode(QListView.SelectionMode.MultiSelection)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        self.add_selected, self.add_all = (
            buttons.addButton(label, QDialogButtonBox.ButtonRole.ActionRole)
            for label in ("Add the selected", "Add all that are shown")
        )
        self.add_selected.clicked.connect(lambda: self._pick(self._selected))
        self.add_all.clicked.connect(lambda: self._pick(self.library.model.entries))
        buttons.rejected.connect(self.reject)
        vbox(self.library, self._note, buttons, on=self)
        self.resize(QSize(680, 620).boundedTo(self.screen().availableSize() * 0.9))

    def ask(self, game: str) -> None:
        self.library.switch_to(game)
        self.library.model.wake(self._store)
        self._note.setText("Click puzzles to select them.")
        self.open()

    @property
    def _selected(self) -> list[Entry]:
        rows = sorted(index.row() for index in self.library.list.selectedIndexes())
        return [self.library.model.entries[row] for row in rows]

    def _pick(self, entries: list[Entry]) -> None:
        self._note.setText(f"Added {counted(len(entries), 'puzzle')}.")
        self.library.list.clearSelection()
        self.picked.emit(entries)

"""Makes a book from its TOML file, in the background."""

import math
from importlib import resources
from pathlib import Path

from PySide6.QtCore import Qt, QUrl, Signal
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import (
    QDialog,
    QFileDialog,
    QPlainTextEdit,
    QProgressBar,
    QPushButton,
    QWidget,
)

from starbattle3d.errors import PuzzleError
from starbattle3d.exporting.paper import book
from starbattle3d.formats import ReadOptions
from starbattle3d.formats.files import write_atomically
from starbattle3d.support.budget import Budget
from starbattle3d.viewer.background import Background
from starbattle3d.viewer.widgets.basics import plain_label
from starbattle3d.viewer.widgets.layouts import hbox, vbox
from starbattle3d.viewer.widgets.theme import set_role

_BOOK_FILES = "Book files (*.toml)"
_INTRODUCTION = (
    "A book is described by a short text file, which gives its title, its paper and its chapters. "
    "Choose one, or start a new one."
)


class BookDialog(QDialog):
    _advanced = Signal(object, str, int, int)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("Make a book")
        self._source: Path | None = None
        self._target: Path | None = None
        self.worker = Background(self)
        self.worker.failed.connect(lambda reason: self._say("No book was made.", [reason]))
        self._advanced.connect(self._show_progress, Qt.ConnectionType.QueuedConnection)
        self.status, self.progress = plain_label(), QProgressBar(textVisible=False)
        self.remarks = QPlainTextEdit(readOnly=True)
        self.remarks.setAccessibleName("Faults and warnings")
        set_role(self.remarks, "caution")
        actions = {
            "choose": ("&Choose a file…", self._choose),
            "start": ("&Start a new file…", self._start),
            "make": ("&Make the PDF…", self._make),
            "cancel": ("Cancel", self._cancel),
            "close": ("Close", self.reject),
        }
        self.buttons = {name: QPushButton(label) for name, (label, _) in actions.items()}
        for name, (_, action) in actions.items():
            self.buttons[name].clicked.connect(action)
        self.finished.connect(self._cancel)
        vbox(self.status, self.progress, (self.remarks, 1), hbox(*self.buttons.values()), on=self)
        self.setMinimumWidth(560)
        self._say(_INTRODUCTION)

    def _say(self, text: str, remarks: list[str] | None = None) -> None:
        busy = self.worker.busy
        self.status.setText(text)
        self.remarks.setPlainText("\n".join(remarks or []))
        self.remarks.setVisible(bool(remarks))
        for part in self.progress, self.buttons["cancel"]:
            part.setVisible(busy)
        self.buttons["close"].setVisible(not busy)
        for name in "choose", "start":
            self.buttons[name].setEnabled(not busy)
        self.buttons["make"].setEnabled(self._source is not None and not busy)
        self.adjustSize()

    def _choose(self) -> None:
        if name := QFileDialog.getOpenFileName(self, "Choose a book's file", "", _BOOK_FILES)[0]:
            self._source, self._target = Path(name), None
            self._say(f"{self._source.name} is chosen.")
            self._make()

    def _start(self) -> None:
        if not (path := self._ask_for_name("Start a book's file", Path("book.toml"), _BOOK_FILES)):
            return
        try:
            write_atomically(path, (resources.files(book) / "starter.toml").read_bytes())
        except PuzzleError as error:
            self._say("No file was started.", [str(error)])
            return
        self._source, self._target = path, None
        self._say(f"Change {path} in a text editor, save it, and then make the PDF.")
        QDesktopServices.openUrl(QUrl.fromLocalFile(path))

    def _ask_for_name(self, title: str, usual: Path, kind: str) -> Path | None:
        """The file dialog adds the ending itself, so it asks about the file that is replaced."""
        dialog = QFileDialog(self, title, str(usual.parent), kind)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(usual.suffix[1:])
        dialog.selectFile(usual.name)
        chosen = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
        dialog.deleteLater()
        return chosen

    def _make(self) -> None:
        assert self._source
        source, usual = self._source, self._target or self._source.with_suffix(".pdf")
        if not (target := self._ask_for_name("Save the book", usual, "PDF (*.pdf)")):
            return
        self._target = target

        def make(budget: Budget) -> list[str]:
            def report(doing: str, done: int, total: int) -> None:
                self._advanced.emit(budget, doing, done, total)

            warnings: list[str] = []
            options = ReadOptions(warn=lambda text: warnings.append(f"Warning: {text}"))
            book.make_book(source, target, options, budget=budget, report=report)
            return warnings

        self.worker.run(make, lambda said: self._say(f"Made {target.name}.", said), math.inf)
        self.progress.setRange(0, 0)
        self._say("Reading the puzzles…")

    def _show_progress(self, budget: Budget, doing: str, done: int, total: int) -> None:
        if not budget.cancelled:
            self.status.setText(f"{doing}…")
            self.progress.setRange(0, total)
            self.progress.setValue(done)

    def _cancel(self) -> None:
        if self.worker.busy:
            self.worker.cancel()
            self._say("Cancelled.")

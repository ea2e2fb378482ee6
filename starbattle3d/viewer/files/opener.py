"""Opens puzzles from the library, files and the clipboard."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, QObject, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFileDialog, QWidget

from starbattle3d.drawing import draw
from starbattle3d.formats import Entry, Given, Loaded, load, load_file
from starbattle3d.games import Puzzle, games
from starbattle3d.session import ShelfItem
from starbattle3d.session.frontend import BannerButton
from starbattle3d.viewer.background import Background
from starbattle3d.viewer.canvas.scene import Stage


class Opener(QObject):
    began = Signal()
    opened = Signal(object, object)
    """Carries the puzzle that was opened, and its stage."""
    remarked = Signal(str, object)
    """Carries a remark about what was opened, and the banner buttons that go with it."""
    failed = Signal(str)

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self.files: list[Path] = []
        """Every file that has been opened. An export must not replace any of them."""
        self.loader = Background(self)
        self.loader.failed.connect(self.failed)

    def open_entry(self, entry: Entry) -> None:
        self._open(lambda _: [Loaded(entry.id, entry.load())])

    def open_item(self, item: ShelfItem) -> None:
        self._open(lambda _: [Loaded("", item.load())])

    def open_puzzle(self, puzzle: Puzzle) -> None:
        self._open(lambda _: [Loaded("", puzzle)])

    def open_file(self, path: Path) -> None:
        self.files.append(path)
        self._open(lambda given: load_file(path, given))

    def open_data(self, data: QMimeData | None) -> None:
        files = [url.toLocalFile() for url in data.urls() if url.isLocalFile()] if data else []
        text = data.text().strip() if data else ""
        if files:
            self.open_file(Path(files[0]))
        elif text in ("", "-"):
            self.failed.emit(
                "There is no puzzle to paste. Copy a link, a file or a puzzle's text first."
            )
        else:
            # The spaces at the ends of a grid may be its white cells.
            whole = data.text() if data and "\n" in text else text
            self._open(lambda given: load(whole, given))

    def ask_for_file(self) -> None:
        name, _ = QFileDialog.getOpenFileName(self._window, "Open a puzzle")
        if name:
            self.open_file(Path(name))

    def paste(self) -> None:
        self.open_data(QGuiApplication.clipboard().mimeData())

    def _open(self, source: Callable[[Given], Iterable[Loaded]], game: str | None = None) -> None:
        """Load in the background.

        The puzzle on screen stays playable until the new one is ready.
        """
        notes: list[str] = []
        candidates: list[str] = []

        def prepare(_: object) -> tuple[Puzzle, Stage, list[Loaded]] | None:
            loaded = iter(
                source(Given(game, warn=notes.append, doubt=candidates.extend, guess_stars=True))
            )
            first = next(loaded)
            if candidates:
                return None
            return first.puzzle(), Stage(draw(first.puzzle())), list(loaded)

        def ready(result: tuple[Puzzle, Stage, list[Loaded]] | None) -> None:
            if result is None:
                readings = [(games()[n].title, partial(self._open, source, n)) for n in candidates]
                self.remarked.emit("This text does not name its game. Which is it?", readings)
                return
            puzzle, stage, rest = result
            self.opened.emit(puzzle, stage)
            choices: list[BannerButton] = []
            if rest:
                notes.append(f"{len(rest):,} more in the same file")
                choices.append(("Open the next", lambda: self._open(lambda _: rest)))
            if notes:
                self.remarked.emit("Note: " + "; ".join(dict.fromkeys(notes)) + ".", choices)

        self.loader.cancel()
        self.began.emit()
        self.loader.run(prepare, ready)

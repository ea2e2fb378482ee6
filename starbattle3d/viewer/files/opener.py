"""Opens puzzles from the library, files and the clipboard."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice
from pathlib import Path

from PySide6.QtCore import QBuffer, QMimeData, QObject, Signal
from PySide6.QtGui import QGuiApplication, QImage, QImageWriter
from PySide6.QtWidgets import QFileDialog, QWidget

from starbattle3d.drawing import draw
from starbattle3d.errors import InputError, VariantError
from starbattle3d.formats import Entry, Loaded, ReadOptions, load, load_content, load_file
from starbattle3d.formats.images import Reading, check_pixels
from starbattle3d.formats.text.variants import HOW_TO_READ
from starbattle3d.games import Puzzle, games
from starbattle3d.session.frontend import BannerButton
from starbattle3d.session.storage.my_puzzles import MyPuzzle
from starbattle3d.support.wording import counted, sentence
from starbattle3d.viewer.background import Background
from starbattle3d.viewer.canvas.scene import Stage
from starbattle3d.viewer.files.picture_dialog import PictureDialog

_QUESTION = re.compile(r"; (say which|if it is whole, say so) with --(game|stars)( \w+)?$")


def _asks(loaded: Loaded) -> bool:
    """Whether the refusal is a question that a button can answer."""
    return isinstance(loaded.outcome, InputError) and bool(_QUESTION.search(str(loaded.outcome)))


class Opener(QObject):
    began = Signal()
    opened = Signal(object, object)
    """Carries the puzzle that was opened, and its stage."""
    remarked = Signal(str, object)
    """Carries a remark about what was opened, and the banner buttons that go with it."""
    failed = Signal(str)
    correction_wanted = Signal(object)
    """Carries a puzzle that was read from a picture, and is to be opened in the editor."""
    ended = Signal()
    """Is emitted when loading is over although nothing has been opened."""

    def __init__(self, window: QWidget, for_editor: bool = False) -> None:
        super().__init__(window)
        self._window, self._for_editor = window, for_editor
        self.files: list[Path] = []
        """Every file that has been opened. An export must not replace any of them."""
        self.loader = Background(self)
        self.loader.failed.connect(self.failed)

    def open_entry(self, entry: Entry) -> None:
        self._open(lambda _: [Loaded(entry.id, entry.load())])

    def open_item(self, item: MyPuzzle) -> None:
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
        # A spreadsheet offers a picture of its cells too, and a browser a picture's address.
        elif data and data.hasImage() and len(text.splitlines()) < 2:
            image = QImage(data.imageData())
            self._open(lambda given: load_content("the picture", _as_png(image), given))
        elif text in ("", "-"):
            self.failed.emit(
                "There is no puzzle to paste. "
                "Copy a link, a file, a picture or a puzzle's text first."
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

    def _open(
        self,
        source: Callable[[ReadOptions], Iterable[Loaded]],
        game: str | None = None,
        pictured: Sequence[Reading] = (),
        standard_rules: bool = False,
        stars: int | None = None,
    ) -> None:
        """Load in the background.

        The puzzle on screen stays playable until the new one is ready. `pictured` has the
        readings of puzzles that were loaded from a picture earlier. `standard_rules` and `stars`
        are for the first puzzle alone.
        """
        notes: list[str] = []
        candidates: list[str] = []
        numbers: list[int] = []
        pictures = list(pictured)
        given = ReadOptions(
            game,
            warn=notes.append,
            doubt=candidates.extend,
            doubt_stars=numbers.extend,
            guess_stars=True,
            pictured=pictures.append,
        )

        rest: list[Loaded] = []

        def prepare(_: object) -> tuple[Puzzle, Stage] | InputError:
            loaded = iter(source(replace(given, standard_rules=standard_rules, stars=stars)))
            first = next(loaded)
            if isinstance(first.outcome, InputError) and _asks(first):
                return first.outcome
            if standard_rules or stars:
                loaded = islice(source(replace(given, warn=lambda _: None)), 1, None)
            rest.extend(loaded)
            if isinstance(first.outcome, VariantError):
                return first.outcome
            if isinstance(first.outcome, InputError) and rest:
                return first.outcome
            return first.puzzle(), Stage(draw(first.puzzle()))

        def later_ones(asked: ReadOptions) -> Iterable[Loaded]:
            again = asked.standard_rules or _asks(rest[0])
            return islice(source(asked), 1, None) if again else rest

        def answers(question: str) -> list[BannerButton]:
            again = partial(self._open, source)
            if question.endswith("--stars"):
                return [
                    (counted(n, "star"), partial(again, game, (), standard_rules, n))
                    for n in sorted(set(numbers))
                ]
            return [(games()[n].title, partial(again, n)) for n in dict.fromkeys(candidates)]

        def next_button() -> list[BannerButton]:
            return [("Open the next", partial(self._open, later_ones, game, pictures))] * bool(rest)

        def ready(result: tuple[Puzzle, Stage] | InputError) -> None:
            if isinstance(result, VariantError):
                anyway = "Use the standard rules", partial(self._open, source, game, (), True)
                cause = str(result).removesuffix(HOW_TO_READ)
                self.remarked.emit(f"Not opened: {cause}", [anyway, *next_button()])
                return
            if isinstance(result, InputError) and rest:
                self.remarked.emit(f"Not opened: {result}.", next_button())
                return
            if isinstance(result, InputError):
                doubt = _QUESTION.sub("", str(result))
                self.remarked.emit(f"Not opened yet: {doubt}.", answers(str(result)))
                return
            reading = next((r for r in pictures if r.puzzle is result[0]), None)
            if reading:
                # The dialog says these.
                said = {warning for each in pictures for warning in each.warnings}
                notes[:] = [note for note in notes if note not in said]
                self._review(reading, partial(start, *result))
            else:
                start(*result)

        def start(puzzle: Puzzle, stage: Stage) -> None:
            self.opened.emit(puzzle, stage)
            if rest:
                notes.append(f"{len(rest):,} more in the same file")
            if notes:
                self.remarked.emit("Note: " + "; ".join(dict.fromkeys(notes)) + ".", next_button())

        self.loader.cancel()
        self.began.emit()
        self.loader.run(prepare, ready)

    def _review(self, reading: Reading, start: Callable[[], None]) -> None:
        def correct() -> None:
            if self._for_editor:
                start()
            else:
                self.correction_wanted.emit(reading.puzzle)
            if reading.warnings:
                self.failed.emit(sentence("; ".join(reading.warnings) + "."))

        self.ended.emit()
        dialog = PictureDialog(self._window, reading, can_play=not self._for_editor)
        dialog.play_wanted.connect(start)
        dialog.correction_wanted.connect(correct)
        dialog.open()


def _as_png(image: QImage) -> bytes:
    check_pixels(image.width(), image.height())
    buffer = QBuffer()
    writer = QImageWriter(buffer, b"png")
    writer.setCompression(0)
    writer.write(image)
    return bytes(buffer.data().data())

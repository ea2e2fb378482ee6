"""Opens puzzles from the library, files and the clipboard."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from pathlib import Path

from PySide6.QtCore import QBuffer, QMimeData, QObject, Signal
from PySide6.QtGui import QGuiApplication, QImage, QImageWriter
from PySide6.QtWidgets import QFileDialog, QWidget

from starbattle3d.drawing import draw
from starbattle3d.errors import InputError, VariantError
from starbattle3d.formats import Entry, Loaded, ReadOptions, load, load_content, load_file
from starbattle3d.formats.images import check_pixels
from starbattle3d.formats.images.reading import Reading
from starbattle3d.formats.text.common import HOW_TO_READ
from starbattle3d.games import Puzzle, games
from starbattle3d.session.storage.my_puzzles import MyPuzzle
from starbattle3d.support.wording import counted, sentence
from starbattle3d.viewer.background import Background
from starbattle3d.viewer.canvas.scene import Stage

_QUESTION = re.compile(r"; (say which|if it is whole, say so) with --(game|stars)( \w+)?$")


def _asks(loaded: Loaded) -> bool:
    """Whether the refusal is a question that a button can answer."""
    return isinstance(loaded.outcome, InputError) and bool(_QUESTION.search(str(loaded.outcome)))


@dataclass(frozen=True)
class _Request:
    """What to open, with the user's answers so far."""

    source: Callable[[ReadOptions], Iterable[Loaded]]
    game: str | None = None
    standard_rules: bool = False
    stars: int | None = None
    """This and `standard_rules` are for the first puzzle alone."""
    pictures: Sequence[Reading] = ()
    """The readings of the puzzles that were loaded from a picture earlier."""


class _Loading:
    """Loads the first puzzle of a request, and keeps all that the readers say on the way."""

    def __init__(self, request: _Request) -> None:
        self.request = request
        self.notes: list[str] = []
        self.pictures = list(request.pictures)
        self.rest: list[Loaded] = []
        self._games: list[str] = []
        self._stars: list[int] = []

    def run(self) -> tuple[Puzzle, Stage] | InputError:
        """Return an error if the user can do something about it, and raise it otherwise."""
        request = self.request
        options = ReadOptions(
            request.game,
            warn=self.notes.append,
            doubt=self._games.extend,
            doubt_stars=self._stars.extend,
            guess_stars=True,
            pictured=self.pictures.append,
        )
        answered = replace(options, standard_rules=request.standard_rules, stars=request.stars)
        loaded = iter(request.source(answered))
        first = next(loaded)
        if not _asks(first):
            if answered != options:
                loaded = islice(request.source(replace(options, warn=lambda _: None)), 1, None)
            self.rest = list(loaded)
        error = first.outcome
        if isinstance(error, InputError) and (
            self.rest or _asks(first) or isinstance(error, VariantError)
        ):
            return error
        return first.puzzle(), Stage(draw(first.puzzle()))

    def refusal(self, error: InputError) -> tuple[str, dict[str, _Request]]:
        """Return what to say about the error, and the ways to try again by their labels."""
        again = partial(replace, self.request, pictures=())
        if isinstance(error, VariantError):
            anyway = {"Use the standard rules": again(standard_rules=True, stars=None)}
            return f"Not opened: {str(error).removesuffix(HOW_TO_READ)}", anyway
        if self.rest:
            return f"Not opened: {error}.", {}
        if str(error).endswith("--stars"):
            answers = {counted(n, "star"): again(stars=n) for n in sorted(self._stars)}
        else:
            answers = {games()[g].title: _Request(self.request.source, g) for g in self._games}
        return f"Not opened yet: {_QUESTION.sub('', str(error))}.", answers

    def later_puzzles(self, options: ReadOptions) -> Iterable[Loaded]:
        read_again = options.standard_rules or _asks(self.rest[0])
        return islice(self.request.source(options), 1, None) if read_again else self.rest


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
        self._open(_Request(lambda _: [Loaded(entry.id, entry.load())]))

    def open_item(self, item: MyPuzzle) -> None:
        self._open(_Request(lambda _: [Loaded("", item.load())]))

    def open_puzzle(self, puzzle: Puzzle) -> None:
        self._open(_Request(lambda _: [Loaded("", puzzle)]))

    def open_file(self, path: Path) -> None:
        self.files.append(path)
        self._open(_Request(lambda options: load_file(path, options)))

    def open_data(self, data: QMimeData | None) -> None:
        # A link may lead to a site in a folder, and then its puzzle is wanted and not the page.
        urls = [url for url in data.urls() if not url.fragment().startswith("p=")] if data else []
        files = [url.toLocalFile() for url in urls if url.isLocalFile()]
        text = data.text().strip() if data else ""
        if files:
            self.open_file(Path(files[0]))
        # A spreadsheet offers a picture of its cells too, and a browser a picture's address.
        elif data and data.hasImage() and len(text.splitlines()) < 2:
            image = QImage(data.imageData())
            self._open(
                _Request(lambda options: load_content("the picture", _as_png(image), options))
            )
        elif text in ("", "-"):
            self.failed.emit(
                "There is no puzzle to paste. "
                "Copy a link, a file, a picture or a puzzle's text first."
            )
        else:
            # The spaces at the ends of a grid may be its white cells.
            whole = data.text() if data and "\n" in text else text
            self._open(_Request(lambda options: load(whole, options)))

    def ask_for_file(self) -> None:
        name, _ = QFileDialog.getOpenFileName(self._window, "Open a puzzle")
        if name:
            self.open_file(Path(name))

    def paste(self) -> None:
        self.open_data(QGuiApplication.clipboard().mimeData())

    def _open(self, request: _Request) -> None:
        """Load in the background, so that the puzzle on screen stays playable meanwhile."""
        loading = _Loading(request)
        self.loader.cancel()
        self.began.emit()
        self.loader.run(lambda _: loading.run(), partial(self._loaded, loading))

    def _loaded(self, loading: _Loading, result: tuple[Puzzle, Stage] | InputError) -> None:
        if isinstance(result, InputError):
            self._remark(loading, *loading.refusal(result))
        elif reading := next((r for r in loading.pictures if r.puzzle is result[0]), None):
            in_the_dialog = {warning for each in loading.pictures for warning in each.warnings}
            loading.notes = [note for note in loading.notes if note not in in_the_dialog]
            self._review(reading, partial(self._start, loading, *result))
        else:
            self._start(loading, *result)

    def _start(self, loading: _Loading, puzzle: Puzzle, stage: Stage) -> None:
        self.opened.emit(puzzle, stage)
        if loading.rest:
            loading.notes.append(f"{len(loading.rest):,} more in the same file")
        if loading.notes:
            self._remark(loading, f"Note: {'; '.join(dict.fromkeys(loading.notes))}.", {})

    def _remark(self, loading: _Loading, text: str, choices: dict[str, _Request]) -> None:
        if loading.rest:
            later = _Request(loading.later_puzzles, loading.request.game, pictures=loading.pictures)
            choices["Open the next"] = later
        self.remarked.emit(text, [(label, partial(self._open, r)) for label, r in choices.items()])

    def _review(self, reading: Reading, start: Callable[[], None]) -> None:
        from starbattle3d.viewer.files.picture_dialog import PictureDialog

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

"""Share: every way to give the puzzle to a solver that its board allows."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QWidget

from starbattle3d.errors import InputError
from starbattle3d.formats.text.writing import WRITERS, FormatName, write_text
from starbattle3d.games import Puzzle
from starbattle3d.viewer.files.saver import Saver

_LINKS: tuple[FormatName, ...] = "link", "puzzlink", "penpa"


def _can_hold(name: FormatName, puzzle: Puzzle) -> bool:
    try:
        return name in ("native", "link") or bool(write_text(puzzle, name, hints=False))
    except InputError:
        return False


class ShareMenu(QMenu):
    """Only what is under “With the answer” can give the answer away."""

    def __init__(
        self, parent: QWidget, saver: Saver, current: Callable[[], Puzzle], sheet: QAction
    ) -> None:
        super().__init__(parent)
        self._saver, self._current = saver, current
        self._formats: list[tuple[FormatName, QAction]] = []
        for name in _LINKS:
            self._add_copy(self, f"Copy a {WRITERS[name].title}", name)
        self._add(self, "Web page…", partial(saver.make_page, hints=False))
        self.addAction("Puzzle file…", saver.save_as)
        self._add(self, "Picture…", saver.save_picture)
        self.addAction(sheet)
        self.addSeparator()
        text, answered = self.addMenu("Copy as text"), self.addMenu("With the answer")
        self._add(answered, "Web page with hints…", partial(saver.make_page, hints=True))
        for name, writer in WRITERS.items():
            if name not in _LINKS:
                self._add_copy(text, writer.title, name)
            if writer.checks_answer:
                self._add_copy(answered, f"Copy a {writer.title} that checks it", name, True)
        self.aboutToShow.connect(self._offer)

    def _add(self, menu: QMenu, label: str, share: Callable[[Puzzle], None]) -> QAction:
        check = self._saver.when_checked
        return menu.addAction(label, lambda: check(lambda puzzle, _: share(puzzle), "Share anyway"))

    def _add_copy(self, menu: QMenu, label: str, name: FormatName, hints: bool = False) -> None:
        copy = partial(self._saver.copy, name=name, hints=hints)
        self._formats.append((name, self._add(menu, label, copy)))

    def _offer(self) -> None:
        puzzle = self._current()
        for name, action in self._formats:
            action.setVisible(_can_hold(name, puzzle))

"""Saves a draft's puzzle again to the file that it was saved to before."""

import hashlib
from collections.abc import Callable
from functools import partial
from pathlib import Path

from starbattle3d.games import Puzzle
from starbattle3d.session.storage.store import Store
from starbattle3d.viewer.files.saver import Saver
from starbattle3d.viewer.widgets.banner import Banner


def _digest_of(path: Path) -> str | None:
    try:
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError:
        return None


class DraftSaver(Saver):
    def __init__(
        self, banner: Banner, current: Callable[[], Puzzle], draft: Callable[[], str], store: Store
    ) -> None:
        """`draft` returns the name of the draft that is open."""
        super().__init__(banner, current, store)
        self._open_draft = draft
        self._draft = ""
        """The draft that is being saved, which may no longer be open when its check ends."""
        self.saved.connect(self._remember)

    def when_checked(self, then: Callable[[Puzzle, str], None], anyway: str) -> None:
        super().when_checked(then, anyway)
        self._draft = self._open_draft()

    def save(self) -> None:
        self.when_checked(self._save_again, "Save anyway")

    def _save_again(self, puzzle: Puzzle, remark: str) -> None:
        save_as = partial(self._save_alone, puzzle, remark)
        if (file := self._store.file_of(self._draft)) is None:
            save_as()
            return
        path, digest = file
        write = partial(self._write_alone, path, puzzle, remark)
        if _digest_of(path) == digest:
            write()
        else:
            self._ask_before(write, f"{path.name} has changed or gone since you saved it.", save_as)

    def _remember(self, path: Path, content: bytes) -> None:
        self._store.remember_file(self._draft, path, hashlib.sha256(content).hexdigest())

"""Saves files on a thread of its own, so that a slow disk never holds up a click."""

import contextlib
import threading
import uuid
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

import msgspec

from starbattle3d.errors import InputError, PuzzleError
from starbattle3d.formats.files import read_bytes, retry_if_locked, write_atomically


class Autosaver:
    """Writes only the newest content of each file, and retries a failed write with the next save.

    If another window has changed a file meanwhile, its version is first kept as `NAME+TAG.json`.
    """

    def __init__(self, report: Callable[[str], None]) -> None:
        self._report = report
        self._lock = threading.Lock()
        self._unsaved: dict[Path, object] = {}
        self._queue: dict[Path, object] = {}
        self._pool = ThreadPoolExecutor(1, "autosave")
        self._job: Future[None] | None = None
        self._failures: dict[Path, type[Exception]] = {}
        self._tag = uuid.uuid4().hex[:8]
        self._known: dict[Path, bytes] = {}
        self._keeping_conflicts: set[Path] = set()

    def read(self, path: Path) -> bytes:
        self._known[path] = content = read_bytes(path)
        return content

    def save(self, path: Path, value: object, keep_conflicts: bool = True) -> None:
        with self._lock:
            if keep_conflicts:
                self._keeping_conflicts.add(path)
            self._unsaved[path] = value
            self._start()

    def _start(self) -> None:
        self._queue = dict(self._unsaved)
        if self._job is None and self._queue:
            self._job = self._pool.submit(self._work)

    def unsaved(self, path: Path) -> object | None:
        with self._lock:
            return self._unsaved.get(path)

    def unsaved_in(self, folder: Path) -> dict[Path, object]:
        with self._lock:
            return {path: value for path, value in self._unsaved.items() if path.parent == folder}

    def flush(self) -> bool:
        """Try again to write whatever is unsaved, and wait. Return whether all of it is saved."""
        with self._lock:
            self._start()
        if job := self._job:
            job.result()
        return not self._unsaved

    def set_aside(self, path: Path, ending: str) -> None:
        self.flush()
        with self._lock:
            self._unsaved.pop(path, None)
            self._failures.pop(path, None)
        self._known.pop(path, None)
        try:
            retry_if_locked(lambda: path.replace(path.with_name(path.name + ending)))
        except FileNotFoundError:
            pass
        except OSError as error:
            self._report(f"{path} cannot be renamed: {error.strerror}")

    def put_back(self, path: Path, ending: str) -> None:
        """Undo `set_aside`, unless the file has been saved anew since."""
        self.flush()
        try:
            if not path.exists():
                retry_if_locked(lambda: path.with_name(path.name + ending).rename(path))
                self.read(path)
        except (OSError, InputError) as error:
            self._report(f"{path} cannot be brought back: {error}")

    def _write(self, path: Path, content: bytes) -> None:
        if content == self._known.get(path):
            return
        with contextlib.suppress(InputError):
            present = read_bytes(path) if path in self._keeping_conflicts else content
            if present not in (self._known.get(path), content):
                write_atomically(path.with_stem(f"{path.stem}+{self._tag}"), present)
        write_atomically(path, content)
        self._known[path] = content

    def _work(self) -> None:
        while True:
            with self._lock:
                if not self._queue:
                    self._job = None
                    return
                path = next(iter(self._queue))
                value = self._queue.pop(path)
            try:
                self._write(path, msgspec.json.encode(value))
            except Exception as error:
                # Whatever is wrong with this file, the others must still be saved.
                self._note_failure(path, error)
            else:
                self._note_success(path, value)

    def _note_failure(self, path: Path, error: Exception) -> None:
        """Record a failed write. Each kind of fault is reported only once while it lasts."""
        with self._lock:
            is_news = type(error) not in self._failures.values()
            self._failures[path] = type(error)
        if is_news:
            cause = error if isinstance(error, PuzzleError) else _unexpected(path, error)
            self._tell(f"Your work is not being saved: {cause}")

    def _note_success(self, path: Path, value: object) -> None:
        with self._lock:
            if self._unsaved.get(path) is value:
                del self._unsaved[path]
            recovered = self._failures.pop(path, None) and not self._failures
        if recovered:
            self._tell("Your work is being saved again.")

    def _tell(self, text: str) -> None:
        # The window that listens may be gone, and saving must outlast it.
        with contextlib.suppress(Exception):
            self._report(text)


def _unexpected(path: Path, error: Exception) -> str:
    return f"cannot write {path}: {str(error) or type(error).__name__}"

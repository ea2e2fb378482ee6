"""Saves files on a thread of its own, so that a slow disk never holds up a click."""

import contextlib
import threading
import uuid
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

import msgspec

from starbattle3d.errors import InputError, SetupError
from starbattle3d.formats.files import read_bytes, write_atomically


class Writer:
    """Only a file's newest content is written. What fails is tried again with the next save.

    If another window has changed a file meanwhile, its version is first kept as `NAME+TAG.json`.
    """

    def __init__(self, report: Callable[[str], None]) -> None:
        self._report = report
        self._lock = threading.Lock()
        self._unsaved: dict[Path, object] = {}
        self._queue: dict[Path, object] = {}
        self._pool = ThreadPoolExecutor(1, "autosave")
        self._job: Future[None] | None = None
        self._failing = False
        self._tag = uuid.uuid4().hex[:8]
        self._known: dict[Path, bytes] = {}
        self._precious: set[Path] = set()

    def read(self, path: Path) -> bytes:
        self._known[path] = content = read_bytes(path)
        return content

    def save(self, path: Path, record: object, precious: bool = True) -> None:
        with self._lock:
            if precious:
                self._precious.add(path)
            self._unsaved[path] = record
            self._start()

    def _start(self) -> None:
        self._queue = dict(self._unsaved)
        if self._job is None and self._queue:
            self._job = self._pool.submit(self._work)

    def unsaved(self, path: Path) -> object | None:
        with self._lock:
            return self._unsaved.get(path)

    def flush(self) -> bool:
        """One more try at whatever is unsaved, and wait for it. False if it failed again."""
        with self._lock:
            self._start()
        if job := self._job:
            job.result()
        return not self._unsaved

    def set_aside(self, path: Path, ending: str) -> None:
        self.flush()
        with self._lock:
            self._unsaved.pop(path, None)
        self._known.pop(path, None)
        try:
            path.replace(path.with_name(path.name + ending))
        except FileNotFoundError:
            pass
        except OSError as error:
            self._report(f"{path} cannot be renamed: {error.strerror}")

    def _write(self, path: Path, content: bytes) -> None:
        if content == self._known.get(path):
            return
        with contextlib.suppress(InputError):
            present = read_bytes(path) if path in self._precious else content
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
                record = self._queue.pop(path)
            try:
                self._write(path, msgspec.json.encode(record))
            except SetupError as error:
                if not self._failing:
                    self._report(f"Your work is not being saved: {error}")
                self._failing = True
                continue
            with self._lock:
                if self._unsaved.get(path) is record:
                    del self._unsaved[path]
                self._failing &= bool(self._unsaved)

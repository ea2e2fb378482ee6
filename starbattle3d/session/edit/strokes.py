"""Applies strokes on another thread, in the order in which they were drawn."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import Any, NamedTuple

from starbattle3d.editor.spec import Design
from starbattle3d.session.edit.editing import Editing
from starbattle3d.session.frontend import Event

# Most strokes finish within this time, and so appear in the same frame as their click.
_PATIENCE_SECONDS = 0.025


class Job(NamedTuple):
    editing: Editing
    apply: Callable[[Design[Any]], Design[Any]]
    fresh: bool
    """Whether the job begins a stroke. Any other job is a longer version of the one before."""


class Strokes:
    def __init__(self, edit: Callable[[Callable[[], None]], None]) -> None:
        """`edit` is called with each change to make. A change raises if the tool has refused."""
        self._edit = edit
        self._pool = ThreadPoolExecutor(1, "strokes")
        self._waiting: deque[Job] = deque()
        self._running: tuple[Editing, Future[Design[Any]]] | None = None
        self.prepare: Callable[[Design[Any]], object] = lambda design: None
        """Called on the strokes' thread with each result, to do ahead what showing it needs."""
        self.done = Event()
        """Called on any thread when a stroke is ready. The owner then calls `collect`."""
        self.advanced = Event()
        """Called whenever `busy` may have changed."""

    @property
    def busy(self) -> bool:
        return self._running is not None

    def add(self, job: Job) -> None:
        if self._waiting and not job.fresh:
            job = job._replace(fresh=self._waiting.pop().fresh)
        self._waiting.append(job)
        self._advance(0 if self.busy else _PATIENCE_SECONDS)

    def finish(self) -> None:
        """Wait until every stroke that has been drawn is applied."""
        self._advance(None)

    def close(self) -> None:
        self._pool.shutdown()

    def collect(self) -> None:
        self._advance(0)

    def _advance(self, patience: float | None) -> None:
        while self._running or self._waiting:
            editing, future = self._running = self._running or self._start(self._waiting.popleft())
            if not wait([future], patience).done:
                break
            self._running = None
            self._conclude(editing, future)
        self.advanced()

    def _start(self, job: Job) -> tuple[Editing, Future[Design[Any]]]:
        if job.fresh:
            job.editing.begin()
        future = self._pool.submit(self._apply, job, job.editing.base)
        future.add_done_callback(lambda _: self.done())
        return job.editing, future

    def _apply(self, job: Job, base: Design[Any]) -> Design[Any]:
        design = job.apply(base)
        self.prepare(design)
        return design

    def _conclude(self, editing: Editing, future: Future[Design[Any]]) -> None:
        self._edit(lambda: editing.amend(future.result()))

"""Runs slow work off the GUI thread."""

from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

from PySide6.QtCore import QCoreApplication, QObject, Qt, Signal

from starbattle3d.errors import PuzzleError
from starbattle3d.limits import DEFAULT_SECONDS
from starbattle3d.support.budget import Budget

_Result = TypeVar("_Result")


class Background(QObject):
    """Does jobs one after another, and hands each result to the GUI thread unless cancelled."""

    failed = Signal(str)
    _finished = Signal(object)
    _yielded = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._pool = ThreadPoolExecutor(1)
        self._budgets: set[Budget] = set()
        self._closed = False
        self._finished.connect(self._deliver, Qt.ConnectionType.QueuedConnection)
        self._yielded.connect(self._pass_on, Qt.ConnectionType.QueuedConnection)

    @property
    def busy(self) -> bool:
        return bool(self._budgets)

    def run(
        self,
        work: Callable[[Budget], _Result],
        then: Callable[[_Result], None],
        seconds: float = DEFAULT_SECONDS,
    ) -> None:
        if self._closed:
            # A window may be painted once more as it closes, and ask for pictures.
            return
        budget = Budget(seconds)
        self._budgets.add(budget)
        future = self._pool.submit(lambda: None if budget.cancelled else work(budget))
        future.add_done_callback(lambda done: self._finished.emit((budget, done, then)))

    def stream(
        self,
        work: Callable[[Budget], Iterable[_Result]],
        each: Callable[[_Result], None],
        seconds: float = DEFAULT_SECONDS,
    ) -> None:
        """Hand over each result as soon as it is there."""

        def drain(budget: Budget) -> None:
            for result in work(budget):
                if budget.cancelled:
                    return
                self._yielded.emit((budget, result, each))

        self.run(drain, lambda _: None, seconds)

    def cancel(self) -> None:
        for budget in self._budgets:
            budget.cancel()
        self._budgets.clear()

    def wait(self) -> None:
        """Block until the jobs given so far have ended, and hand over their results."""
        self._pool.submit(lambda: None).result()
        QCoreApplication.sendPostedEvents(self)

    def close(self) -> None:
        self._closed = True
        self.cancel()
        self._pool.shutdown(cancel_futures=True)

    def _pass_on(self, item: tuple[Budget, _Result, Callable[[_Result], None]]) -> None:
        budget, result, each = item
        if not budget.cancelled:
            each(result)

    def _deliver(self, job: tuple[Budget, Future[_Result], Callable[[_Result], None]]) -> None:
        budget, future, then = job
        self._budgets.discard(budget)
        if budget.cancelled:
            return
        try:
            result = future.result()
        except PuzzleError as error:
            self.failed.emit(str(error))
        else:
            then(result)


def close_workers(owner: QObject) -> None:
    """Stop every worker of the owner.

    All are cancelled first, so that none goes on working while another is waited for.
    """
    workers = owner.findChildren(Background)
    for worker in workers:
        worker.cancel()
    for worker in workers:
        worker.close()

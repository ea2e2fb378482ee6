"""The time that a search may take, and the means to cancel it from another thread."""

import time
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

from starbattle3d.errors import OutOfTimeError
from starbattle3d.limits import DEFAULT_SECONDS

_FEW_ITEMS = 64
_STEPS_A_LONG_SEARCH = _PROPAGATIONS_A_STEP = 500
_POLL_SECONDS = 0.05
_Item = TypeVar("_Item")
_in_force: "ContextVar[Budget | None]" = ContextVar("budget", default=None)


class Budget:
    def __init__(self, seconds: float = DEFAULT_SECONDS, *, within: "Budget | None" = None) -> None:
        """A budget that starts now. It also ends when the one that it is `within` does."""
        self.seconds = seconds
        self._deadline = time.monotonic() + seconds
        self._outer = within
        self._cancelled = False

    def cancel(self) -> None:
        self._cancelled = True

    @property
    def cancelled(self) -> bool:
        return self._cancelled or (self._outer is not None and self._outer.cancelled)

    @property
    def spent(self) -> bool:
        return (
            self._cancelled
            or time.monotonic() >= self._deadline
            or (self._outer is not None and self._outer.spent)
        )

    def check(self) -> None:
        if self.spent:
            raise OutOfTimeError(
                "cancelled" if self.cancelled else f"nothing was found within {self.seconds:g} s"
            )

    def grant_long_search(self) -> int:
        """Returns the propagations that a long run of the SAT solver may make, or -1 for any."""
        return -1

    @contextmanager
    def enforced(self) -> Iterator[None]:
        """Within this block, on this thread, `checkpoint` and `paced` check this budget."""
        token = _in_force.set(self)
        try:
            yield
        finally:
            _in_force.reset(token)


class Allowance(Budget):
    """A budget of steps rather than of seconds, for a search whose failure decides something.

    Each `check` is a step.
    """

    def __init__(self, steps: int, *, within: Budget) -> None:
        super().__init__(float("inf"), within=within)
        self._steps, self._whole = steps, within

    @property
    def spent(self) -> bool:
        return self._steps < 0 or super().spent

    def check(self) -> None:
        self._steps -= 1
        super().check()

    def grant_long_search(self) -> int:
        self._steps -= _STEPS_A_LONG_SEARCH
        return _PROPAGATIONS_A_STEP * max(self._steps, 1)

    @contextmanager
    def enforced(self) -> Iterator[None]:
        # Checkpoints are not steps, since a cache may or may not reach them.
        with self._whole.enforced():
            yield


class PolledBudget(Budget):
    """A budget with no time limit. It asks whether it is cancelled, as no thread can tell it."""

    def __init__(self, is_cancelled: Callable[[], bool]) -> None:
        super().__init__(float("inf"))
        self._is_cancelled = is_cancelled
        self._next_poll = time.monotonic() + _POLL_SECONDS

    @property
    def cancelled(self) -> bool:
        if not self._cancelled and time.monotonic() >= self._next_poll:
            self._cancelled = self._is_cancelled()
            self._next_poll = time.monotonic() + _POLL_SECONDS
        return self._cancelled

    @property
    def spent(self) -> bool:
        return self.cancelled


def checkpoint() -> None:
    """Checks the enforced budget, if any.

    This is for code that many searches share, such as caches, which is not given a budget.
    """
    if budget := _in_force.get():
        budget.check()


def paced(items: Collection[_Item]) -> Iterable[_Item]:
    """Yields the items, with checkpoints between them only if there are many."""
    return items if len(items) <= _FEW_ITEMS else _with_checkpoints(items)


def _with_checkpoints(items: Iterable[_Item]) -> Iterator[_Item]:
    for item in items:
        checkpoint()
        yield item

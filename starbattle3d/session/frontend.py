"""What the session needs from a user interface. The window and the tests each supply these."""

from collections.abc import Callable
from typing import Protocol, TypeVar

from starbattle3d.support.budget import Budget

_Result = TypeVar("_Result")


class Worker(Protocol):
    """Runs `work` on another thread, and then passes its result to `then` on the caller's thread.

    The result of cancelled work is never passed on.
    """

    @property
    def busy(self) -> bool: ...
    def run(self, work: Callable[[Budget], _Result], then: Callable[[_Result], None]) -> None: ...
    def cancel(self) -> None: ...


class Event(list[Callable[[], object]]):
    """A list of listeners. Calling the event calls each of them in turn."""

    def __call__(self) -> None:
        for listener in self:
            listener()

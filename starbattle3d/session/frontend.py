"""What the session needs from a user interface. The window and the tests each supply these."""

from collections.abc import Callable, Sequence
from typing import Literal, Protocol, TypeVar

from starbattle3d.support.budget import Budget

_Result = TypeVar("_Result")
Tone = Literal["success", "warning", "note"]
BannerButton = tuple[str, Callable[[], object]]


class Worker(Protocol):
    """Runs `work` on another thread, and then passes its result to `then` on the caller's thread.

    The result of cancelled work is never passed on.
    """

    @property
    def busy(self) -> bool: ...
    def run(
        self,
        work: Callable[[Budget], _Result],
        then: Callable[[_Result], None],
        seconds: float = ...,
    ) -> None: ...
    def cancel(self) -> None: ...


class Messages(Protocol):
    """Shows one message at a time, with a button for each of its `choices`."""

    def say(
        self,
        text: str,
        tone: Tone = ...,
        choices: Sequence[BannerButton] = ...,
        closable: bool = ...,
    ) -> None: ...
    def hide(self) -> None: ...


class Event(list[Callable[[], object]]):
    """A list of listeners. Calling the event calls each of them in turn."""

    def __call__(self) -> None:
        for listener in self:
            listener()

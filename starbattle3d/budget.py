"""The time that a search may take, and the means to cancel it from another thread."""

import time

from starbattle3d.errors import OutOfTimeError
from starbattle3d.limits import DEFAULT_SECONDS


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

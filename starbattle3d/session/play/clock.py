"""A stopwatch."""

import time
from collections.abc import Callable


class Clock:
    def __init__(self, seconds: float = 0.0, now: Callable[[], float] = time.monotonic) -> None:
        self._banked = seconds
        self._now = now
        self._since: float | None = None

    @property
    def running(self) -> bool:
        return self._since is not None

    @property
    def seconds(self) -> float:
        return self._banked + (0.0 if self._since is None else self._now() - self._since)

    def run(self, running: bool) -> None:
        self._banked = self.seconds
        self._since = self._now() if running else None

    def set_to(self, seconds: float) -> "Clock":
        """Return a new, stopped clock that shows this time."""
        return Clock(seconds, self._now)

    def __str__(self) -> str:
        minutes, seconds = divmod(int(self.seconds), 60)
        hours, minutes = divmod(minutes, 60)
        return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"

"""Answers slow questions about a design, and never keeps an answer that is out of date."""

import time
from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

from PySide6.QtCore import QObject

from starbattle3d.support.budget import Budget
from starbattle3d.viewer.background import Background

_Value = TypeVar("_Value")
_MOST_CELLS_ANSWERED_AT_ONCE = 1_000
_PAUSE_SECONDS = 0.5


class Answer(Generic[_Value]):
    """The answer to a slow question, worked out on a thread of its own.

    A new question clears the old answer at once, and cancels its work.
    """

    def __init__(self, parent: QObject, arrived: Callable[[], None]) -> None:
        self.values: list[_Value] = []
        self.failure = ""
        self.worker = Background(parent)
        self.worker.failed.connect(self._fail)
        self._arrived = arrived
        self._question: object = None

    @property
    def latest(self) -> _Value | None:
        return self.values[-1] if self.values else None

    def ask(
        self, question: object, work: Callable[[Budget], Iterable[_Value]], cells: int = 0
    ) -> None:
        """Start the work, unless the question is unchanged.

        `question` must hold everything that the work depends on. On a board of many `cells` the
        work waits for a pause in the drawing, since it would slow the window's own thread.
        """

        def after_a_pause(budget: Budget) -> Iterable[_Value]:
            if cells > _MOST_CELLS_ANSWERED_AT_ONCE:
                time.sleep(_PAUSE_SECONDS)
            return () if budget.cancelled else work(budget)

        if question != self._question:
            self.drop()
            self._question = question
            self.worker.stream(after_a_pause, self._receive)

    def drop(self) -> None:
        self.worker.cancel()
        self.values, self.failure, self._question = [], "", None

    def _receive(self, value: _Value) -> None:
        self.values.append(value)
        self._arrived()

    def _fail(self, reason: str) -> None:
        self.failure = reason
        self._arrived()

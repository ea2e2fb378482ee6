"""Keeps the answers to slow questions about a design, and never one that is out of date."""

from typing import Any, Generic, TypeVar

from starbattle3d.limits import DEFAULT_SECONDS
from starbattle3d.session.edit.requests import AfterPause
from starbattle3d.session.events import Answered, Finished
from starbattle3d.session.jobs import Jobs, Request

_Value = TypeVar("_Value")
_MOST_CELLS_ANSWERED_AT_ONCE = 1_000


class Answer(Generic[_Value]):
    """What the job on one topic has said so far. A new question clears it and cancels the job."""

    def __init__(self, jobs: Jobs, topic: str) -> None:
        self._jobs, self.topic = jobs, topic
        self._question: object
        self.drop()

    @property
    def latest(self) -> _Value | None:
        return self.values[-1] if self.values else None

    @property
    def busy(self) -> bool:
        return self.topic in self._jobs

    def start(self, request: Request, seconds: float = DEFAULT_SECONDS) -> None:
        self.drop()
        self._jobs.ask(self.topic, request, seconds)

    def ask(self, request: Request, question: object = None, cells: int = 0) -> None:
        """Start the work, unless the question is unchanged.

        `question` is the part of the request that the answer depends on, if that is not all of it.
        On a board of many `cells` the work waits for a pause, since it would slow the drawing.
        """
        question = request if question is None else question
        if question != self._question:
            self.start(AfterPause(request) if cells > _MOST_CELLS_ANSWERED_AT_ONCE else request)
            self._question = question

    def drop(self) -> None:
        self._jobs.pop(self.topic, None)
        self.values: tuple[_Value, ...] = ()
        self.failure = ""
        self._question = None


class Answers(dict[str, Answer[Any]]):
    """The answer on each topic, made when it is first used."""

    def __init__(self) -> None:
        super().__init__()
        self.jobs = Jobs()

    def __missing__(self, topic: str) -> Answer[Any]:
        return self.setdefault(topic, Answer(self.jobs, topic))

    def receive(self, event: Answered | Finished) -> Answer[Any] | None:
        """Return the answer that the event belongs to, or None if its job is no longer wanted."""
        if (topic := self.jobs.topic_of(event)) is None:
            return None
        if isinstance(event, Answered):
            self[topic].values += (event.answer,)
        else:
            self[topic].failure = event.failure
        return self[topic]

"""Slow work, as data. A controller asks for it, and the front end runs it where it likes.

Each reply of a controller lists the jobs that it is waiting for. The front end starts those that
are new, cancels those that have left the list, and sends back `Answered` and `Finished`.
"""

from collections.abc import Iterable, Iterator
from itertools import count
from typing import NamedTuple, Protocol

from starbattle3d.errors import PuzzleError
from starbattle3d.limits import DEFAULT_SECONDS
from starbattle3d.session.events import Answered, Finished
from starbattle3d.support.budget import Budget

_ids = count(1)


class Request(Protocol):
    """A frozen dataclass that holds all that the work depends on, and no callback."""

    def answers(self, budget: Budget) -> Iterable[object]: ...


class Job(NamedTuple):
    id: int
    topic: str
    """Jobs on one topic must not run at the same time, since they may share caches."""
    request: Request
    seconds: float

    def events(self, budget: Budget) -> Iterator[Answered | Finished]:
        """Do the work on this thread."""
        try:
            for answer in self.request.answers(budget):
                yield Answered(self.id, answer)
        except PuzzleError as error:
            yield Finished(self.id, str(error))
        else:
            yield Finished(self.id)


class Jobs(dict[str, Job]):
    """The jobs that a controller is waiting for, at most one on each topic."""

    def ask(self, topic: str, request: Request, seconds: float = DEFAULT_SECONDS) -> None:
        self[topic] = Job(next(_ids), topic, request, seconds)

    def topic_of(self, event: Answered | Finished) -> str | None:
        """It is None if the job is no longer wanted. A job that has finished leaves the list."""
        topic = next((job.topic for job in self.values() if job.id == event.job), None)
        if topic and isinstance(event, Finished):
            del self[topic]
        return topic

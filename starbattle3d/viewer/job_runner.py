"""Runs a controller's jobs off the GUI thread, with a thread for each topic."""

from collections.abc import Callable, Collection, Iterator
from functools import partial

from PySide6.QtCore import QObject

from starbattle3d.session.events import Event, Finished
from starbattle3d.session.jobs import Job
from starbattle3d.support.budget import Budget
from starbattle3d.viewer.background import Background


class JobRunner(QObject):
    def __init__(self, parent: QObject, send: Callable[[Event], object]) -> None:
        """`send` is called on the GUI thread with each event of a job that is still wanted."""
        super().__init__(parent)
        self._send = send
        self._workers: dict[str, Background] = {}
        self._running: dict[str, int] = {}

    @property
    def busy(self) -> bool:
        return bool(self._running)

    def follow(self, wanted: Collection[Job]) -> None:
        """Start the jobs that are new, and cancel those that are no longer wanted."""
        before, self._running = self._running, {job.topic: job.id for job in wanted}
        for topic, job_id in before.items():
            if self._running.get(topic) != job_id:
                self._workers[topic].cancel()
        for job in wanted:
            if before.get(job.topic) != job.id:
                if job.topic not in self._workers:
                    self._workers[job.topic] = Background(self)
                self._workers[job.topic].stream(partial(_events, job), self._deliver, job.seconds)

    def is_running(self, topic: str) -> bool:
        return topic in self._running

    def finish(self, topic: str) -> None:
        """Block until no job on the topic is wanted any more."""
        while self.is_running(topic):
            self._workers[topic].wait()

    def _deliver(self, event: Event | Exception) -> None:
        if isinstance(event, Exception):
            raise event
        self._send(event)


def _events(job: Job, budget: Budget) -> Iterator[Event | Exception]:
    """A job that crashes still finishes, or its controller would wait for it for ever."""
    try:
        yield from job.events(budget)
    except Exception as error:
        yield error
        yield Finished(job.id, "the program has a fault")

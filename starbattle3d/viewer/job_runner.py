"""Runs a controller's jobs off the GUI thread, with a thread for each topic."""

from collections.abc import Callable, Collection

from PySide6.QtCore import QObject

from starbattle3d.session.events import Event
from starbattle3d.session.jobs import Job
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
                self._workers[job.topic].stream(job.events, self._deliver, job.seconds)

    def _deliver(self, event: Event) -> None:
        self._send(event)

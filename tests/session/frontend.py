"""Stand-ins for the window, for testing the session without Qt."""

from starbattle3d.support.budget import Budget


class HeldWorker:
    """Holds its jobs until the test calls `finish`, so the test decides when answers arrive."""

    def __init__(self):
        self.jobs = []

    @property
    def busy(self):
        return bool(self.jobs)

    def run(self, work, then, seconds=None):
        self.jobs.append((work, then))

    def cancel(self):
        self.jobs.clear()

    def finish(self):
        while self.jobs:
            work, then = self.jobs.pop(0)
            then(work(Budget()))


class RecordedMessages:
    """Remembers the message that a banner would show, and its buttons by label."""

    def __init__(self):
        self.hide()

    def say(self, text, tone="note", choices=(), closable=True):
        self.text, self.tone, self.buttons = text, tone, dict(choices)

    def hide(self):
        self.say("")

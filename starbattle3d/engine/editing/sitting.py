"""Runs the editor's controller and its jobs on one thread, and tells the page what has changed."""

import traceback
from collections.abc import Iterator

import msgspec

from starbattle3d.builders import presets
from starbattle3d.engine.editing.controls import Controls
from starbattle3d.engine.editing.pictures import Pictures
from starbattle3d.engine.editing.store import PageStore, Record
from starbattle3d.engine.playing.linked import SLOWNESS
from starbattle3d.session.edit import events as ev
from starbattle3d.session.edit.controller import EditController
from starbattle3d.session.edit.open_draft import STROKE
from starbattle3d.session.events import Answered, Commanded, Event, Finished, Pointed
from starbattle3d.session.jobs import Job
from starbattle3d.support.budget import Budget

_PageEvent = (
    ev.Drawn
    | ev.PenLifted
    | ev.CellNumbered
    | ev.TabOpened
    | ev.SettingChanged
    | ev.ChoicePicked
    | ev.Renamed
    | Commanded
    | Pointed
)
# The verdict may take a minute, so it comes after the jobs that the controls wait for.
_TURNS = {"work": 0, "axis": 1, "verdict": 3}
_USUAL_TURN = 2


class Sitting:
    """One opening of a draft in a page."""

    def __init__(self, draft: Record | None, fingers: bool) -> None:
        self._store = PageStore(draft)
        self.controller = EditController(self._store)
        self._pictures, self._controls = Pictures(), Controls(self.controller, fingers)
        self._parts: Record = {}
        self._replies: list[Record] = []
        self._number = self._mark = 0
        self._answers_given: dict[int, int] = {}
        """For each job that was interrupted, how many answers the controller has had from it."""

    def take(self, events: list[Record], mark: int) -> None:
        """Handle the events, and apply every stroke among them."""
        for record in events:
            if event := self._event_of(record):
                self.controller.handle(event)
            while job := next((job for job in self._jobs if job.topic == STROKE), None):
                for result in _results(job, Budget(job.seconds)):
                    self.controller.handle(result)
        self._mark = mark

    def work(self, budget: Budget) -> Iterator[Record]:
        """Do the other jobs, with a reply for each change. If cancelled, they stay wanted."""
        while self._jobs:
            job = min(self._jobs, key=lambda job: _TURNS.get(job.topic, _USUAL_TURN))
            given = self._answers_given.get(job.id, 0)
            share = Budget(SLOWNESS * job.seconds, within=budget)
            for index, result in enumerate(_results(job, share)):
                # What a job says once it is cancelled is no result.
                if budget.cancelled:
                    return
                if isinstance(result, Finished):
                    self._answers_given.pop(job.id, None)
                elif index < given:
                    continue
                else:
                    self._answers_given[job.id] = index + 1
                self.controller.handle(result)
                yield self.reply()

    def reply(self) -> Record:
        """Only the `parts` of the screen that have changed are sent."""
        screen = self.controller.screen()
        drawing, parts = self._pictures.of(screen.picture)
        parts |= self._controls.parts(screen)
        changed = {name: part for name, part in parts.items() if self._parts.get(name, ()) != part}
        self._parts = parts
        self._number += 1
        reply = drawing | {
            "number": self._number,
            "mark": self._mark,
            "parts": changed,
            "drafts": self._store.changes(self.controller),
            # Searches wait for the end of a drag, which they would slow.
            "hasWork": bool(screen.jobs) and not screen.pen_is_down,
        }
        self._replies.append(reply)
        return reply

    def replies_after(self, seen: int) -> list[Record]:
        """A page drops the replies that were on their way when it cancelled, so they go again."""
        self._replies = [reply for reply in self._replies if reply["number"] > seen]
        return self._replies.copy()

    @property
    def _jobs(self) -> tuple[Job, ...]:
        return self.controller.screen().jobs

    def _event_of(self, record: Record) -> Event | None:
        """Return None if the event is about a board or a control that has gone meanwhile."""
        if record["type"] == "DraftBegun":
            return ev.DraftBegun(record["game"], presets()[record["preset"]].recipe)
        screen, editor = self.controller.screen(), self.controller.draft.editing.editor_spec
        if "board" in record and record["board"] != self._pictures.key(screen.picture):
            return None
        event: Event = msgspec.convert(record, _PageEvent)
        match event:
            case ev.SettingChanged(name) if name not in editor.defaults:
                return None
            case ev.ChoicePicked(name, row):
                field = screen.tab.fields.get(name)
                return event if field and row < len(field.choices) else None
            case ev.TabOpened(index) if all(tab.number != index for tab in screen.palette):
                return None
        return event


def _results(job: Job, budget: Budget) -> Iterator[Answered | Finished]:
    """A job that crashes still finishes, or it would crash again at every reload."""
    results = job.events(budget)
    while True:
        try:
            # The budget is not in force between results, while the screen is composed.
            with budget.enforced():
                result = next(results)
        except Exception:
            traceback.print_exc()
            result = Finished(job.id, "the program has a fault")
        yield result
        if isinstance(result, Finished):
            return

"""Plays a list of events on Python's controller and on the page's, and gives what each then holds.

An event is one of `session/events.py`, as JSON. `Pressed` is a press of a hint's button, by label.
"""

from pathlib import Path

import msgspec

from starbattle3d.exporting.html.document import command_table
from starbattle3d.session import events
from starbattle3d.session.course.guided_play import GuidedPlay
from starbattle3d.session.options import Options
from starbattle3d.session.play.controller import PlayController
from starbattle3d.session.play.events import Held
from starbattle3d.session.play.game import Play
from starbattle3d.session.play.note_tools import BoundChosen, PinChosen
from starbattle3d.support.bits import members
from starbattle3d.support.budget import Budget
from tests.web.node import in_node, page_data
from tests.web.playing import as_on_page

FOLDER = Path(__file__).parent
EVENT = (
    events.Commanded
    | events.Pointed
    | events.Clicked
    | events.StrokeBegan
    | events.StrokeCrossed
    | events.DigitTyped
    | Held
    | BoundChosen
    | PinChosen
)
RUN = "async (module, data, ...rest) => (await import(module)).run(await opened(data), ...rest)"


class Unstored:
    def __init__(self, options):
        self.options = options

    def save(self, play):
        pass


class InPython:
    def __init__(self, puzzle, lesson=None, follow_on=True, one_button=False):
        self.play = GuidedPlay(lesson) if lesson else Play(puzzle)
        self.controller = PlayController(
            self.play, Unstored(Options(follow_on=follow_on, one_button=one_button))
        )
        self.events, self.steps = [], []

    def send(self, *sent):
        for event in sent:
            self.events.append(event)
            self.controller.apply(self._typed(event))
            for job in list(self.controller.jobs.values()):
                for answer in job.events(Budget()):
                    self.controller.apply(answer)
            self.steps.append(self._step())
        return self

    def _typed(self, event):
        if event["type"] != "Pressed":
            return msgspec.convert(event, EVENT)
        buttons = self.controller.hints.card.buttons
        (button,) = (each for each in buttons if each.label.startswith(event["label"]))
        return events.Commanded(button.command)

    def _step(self):
        play = self.play
        return {
            "placed": members(play.position.placed),
            "crossed": members(play.position.crossed),
            "history_index": play.history_index,
            "tasks_done": getattr(play, "tasks_done", 0),
            "reply": getattr(play, "reply", ""),
        }

    def state(self):
        play, controller, screen = self.play, self.controller, self.controller.screen()
        return self._step() | {
            "notes": sorted(map(as_on_page, play.notes)),
            "solved": play.solved,
            "hints": play.attempt.hints,
            "tool": screen.tools.tool,
            "chosen": sorted(controller.tools.chosen),
            "showing_errors": "errors" in screen.checked,
            "conditions": sorted(screen.conditions - {"by_keys"}),
            "legend": [text for _, text in screen.legend],
            "clock_runs": play.clock.running,
            "strips": screen.unrolled and list(map(_plain, screen.unrolled.strips)),
        }


def _plain(strip):
    lists = {name: list(getattr(strip, name)) for name in ("cells", "borders", "folds")}
    return (
        strip._asdict()
        | lists
        | {"tally": strip.tally and [list(strip.tally.cells), *strip.tally[1:]]}
    )


def on_page(puzzle, games, lesson=None, follow_on=True, one_button=False):
    """For each list of events, return the `steps` after each event and the `state` at the end."""
    pressing = any(event["type"] == "Pressed" for game in games for event in game)
    data = page_data(puzzle, hints=pressing, lesson=lesson)
    options = {"followOn": follow_on, "oneButton": one_button}
    return in_node(RUN, (FOLDER / "page.mjs").as_uri(), data, command_table(), games, options)


def assert_page_agrees(games, lesson=None, follow_on=True, states=True):
    """`games` have been played `InPython`, all on one puzzle."""
    one_button = games[0].controller.options.one_button
    found = on_page(
        games[0].play.puzzle, [game.events for game in games], lesson, follow_on, one_button
    )
    for game, seen in zip(games, found, strict=True):
        for count, (step, expected) in enumerate(zip(seen["steps"], game.steps, strict=True), 1):
            assert step == expected, game.events[:count]
        if states:
            for field, expected in game.state().items():
                assert seen["state"][field] == expected, (field, game.events)

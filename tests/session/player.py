"""Plays through the controllers as a front end would, with no window."""

import pytest

from starbattle3d.session.course.controller import CourseController
from starbattle3d.session.events import Clicked, Commanded, StrokeBegan, StrokeCrossed
from starbattle3d.session.play.controller import PlayController
from starbattle3d.session.storage.store import Store
from starbattle3d.support.budget import Budget


class Player:
    holding = False
    """Whether jobs wait for `finish`. Otherwise each is run as soon as it is asked for."""

    def __init__(self, home, puzzle=None):
        self.store = Store(home, pytest.fail)
        play = self.store.resume(puzzle) if puzzle else self.store.last_played()
        self.controller = PlayController(play, self.store)
        self.course = CourseController(self.controller, self.store)
        self.screen, self.lesson = self.course.screen()

    @property
    def play(self):
        return self.controller.play

    @property
    def labels(self):
        return tuple(button.label for button in self.screen.hint.buttons)

    def shows(self, colour):
        """Whether the picture has this colour anywhere."""
        picture = self.screen.picture
        drawn = {part.colour for part in picture.bands + picture.glyphs if len(part.cells)}
        return colour in drawn or bool((picture.fills == colour).all(axis=1).any())

    def send(self, *events):
        for event in events:
            self.screen, self.lesson = self.course.handle(event)
            if not self.holding:
                self.finish()
        return self.screen

    def finish(self, jobs=None):
        """Run jobs, by default those that are wanted, and deliver all that they say."""
        for job in jobs or self.screen.jobs:
            for event in job.events(Budget(job.seconds)):
                self.screen, self.lesson = self.course.handle(event)
        return self.screen

    def give(self, commands):
        return self.send(*map(Commanded, commands.split()))

    def press(self, label):
        """Press an enabled button of the hint, the lesson, the banner or the choice."""
        cards = self.screen.hint, self.lesson, self.screen.message, self.screen.choice
        (command,) = [b.command for card in cards if card for b in card.buttons if b.label == label]
        assert command
        return self.give(command)

    def click(self, *cells, click="primary", button=None):
        return self.send(*(Clicked(cell, click, button) for cell in cells))

    def stroke(self, first, *rest, button=None):
        return self.send(StrokeBegan(first, button), *(StrokeCrossed((cell,)) for cell in rest))

"""Uses the edit controller as a setter would, without a window."""

from starbattle3d.editor.registry import editor_for
from starbattle3d.editor.spec import Stroke
from starbattle3d.session.commands import COMMANDS
from starbattle3d.session.edit.controller import EditController
from starbattle3d.session.edit.events import ChoicePicked, Drawn, PenLifted, TabOpened
from starbattle3d.session.events import Commanded
from starbattle3d.support.budget import Budget


class Setter:
    """Runs each job on the spot, except those whose topics are `held`."""

    def __init__(self, store, puzzle=None, held=("verdict", "facts")):
        self.store, self.held, self.ran = store, set(held), []
        self.controller = EditController(store, puzzle)
        self.draft = self.controller.draft
        self.draft.random.seed(1)
        self.send()

    @property
    def screen(self):
        return self.controller.screen()

    @property
    def design(self):
        return self.draft.design

    @property
    def regions(self):
        return self.design.puzzle.regions

    @property
    def advice(self):
        return self.controller.display.advice.latest

    @property
    def verdict(self):
        self.release("verdict")
        self.held.add("verdict")
        return self.screen.verdict.text

    def job(self, topic):
        return next((job for job in self.screen.jobs if job.topic == topic), None)

    def send(self, *events):
        for event in events:
            self.controller.handle(event)
            self.send()
        while job := next((job for job in self.screen.jobs if job.topic not in self.held), None):
            self.ran.append(job.request)
            for event in job.events(Budget(job.seconds)):
                self.controller.handle(event)

    def release(self, topic):
        self.held.discard(topic)
        self.send()

    def give(self, *commands):
        self.send(*map(Commanded, commands))

    def use(self, *labels):
        ids = {c.label: name for name, c in COMMANDS.items() if name.startswith("design:")}
        self.give(*(ids[label] for label in labels))

    def press(self, label):
        self.give(dict(self.screen.message.buttons)[label])

    def open_tab(self, title):
        titles = [tab.title for tab in editor_for(self.design.puzzle.game).pages]
        self.send(TabOpened(titles.index(title)))

    def pick(self, name, label):
        labels = [choice.label for choice in self.screen.tab.fields[name].choices]
        self.send(ChoicePicked(name, labels.index(label)))

    def drag(self, *cells, secondary=False, lift=True):
        for length in range(1, len(cells) + 1):
            self.send(Drawn(Stroke(cells[:length], secondary), begins=length == 1))
        if lift:
            self.send(PenLifted())

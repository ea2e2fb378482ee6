"""Everything that a front end shows of a game in play."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from starbattle3d.drawing import Picture
from starbattle3d.drawing.ways import WayPictures
from starbattle3d.games import Puzzle
from starbattle3d.session.jobs import Job
from starbattle3d.session.messages import Button, Message
from starbattle3d.session.play.note_tools import PinChoice, ToolState
from starbattle3d.session.play.strips import Unrolled
from starbattle3d.support.arrays import Floats

KeyRow = tuple[int | None, str]
"""A style of line, and what it means."""


class HintCard(NamedTuple):
    """A button without a label is left out, and one without a command is disabled."""

    title: str
    text: str
    buttons: tuple[Button, Button, Button] = (Button("", ""),) * 3
    """The buttons that go back and onward, and the main one. Each keeps its place."""
    key: tuple[KeyRow, ...] = ()
    glossary: str = ""
    can_practise: bool = False
    ways: WayPictures | None = None
    waiting: bool = False
    """The card only stands in for an answer. Show it late, so that a fast one does not flicker."""


class Subject(NamedTuple):
    """What a hint or a task is about, which the camera should keep in view."""

    things: Sequence[Collection[int]]
    weights: Floats
    """How much each cell matters."""


class PlayScreen(NamedTuple):
    """`picture`, `subject` and `message` stay the same objects until they change."""

    puzzle: Puzzle
    picture: Picture
    prompt: str
    status: str
    legend: tuple[KeyRow, ...]
    cursor: int | None
    unrolled: Unrolled | None
    """A board whose lines are straight and wholly in sight has none."""
    hint: HintCard | None
    subject: Subject | None
    message: Message | None
    choice: Message | None
    """It stays until the player has chosen between two lots of progress."""
    tools: ToolState
    conditions: frozenset[str]
    """Those of `Command.when` that hold, and "by_keys" while the keys steer the cursor."""
    checked: frozenset[str]
    jobs: tuple[Job, ...]
    started: bool
    """The last event put another puzzle on the board."""
    moved: bool
    """The last event changed the position, or began or ended a trial."""
    pins: tuple[PinChoice, ...]
    """The last event was a click with the pin tool, and the player is to choose one of these."""

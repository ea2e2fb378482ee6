"""The lessons of the course, as plain data. Each is a file in the bundled folder `course`."""

from functools import cache
from typing import Any

import msgspec

from starbattle3d.solving import Position
from starbattle3d.solving.steps import Role
from starbattle3d.support.bits import mask_of, members
from starbattle3d.support.bundled import bundled_folder


class Moves(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Spots to fill, and spots to cross out."""

    place: tuple[int, ...] = ()
    cross: tuple[int, ...] = ()

    @classmethod
    def of(cls, position: Position) -> "Moves":
        return cls(tuple(members(position.placed)), tuple(members(position.crossed)))

    @property
    def position(self) -> Position:
        return Position(mask_of(self.place), mask_of(self.cross))


class Landmark(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """What a task highlights: some cells, or a whole line. A nameless group is a clump."""

    name: str = ""
    cells: tuple[int, ...] = ()
    line: int | None = None
    role: Role = "subject"


class Task(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    text: str
    """A lesson names no control. Its words have gaps for them, which `wording.py` explains."""
    help: str
    """What the player is told after a wrong move, or on asking."""
    technique: str = ""
    """The name in the ladder of the technique that the task needs, if it needs just one."""
    look: tuple[Landmark, ...] = ()
    help_look: tuple[Landmark, ...] = ()
    """What is highlighted as well, once the help has been given."""
    answers: tuple[Moves, ...] = ()
    """Any one of these completes the task. If there are none, the task is to finish the puzzle."""
    assisted: bool = True
    """Whether the marks that plainly follow from the pieces are made for the player."""


class Lesson(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    """Progress is stored under the id, so it must never change."""
    title: str
    moral: str
    """What the player is told after the last task."""
    puzzle: dict[str, Any]
    """The puzzle, as the content of a native file."""
    solution: tuple[int, ...]
    tasks: tuple[Task, ...]
    start: Moves = Moves()

    @property
    def game(self) -> str:
        return str(self.puzzle["game"])


@cache
def syllabus() -> tuple[Lesson, ...]:
    """Return the lessons in the order in which they are taught."""
    paths = sorted(bundled_folder("course").glob("*.toml"))
    return tuple(msgspec.toml.decode(path.read_bytes(), type=Lesson) for path in paths)

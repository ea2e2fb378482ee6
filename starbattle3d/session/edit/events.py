"""The events that only the editor takes."""

from starbattle3d.board import Recipe
from starbattle3d.editor.spec import Stroke
from starbattle3d.games import Puzzle
from starbattle3d.meshes.search import Shaping
from starbattle3d.session.events import Event
from starbattle3d.solving import Level


class Drawn(Event, frozen=True):
    """The tool was pressed on the board, or dragged further. `stroke` is the whole of it so far."""

    stroke: Stroke
    begins: bool = True


class PenLifted(Event, frozen=True):
    pass


class CellNumbered(Event, frozen=True):
    """A digit was typed over a cell."""

    cell: int
    digit: int


class TabOpened(Event, frozen=True):
    index: int


class GuideOpened(Event, frozen=True):
    """None leaves the guide that is open."""

    id: str | None


class GuideTurned(Event, frozen=True):
    """Back is -1, and Skip is 1."""

    step: int


class SettingChanged(Event, frozen=True):
    name: str
    value: object


class ChoicePicked(Event, frozen=True):
    """A row was picked from the choices that the screen lists for a setting."""

    name: str
    row: int


class Renamed(Event, frozen=True):
    title: str
    author: str = ""
    note: str = ""


class BoardChosen(Event, frozen=True):
    recipe: Recipe


class MeshChosen(Event, frozen=True):
    path: str
    shaping: Shaping


class StopChosen(Event, frozen=True):
    """The setter wants to see a step of the solve path, or its ending."""

    stop: int


class PathCapped(Event, frozen=True):
    level: Level


class DraftBegun(Event, frozen=True):
    """A new draft is blank at once. If it is to be `generated`, a job then fills it."""

    game: str
    recipe: Recipe | None = None
    generated: bool = False


class DraftOpened(Event, frozen=True):
    name: str
    as_copy: bool = False


class PuzzleOpened(Event, frozen=True):
    puzzle: Puzzle


class SnapshotTaken(Event, frozen=True):
    name: str


class SnapshotRestored(Event, frozen=True):
    index: int


class SnapshotDeleted(Event, frozen=True):
    index: int


class Shown(Event, frozen=True):
    """The editor came into view, or left it. While it is hidden, it asks for no searches."""

    shown: bool

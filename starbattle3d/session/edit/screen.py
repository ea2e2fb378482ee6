"""All that a front end shows of the editor."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from starbattle3d.board import Recipe
from starbattle3d.drawing import Picture
from starbattle3d.drawing.ways import WayPictures
from starbattle3d.editor.spec import Action, Choice, Design, Guide, Tool, ToolSetting
from starbattle3d.session.edit.solve_path import SolvePath
from starbattle3d.session.edit.versions import Snapshot
from starbattle3d.session.hints.explanations import ExplanationPage
from starbattle3d.session.jobs import Job
from starbattle3d.session.messages import Message
from starbattle3d.session.play.note_tools import PinChoice, ToolState
from starbattle3d.solving import Level


class VerdictState(NamedTuple):
    status: str
    """A solver's `Status`, or "unknown"."""
    text: str
    notes: tuple[str, ...]


class FieldState(NamedTuple):
    """A setting as its tab shows it."""

    value: object
    choices: Sequence[Choice] = ()
    """The choices that pass the filters. It stays the same object until they change."""
    row: int = -1
    found: int | None = None
    """How many choices there are without the filters, once that is known."""
    note: str = ""


class TabButton(NamedTuple):
    """A button of the palette, or a part of the Board mode. It sends `TabOpened(number)`."""

    number: int
    title: str
    icon: str
    is_open: bool


class TabState(NamedTuple):
    number: int
    tool: str
    help: str
    controls: tuple[Tool | Action | ToolSetting, ...]
    """The tab's tools, and the options of the one in hand."""
    fields: dict[str, FieldState]
    """The settings in view, by name: on the tab, always in sight, or beside the selection."""
    facts: tuple[tuple[str, str], ...]
    recipe: Recipe | None
    """The draft's board. It is None while another may be on its way."""


class SelectionState(NamedTuple):
    cells: tuple[int, ...]
    controls: tuple[Action | ToolSetting, ...]


class GuideState(NamedTuple):
    id: str
    title: str
    step: int
    """It counts from 0, and equals `steps` once the guide has ended."""
    steps: int
    text: str
    why: str
    controls: tuple[Tool | Action, ...]


class PathCard(NamedTuple):
    """The explanation of one stop of the solve path."""

    title: str
    page: ExplanationPage
    has_previous: bool = False
    has_next: bool = False
    ways: WayPictures | None = None


class PathState(NamedTuple):
    path: SolvePath | None
    summary: str
    cap: Level
    stop: int | None
    card: PathCard | None


class EditScreen(NamedTuple):
    picture: Picture
    goal: str
    verdict: VerdictState
    palette: tuple[TabButton, ...]
    board_mode: tuple[TabButton, ...]
    """The mode that builds the board is on while one of these is open."""
    tab: TabState
    always: tuple[Action | ToolSetting, ...]
    selection: SelectionState | None
    guides: tuple[Guide, ...]
    guide: GuideState | None
    path: PathState
    notes: ToolState
    message: Message | None
    draft: Design[Any]
    """The design that is saved, played and exported. The picture may show a proposal instead."""
    draft_name: str
    drafts_opened: int
    """It rises when another draft is opened, which may be of another game."""
    snapshots: tuple[Snapshot, ...]
    snapshot_note: str
    conditions: frozenset[str]
    """The `when` of each command that can be given, and any of these that hold.

    - `snapshot_deleted`: the command `bring_back_snapshot` has one to bring back.
    - `drawing`: a drag on the board uses the tool.
    - `building`: that tool changes the board, so the camera should stay where it is.
    - `noting`: clicks and right drags write notes.
    - `numbering`: a digit that is typed over a cell numbers it.
    """
    checked: frozenset[str]
    pen_is_down: bool = False
    """If it is not, the stroke being drawn has ended, even though the button may still be down."""
    pin_choices: tuple[PinChoice, ...] = ()
    """What a click with the pin offers, in the one reply that follows it."""
    jobs: tuple[Job, ...] = ()

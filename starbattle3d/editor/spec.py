"""What a game offers the editor. It is data and plain functions, so the editor knows no game."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from random import Random
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from starbattle3d.board import Board
from starbattle3d.board.symmetry import Symmetry
from starbattle3d.errors import ImpossibleBoardError
from starbattle3d.games.puzzle import EditorData, Puzzle
from starbattle3d.solving import Area, Level, Model, Position
from starbattle3d.support.budget import Budget

Kind = TypeVar("Kind", bound=Puzzle)
Values = Mapping[str, Any]
"""The current value of each `ToolSetting`, by name."""
Tint = Literal["good", "bad", "undecided", "chosen", "never", "absent", "vacant"]


class CellMapping(NamedTuple):
    """The board from which a tool built a design's board, and where its cells went."""

    board: Board
    goes_to: Mapping[int, int]


@dataclass(frozen=True)
class Design(Generic[Kind]):
    """A puzzle in the making, which need not be finished or even solvable."""

    puzzle: Kind
    target: int = 0
    """The spots of the answer that the designer has in mind."""
    locked: int = 0
    """Cells that no tool may change."""
    chosen: int | None = None
    """A cell of the region that the designer last worked on."""
    chosen_lines: tuple[int, ...] = ()
    turn: int = 0
    """How many times the stamp has been turned, which picks one of its placements."""
    walk: tuple[int, ...] = ()
    """The pieces of the target that were placed each from the last, in order."""
    held: int | None = None
    """The cell by which a region has been picked up, to be moved or copied."""
    copying: bool = False
    """Whether what is held is a copy."""
    filled: int = 0
    """The cells that the program filled in. What the setter drew on the rest is kept."""
    selection: int = 0
    """The cells that the Select tool has chosen."""
    loose_borders: frozenset[tuple[int, int]] = frozenset()
    """Borders that do not yet close a region, each as the two vertices at its ends."""
    cell_mapping: CellMapping | None = field(default=None, compare=False)

    @staticmethod
    def opened(puzzle: Kind) -> "Design[Kind]":
        """The design of a puzzle, with any target and locks that its file held."""
        return Design(replace(puzzle, editor_data=EditorData()), *puzzle.editor_data)

    def to_save(self) -> Kind:
        return replace(self.puzzle, editor_data=EditorData(self.target, self.locked))


class Stroke(NamedTuple):
    """A click, or the part of a drag that has been made so far."""

    cells: tuple[int, ...]
    """The cells that the pointer crossed, in order and without repeats."""
    secondary: bool = False
    side: int | None = None
    """The side of the first cell that the press was near, or None if it was in the middle."""
    vertices: tuple[int, ...] = ()
    """The vertices that the pointer passed close to, in order, for a tool that draws on edges."""


@dataclass(frozen=True)
class Overlay:
    """Something to show over a design."""

    text: str = ""
    deduced: Position = Position()  # noqa: RUF009
    """The pieces and marks to draw faintly."""
    other_answer: int = 0
    """The spots of another solution."""
    tints: Mapping[Tint, Sequence[int]] = field(default_factory=dict)
    areas: tuple[Area, ...] = ()
    labels: Mapping[int, str] = field(default_factory=dict)
    """The text to write in each cell, which may use only digits and `/`."""


class Outcome(NamedTuple):
    design: Design[Any]
    text: str = ""
    preview: Overlay | None = None
    """If this is set, the editor shows it over the design and asks before accepting the change."""
    others: tuple["Outcome", ...] = ()
    """Further proposals to choose from."""
    gave_up: bool = False
    """Whether time ran out before the action had what was asked, so that it may try again."""


class FaultyDesignError(ImpossibleBoardError):
    """What the designer has fixed cannot be part of a unique puzzle. `areas` are at fault."""

    def __init__(self, reason: str, areas: tuple[Area, ...] = ()) -> None:
        super().__init__(reason)
        self.areas = areas


class Aim(NamedTuple):
    """What a finished puzzle should be like. None means any."""

    level: Level | None = None
    symmetry: Symmetry | None = None
    near: bool = False
    """Whether to change few cells even at the price of a poorer solve."""


class Changes(NamedTuple):
    """The cells in which a finished puzzle differs from its draft."""

    altered: list[int]
    added: list[int]


class Choice(NamedTuple):
    value: Any
    label: str
    cells: tuple[int, ...] = ()
    """If cells are given, the choice is shown as a small picture of that part of the board."""
    traits: Any = None
    """What a `Listing` needs in order to filter the choice."""


class Listing(NamedTuple):
    """How to show a setting's choices as a list, rather than as a drop-down."""

    if_empty: str
    """What to say if there are no choices at all."""
    keeps: Callable[[Choice, Values], bool] = lambda *_: True
    """Filters the choices by the values of other settings. It must be quick."""
    depends_on: Callable[[Design[Any]], object] = lambda design: None
    """Returns whatever else the choices depend on. They are listed again when it changes."""
    if_filtered: str = "Nothing passes these filters."


@dataclass(frozen=True)
class ToolSetting:
    """A switch if its default is a bool, a choice if it has `choices`, and otherwise a number."""

    name: str
    label: str
    default: Any
    choices: Callable[[Design[Any], Budget], Sequence[Choice]] | None = None
    """Lists the choices, and may be slow.

    They must depend only on the board and on the settings that have a `write`.
    """
    span: tuple[int, int] = (0, 99)
    read: Callable[[Design[Any]], Any] | None = None
    write: Callable[[Design[Any], Any], Design[Any]] | None = None
    """A setting stored in the design has `read` and `write`. Changing it counts as an edit."""
    tool: str = ""
    """If this is the id of a tool, the setting is shown only while that tool is in hand."""
    listing: Listing | None = None


@dataclass(frozen=True)
class Tool:
    """A way of editing with the mouse.

    Each time a drag grows, the whole stroke is applied to the design as it was before the drag.
    """

    id: str
    """The id of its command, which gives it its label and its key."""
    help: str
    apply: Callable[[Design[Any], Stroke, Values], Design[Any]]
    """Applies a stroke, or raises `PuzzleError` to refuse it.

    It cannot be cancelled, so it should be quick.
    """
    overlay: Callable[[Design[Any], int | None, Values, Budget], Overlay] | None = None
    """Makes the tool's overlay, and may be slow.

    It is given the cell under the pointer if `follows_pointer` is set.
    """
    follows_pointer: bool = False
    on_whole_board: bool = False
    """Whether to show `whole_board(design)`. Strokes and the overlay then use its cell numbers."""
    builds: bool = False
    """Whether the tool numbers the cells afresh. Its stroke is then applied only once it ends."""
    shown: Callable[[Design[Any]], Design[Any]] | None = None
    """Makes a design to show in place of the draft. Strokes and the overlay use its cells."""
    on_edges: bool = False
    """Whether the tool draws along edges, and so reads `Stroke.vertices`."""
    opens_for: Callable[[Design[Any]], bool] = lambda design: False
    """Whether a design opens with this tool in hand, rather than the first of its tab."""

    @property
    def shows_other_cells(self) -> bool:
        return self.on_whole_board or self.shown is not None


@dataclass(frozen=True)
class Action:
    """A button. `run` may be slow, and raises `PuzzleError` with the reason if it cannot act."""

    id: str
    """The id of its command, which gives it its label and its key."""
    help: str
    run: Callable[[Design[Any], Values, Random, Budget], Outcome]
    tool: str = ""
    """If this is the id of a tool, the button is shown only while that tool is in hand."""


@dataclass(frozen=True)
class Tab:
    title: str
    items: tuple[Tool | Action | ToolSetting, ...]
    """The tab's controls. A setting that appears on several tabs has the same value on all."""
    facts: Callable[[Design[Any], Budget], Iterator[tuple[str, str]]] | None = None
    """Yields the names and values to list on the tab, with the slow ones last."""
    shapes_the_board: bool = False
    """Whether the editor puts the choice of builder and its parameters on this tab."""
    icon: str = ""
    place: Literal["palette", "board"] = "palette"
    """Whether it is a button of the palette, or a part of the mode that builds the board."""
    beside_selection: tuple[Action | ToolSetting, ...] = ()
    """The controls that float beside the selection, while there is one."""

    @property
    def tools(self) -> list[Tool]:
        return [item for item in self.items if isinstance(item, Tool)]

    def first_tool(self, design: Design[Any]) -> Tool:
        return next((tool for tool in self.tools if tool.opens_for(design)), self.tools[0])

    @property
    def settings(self) -> list[ToolSetting]:
        return [item for item in self.items if isinstance(item, ToolSetting)]


class GuideStep(NamedTuple):
    """One thing to do next in a method of design."""

    text: str
    why: str
    commands: tuple[str, ...]
    """The ids of the tools and actions that do it. The first tool is put in the setter's hand."""
    is_done: Callable[[Design[Any], str], bool]
    """It is given the design and its verdict's status, and must be quick."""


class Guide(NamedTuple):
    id: str
    title: str
    steps: tuple[GuideStep, ...]


@dataclass(frozen=True)
class EditorSpec(Generic[Kind]):
    blank: Callable[[Board], Kind]
    carry: Callable[[Kind, Board, Mapping[int, int]], Kind]
    """Moves a puzzle to another board, given the new number of each cell that survives."""
    pages: tuple[Tab, ...]
    demands: Callable[[Kind], Sequence[Area]]
    """Lists the parts of the puzzle, such as lines or clues, that can conflict with each other."""
    model_of: Callable[[Kind, Sequence[int]], Model]
    """Makes a solver's model that keeps only the `demands` with the given indices."""
    finishes: Callable[[Design[Kind], Aim, Random, Budget], Iterator[Kind]]
    """Yields graded, unique puzzles that keep the locked cells, those nearest the design first.

    It goes on until the budget ends, unless there can be no others. Puzzles of other levels than
    the aim's come as they are met. It raises `FaultyDesignError` if there can be none.
    """
    changes: Callable[[Kind, Kind], Changes]
    flaws: Callable[[Design[Kind]], Overlay] = lambda design: Overlay()
    """Finds what is plainly unfinished. The result is always shown, so this must be quick."""
    plainly_impossible: Callable[[Kind], Overlay | None] = lambda puzzle: None
    """Finds counts that cannot add up, which the solver would be slow to discover."""
    typed: Callable[[Design[Kind], int, int, Values], Design[Kind]] | None = None
    """Applies a digit that is typed over a cell. It is given the cell and then the digit."""
    always: tuple[Action | ToolSetting, ...] = ()
    """The controls that are in sight whatever the tool, such as the symmetry and Finish."""
    guides: tuple[Guide, ...] = ()

    @cached_property
    def tools(self) -> dict[str, Tool]:
        return {tool.id: tool for page in self.pages for tool in page.tools}

    @cached_property
    def actions(self) -> dict[str, Action]:
        return {item.id: item for item in self._items if isinstance(item, Action)}

    @property
    def defaults(self) -> dict[str, Any]:
        return {item.name: item.default for item in self._items if isinstance(item, ToolSetting)}

    @property
    def _items(self) -> list[Tool | Action | ToolSetting]:
        on_tabs = (item for tab in self.pages for item in (*tab.items, *tab.beside_selection))
        return [*on_tabs, *self.always]

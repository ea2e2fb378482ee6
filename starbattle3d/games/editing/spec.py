"""What a game offers the editor. It is data and plain functions, so the editor knows no game."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from starbattle3d.board import Board
from starbattle3d.games.puzzle import Puzzle
from starbattle3d.solving import Area, Model, Position
from starbattle3d.support.budget import Budget

Kind = TypeVar("Kind", bound=Puzzle)
Values = Mapping[str, Any]
"""The present value of each `Setting`, by name."""
Tint = Literal["good", "bad", "undecided", "chosen", "never", "absent"]


@dataclass(frozen=True)
class Design(Generic[Kind]):
    """A puzzle in the making, which need not be finished or even solvable."""

    puzzle: Kind
    target: int = 0
    """The spots of the answer that the designer has in mind."""
    locked: int = 0
    """Cells that no tool may change."""
    chosen: int | None = None
    """A cell of the region last touched."""
    chosen_lines: tuple[int, ...] = ()
    turn: int = 0
    """Which way round a stamp lies."""


class Stroke(NamedTuple):
    """A click, or a drag so far."""

    cells: tuple[int, ...]
    """In order, each once."""
    secondary: bool = False
    side: int | None = None
    """The side of the first cell that was pressed near, or None for its middle."""


@dataclass(frozen=True)
class Overlay:
    """Something to show over a design."""

    text: str = ""
    deduced: Position = Position()  # noqa: RUF009
    """Faint pieces and marks."""
    rival: int = 0
    """The spots of another solution."""
    tints: Mapping[Tint, Sequence[int]] = field(default_factory=dict)
    areas: tuple[Area, ...] = ()
    labels: Mapping[int, str] = field(default_factory=dict)
    """Digits and `/`, by cell."""


class Outcome(NamedTuple):
    design: Design[Any]
    text: str = ""
    preview: Overlay | None = None
    """If there is one, show the design with it and ask before accepting."""


class Choice(NamedTuple):
    value: Any
    label: str
    cells: tuple[int, ...] = ()
    """If any, the choice is shown as a small picture of these cells of the board."""


@dataclass(frozen=True)
class ToolSetting:
    """A switch if its default is a bool, a choice if it has `choices`, and otherwise a number."""

    name: str
    label: str
    default: Any
    choices: Callable[[Design[Any], Budget], Sequence[Choice]] | None = None
    """It may be slow. The choices depend only on the board and on the settings that `write`."""
    span: tuple[int, int] = (0, 99)
    read: Callable[[Design[Any]], Any] | None = None
    write: Callable[[Design[Any], Any], Design[Any]] | None = None
    """With `read`, for a setting that is part of the design. Changing it is an edit."""


@dataclass(frozen=True)
class Tool:
    """What the mouse does. A growing stroke is applied again to the design from before it began."""

    label: str
    help: str
    apply: Callable[[Design[Any], Stroke, Values], Design[Any]]
    """It cannot be cancelled, so it should be quick. Raises `PuzzleError` to refuse."""
    overlay: Callable[[Design[Any], int | None, Values, Budget], Overlay] | None = None
    """It may be slow. It is given the cell under the pointer if `follows_pointer`."""
    follows_pointer: bool = False
    on_whole_board: bool = False
    """Show `whole_board(design)`, whose cell numbers the strokes and the overlay use."""


@dataclass(frozen=True)
class Action:
    """A button. It may be slow, and raises `PuzzleError` with the reason if it cannot be done."""

    label: str
    help: str
    run: Callable[[Design[Any], Values, Random, Budget], Outcome]


@dataclass(frozen=True)
class Tab:
    title: str
    items: tuple[Tool | Action | ToolSetting, ...]
    """A setting may stand on several pages, and has one value."""
    facts: Callable[[Design[Any], Budget], Iterator[tuple[str, str]]] | None = None
    """Names and values to list on the page, the slow ones last."""
    shapes_the_board: bool = False
    """The editor puts the builder and its parameters on this page."""


@dataclass(frozen=True)
class EditorSpec(Generic[Kind]):
    blank: Callable[[Board], Kind]
    carry: Callable[[Kind, Board, Mapping[int, int]], Kind]
    """The puzzle on another board, given where each cell that survives goes."""
    pages: tuple[Tab, ...]
    demands: Callable[[Kind], Sequence[Area]]
    """The parts of the puzzle that can conflict."""
    model_of: Callable[[Kind, Sequence[int]], Model]
    """With only the `demands` of these indices."""
    flaws: Callable[[Design[Kind]], Overlay] = lambda design: Overlay()
    """Quick: what is plainly unfinished. It is always shown."""
    plainly_impossible: Callable[[Kind], Overlay | None] = lambda puzzle: None
    """Faults of arithmetic, which a solver is slow to find."""

    @property
    def defaults(self) -> dict[str, Any]:
        items = (item for page in self.pages for item in page.items)
        return {item.name: item.default for item in items if isinstance(item, ToolSetting)}

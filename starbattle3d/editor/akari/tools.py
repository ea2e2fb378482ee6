"""The editor's tools for Akari, which place walls and numbers."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from starbattle3d.board import Board
from starbattle3d.editor import aiming
from starbattle3d.editor.akari.clues import CELLS, NO_NUMBER
from starbattle3d.editor.board_tools.cells_and_lines import (
    CELL_TOOLS,
    LINE_TOOLS,
    SYMMETRY,
    board_facts,
)
from starbattle3d.editor.board_tools.cubes import CUBE_TOOLS
from starbattle3d.editor.board_tools.short_lines import SHORT_LINES, line_facts
from starbattle3d.editor.board_tools.tilings import ADD_CELLS, merge_and_split_tools
from starbattle3d.editor.cell_clues.finishing import finishes
from starbattle3d.editor.cell_clues.tools import (
    first_that_holds,
    palette,
    require_unlocked,
    sparing_locks,
    unlocked_images,
    with_clues,
)
from starbattle3d.editor.spec import Design, EditorSpec, Stroke, Tab, Tool, Values
from starbattle3d.errors import InputError
from starbattle3d.games.akari.puzzle import Akari
from starbattle3d.solving import Area, Model


def _carry(puzzle: Akari, board: Board, goes_to: Mapping[int, int]) -> Akari:
    walls = tuple(
        goes_to[w] for w in puzzle.walls if w in goes_to and w not in puzzle.board.blocked
    )
    numbers = tuple((goes_to[w], n) for w, n in puzzle.numbers if goes_to.get(w) in walls)
    return replace(puzzle, board=board, walls=walls, numbers=numbers)


def _share_walls(design: Design[Akari], halves: Mapping[int, int]) -> Design[Akari]:
    walls = design.puzzle.walls
    walls += tuple(new for new, old in halves.items() if old in walls)
    return replace(design, puzzle=replace(design.puzzle, walls=walls))


def _walls(design: Design[Akari], stroke: Stroke, values: Values) -> Design[Akari]:
    clues, cells = CELLS.read(design.puzzle), unlocked_images(design, stroke.cells, values)
    if stroke.secondary or stroke.cells[0] in clues:
        return with_clues(CELLS, design, {c: n for c, n in clues.items() if c not in cells})
    return with_clues(CELLS, design, dict.fromkeys(cells, NO_NUMBER) | clues)


def _numbered(design: Design[Akari], cell: int, number: int, values: Values) -> Design[Akari]:
    """A new wall brings its images with it, but they get no number."""
    require_unlocked(design, cell)
    clues = CELLS.read(design.puzzle)
    walls = () if cell in clues else unlocked_images(design, [cell], values)
    return with_clues(CELLS, design, dict.fromkeys(walls, NO_NUMBER) | clues | {cell: number})


def _number(design: Design[Akari], stroke: Stroke, values: Values) -> Design[Akari]:
    puzzle, cell = design.puzzle, stroke.cells[0]
    # Clicks cycle through the numbers that this wall could have, and then through no number.
    cycle = [*range(len(puzzle.board.neighbours[cell]) + 1), NO_NUMBER]
    step = -1 if stroke.secondary else 1
    if (number := dict(puzzle.numbers).get(cell)) is not None:
        return _numbered(design, cell, cycle[(number + step) % len(cycle)], values)
    numbered = (_numbered(design, cell, number, values) for number in cycle[:-1][::step])
    return first_that_holds(next(numbered), lambda _: numbered)


def _typed(design: Design[Akari], cell: int, digit: int, values: Values) -> Design[Akari]:
    """Typing the number that a wall has already takes it away."""
    if (cell, digit) in design.puzzle.numbers:
        return _numbered(design, cell, NO_NUMBER, values)
    if digit > (most := len(design.puzzle.board.neighbours[cell])):
        raise InputError(f"a wall here can have a number up to {most}, not {digit}")
    return _numbered(design, cell, digit, values)


def _model_of(puzzle: Akari, indices: Sequence[int]) -> Model:
    return CELLS.model(puzzle, {puzzle.numbers[index][0] for index in indices})


_TOOLS = (
    Tool(
        "design:walls",
        "Click or drag to add walls. Start on one to remove them. Type a digit to number one.",
        _walls,
    ),
    Tool(
        "design:numbers",
        "Point at a cell and type its number, or click to raise it and right click to lower it.",
        _number,
    ),
)
EDITOR = EditorSpec(
    blank=lambda board: Akari(board=board, walls=()),
    carry=_carry,
    pages=(
        *palette(CELLS, _TOOLS, "Bulbs", "Click to place or remove a bulb of your solution."),
        Tab(
            "Board",
            (
                sparing_locks(CELL_TOOLS[0]),
                ADD_CELLS,
                *merge_and_split_tools(_share_walls),
                *CUBE_TOOLS,
            ),
            board_facts,
            shapes_the_board=True,
            place="board",
        ),
        Tab("Lines", (*LINE_TOOLS, *SHORT_LINES), line_facts, place="board"),
    ),
    always=(SYMMETRY, *aiming.ITEMS),
    demands=lambda puzzle: [Area((wall,)) for wall, _ in puzzle.numbers],
    model_of=_model_of,
    finishes=partial(finishes, CELLS),
    changes=CELLS.changes,
    typed=_typed,
)

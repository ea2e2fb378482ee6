"""The editor's tools for Akari, which place walls and numbers."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from starbattle3d.board import Board
from starbattle3d.games.akari.puzzle import Akari
from starbattle3d.games.editing.board_tools import (
    CELL_TOOLS,
    LINE_TOOLS,
    SYMMETRY,
    all_images,
    board_facts,
)
from starbattle3d.games.editing.spec import Design, EditorSpec, Stroke, Tab, Tool, Values
from starbattle3d.solving import Area, Model


def _carry(puzzle: Akari, board: Board, goes_to: Mapping[int, int]) -> Akari:
    walls = tuple(
        goes_to[w] for w in puzzle.walls if w in goes_to and w not in puzzle.board.blocked
    )
    numbers = tuple((goes_to[w], n) for w, n in puzzle.numbers if goes_to.get(w) in walls)
    return replace(puzzle, board=board, walls=walls, numbers=numbers)


def _walls(design: Design[Akari], stroke: Stroke, values: Values) -> Design[Akari]:
    puzzle = design.puzzle
    cells, walls = all_images(puzzle.board, stroke.cells, values), set(puzzle.walls)
    walls = walls - cells if stroke.secondary or stroke.cells[0] in walls else walls | cells
    numbers = tuple(pair for pair in puzzle.numbers if pair[0] in walls)
    return replace(design, puzzle=replace(puzzle, walls=tuple(walls), numbers=numbers))


def _number(design: Design[Akari], stroke: Stroke, values: Values) -> Design[Akari]:
    puzzle, cell = design.puzzle, stroke.cells[0]
    numbers = dict(puzzle.numbers)
    # Clicks cycle through the numbers that this wall could have, and then through no number.
    places = len(puzzle.board.neighbours[cell]) + 2
    number = (numbers.pop(cell, places - 1) + (-1 if stroke.secondary else 1)) % places
    if number < places - 1:
        numbers[cell] = number
    return replace(
        design, puzzle=replace(puzzle, walls=(*puzzle.walls, cell), numbers=tuple(numbers.items()))
    )


def _model_of(puzzle: Akari, indices: Sequence[int]) -> Model:
    return replace(puzzle, numbers=tuple(puzzle.numbers[index] for index in indices)).model()


EDITOR = EditorSpec(
    blank=lambda board: Akari(board=board, walls=()),
    carry=_carry,
    pages=(
        Tab(
            "Clues",
            (
                Tool("Walls", "Click or drag to add walls. Start on one to remove them.", _walls),
                Tool(
                    "Numbers",
                    "Click a cell to raise its wall's number. Right click to lower it.",
                    _number,
                ),
                SYMMETRY,
            ),
        ),
        Tab("Board", (CELL_TOOLS[0], SYMMETRY), board_facts, shapes_the_board=True),
        Tab("Lines", LINE_TOOLS),
    ),
    demands=lambda puzzle: [Area((wall,)) for wall, _ in puzzle.numbers],
    model_of=_model_of,
)

"""The editor's tool for Moonlight, which places moons and lights their sides."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from starbattle3d.board import Board
from starbattle3d.editor import aiming
from starbattle3d.editor.board_tools.cells_and_lines import CELL_TOOLS, SYMMETRY, board_facts
from starbattle3d.editor.board_tools.cubes import CUBE_TOOLS
from starbattle3d.editor.board_tools.tilings import ADD_CELLS
from starbattle3d.editor.cell_clues.finishing import finishes
from starbattle3d.editor.cell_clues.tools import (
    completed,
    first_that_holds,
    palette,
    require_unlocked,
    sparing_locks,
    unlocked_images,
    with_clues,
)
from starbattle3d.editor.moonlight.clues import CELLS, is_moon
from starbattle3d.editor.spec import Design, EditorSpec, Stroke, Tab, Tool, Values
from starbattle3d.errors import InputError
from starbattle3d.games.moonlight.generator import lit_moons
from starbattle3d.games.moonlight.puzzle import Moonlight
from starbattle3d.solving import Area, Model
from starbattle3d.support.arrays import Floats
from starbattle3d.support.budget import Budget


def _side_directions(board: Board, cell: int) -> Floats:
    midpoints = board.surface.lift(np.array(cell), board.net.midpoints[board.net.sides_of(cell)])
    directions: Floats = midpoints - midpoints.mean(axis=0)
    return directions


def _same_light(lit: int, old: Board, cell: int, new: Board, image: int) -> int:
    """A box and a shape of cubes number a cell's sides differently."""
    if (old.recipe.builder, new.recipe.builder) not in (("cube", "polycube"), ("box", "polycube")):
        return lit
    was = (_side_directions(new, image) @ _side_directions(old, cell).T).argmax(axis=1).tolist()
    return sum((lit >> before & 1) << side for side, before in enumerate(was))


def _carry(puzzle: Moonlight, board: Board, goes_to: Mapping[int, int]) -> Moonlight:
    moons = tuple(
        (goes_to[cell], _same_light(lit, puzzle.board, cell, board, goes_to[cell]))
        for cell, lit in puzzle.moons
        if cell in goes_to
    )
    stars, clouds = (
        tuple(goes_to[c] for c in cells if c in goes_to) for cells in (puzzle.stars, puzzle.clouds)
    )
    return replace(puzzle, board=board, moons=moons, stars=stars, clouds=clouds)


def _moons(design: Design[Moonlight], stroke: Stroke, values: Values) -> Design[Moonlight]:
    puzzle, cell = design.puzzle, stroke.cells[0]
    if cell in puzzle.board.blocked:
        raise InputError("this cell is blocked")
    clues = CELLS.read(puzzle)
    if is_moon(clues, cell) and stroke.side is not None and not stroke.secondary:
        require_unlocked(design, cell)
        return with_clues(CELLS, design, clues | {cell: clues[cell] ^ 1 << stroke.side})
    cells = unlocked_images(design, stroke.cells if stroke.secondary else [cell], values)
    if stroke.secondary or is_moon(clues, cell):
        return with_clues(CELLS, design, {c: clues[c] for c in clues if c not in cells})
    new = [c for c in cells if not is_moon(clues, c) and c not in puzzle.board.blocked]
    return _with_new_moons(design, new)


def _with_new_moons(design: Design[Moonlight], new: Sequence[int]) -> Design[Moonlight]:
    """New moons take their light from the target if that can hold, and else from a solution."""
    puzzle, clues = design.puzzle, CELLS.read(design.puzzle)

    def lit_by(answer: int) -> Design[Moonlight]:
        moons = {*new, *CELLS.clue_cells(puzzle)}
        lit = lit_moons(puzzle.board, moons, answer | puzzle.scenery.given)
        return with_clues(CELLS, design, clues | {moon: lit[moon] for moon in new})

    first = lit_by(design.target)

    def lit_by_solutions(budget: Budget) -> Iterator[Design[Moonlight]]:
        for start in first, replace(first, target=0):
            if answer := completed(CELLS, start, clues.keys() - set(new), budget):
                yield lit_by(answer)

    return first_that_holds(first, lit_by_solutions)


def _model_of(puzzle: Moonlight, indices: Sequence[int]) -> Model:
    return CELLS.model(puzzle, {puzzle.moons[index][0] for index in indices})


_HELP = (
    "Click to add a moon, or near its side to light or darken that side. Right click to remove it."
)
EDITOR = EditorSpec(
    blank=lambda board: Moonlight(board=board, moons=()),
    carry=_carry,
    pages=(
        *palette(
            CELLS,
            [Tool("design:moons", _HELP, _moons)],
            "Stars",
            "Click to place a star of your solution, and right click to place a cloud.",
        ),
        Tab(
            "Board",
            (*map(sparing_locks, CELL_TOOLS), ADD_CELLS, *CUBE_TOOLS),
            board_facts,
            shapes_the_board=True,
            place="board",
        ),
    ),
    always=(SYMMETRY, *aiming.ITEMS),
    demands=lambda puzzle: [Area((cell,)) for cell, _ in puzzle.moons],
    model_of=_model_of,
    finishes=partial(finishes, CELLS),
    changes=CELLS.changes,
)

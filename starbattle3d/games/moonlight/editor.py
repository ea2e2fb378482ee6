"""The editor's tool for Moonlight, which places moons and lights their sides."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from starbattle3d.board import Board
from starbattle3d.errors import InputError
from starbattle3d.games.editing.board_tools import CELL_TOOLS, board_facts
from starbattle3d.games.editing.spec import Design, EditorSpec, Stroke, Tab, Tool, Values
from starbattle3d.games.moonlight.puzzle import Moonlight
from starbattle3d.solving import Area, Model


def _carry(puzzle: Moonlight, board: Board, goes_to: Mapping[int, int]) -> Moonlight:
    moons = tuple((goes_to[cell], lit) for cell, lit in puzzle.moons if cell in goes_to)
    stars, clouds = (
        tuple(goes_to[c] for c in cells if c in goes_to) for cells in (puzzle.stars, puzzle.clouds)
    )
    return replace(puzzle, board=board, moons=moons, stars=stars, clouds=clouds)


def _moons(design: Design[Moonlight], stroke: Stroke, values: Values) -> Design[Moonlight]:
    puzzle, cell = design.puzzle, stroke.cells[0]
    if cell in puzzle.board.blocked:
        raise InputError("this cell is blocked")
    moons = dict(puzzle.moons)
    if stroke.secondary:
        moons = {moon: lit for moon, lit in moons.items() if moon not in stroke.cells}
    elif cell not in moons:
        moons[cell] = 0
    elif stroke.side is None:
        del moons[cell]
    else:
        moons[cell] ^= 1 << stroke.side
    stars, clouds = (
        tuple(c for c in cells if c != cell) for cells in (puzzle.stars, puzzle.clouds)
    )
    return replace(
        design, puzzle=replace(puzzle, moons=tuple(moons.items()), stars=stars, clouds=clouds)
    )


def _model_of(puzzle: Moonlight, indices: Sequence[int]) -> Model:
    moons = {puzzle.moons[index][0] for index in indices}
    rules = puzzle.rulebook()
    return puzzle.model_of(replace(rules, sights=tuple(s for s in rules.sights if s.clue in moons)))


_HELP = (
    "Click to add a moon, or near its side to light or darken that side. Right click to remove it."
)
EDITOR = EditorSpec(
    blank=lambda board: Moonlight(board=board, moons=()),
    carry=_carry,
    pages=(
        Tab("Moons", (Tool("Moons", _HELP, _moons),)),
        Tab("Board", CELL_TOOLS, board_facts, shapes_the_board=True),
    ),
    demands=lambda puzzle: [Area((cell,)) for cell, _ in puzzle.moons],
    model_of=_model_of,
)

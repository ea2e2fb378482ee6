"""What the tools that build a board share: moving a design to the board that they have made."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import NamedTuple

from starbattle3d.board import Board, Recipe
from starbattle3d.board.edits.carry_lines import carried_lines
from starbattle3d.builders import build
from starbattle3d.editor.board_tools.cells_and_lines import AnyDesign, moved
from starbattle3d.editor.spec import CellMapping, Overlay
from starbattle3d.errors import InputError
from starbattle3d.support.bits import members

MOST_CELLS_TO_BUILD_ON = 2_500


class Relaid(NamedTuple):
    board: Board
    goes_to: dict[int, int]
    """The new number of each cell that remains."""


def require_small(board: Board) -> None:
    if len(board) + len(board.recipe.removed) > MOST_CELLS_TO_BUILD_ON:
        raise InputError(f"this tool works on boards of up to {MOST_CELLS_TO_BUILD_ON:,} cells")


def relaid(
    old: Board, plain: Recipe, place: Mapping[int, int], added: Iterable[int] = ()
) -> Relaid:
    """Lay a board and its edits on the board of `plain`, and remove what it does not cover.

    `place` takes the old builder's cell numbers to the new builder's, in which `added` is given.
    """
    whole, edits = build(plain), old.recipe
    kept = {place[origin] for origin in old.origins if origin in place}.union(added)
    new = build(
        replace(
            whole.recipe,
            blocked=tuple(place[c] for c in edits.blocked if place.get(c) in kept),
            removed=tuple(cell for cell in range(len(whole)) if cell not in kept),
            lines="traced" if edits.lines == "traced" else "own",
        )
    )
    goes_to = cell_map(old, new, place)
    if not isinstance(edits.lines, str):
        lines = carried_lines(old, build(replace(edits, lines="own")), new, goes_to)
        new = build(replace(new.recipe, lines=new.stored(lines)))
    return Relaid(new, goes_to)


def cell_map(old: Board, new: Board, place: Mapping[int, int]) -> dict[int, int]:
    """Turn a map between the builders' numbers into one between the boards' cells."""
    number = {origin: cell for cell, origin in enumerate(new.origins)}
    return {cell: number[place[o]] for cell, o in enumerate(old.origins) if o in place}


def built(design: AnyDesign, board: Board, goes_to: Mapping[int, int]) -> AnyDesign:
    """Move the design to a board that was built from its own, as a step of the same draft."""
    require_unlocked(design, (cell for cell in members(design.locked) if cell not in goes_to))
    cell_mapping = CellMapping(design.puzzle.board, goes_to)
    return replace(moved(design, board, goes_to), cell_mapping=cell_mapping)


def require_unlocked(design: AnyDesign, cells: Iterable[int]) -> None:
    if any(design.locked >> cell & 1 for cell in cells):
        raise InputError("this would change a locked cell; unlock it first")


def warning_of(check: Callable[[Board], object]) -> Callable[..., Overlay]:
    """Make an overlay that says why a tool cannot work on the board, before it is tried."""

    def overlay(design: AnyDesign, *_: object) -> Overlay:
        check(design.puzzle.board)
        return Overlay()

    return overlay

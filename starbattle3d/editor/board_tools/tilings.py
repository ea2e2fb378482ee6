"""The editor's tools that add cells to a flat board, and that merge and split its cells."""

from collections.abc import Callable, Mapping
from functools import partial

import numpy as np

from starbattle3d.board import Board
from starbattle3d.board.edits.merge_and_split import Tiling
from starbattle3d.builders import build
from starbattle3d.editor.board_tools.building import (
    Relaid,
    built,
    cell_map,
    relaid,
    require_small,
    require_unlocked,
    warning_of,
)
from starbattle3d.editor.board_tools.cells_and_lines import AnyDesign, images, moved, symmetry_of
from starbattle3d.editor.board_tools.margins import (
    cells_at,
    centroids,
    widened,
    with_added,
    with_rim,
)
from starbattle3d.editor.spec import Overlay, Stroke, Tool, Values
from starbattle3d.errors import InputError, PuzzleError
from starbattle3d.support.arrays import Floats

Inherit = Callable[[AnyDesign, Mapping[int, int]], AnyDesign]
"""Gives each new half, a key, whatever it should share with the other half."""

# A mesh does not know its tiling, so it keeps some rings of it as removed cells, to grow into.
_SPARE_RINGS = 3


def _require_flat(board: Board) -> None:
    if not board.surface.flat:
        raise InputError("this tool works only on a flat board")
    require_small(board)


def _require_straight(board: Board) -> None:
    _require_flat(board)
    if board.net.has_arcs:
        raise InputError("only cells with straight sides can be merged or split")


def _orbit(board: Board, values: Values, middles: Floats, points: Floats) -> list[Floats]:
    """Return the points and their images. `middles` places the board's cells among them."""
    found, symmetry = [points], symmetry_of(board, values)
    if symmetry and symmetry.name != "slide":
        centre = middles.mean(axis=0)
        motion = np.linalg.pinv(middles - centre) @ (middles[list(symmetry.images)] - centre)
        for _ in images(board, range(len(board)), values)[1:]:
            found.append((found[-1] - centre) @ motion + centre)
    return found


def _free_places(board: Board) -> list[int]:
    _require_flat(board)
    shown, goes_to = with_rim(board)
    if places := sorted(set(range(len(shown))).difference(goes_to.values())):
        return places
    raise InputError("this board's tiling has no more cells beyond the rim")


def _with_free_places(design: AnyDesign) -> AnyDesign:
    try:
        _free_places(design.puzzle.board)
        return moved(design, *with_rim(design.puzzle.board))
    except PuzzleError:
        # The tool's overlay gives the reason.
        return design


def _show_free_places(design: AnyDesign, *_: object) -> Overlay:
    board = design.puzzle.board
    places = _free_places(board)
    moved(design, *with_rim(board))  # The game may refuse the larger board.
    return Overlay(tints={"vacant": places})


def _add(design: AnyDesign, stroke: Stroke, values: Values) -> AnyDesign:
    board = design.puzzle.board
    free, (shown, goes_to) = set(_free_places(board)), with_rim(board)
    middles = centroids(shown)
    orbit = _orbit(board, values, middles[list(goes_to.values())], middles[list(stroke.cells)])
    if not (added := free.intersection(cells_at(shown, np.concatenate(orbit)).values())):
        raise InputError("a cell can be added only where there is a plus sign")
    return built(design, *with_added(board, added))


def _with_spare_rings(board: Board) -> Relaid:
    _require_straight(board)
    return relaid(board, *widened(board.recipe.unedited, _SPARE_RINGS))


def _merged_or_split(
    design: AnyDesign, wide: Relaid, tiling: Tiling
) -> tuple[AnyDesign, dict[int, int]]:
    """Return the design on the board with its cells split, and for each new half the other half."""
    recipe, number = tiling.recipe()
    board = build(recipe)
    onward = cell_map(wide.board, board, number)
    goes_to = {cell: onward[to] for cell, to in wide.goes_to.items() if to in onward}
    halves = {
        board.origins.index(number[new]): board.origins.index(number[old])
        for new, old in tiling.parents.items()
    }
    return built(design, board, goes_to), halves


def _merge(design: AnyDesign, stroke: Stroke, values: Values) -> AnyDesign:
    board = design.puzzle.board
    wide = _with_spare_rings(board)
    if len(stroke.cells) < 2:
        raise InputError("drag across two or more cells to merge them")
    groups: list[list[int]] = []
    for image in images(board, stroke.cells, values):
        # Images that overlap become one cell.
        met = [cell for group in groups if {*group} & {*image} for cell in group]
        groups = [group for group in groups if group[0] not in met]
        groups.append(list(dict.fromkeys([*met, *image])))
    tiling = Tiling(build(wide.board.recipe.unedited), wide.board)
    for group in groups:
        require_unlocked(design, group)
        tiling.merge([wide.board.origins[wide.goes_to[cell]] for cell in group])
    return _merged_or_split(design, wide, tiling)[0]


def _split(inherit: Inherit, design: AnyDesign, stroke: Stroke, values: Values) -> AnyDesign:
    board = design.puzzle.board
    wide = _with_spare_rings(board)
    tiling = Tiling(build(wide.board.recipe.unedited), wide.board)
    middles = centroids(wide.board)[list(wide.goes_to.values())]
    origins = [wide.board.origins[cell] for cell in wide.goes_to.values()]
    # A cut adds corners to the cells beside it, so every cut is chosen before any is made.
    cuts: dict[int, Floats] = {}
    begin, first = None, stroke.cells[0]
    if stroke.side is not None and len(stroke.cells) == 1 and not stroke.secondary:
        midpoint = board.net.midpoints[board.net.sides_of(first)[stroke.side]]
        begin = complex(*(midpoint - centroids(board)[first] + middles[first]))
    for cell in stroke.cells:
        cut = tiling.best_cut(origins[cell], begin, stroke.secondary)
        ends = _orbit(board, values, middles, np.array([(end.real, end.imag) for end in cut]))
        for (image,), its_ends in zip(images(board, [cell], values), ends, strict=False):
            cuts.setdefault(image, its_ends)
    require_unlocked(design, cuts)
    for cell, (start, end) in cuts.items():
        tiling.split(origins[cell], (complex(*start), complex(*end)))
    return inherit(*_merged_or_split(design, wide, tiling))


ADD_CELLS = Tool(
    "design:add_cells",
    "Click or drag over the places with a plus sign to add them to the board.",
    _add,
    _show_free_places,
    builds=True,
    shown=_with_free_places,
)


def merge_and_split_tools(inherit: Inherit = lambda design, _: design) -> tuple[Tool, Tool]:
    warning = warning_of(_require_straight)
    merging = "Drag across cells to make them one. It keeps what the first of them held."
    splitting = "Click to halve a cell, near a side to cut from it, or right click for a diagonal."
    return (
        Tool("design:merge_cells", merging, _merge, warning, builds=True),
        Tool("design:split_cells", splitting, partial(_split, inherit), warning, builds=True),
    )

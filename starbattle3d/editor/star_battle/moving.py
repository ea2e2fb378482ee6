"""Moves, copies, turns and mirrors the selected regions, as one shape."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from starbattle3d.board import Board
from starbattle3d.board.edits.move_shape import Alignment, fits, flip, laid
from starbattle3d.editor.board_tools.cells_and_lines import images
from starbattle3d.editor.spec import Action, Outcome, Overlay, Values
from starbattle3d.editor.star_battle.regions import Canvas, Draft, obstacle_to, selected
from starbattle3d.errors import InputError
from starbattle3d.solving import Area
from starbattle3d.support.bits import mask_of
from starbattle3d.support.budget import Budget
from starbattle3d.support.wording import sentence

Cells = tuple[int, ...]
_MOST_PIVOTS = 12


def _bridged(board: Board, cells: Sequence[int], source: int) -> Cells:
    """Return the cells, followed by those of shortest paths that join their pieces to `source`."""
    pieces, bridges = board.pieces(cells), []
    waiting = {cell: piece for piece in pieces if source not in piece for cell in piece}
    queue = list(next(piece for piece in pieces if source in piece))
    came_from: dict[int, int | None] = dict.fromkeys(queue)
    for cell in queue:
        if not waiting:
            break
        if cell in waiting:
            for reached in waiting[cell]:
                del waiting[reached]
            step = came_from[cell]
            while step is not None:
                bridges.append(step)
                step = came_from[step]
        fresh = [other for other in board.neighbours[cell] if other not in came_from]
        came_from.update(dict.fromkeys(fresh, cell))
        queue += fresh
    return tuple(dict.fromkeys((*cells, *bridges)))


def _landings(design: Draft, source: int, fit: Alignment, values: Values) -> dict[Cells, Cells]:
    """Return where each selected region lands, but for those that follow as images of others."""
    board, regions = design.puzzle.board, list[Cells]()
    following: set[int] = set()
    for cells in sorted(selected(design), key=lambda cells: source not in cells):
        if mask_of(cells) not in following:
            regions.append(cells)
            following.update(map(mask_of, images(board, cells, values)))
    shape = _bridged(board, [cell for cells in regions for cell in cells], source)
    goes_to = dict(zip(shape, laid(board, shape, source, fit), strict=True))
    return {cells: tuple(goes_to[cell] for cell in cells) for cells in regions}


def _joined(landings: dict[Cells, Cells]) -> list[int]:
    return [cell for landing in landings.values() for cell in landing]


def put(design: Draft, source: int, fit: Alignment, values: Values, copies: bool = False) -> Draft:
    """Lay the selection so that its cell `source` lies as `fit` says, and its images likewise."""
    canvas, board = Canvas(design), design.puzzle.board
    if not copies:
        _require_unlocked(design)
    landings = _landings(design, source, fit, values)
    if reason := obstacle_to(design, _joined(landings), values):
        raise InputError(reason)
    placed, lifted = [], set[int]()
    for cells, landing in landings.items():
        twins = [canvas.region_of_just(image) for image in images(board, cells, values)]
        lifted.update(twin for twin in twins if twin is not None and not copies)
        for index, image in enumerate(images(board, landing, values)):
            twin = twins[index % len(twins)]
            placed.append((image, canvas.owner[cells[0]] if twin is None else twin))
    for region in lifted:
        old = canvas.cells(region)
        canvas.unlocked_region_at(old[0])
        canvas.give(old, None)
    for image, model in reversed(placed):
        canvas.give(image, canvas.region_like(model))
    return replace(canvas.design(fit.cell), selection=mask_of(_joined(landings)))


def _require_unlocked(design: Draft) -> None:
    canvas = Canvas(design)
    for cells in selected(design):
        canvas.unlocked_region_at(cells[0])


def held(design: Draft) -> int | None:
    """The cell by which the selection is held. Its region may have gone since it was picked up."""
    is_held = any(
        design.held in cells and design.selection & mask_of(cells)
        for cells in design.puzzle.regions
    )
    return design.held if is_held else None


def fit_at(design: Draft, source: int, target: int) -> Alignment:
    ways = fits(design.puzzle.board, source, target)
    return ways[design.turn % len(ways)]


def show_landing(design: Draft, cell: int | None, values: Values, budget: Budget) -> Overlay:
    source, board = held(design), design.puzzle.board
    if source is None or cell is None:
        return Overlay()
    try:
        landing = _joined(_landings(design, source, fit_at(design, source, cell), values))
    except InputError as error:
        return Overlay(sentence(f"{error}."))
    if reason := obstacle_to(design, landing, values):
        return Overlay(sentence(f"{reason}."), tints={"bad": landing})
    copies = images(board, landing, values)
    return Overlay(
        "Click to put it down. Right click to turn it, and then to mirror it.",
        tints={"chosen": sorted({cell for copy in copies for cell in copy})},
        areas=tuple(map(Area, copies)),
    )


def _pivots(design: Draft) -> list[int]:
    """The cells to turn the selection about, starting with the one that was clicked."""
    cells = [cell for region in selected(design) for cell in region]
    return sorted(cells, key=lambda cell: cell != design.chosen)[:_MOST_PIVOTS]


def _pick_up(copies: bool, design: Draft, *_: object) -> Outcome:
    if not copies:
        _require_unlocked(design)
    return Outcome(replace(design, held=_pivots(design)[0], copying=copies, turn=0))


def _first_that_fits(design: Draft, ways: Iterable[Alignment], values: Values) -> Outcome:
    refusals = []
    for fit in ways:
        try:
            return Outcome(put(design, fit.cell, fit, values))
        except InputError as error:
            refusals.append(error)
    raise refusals[0]


def _turn(design: Draft, values: Values, *_: object) -> Outcome:
    """A small turn about another cell is preferred to a larger one about the clicked cell."""
    turns = []
    for cell in _pivots(design):
        ways = fits(design.puzzle.board, cell, cell)
        turns += list(enumerate(reversed(ways[1 : len(ways) // 2])))
    return _first_that_fits(design, (fit for _, fit in sorted(turns, key=lambda t: t[0])), values)


def _mirror(design: Draft, values: Values, *_: object) -> Outcome:
    board, pivots = design.puzzle.board, _pivots(design)
    ways = (flip(board, cell, sideways) for sideways in (True, False) for cell in pivots)
    return _first_that_fits(design, ways, values)


ACTIONS = (
    Action("design:move", "Pick it up, then click its new place.", partial(_pick_up, False)),
    Action("design:turn", "Turn it about the cell that you clicked.", _turn),
    Action("design:mirror", "Flip it about the cell that you clicked.", _mirror),
    Action("design:copy", "Pick up a copy, then click its place.", partial(_pick_up, True)),
)

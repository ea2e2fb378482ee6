"""The editor's tools that move, copy, turn and mirror a whole region."""

from dataclasses import replace
from functools import partial

from starbattle3d.board.edits.move_shape import Alignment, fits, flip, laid
from starbattle3d.editor.board_tools.cells_and_lines import images
from starbattle3d.editor.spec import Overlay, Stroke, Tool, Values
from starbattle3d.editor.star_battle.regions import Canvas, Draft, obstacle_to
from starbattle3d.errors import InputError
from starbattle3d.solving import Area
from starbattle3d.support.budget import Budget
from starbattle3d.support.wording import sentence


def _put(design: Draft, source: int, fit: Alignment, values: Values, copies: bool = False) -> Draft:
    """Lay the region of `source` as `fit` says, and its images likewise."""
    canvas, board = Canvas(design), design.puzzle.board
    region = canvas.region_at(source)
    cells = tuple(canvas.cells(region))
    landing = laid(board, cells, source, fit)
    if reason := obstacle_to(design, landing, values):
        raise InputError(reason)
    twins = [canvas.region_of_just(image) for image in images(board, cells, values)]
    if not copies:
        for twin in {twin for twin in twins if twin is not None}:
            old = canvas.cells(twin)
            canvas.unlocked_region_at(old[0])
            canvas.give(old, None)
    for index, image in reversed(list(enumerate(images(board, landing, values)))):
        model = twins[index % len(twins)]
        canvas.give(image, canvas.region_like(region if model is None else model))
    return replace(canvas.design(fit.cell), held=None)


def _held(design: Draft) -> int | None:
    """Another tool may have erased the region since it was picked up."""
    return design.held if any(design.held in cells for cells in design.puzzle.regions) else None


def _fit_at(design: Draft, source: int, target: int) -> Alignment:
    ways = fits(design.puzzle.board, source, target)
    return ways[design.turn % len(ways)]


def _carry(copies: bool, design: Draft, stroke: Stroke, values: Values) -> Draft:
    source = _held(design)
    if source is None:
        canvas, source = Canvas(design), stroke.cells[0]
        pick = canvas.region_at if copies else canvas.unlocked_region_at
        pick(source, "click a region to pick it up")
        design = replace(design, held=source, chosen=source, turn=0)
        if len(stroke.cells) == 1:
            return design
    elif stroke.secondary:
        return replace(design, turn=design.turn + 1)
    elif stroke.cells == (source,) and (copies or not design.turn):
        return replace(design, held=None)
    return _put(design, source, _fit_at(design, source, stroke.cells[-1]), values, copies)


def _show_landing(design: Draft, cell: int | None, values: Values, budget: Budget) -> Overlay:
    source, board = _held(design), design.puzzle.board
    if source is None or cell is None:
        return Overlay()
    cells = next(cells for cells in design.puzzle.regions if source in cells)
    try:
        landing = laid(board, cells, source, _fit_at(design, source, cell))
    except InputError as error:
        return Overlay(sentence(f"{error}."))
    if reason := obstacle_to(design, landing, values):
        return Overlay(sentence(f"{reason}."), tints={"bad": landing})
    copies = images(board, landing, values)
    return Overlay(
        "Click to put the region down. Right click to turn it, and then to mirror it.",
        tints={"chosen": sorted({cell for copy in copies for cell in copy})},
        areas=tuple(map(Area, copies)),
    )


def _turn(design: Draft, stroke: Stroke, values: Values) -> Draft:
    cell = stroke.cells[0]
    Canvas(design).unlocked_region_at(cell)
    ways = fits(design.puzzle.board, cell, cell)
    turns = ways[1 : len(ways) // 2]
    refusals = []
    for fit in turns if stroke.secondary else reversed(turns):
        try:
            return _put(design, cell, fit, values)
        except InputError as error:
            refusals.append(error)
    raise refusals[0]


def _mirror(design: Draft, stroke: Stroke, values: Values) -> Draft:
    cell = stroke.cells[0]
    Canvas(design).unlocked_region_at(cell)
    return _put(design, cell, flip(design.puzzle.board, cell, not stroke.secondary), values)


TOOLS = (
    Tool(
        "design:move",
        "Drag a region, or click it and then its new place. Right click turns it on the way.",
        partial(_carry, False),
        _show_landing,
        follows_pointer=True,
    ),
    Tool(
        "design:copy",
        "Drag a copy off a region, or click the region and then the place for its copy.",
        partial(_carry, True),
        _show_landing,
        follows_pointer=True,
    ),
    Tool(
        "design:turn", "Click a cell to turn its region about it. Right click turns it back.", _turn
    ),
    Tool(
        "design:mirror",
        "Click a cell to flip its region about it. Right click flips the other way.",
        _mirror,
    ),
)

"""The Select tool, and what can be done to the regions that it has selected."""

from dataclasses import replace
from random import Random
from typing import get_args

from starbattle3d.editor.board_tools.cells_and_lines import all_images, images
from starbattle3d.editor.spec import Action, Choice, Outcome, Stroke, Tool, ToolSetting, Values
from starbattle3d.editor.star_battle import moving
from starbattle3d.editor.star_battle.forward import split_macro
from starbattle3d.editor.star_battle.regions import Canvas, Draft, selected
from starbattle3d.errors import InputError
from starbattle3d.games.scenery import RegionColour
from starbattle3d.support.bits import mask_of
from starbattle3d.support.budget import Budget


def _regions_at(design: Draft, cells: int) -> int:
    return sum(region for region in map(mask_of, design.puzzle.regions) if region & cells)


def _select(design: Draft, stroke: Stroke, values: Values) -> Draft:
    first, last = stroke.cells[0], stroke.cells[-1]
    if (source := moving.held(design)) is not None:
        if stroke.secondary:
            return replace(design, turn=design.turn + 1)
        if last == source and (design.copying or not design.turn):
            return replace(design, held=None)
        fit = moving.fit_at(design, source, last)
        return moving.put(design, source, fit, values, design.copying)
    old, pressed = _regions_at(design, design.selection), _regions_at(design, 1 << first)
    crossed = _regions_at(design, mask_of(stroke.cells))
    design = replace(design, chosen=first, held=None, turn=0)
    if stroke.secondary:
        return replace(design, selection=old & ~crossed if old & pressed else old | crossed)
    if first == last or not pressed:
        return replace(design, selection=crossed)
    design = replace(design, selection=old if old & pressed else pressed)
    return moving.put(design, first, moving.fit_at(design, first, last), values)


def _still_selected(design: Draft, canvas: Canvas) -> Draft:
    return replace(canvas.design(), selection=design.selection)


def _firsts(design: Draft) -> list[int]:
    """Return a cell of each selected region."""
    return [cells[0] for cells in selected(design)]


def _lock(design: Draft, values: Values, *_: object) -> Outcome:
    canvas, cells = Canvas(design), 0
    unlocks = all(design.locked >> cell & 1 for cell in _firsts(design))
    for region in selected(design):
        for image in images(design.puzzle.board, region, values):
            # An image is drawn if its cells are free. Otherwise Finish makes room for it.
            if not unlocks and canvas.owner.keys().isdisjoint(image):
                canvas.give(image, canvas.region_like(canvas.owner[region[0]]))
            if canvas.region_of_just(image) is not None:
                cells |= mask_of(image)
    changed = _still_selected(design, canvas)
    if unlocks:
        return Outcome(replace(changed, locked=design.locked & ~cells))
    return Outcome(replace(changed, locked=design.locked | cells, filled=changed.filled & ~cells))


def _colour(design: Draft, values: Values, *_: object) -> Outcome:
    """A region that the setter colours is part of the theme, and so counts as drawn."""
    canvas, colour, firsts = Canvas(design), values["colour"], _firsts(design)
    removes = all(canvas.colours.get(canvas.owner[cell]) == colour for cell in firsts)
    cells = all_images(design.puzzle.board, firsts, values) & canvas.owner.keys()
    for region in {canvas.owner[cell] for cell in cells}:
        canvas.colours.pop(region, None)
        if not removes:
            canvas.colours[region] = colour
            canvas.give(canvas.cells(region), region)
    return Outcome(_still_selected(design, canvas))


def _merge(design: Draft, values: Values, *_: object) -> Outcome:
    canvas, firsts = Canvas(design), _firsts(design)
    if len(firsts) < 2:
        raise InputError("select another region too, with Shift or a right click")
    for copy in images(design.puzzle.board, firsts, values):
        regions = [canvas.unlocked_region_at(cell) for cell in copy if cell in canvas.owner]
        for region in regions:
            canvas.give(canvas.cells(region), regions[0])
            canvas.pass_colour(region, regions[0])
    return Outcome(_still_selected(design, canvas))


def _split(design: Draft, values: Values, random: Random, budget: Budget) -> Outcome:
    canvas, board = Canvas(design), design.puzzle.board
    broken = [cells for cells in selected(design) if board.is_split(cells)]
    if not broken:
        return split_macro(design, random, budget)
    for cells in broken:
        for image in images(board, cells, values):
            if canvas.region_of_just(image) is not None:
                region = canvas.unlocked_region_at(image[0])
                for part in board.pieces(image)[1:]:
                    canvas.cut_off(part, region)
    return Outcome(_still_selected(design, canvas))


def _counts_as(design: Draft) -> int:
    puzzle = design.puzzle
    stars = (unit.most for unit in puzzle.region_units if mask_of(unit.cells) & design.selection)
    return max(1, max(stars, default=0) // puzzle.region_stars)


def _count_as(design: Draft, regions: int) -> Draft:
    canvas = Canvas(design)
    for cell in _firsts(design):
        canvas.numbers[canvas.unlocked_region_at(cell)] = regions * design.puzzle.region_stars
    return _still_selected(design, canvas)


TOOL = Tool(
    "design:select",
    "Click a region, and Shift or right click to add more. Drag to move them.",
    _select,
    moving.show_landing,
    follows_pointer=True,
)
BESIDE = (
    *moving.ACTIONS,
    Action("design:colour", "Give it this colour. Press again to take the colour off.", _colour),
    ToolSetting(
        "colour",
        "Region colour",
        "shade",
        lambda *_: [Choice(name, name.capitalize()) for name in get_args(RegionColour)],
    ),
    Action("design:lock", "Guard it from every tool. Press again to unlock it.", _lock),
    Action("design:merge", "Join the selected regions into one.", _merge),
    Action(
        "design:split",
        "Separate a region that is in pieces, or halve a macro region so that a solution remains.",
        _split,
    ),
    ToolSetting("macro", "Counts as regions", 1, span=(1, 99), read=_counts_as, write=_count_as),
)

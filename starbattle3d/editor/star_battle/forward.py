"""Forward design: stamps from the catalogue, and macro regions."""

from dataclasses import replace
from random import Random

from starbattle3d.editor.board_tools.cells_and_lines import all_images, images
from starbattle3d.editor.spec import (
    Choice,
    Listing,
    Outcome,
    Overlay,
    Stroke,
    Tool,
    ToolSetting,
    Values,
)
from starbattle3d.editor.star_battle import catalogue_filters, grouping
from starbattle3d.editor.star_battle.catalogue import MOST_CELLS, Effect, Shape, effect, shapes_of
from starbattle3d.editor.star_battle.regions import Canvas, Draft, obstacle_to, selected
from starbattle3d.errors import InputError
from starbattle3d.games.star_battle.generator.regions.layout import partition
from starbattle3d.solving import Area, Position, Search
from starbattle3d.support.bits import mask_of, members
from starbattle3d.support.budget import Budget
from starbattle3d.support.wording import counted, sentence

_TRIES_A_SOLUTION = 20


def _effect(design: Draft, cells: Shape) -> Effect:
    puzzle = design.puzzle
    return effect(puzzle.board, cells, puzzle.line_stars, puzzle.region_stars)


def _summary(cells: Shape, found: Effect, about: str = "") -> str:
    outside = (found.ruled_out & ~mask_of(cells)).bit_count()
    lines = f" and {counted(len(found.lines), 'line')}" * bool(found.lines)
    ways = counted(len(found.arrangements), "way")
    return (
        f"{counted(len(cells), 'cell')}, {ways}; rules out {about}{counted(outside, 'cell')}{lines}"
    )


def _catalogue(design: Draft, budget: Budget) -> list[Choice]:
    """Lists the shapes, smallest first, and within a size those that rule out most cells first."""
    entries = []
    for key, cells in shapes_of(design.puzzle.board).all(budget).items():
        budget.check()
        if (found := _effect(design, cells)).arrangements:
            choice = Choice((len(cells), key), _summary(cells, found, "about "), cells, found)
            entries.append(((len(cells), -found.ruled_out.bit_count()), choice))
    return [choice for _, choice in sorted(entries, key=lambda entry: entry[0])]


def _stamp_at(design: Draft, cell: int, values: Values) -> Shape:
    if values["shape"] is None:
        raise InputError("choose a shape from the catalogue first")
    size, key = values["shape"]
    ways = shapes_of(design.puzzle.board).placements(cell, size).get(key, [])
    ways = [cells for cells in ways if not obstacle_to(design, cells, values)]
    if not ways:
        raise InputError("this shape does not fit here")
    return ways[design.turn % len(ways)]


def _stamp(design: Draft, stroke: Stroke, values: Values) -> Draft:
    if stroke.secondary:
        return replace(design, turn=design.turn + 1)
    canvas = Canvas(design)
    for copy in reversed(
        images(design.puzzle.board, _stamp_at(design, stroke.cells[0], values), values)
    ):
        canvas.give(copy, canvas.new_region())
    return canvas.design(stroke.cells[0])


def _show_stamp(design: Draft, cell: int | None, values: Values, budget: Budget) -> Overlay:
    try:
        cells = () if cell is None else _stamp_at(design, cell, values)
    except InputError as error:
        return Overlay(sentence(f"{error}."))
    if not cells:
        return Overlay()
    found, board = _effect(design, cells), design.puzzle.board
    lines = tuple(Area(board.lines[i].cells, "other", line=i) for i in found.lines)
    uses = {
        c: str(n)
        for c in cells
        if (n := sum(way >> c & 1 for way in found.arrangements)) and not found.stars >> c & 1
    }
    text = f"{_summary(cells, found)}. Each number counts the ways with a star in that cell."
    return Overlay(
        text,
        Position(
            *(
                mask_of(all_images(board, members(m), values))
                for m in (found.stars, found.ruled_out)
            )
        ),
        tints={"chosen": sorted(all_images(board, cells, values))},
        areas=(*map(Area, images(board, cells, values)), *lines),
        labels=uses,
    )


def split_macro(design: Draft, random: Random, budget: Budget) -> Outcome:
    """Halves a selected macro region so that one of the puzzle's solutions still fits."""
    puzzle, canvas, usual = design.puzzle, Canvas(design), design.puzzle.region_stars
    chosen = {cells[0] for cells in selected(design)}
    macros = [cell for cell, stars in puzzle.macros if stars % usual == 0 and cell in chosen]
    if not macros:
        raise InputError(
            "this region is in one piece, and counts as one; cut it with the Borders tool"
        )
    region = canvas.unlocked_region_at(macros[0])
    cells = mask_of(canvas.cells(region))
    with Search(puzzle.model()) as search:
        while (
            stars := search.find(budget, members(design.target)) or search.find(budget)
        ) is not None:
            for _ in range(_TRIES_A_SOLUTION):
                parts = partition(puzzle.board, cells, stars & cells, usual, random)
                if parts and sum(parts) == cells:
                    half = sum(parts[: len(parts) // 2])
                    if all(
                        len(puzzle.board.pieces(members(side))) == 1
                        for side in (half, cells ^ half)
                    ):
                        share = (half & stars).bit_count()
                        canvas.give(members(half), canvas.new_region(share))
                        canvas.numbers[region] -= share
                        filled, selection = design.filled | cells, design.selection
                        split = replace(canvas.design(), filled=filled, selection=selection)
                        return Outcome(split, "The region was split, and a solution remains.")
            search.exclude(stars)
    raise InputError("no solution lets this region be split into connected halves")


ITEMS = (
    Tool(
        "design:stamp",
        "Click to stamp the chosen shape. Right click turns it.",
        _stamp,
        _show_stamp,
        follows_pointer=True,
    ),
    grouping.TOOL,
    *catalogue_filters.SETTINGS,
    ToolSetting(
        "shape",
        "Catalogue of small regions",
        None,
        _catalogue,
        tool="design:stamp",
        listing=Listing(
            f"No shape of up to {MOST_CELLS} cells can hold a region's stars. "
            "Draw larger regions, or ask for fewer stars.",
            catalogue_filters.passes,
            if_filtered="No shape passes these filters.",
        ),
    ),
    grouping.OFFERS,
)

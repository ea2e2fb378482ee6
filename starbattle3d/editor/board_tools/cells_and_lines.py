"""The editor's tools for the board itself, which every game shares."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import Any

from starbattle3d.board import Board, Line, Recipe
from starbattle3d.board.lines import course_of
from starbattle3d.board.symmetry import Symmetry
from starbattle3d.builders import build
from starbattle3d.editor.axes import symmetry_called, symmetry_choices
from starbattle3d.editor.edges import edges_between, pairs_across
from starbattle3d.editor.registry import editor_for
from starbattle3d.editor.spec import (
    Action,
    Choice,
    Design,
    Outcome,
    Overlay,
    Stroke,
    Tool,
    ToolSetting,
    Values,
)
from starbattle3d.errors import InputError
from starbattle3d.solving import Area
from starbattle3d.support.bits import mask_of, members
from starbattle3d.support.budget import Budget

AnyDesign = Design[Any]


def whole_board(design: AnyDesign) -> Board:
    """Returns the board as its builder made it, before any cells were removed."""
    recipe = design.puzzle.board.recipe
    return build(recipe.unedited)


def rebuilt(design: AnyDesign, recipe: Recipe) -> AnyDesign:
    """Moves the design to the board of `recipe`.

    What was drawn survives as long as the builder's cells are the same.
    """
    old, new = design.puzzle.board, build(recipe)
    fresh = build(recipe.unedited)
    number = {origin: cell for cell, origin in enumerate(new.origins)}
    goes_to = {cell: number[origin] for cell, origin in enumerate(old.origins) if origin in number}
    return moved(design, new, goes_to if whole_board(design).cells == fresh.cells else {})


def moved(design: AnyDesign, new: Board, goes_to: Mapping[int, int]) -> AnyDesign:
    """Moves the design to another board, given the new number of each cell that remains."""
    old = design.puzzle.board
    # To block a cell, or to free it, is the setter's own doing.
    filled = mask_of(
        goes_to[cell]
        for cell in members(design.filled)
        if cell in goes_to and (cell in old.blocked) == (goes_to[cell] in new.blocked)
    )
    goes_to = {cell: to for cell, to in goes_to.items() if to not in new.blocked}
    parted = (
        frozenset(goes_to[cell] for cell in pair if cell in goes_to)
        for pair in pairs_across(old, design.loose_borders)
    )
    borders = edges_between(new, (pair for pair in parted if len(pair) == 2))

    def carried(spots: int) -> int:
        places = (divmod(spot, len(old)) for spot in members(spots))
        return mask_of(
            piece * len(new) + goes_to[cell] for piece, cell in places if cell in goes_to
        )

    puzzle = editor_for(design.puzzle.game).carry(design.puzzle, new, goes_to)
    return Design(
        puzzle, carried(design.target), carried(design.locked), filled=filled, loose_borders=borders
    )


def symmetry_of(board: Board, values: Values) -> Symmetry | None:
    """Return the symmetry and axis that the designer has chosen, if the board has them."""
    name = values.get("symmetry", "none")
    return None if name == "none" else symmetry_called(board, name)


def images(board: Board, cells: Sequence[int], values: Values) -> list[tuple[int, ...]]:
    """The cells, and each of their images under the chosen symmetry."""
    found = [tuple(cells)]
    symmetry = symmetry_of(board, values)
    while symmetry and (image := tuple(symmetry.images[cell] for cell in found[-1])) != found[0]:
        found.append(image)
    return found


def all_images(board: Board, cells: Sequence[int], values: Values) -> set[int]:
    return {cell for image in images(board, cells, values) for cell in image}


def _toggled(
    present: Iterable[int], design: AnyDesign, stroke: Stroke, values: Values
) -> tuple[int, ...]:
    """Removes the stroke's cells from `present` if it starts on one of them, or else adds them."""
    cells, touched = set(present), all_images(whole_board(design), stroke.cells, values)
    return tuple(sorted(cells - touched if stroke.cells[0] in cells else cells | touched))


def _remove(design: AnyDesign, stroke: Stroke, values: Values) -> AnyDesign:
    recipe = design.puzzle.board.recipe
    return rebuilt(
        design, replace(recipe, removed=_toggled(recipe.removed, design, stroke, values))
    )


def toggle_blocked(design: AnyDesign, stroke: Stroke, values: Values) -> AnyDesign:
    recipe = design.puzzle.board.recipe
    return rebuilt(
        design, replace(recipe, blocked=_toggled(recipe.blocked, design, stroke, values))
    )


def _show_edits(design: AnyDesign, *_: object) -> Overlay:
    recipe = design.puzzle.board.recipe
    return Overlay(tints={"never": recipe.blocked, "absent": recipe.removed})


def with_lines(design: AnyDesign, lines: Sequence[Line], chosen: Sequence[int] = ()) -> AnyDesign:
    board = design.puzzle.board
    changed = rebuilt(design, replace(board.recipe, lines=board.stored(lines)))
    return replace(changed, chosen_lines=tuple(chosen))


def choose_line(design: AnyDesign, stroke: Stroke, values: Values) -> AnyDesign:
    """A drag picks the line that it follows; clicks take the lines through a cell in turn."""
    board = design.puzzle.board
    through = list(board.lines_through[stroke.cells[0]])
    if not through:
        raise InputError("no line runs through this cell")
    current = design.chosen_lines[-1] if design.chosen_lines else None
    if len(stroke.cells) > 1:
        line = max(through, key=lambda i: len(set(stroke.cells) & set(board.lines[i].cells)))
    else:
        line = (
            through[(through.index(current) + 1) % len(through)]
            if current in through
            else through[0]
        )
    return replace(design, chosen_lines=(line,))


def show_chosen_lines(design: AnyDesign, *_: object) -> Overlay:
    board = design.puzzle.board
    lines = design.chosen_lines
    return Overlay(
        areas=tuple(Area(board.lines[i].cells, "subject", board.line_names[i], i) for i in lines)
    )


def the_chosen_line(design: AnyDesign) -> int:
    if not design.chosen_lines:
        raise InputError("choose a line first, with the Choose line tool")
    return design.chosen_lines[-1]


def _draw_line(design: AnyDesign, stroke: Stroke, values: Values, anew: bool = False) -> AnyDesign:
    board = design.puzzle.board
    lines = list(board.lines)
    if stroke.secondary or anew:
        index = the_chosen_line(design)
    else:
        index = len(lines)
        lines.append(Line(()))
    cells = tuple(dict.fromkeys((lines[index].cells if stroke.secondary else ()) + stroke.cells))
    lines[index] = replace(lines[index], cells=cells, course=course_of(cells, board.neighbours))
    return with_lines(design, lines, [index])


def _delete_line(design: AnyDesign, values: Values, random: Random, budget: Budget) -> Outcome:
    board, index = design.puzzle.board, the_chosen_line(design)
    lines = board.lines[:index] + board.lines[index + 1 :]
    return Outcome(with_lines(design, lines), f"Deleted {board.line_names[index]}.")


def _line_rule(design: AnyDesign) -> str:
    lines = design.puzzle.board.recipe.lines
    return lines if isinstance(lines, str) else "drawn"


def _set_line_rule(design: AnyDesign, rule: str) -> AnyDesign:
    board = design.puzzle.board
    if rule == "drawn":
        return with_lines(design, board.lines)
    return rebuilt(design, replace(board.recipe, lines="own" if rule == "own" else "traced"))


def board_facts(design: AnyDesign, budget: Budget) -> Iterator[tuple[str, str]]:
    def span(groups: Iterable[Sequence[int]]) -> str:
        sizes = set(map(len, groups))
        return "–".join(map(str, sorted({min(sizes), max(sizes)})))

    board = design.puzzle.board
    yield "Cells", f"{len(board):,}" + f" ({len(board.blocked)} blocked)" * bool(board.blocked)
    yield "Lines", f"{len(board.lines):,}"
    yield "Lines per cell", span(board.lines_through)
    yield "Cells per vertex", span(board.vertex_cells)
    yield "Touching cells", span(board.touching)


_RULES = [
    Choice("own", "The builder's own"),
    Choice("traced", "Ribbons and strips, ending at holes"),
    Choice("drawn", "Drawn by hand"),
]
SYMMETRY = ToolSetting(
    "symmetry",
    "Symmetry",
    "none",
    lambda design, _: symmetry_choices(design.puzzle.board),
)
CELL_TOOLS = (
    Tool(
        "design:remove_cells",
        "Click or drag to cut cells out, or to restore them.",
        _remove,
        _show_edits,
        on_whole_board=True,
    ),
    Tool(
        "design:block_cells",
        "Click a cell to block it, so that it holds nothing. Click it again to free it.",
        toggle_blocked,
        _show_edits,
        on_whole_board=True,
    ),
)
LINE_TOOLS = (
    ToolSetting(
        "line_rule", "Line rule", "own", lambda *_: _RULES, read=_line_rule, write=_set_line_rule
    ),
    Tool(
        "design:choose_line",
        "Drag along a line to choose it, or click a cell to step through its lines.",
        choose_line,
        show_chosen_lines,
    ),
    Tool(
        "design:add_line",
        "Drag to draw a new line. To extend it, turn the board and right drag.",
        _draw_line,
        show_chosen_lines,
    ),
    Tool(
        "design:redraw_line",
        "Drag to draw the chosen line again. Right drag to extend it.",
        lambda design, stroke, values: _draw_line(design, stroke, values, anew=True),
        show_chosen_lines,
    ),
    Action("design:delete_line", "Delete the chosen line.", _delete_line),
)

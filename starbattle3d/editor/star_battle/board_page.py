"""The editor's controls for the numbers of stars, and its check that the board can hold them."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial
from random import Random

from starbattle3d.board import Board
from starbattle3d.builders import geometry_name, presets
from starbattle3d.editor.board_tools.cells_and_lines import (
    board_facts,
    rebuilt,
    the_chosen_line,
    with_lines,
)
from starbattle3d.editor.board_tools.cubes import CUBE_TOOLS
from starbattle3d.editor.board_tools.tilings import ADD_CELLS, merge_and_split_tools
from starbattle3d.editor.spec import Action, Outcome, Overlay, Tool, ToolSetting, Values
from starbattle3d.editor.star_battle.blocking import is_meant_shapeless
from starbattle3d.editor.star_battle.regions import Canvas, Draft
from starbattle3d.errors import ImpossibleBoardError, OutOfTimeError
from starbattle3d.games.star_battle.feasibility import barren_cells, obstacle, star_total
from starbattle3d.games.star_battle.generator.advice import larger_size
from starbattle3d.games.star_battle.generator.make import default_stars
from starbattle3d.games.star_battle.generator.stars.numbering import crowded_stars, with_numbers
from starbattle3d.games.star_battle.puzzle import StarBattle
from starbattle3d.support.bits import mask_of
from starbattle3d.support.budget import Budget
from starbattle3d.support.wording import counted, sentence

_SECONDS_TO_CHOOSE_STARS = 0.3


def blank(board: Board) -> StarBattle:
    """A preset has the rule that the generator gives it, with numbered lines if it needs them."""
    try:
        stars = default_stars(board, Budget(_SECONDS_TO_CHOOSE_STARS))
    except OutOfTimeError:
        stars = 2
    preset = presets().get(geometry_name(board.recipe))
    if preset and preset.numbered_lines and board.recipe.lines == "own":
        board = with_numbers(board, crowded_stars(board, stars, None, Random(0)))
    each = (preset and preset.default_region_stars) or stars
    return StarBattle(board=board, regions=(), line_stars=stars, region_stars=each)


def _obstacle(puzzle: StarBattle, budget: Budget) -> str | None:
    each = None if is_meant_shapeless(puzzle) else puzzle.region_stars
    return obstacle(puzzle.board, puzzle.line_stars, each, budget)


def facts(design: Draft, budget: Budget) -> Iterator[tuple[str, str]]:
    yield from board_facts(design, budget)
    yield from constellation_facts(design, budget)


def constellation_facts(design: Draft, budget: Budget) -> Iterator[tuple[str, str]]:
    puzzle = design.puzzle
    reason = _obstacle(puzzle, budget)
    if reason:
        yield "Constellation", sentence(f"none: {reason}")
        return
    total = star_total(puzzle.board, puzzle.line_stars)
    text = f"Exists: {total} stars" if total else "Exists"
    if total and not is_meant_shapeless(puzzle):
        text += f", for {counted(total // puzzle.region_stars, 'region')}"
    yield "Constellation", text
    yield (
        "Never a star",
        counted(len(barren_cells(puzzle.board, puzzle.line_stars, budget)), "cell"),
    )


def _show_barren(design: Draft, _: int | None, values: Values, budget: Budget) -> Overlay:
    puzzle = design.puzzle
    if reason := _obstacle(puzzle, budget):
        return Overlay(f"No constellation exists: {reason}.")
    cells = barren_cells(puzzle.board, puzzle.line_stars, budget)
    text = f"No constellation uses the {counted(len(cells), 'shaded cell')}."
    return Overlay(text if cells else "Every cell can hold a star.", tints={"never": cells})


def _enlarge(design: Draft, values: Values, random: Random, budget: Budget) -> Outcome:
    puzzle = design.puzzle
    larger = larger_size(puzzle.board, puzzle.line_stars, puzzle.region_stars, budget)
    if larger is None:
        raise ImpossibleBoardError("no larger size was found to work; try another number of stars")
    text = f"Enlarged to {geometry_name(larger)}. Undo brings back what was drawn."
    return Outcome(rebuilt(design, larger), text)


def _number_line(
    design: Draft, values: Values, random: Random, budget: Budget, own: bool = True
) -> Outcome:
    lines, index = list(design.puzzle.board.lines), the_chosen_line(design)
    stars = values["one_line_stars"] if own else None
    lines[index] = replace(lines[index], stars=stars, at_most=own and values["at_most"])
    return Outcome(with_lines(design, lines, [index]))


def _share_regions(design: Draft, halves: Mapping[int, int]) -> Draft:
    canvas = Canvas(design)
    for new, old in halves.items():
        canvas.give([new], canvas.owner.get(old))
    filled = mask_of(new for new, old in halves.items() if design.filled >> old & 1)
    return replace(canvas.design(), filled=design.filled | filled)


def _number(name: str, label: str) -> ToolSetting:
    return ToolSetting(
        name,
        label,
        1,
        span=(1, 99),
        read=lambda design: getattr(design.puzzle, name),
        write=lambda design, value: replace(design, puzzle=replace(design.puzzle, **{name: value})),
    )


ITEMS = (
    _number("line_stars", "Stars per line"),
    _number("region_stars", "Stars per region"),
    Action(
        "design:enlarge_until_it_works", "Go to the next size that has a constellation.", _enlarge
    ),
    Tool(
        "design:inspect",
        "Shades the cells that can never hold a star.",
        lambda design, *_: design,
        _show_barren,
    ),
)
BUILDING = (ADD_CELLS, *merge_and_split_tools(_share_regions), *CUBE_TOOLS)
LINE_ITEMS = (
    ToolSetting("one_line_stars", "Stars for this line", 1),
    ToolSetting("at_most", "At most that many", False),
    Action("design:set_its_number", "Give the chosen line this number of stars.", _number_line),
    Action(
        "design:use_the_usual_number",
        "Give the chosen line the usual number of stars again.",
        partial(_number_line, own=False),
    ),
)

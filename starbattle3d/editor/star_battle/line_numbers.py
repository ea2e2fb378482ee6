"""The editor's actions that set the numbers of many lines at once."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from starbattle3d.board.symmetry import Symmetry
from starbattle3d.editor.board_tools.cells_and_lines import rebuilt, symmetry_of, with_lines
from starbattle3d.editor.board_tools.short_lines import line_facts, short_lines
from starbattle3d.editor.spec import Action, Outcome, Values
from starbattle3d.editor.star_battle.blocking import is_meant_shapeless
from starbattle3d.editor.star_battle.board_page import constellation_facts
from starbattle3d.editor.star_battle.regions import Draft
from starbattle3d.errors import InputError
from starbattle3d.games.star_battle.constraints import star_model
from starbattle3d.games.star_battle.generator.stars.constellations import scatter, with_symmetry
from starbattle3d.games.star_battle.generator.stars.numbering import crowded_stars, with_numbers
from starbattle3d.games.star_battle.puzzle import StarBattle
from starbattle3d.solving import Search
from starbattle3d.support.bits import mask_of, members
from starbattle3d.support.budget import Budget
from starbattle3d.support.wording import counted


def facts(design: Draft, budget: Budget) -> Iterator[tuple[str, str]]:
    yield from line_facts(design, budget)
    lines = design.puzzle.board.lines
    if numbered := sum(line.stars is not None for line in lines):
        yield "Numbered", counted(numbered, "line")
    if relaxed := sum(line.at_most for line in lines):
        yield "At most", counted(relaxed, "line")
    yield from constellation_facts(design, budget)


def _relax(design: Draft, values: Values, *_: object) -> Outcome:
    short, lines = short_lines(design, values), list(design.puzzle.board.lines)
    for index in short:
        lines[index] = replace(lines[index], at_most=True)
    return Outcome(
        with_lines(design, lines), f"{counted(len(short), 'line')} may now hold fewer stars."
    )


def _new_target(
    puzzle: StarBattle, each: int, symmetry: Symmetry | None, random: Random, budget: Budget
) -> int:
    """Give the drawn regions their stars, if they can all have them, and crowd the rest."""
    board, drawn = puzzle.board, {cell for region in puzzle.regions for cell in region}
    model = with_symmetry(star_model(board, (), puzzle.region_units), symmetry)
    with Search(model, loose=True, budget=budget) as search:
        scatter(search, board, random)
        stars = (search.find(budget) or 0) & mask_of(drawn)
    if stars:
        near = (other for cell in members(stars) for other in board.touching[cell])
        board = replace(board, blocked=board.blocked.union(drawn, near))
    return stars | crowded_stars(board, each, symmetry, random)


def _number(design: Draft, values: Values, random: Random, budget: Budget) -> Outcome:
    puzzle, board = design.puzzle, design.puzzle.board
    each = 1 if is_meant_shapeless(puzzle) else puzzle.region_stars
    with budget.enforced():
        stars = design.target or _new_target(
            puzzle, each, symmetry_of(board, values), random, budget
        )
    count = counted(stars.bit_count(), "star")
    if not stars:
        raise InputError("too few stars fit on this board to fill a region")
    if any(stars >> other & 1 for cell in members(stars) for other in board.touching[cell]):
        raise InputError("two stars of the target touch; move one on the Backward tab")
    if stars.bit_count() % each:
        raise InputError(f"the target's {count} cannot be shared out {each} to a region")
    numbered = replace(rebuilt(design, with_numbers(board, stars).recipe), target=stars)
    source = f"the target's {count}" if design.target else f"a new target of {count}"
    return Outcome(numbered, f"Numbered {counted(len(board.lines), 'line')} from {source}.")


def _unnumber(design: Draft, *_: object) -> Outcome:
    board = design.puzzle.board
    own = rebuilt(design, replace(board.recipe, lines="own"))
    usual = {line.cells: line for line in own.puzzle.board.lines}
    lines = tuple(
        replace(
            line, stars=None, at_most=usual[line.cells].at_most if line.cells in usual else False
        )
        for line in board.lines
    )
    if lines == board.lines:
        raise InputError("every line has the usual number already")
    plain = own if lines == own.puzzle.board.lines else with_lines(design, lines)
    return Outcome(plain, "Every line has the usual number again.")


ITEMS = (
    Action(
        "design:make_them_at_most", "Let every short line hold fewer stars than its number.", _relax
    ),
    Action(
        "design:number_from_target",
        "Give each line the number of stars that the target has on it. "
        "Without a target, this scatters one first.",
        _number,
    ),
    Action(
        "design:remove_numbers", "Take every line's own number and “at most” off again.", _unnumber
    ),
)

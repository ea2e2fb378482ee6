"""The editor's tools for shapeless puzzles, whose clues are blocked cells."""

from dataclasses import replace
from random import Random

from starbattle3d.editor.board_tools.cells_and_lines import symmetry_of, toggle_blocked
from starbattle3d.editor.spec import (
    Action,
    Outcome,
    Overlay,
    Stroke,
    Tool,
    ToolSetting,
    Values,
)
from starbattle3d.editor.star_battle.regions import Draft
from starbattle3d.errors import ImpossibleBoardError, InputError
from starbattle3d.games.game import with_grade
from starbattle3d.games.star_battle.feasibility import obstacle
from starbattle3d.games.star_battle.generator.regions.symmetric_layout import NoSymmetryError
from starbattle3d.games.star_battle.generator.shapeless import (
    Blocker,
    shapeless_starts,
    with_blocked,
)
from starbattle3d.games.star_battle.generator.stars.constellations import (
    Start,
    random_constellations,
)
from starbattle3d.games.star_battle.puzzle import StarBattle
from starbattle3d.solving import Position, decide
from starbattle3d.support.budget import Budget
from starbattle3d.support.wording import counted


def is_meant_shapeless(puzzle: StarBattle) -> bool:
    """A blank draft has no regions either, but it is not yet of one kind or the other."""
    return puzzle.shapeless and bool(puzzle.board.blocked)


def _block(design: Draft, stroke: Stroke, values: Values) -> Draft:
    # Unlike the Board tab's tool, this works on the draft itself, so its solutions stay in view.
    cells = tuple(design.puzzle.board.origins[cell] for cell in stroke.cells)
    return toggle_blocked(design, stroke._replace(cells=cells), values)


def _set_stars(design: Draft, stars: int) -> Draft:
    puzzle = design.puzzle
    each = stars if puzzle.shapeless else puzzle.region_stars
    return replace(design, puzzle=replace(puzzle, line_stars=stars, region_stars=each))


def _remove_regions(design: Draft, values: Values, random: Random, budget: Budget) -> Outcome:
    if design.puzzle.shapeless:
        raise InputError("this draft is already without regions")
    bare = Draft(replace(design.puzzle, regions=(), macros=()), design.target)
    return Outcome(_set_stars(bare, bare.puzzle.line_stars), "Undo brings the regions back.")


def _start(design: Draft, values: Values, random: Random, budget: Budget) -> Start:
    """Chooses the solution: the target if that is one, and otherwise one at random."""
    puzzle = design.puzzle
    if symmetry := symmetry_of(puzzle.board, values):
        try:
            return next(shapeless_starts(puzzle, symmetry, random, budget))
        except NoSymmetryError as error:
            raise InputError(f"the puzzle cannot have this symmetry: {error}") from None
    if puzzle.is_solved(Position(design.target)):
        return Start(design.target)
    return Start(next(random_constellations(puzzle.board, puzzle.line_units, random, budget)))


def _block_until_unique(design: Draft, values: Values, random: Random, budget: Budget) -> Outcome:
    puzzle = design.puzzle
    if not puzzle.shapeless:
        raise InputError("this draft has regions; press Remove the regions first")
    if reason := obstacle(puzzle.board, puzzle.line_stars, None, budget):
        raise ImpossibleBoardError(f"there is no solution to keep: {reason}")
    if decide(puzzle.model(), budget).status == "unique" and with_grade(puzzle, budget):
        raise InputError("the puzzle is already unique")
    start = _start(design, values, random, budget)
    added = Blocker(puzzle, start, "medium", random, budget).thinned()
    target = design.target if design.target == start.stars else 0
    return Outcome(
        Draft(with_blocked(puzzle, added), target, filled=design.filled | added),
        f"Blocking {counted(added.bit_count(), 'more cell')} leaves one solution.",
        Overlay(),
    )


_TOOL = Tool(
    "design:block_or_free",
    "Click or drag to block cells, the clues of a shapeless puzzle. Start on one to free them.",
    _block,
    opens_for=lambda design: is_meant_shapeless(design.puzzle),
)
ITEMS = (
    _TOOL,
    ToolSetting(
        "line_stars",
        "Stars per line",
        1,
        span=(1, 99),
        read=lambda design: design.puzzle.line_stars,
        write=_set_stars,
        tool=_TOOL.id,
    ),
    Action(
        "design:block_until_unique",
        "Propose more cells to block, so that one solution is left.",
        _block_until_unique,
        _TOOL.id,
    ),
    Action("design:remove_the_regions", "Make the draft shapeless.", _remove_regions, _TOOL.id),
)

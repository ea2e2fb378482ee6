"""Makes Star Battle puzzles."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from random import Random

from starbattle3d.board import Board
from starbattle3d.board.symmetry import symmetries
from starbattle3d.builders import build, geometry_name, presets
from starbattle3d.errors import ImpossibleBoardError, InputError
from starbattle3d.games.game import DEFAULT_LEVEL, first_of_level
from starbattle3d.games.star_battle.feasibility import obstacle
from starbattle3d.games.star_battle.generation.annealing import anneal
from starbattle3d.games.star_battle.generation.constellations import random_constellations
from starbattle3d.games.star_battle.generation.difficulty import graded, harden
from starbattle3d.games.star_battle.generation.fast_deduction import FastDeducer
from starbattle3d.games.star_battle.generation.layout import Layout
from starbattle3d.games.star_battle.generation.nucleation import grow_to_the_end, seed_crystals
from starbattle3d.games.star_battle.generation.repair import repair
from starbattle3d.games.star_battle.generation.star_placement import Placer
from starbattle3d.games.star_battle.puzzle import StarBattle
from starbattle3d.games.star_battle.settings import StarBattleOrder
from starbattle3d.solving import LEVELS, Level
from starbattle3d.support.budget import Budget

_MOST_DEFAULT_STARS = 6
_FAILURES_BEFORE_REPAIR = 6
# The first puzzle to reach a level only just does, so walk on a little and take the hardest.
_CHOICES = {"medium": 1, "hard": 3, "expert": 1}


class FruitlessError(ImpossibleBoardError):
    """Every try failed, which is not a proof that the board has no puzzle."""


def make(order: StarBattleOrder, budget: Budget, most_tries: float) -> StarBattle:
    """A unique puzzle of the level asked, with connected and balanced regions.

    The same order gives the same puzzle. With no level asked it aims at medium, and soon settles
    for the nearest. An `ImpossibleBoardError` holds only the reason: `advice` adds the rest.
    """
    board = build(order.recipe)
    line_stars, region_stars = star_numbers(order, budget)
    blank = StarBattle(board=board, regions=(), line_stars=line_stars, region_stars=region_stars)
    if reason := obstacle(board, line_stars, region_stars, budget):
        raise ImpossibleBoardError(reason)
    if len(board.free_cells) == 1:
        raise ImpossibleBoardError("a board of one cell leaves nothing to puzzle over")
    return first_of_level(_attempts(blank, order, budget, most_tries), order.difficulty, budget)


def star_numbers(order: StarBattleOrder, budget: Budget) -> tuple[int, int]:
    """Those of a line and of a region."""
    line_stars = default_stars(build(order.recipe), budget) if order.stars is None else order.stars
    return line_stars, line_stars if order.region_stars is None else order.region_stars


def _attempts(
    blank: StarBattle, order: StarBattleOrder, budget: Budget, most_tries: float
) -> Iterator[StarBattle]:
    """Puzzles of any level, on the way to one of the level asked.

    It gives up if the first `most_tries` constellations lead to none.
    """
    level, random = order.difficulty or DEFAULT_LEVEL, Random(order.seed)
    lay_out = _nucleated if order.method == "nucleation" else _annealed
    failures = tries = 0
    any_made = False
    for stars, remark in _constellations(blank, order.constellation, random, budget):
        if (tries := tries + 1) > most_tries and not any_made:
            raise FruitlessError(
                f"none of {most_tries:,} tries gave balanced regions with only one solution"
            )
        # If the level keeps failing, now and then take any puzzle, to have one to offer.
        desperate = failures % _FAILURES_BEFORE_REPAIR == _FAILURES_BEFORE_REPAIR - 1
        aim = "expert" if desperate else level
        layout, found = lay_out(blank, stars, aim, desperate, random, budget)
        if layout is None:
            continue
        puzzle = graded(replace(blank, remark=remark), layout, aim, budget) if found else None
        failures += 1
        if puzzle is None or puzzle.difficulty is None:
            continue
        any_made = True
        if LEVELS.index(puzzle.difficulty) < LEVELS.index(level):
            yield puzzle
            harder = islice(harden(puzzle, layout, level, random, budget), _CHOICES[level])
            puzzle = max(harder, key=lambda choice: choice.score or 0, default=puzzle)
        yield puzzle


def _constellations(
    blank: StarBattle, method: str, random: Random, budget: Budget
) -> Iterator[tuple[int, str]]:
    """Each with a remark, if the method needed the solver's help."""
    board, lines = blank.board, blank.line_units
    if method == "random":
        yield from ((stars, "") for stars in random_constellations(board, lines, random, budget))
        return
    known = list(symmetries(board).values())
    if method == "symmetry" and not known:
        raise InputError("this board has no symmetry to place a constellation by")
    placer = Placer(board, lines, (), random, budget)
    while True:
        if method == "knight":
            found, name = placer.by_knight(0), "The knight's method"
        else:
            tries = (
                placer.by_symmetry(0, symmetry) for symmetry in random.sample(known, len(known))
            )
            found, name = min(tries, key=lambda tried: tried.by_solver), "The symmetry method"
        yield found.stars, found.report(name) if found.by_solver else ""


def _annealed(
    blank: StarBattle, stars: int, aim: Level, desperate: bool, random: Random, budget: Budget
) -> tuple[Layout | None, bool]:
    """A layout if the stars can be shared out, and whether it was made unique."""
    board, lines, each = blank.board, blank.line_units, blank.region_stars
    layout = Layout.grow(board, stars, each, random)
    if layout is None:
        return None, False
    found = anneal(layout, FastDeducer(board, lines, each, aim != "easy"), random, budget)
    return layout, found or (desperate and repair(layout, lines, random, budget))


def _nucleated(
    blank: StarBattle, stars: int, aim: Level, desperate: bool, random: Random, budget: Budget
) -> tuple[Layout | None, bool]:
    """As `_annealed`. Crystals grow only where the quick rules still finish the puzzle."""
    board, lines, each = blank.board, blank.line_units, blank.region_stars
    layout = seed_crystals(board, stars, each, random)
    if layout is None:
        return None, False
    deducer = FastDeducer(board, lines, each, aim != "easy")
    if not anneal(layout, deducer, random, budget):
        return layout, False
    crystals = range(len(layout.regions) - 1)
    grow_to_the_end(
        layout, crystals, lambda grown: not deducer.solve(grown.regions).open, random, budget
    )
    layout = Layout(board, stars, layout.regions)
    return layout, layout.is_balanced()


def default_stars(board: Board, budget: Budget) -> int:
    """A preset's own number. Otherwise about one star in five cells, or the nearest that fits."""
    if (preset := presets().get(geometry_name(board.recipe))) and preset.default_stars:
        return preset.default_stars
    cells_a_share = sum(len(line.cells) / line.share for line in board.lines) / max(
        1, len(board.lines)
    )
    usual = min(max(1, int((cells_a_share + 1.5) / 5)), _MOST_DEFAULT_STARS)
    choices = [*range(usual, 0, -1), *range(usual + 1, _MOST_DEFAULT_STARS + 1)]
    return next((n for n in choices if obstacle(board, n, n, budget) is None), usual)

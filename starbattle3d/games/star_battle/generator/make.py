"""Makes Star Battle puzzles."""

from collections.abc import Iterator
from contextlib import nullcontext, suppress
from itertools import islice
from random import Random

from starbattle3d.board import Board
from starbattle3d.board.symmetry import symmetries
from starbattle3d.builders import build, geometry_name, presets
from starbattle3d.errors import ImpossibleBoardError, InputError
from starbattle3d.games.game import DEFAULT_LEVEL, first_of_level
from starbattle3d.games.generating.request import symmetry_named
from starbattle3d.games.star_battle.feasibility import obstacle, plain_obstacle
from starbattle3d.games.star_battle.generator.attempts import Attempts
from starbattle3d.games.star_battle.generator.regions.symmetric_layout import (
    NoSymmetryError,
    symmetric_starts,
)
from starbattle3d.games.star_battle.generator.shapeless import shapeless_puzzles, shapeless_starts
from starbattle3d.games.star_battle.generator.stars.constellations import (
    Start,
    random_constellations,
)
from starbattle3d.games.star_battle.generator.stars.numbering import crowded_stars, with_numbers
from starbattle3d.games.star_battle.generator.stars.placement import Placer
from starbattle3d.games.star_battle.puzzle import StarBattle
from starbattle3d.games.star_battle.settings import StarBattleRequest
from starbattle3d.support.budget import Budget

_MOST_DEFAULT_STARS = 6
_NUMBERINGS, _TRIES_A_NUMBERING = 30, 8
_MOST_CELLS_FOR_ONE_STAR = 70


def make(request: StarBattleRequest, budget: Budget, most_tries: float) -> StarBattle:
    """Make a unique puzzle of the level asked, with connected regions of a good shape.

    The same order gives the same puzzle. With no level asked it aims at medium, and soon settles
    for the nearest. An `ImpossibleBoardError` holds only the reason: `advice` adds the rest.
    """
    if _is_numbered(request):
        return first_of_level(_numbered(request, budget, most_tries), request.difficulty, budget)
    board = build(request.recipe)
    line_stars, region_stars = star_numbers(request, budget)
    blank = StarBattle(board=board, regions=(), line_stars=line_stars, region_stars=region_stars)
    if request.shapeless:
        _check_shapeless(request, line_stars)
    if reason := obstacle(board, line_stars, None if request.shapeless else region_stars, budget):
        raise ImpossibleBoardError(reason)
    if len(board.free_cells) == 1:
        raise ImpossibleBoardError("a board of one cell leaves nothing to puzzle over")
    random = Random(request.seed)
    starts = _starts(blank, request, random, budget)
    puzzles = _puzzles(blank, request, starts, random, budget, most_tries)
    return first_of_level(puzzles, request.difficulty, budget)


def _puzzles(
    blank: StarBattle,
    request: StarBattleRequest,
    starts: Iterator[Start],
    random: Random,
    budget: Budget,
    most_tries: float,
) -> Iterator[StarBattle]:
    level, nucleates = request.difficulty or DEFAULT_LEVEL, request.method == "nucleation"
    if request.shapeless:
        return shapeless_puzzles(blank, starts, level, random, budget)
    keeps_stars = nucleates or request.constellation != "random"
    attempts = Attempts(blank, level, random, budget, nucleates, keeps_stars)
    return attempts.puzzles(starts, most_tries)


def _is_numbered(request: StarBattleRequest) -> bool:
    preset = presets().get(geometry_name(request.recipe))
    by_default = preset is not None and preset.numbered_lines and request.recipe.lines == "own"
    return request.numbered_lines or by_default


def _numbered(
    request: StarBattleRequest, budget: Budget, most_tries: float
) -> Iterator[StarBattle]:
    """Try several numberings of the lines briefly, and then keep to one."""
    board, random = build(request.recipe), Random(request.seed)
    symmetry, each = symmetry_named(board, request.symmetry), star_numbers(request, budget)[1]
    if request.shapeless:
        _check_shapeless(request, each)
    for tried in range(1, _NUMBERINGS + 1):
        stars = crowded_stars(board, 1 if request.shapeless else each, symmetry, random)
        if stars.bit_count() < 2 * each:
            continue
        numbered = with_numbers(board, stars)
        blank = StarBattle(board=numbered, regions=(), line_stars=each, region_stars=each)
        with suppress(NoSymmetryError) if tried < _NUMBERINGS else nullcontext():
            starts = _starts(blank, request, random, budget)
            starts = starts if tried == _NUMBERINGS else islice(starts, _TRIES_A_NUMBERING)
            yield from _puzzles(blank, request, starts, random, budget, most_tries)
    raise ImpossibleBoardError("too few stars fit on it to make two regions")


def _check_shapeless(request: StarBattleRequest, line_stars: int) -> None:
    if request.region_stars not in (None, line_stars):
        raise InputError("a shapeless puzzle has no regions, so it takes no stars for a region")
    if request.method == "nucleation":
        raise InputError("nucleation grows regions, and a shapeless puzzle has none")


def star_numbers(request: StarBattleRequest, budget: Budget) -> tuple[int, int]:
    """Return the numbers of stars in a line and in a region, with the defaults filled in."""
    board, each = build(request.recipe), request.region_stars
    if _is_numbered(request):
        each = each or request.stars or 1 + (len(board.free_cells) > _MOST_CELLS_FOR_ONE_STAR)
        return each, each
    if request.stars is not None:
        return request.stars, each or request.stars
    stars, preset = default_stars(board, budget), presets().get(geometry_name(request.recipe))
    if request.shapeless:
        return stars, stars
    if preset and each:
        fitting = (n for n in (stars, *preset.stars) if not plain_obstacle(board, n, each))
        stars = next(fitting, stars)
    return stars, each or (preset and preset.default_region_stars) or stars


def _starts(
    blank: StarBattle, request: StarBattleRequest, random: Random, budget: Budget
) -> Iterator[Start]:
    board = blank.board
    if symmetry := symmetry_named(board, request.symmetry):
        if request.method == "nucleation" or request.constellation == "knight":
            raise InputError(
                "a symmetric puzzle cannot be made by nucleation or the knight's method"
            )
        starts = shapeless_starts if request.shapeless else symmetric_starts
        return starts(blank, symmetry.name, random, budget)
    if request.constellation == "random":
        return map(Start, random_constellations(board, blank.line_units, random, budget))
    return _placed_by_hand(blank, request.constellation, random, budget)


def _placed_by_hand(
    blank: StarBattle, method: str, random: Random, budget: Budget
) -> Iterator[Start]:
    """Place constellations as a person would, and remark on any that needed the solver's help."""
    board, lines = blank.board, blank.line_units
    known = list(symmetries(board).values())
    if method == "symmetry" and not known:
        raise InputError("this board has no symmetry to place a constellation by")
    placer = Placer(board, lines, (), random, budget)
    if method == "knight":
        yield from placer.by_knight()
    while True:
        tries = (placer.by_symmetry(0, symmetry) for symmetry in random.sample(known, len(known)))
        found = min(tries, key=lambda tried: tried.by_solver)
        remark = found.report("The symmetry method") if found.by_solver else ""
        yield Start(found.stars, remark=remark)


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

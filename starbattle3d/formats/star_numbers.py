"""Finds the number of stars that makes a puzzle unique, where it is missing or wrong."""

from dataclasses import replace

from starbattle3d.errors import InputError
from starbattle3d.formats.text.common import ReadOptions
from starbattle3d.games import Puzzle
from starbattle3d.games.star_battle import StarBattle
from starbattle3d.games.star_battle.feasibility import plain_obstacle, star_total
from starbattle3d.solving import Status, decide
from starbattle3d.support.budget import Budget
from starbattle3d.support.wording import counted, listed

_MOST_STARS = 8
_SECONDS_A_NUMBER = 3.0


def _with_stars(puzzle: StarBattle, stars: int) -> StarBattle:
    return replace(puzzle, line_stars=stars, region_stars=stars, difficulty=None, score=None)


def star_statuses(
    puzzle: StarBattle, budget: Budget, skip: int = 0, only: int | None = None
) -> dict[int, Status]:
    """Returns the verdict for each number of stars that could fit on the board."""
    board = puzzle.board
    return {
        stars: decide(
            _with_stars(puzzle, stars).model(), Budget(_SECONDS_A_NUMBER, within=budget)
        ).status
        for stars in ([only] if only else range(1, _MOST_STARS + 1))
        if stars != skip
        and not plain_obstacle(board, stars, stars)
        and (puzzle.shapeless or star_total(board, stars) in (None, stars * len(puzzle.regions)))
    }


def region_miscount(puzzle: Puzzle) -> str | None:
    """Returns a message if there are too many or too few regions for any number of stars."""
    if not isinstance(puzzle, StarBattle) or puzzle.shapeless:
        return None
    needed, found = star_total(puzzle.board, 1), len(puzzle.regions)
    if needed in (None, found):
        return None
    return f"the regions cannot be right: the grid needs {needed}, and it has {found}"


def check_region_count(puzzle: StarBattle) -> StarBattle:
    """Refuses regions that were given by labels, if one must have been mistyped."""
    if miscount := region_miscount(puzzle):
        raise InputError(f"{miscount}; look for a mistyped label")
    return puzzle


def with_working_stars(
    puzzle: StarBattle, options: ReadOptions, statuses: dict[int, Status] | None = None
) -> StarBattle:
    """Chooses the number of stars for a puzzle whose text does not store it. It never guesses."""
    if options.stars is not None:
        return _with_stars(puzzle, options.stars)
    statuses = statuses or star_statuses(puzzle, Budget(options.seconds))
    return chosen_stars(puzzle, statuses, replace(options, guess_stars=False))


def chosen_stars(
    puzzle: StarBattle, statuses: dict[int, Status], options: ReadOptions
) -> StarBattle:
    """Gives the puzzle the one number of stars that alone is unique, or alone fits."""
    unique = [stars for stars, status in statuses.items() if status == "unique"]
    if len(unique) == 1:
        options.warn(f"the number of stars is not given; with {unique[0]} it has one solution")
        return _with_stars(puzzle, unique[0])
    if len(statuses) == 1:
        (stars,) = statuses
        options.warn(f"the number of stars is not given; only {stars} fits the grid")
        return _with_stars(puzzle, stars)
    cause = (
        f"it is unique with {listed(list(map(str, unique)), 'or')}"
        if unique
        else "none was proved to work in time"
        if "timeout" in statuses.values()
        else "none makes it unique"
    )
    if not options.guess_stars:
        options.doubt_stars(list(statuses) or [1])
        raise InputError(f"the number of stars is not given, and {cause}; say which with --stars")
    stars = max(unique or [n for n, status in statuses.items() if status != "none"] or [1])
    options.warn(f"the number of stars is not given, and {cause}, so {stars} is a guess")
    return _with_stars(puzzle, stars)


def better_reading(puzzle: Puzzle, budget: Budget) -> tuple[int, str, Puzzle] | None:
    """Looks for another number of stars that makes the puzzle unique.

    Returns that number, a phrase that says so and the changed puzzle, or None if there is none.
    """
    if isinstance(puzzle, StarBattle) and (
        puzzle.shapeless or puzzle.line_stars == puzzle.region_stars
    ):
        for stars, status in star_statuses(puzzle, budget, skip=puzzle.line_stars).items():
            if status == "unique":
                return (
                    stars,
                    f"with {counted(stars, 'star')} it has one solution",
                    _with_stars(puzzle, stars),
                )
    return None

"""A shapeless Star Battle as a plain grid, which looks just like an Akari without numbers."""

from collections.abc import Sequence
from dataclasses import replace

from starbattle3d.errors import InputError
from starbattle3d.formats.star_numbers import star_statuses, with_working_stars
from starbattle3d.formats.text.common import ReadOptions
from starbattle3d.formats.text.grids.ambiguity import alone_unique, statuses_of
from starbattle3d.formats.text.squares import grid_star_battle, grid_width
from starbattle3d.games import Puzzle
from starbattle3d.games.akari import Akari
from starbattle3d.games.star_battle import StarBattle
from starbattle3d.support.budget import Budget

_FREE = frozenset(".-_·⬜□")
_BLOCKED = frozenset("#@*xX⬛■█")
_SECONDS = 5.0
_WIDEST_TO_TRY = 40


def with_usual_signs(labels: Sequence[str], width: int) -> Sequence[str]:
    """Returns a shapeless grid's labels as `.` and `#`, and any other grid's as they are."""
    strays = [cell for cell, label in enumerate(labels) if label not in _FREE | _BLOCKED]
    free = _FREE.intersection(labels)
    # With so many different labels, the signs may be the names of regions.
    if len(free) != 1 or len(strays) >= width or len(set(labels) - set("#@*")) >= width > 2:
        return labels
    if strays:
        row, column = divmod(strays[0], width)
        raise InputError(
            f"{labels[strays[0]][:20]!r} in row {row + 1}, column {column + 1} has no meaning in a "
            "shapeless Star Battle, where a dot is a free cell and # is a blocked one"
        )
    return ["." if label in free else "#" for label in labels]


def likelier_reading(akari: Akari, options: ReadOptions) -> Puzzle:
    """Returns a square grid with no numbers as the game that is asked for, or alone is unique."""
    width, size = grid_width(akari), len(akari.board)
    if options.game == Akari.game or akari.numbers or width**2 != size or width < 2:
        return akari
    walls = set(akari.walls)
    puzzle = grid_star_battle(width, [None if c in walls else "." for c in range(size)], 1)
    puzzle = replace(puzzle, title=akari.title)
    if options.game == StarBattle.game:
        return with_working_stars(puzzle, options)
    index = None
    if width <= _WIDEST_TO_TRY:
        statuses = star_statuses(puzzle, Budget(min(options.seconds, _SECONDS)), only=options.stars)
        if not statuses and not options.stars:
            return akari
        index = alone_unique([*statuses_of([akari], options), *statuses.values()])
    if index is None:
        options.doubt([Akari.game, StarBattle.game])
        raise InputError("this could be an Akari or a shapeless Star Battle; say which with --game")
    if index == 0:
        return akari
    options.warn(
        "the grid was taken for a shapeless Star Battle, since as an Akari it is not unique"
    )
    return with_working_stars(puzzle, options, statuses)

"""Reads the puzzles in a picture, and says whatever is unsure about them."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from starbattle3d.errors import InputError
from starbattle3d.formats.images.candidates import candidates, shows_regions
from starbattle3d.formats.images.cells import Cells
from starbattle3d.formats.images.choose import Settled, settle
from starbattle3d.formats.images.decoding import pixels_of
from starbattle3d.formats.images.finding.bends import unbent
from starbattle3d.formats.images.finding.grid import PictureGrid, straightened
from starbattle3d.formats.images.finding.page import places
from starbattle3d.formats.images.finding.sides import cut_off
from starbattle3d.formats.images.reading import Array, Reading
from starbattle3d.formats.images.signs import marks_on
from starbattle3d.formats.star_numbers import chosen_stars
from starbattle3d.formats.text.common import ReadOptions
from starbattle3d.games import Puzzle
from starbattle3d.games.akari import Akari
from starbattle3d.games.star_battle import StarBattle
from starbattle3d.support.budget import Budget

_MOST_GRIDS = 2
_NO_BOARD = (
    "no board was found in the picture; it must show the whole of a Star Battle or an Akari "
    "on a square grid"
)
_NO_GRID = "there seems to be a board here, but it is cut off or its rows and columns are unclear"


class _Board(NamedTuple):
    image: Array
    cells: Cells
    settled: Settled


class _NoPuzzleError(InputError):
    """The grid has neither regions nor walls, so it may be a table or a keypad."""


def read_picture(content: bytes, options: ReadOptions) -> Iterator[Puzzle | InputError]:
    """Yields a puzzle or an error for each board in the picture. There is always at least one."""
    try:
        boards = _boards(pixels_of(content), options)
    except InputError as error:
        yield error
        return
    for board in boards:
        try:
            yield board if isinstance(board, InputError) else _accepted(board, options)
        except InputError as error:
            yield error


def _boards(image: Array, options: ReadOptions) -> list[_Board | InputError]:
    budget = Budget(options.seconds)
    found = [(place.area, _board(image, place.grids, options, budget)) for place in places(image)]
    if not found:
        raise InputError(_NO_BOARD)
    sizes = [area for area, board in found if not isinstance(board, _NoPuzzleError)]
    least = min(sizes or [max(area for area, _ in found)]) / 2
    kept = [board for area, board in found if area > least]
    if len(kept) < len(found):
        options.warn("the picture also has a smaller grid, with no regions or walls in it")
    return kept


def _board(
    image: Array, grids: list[PictureGrid], options: ReadOptions, budget: Budget
) -> _Board | InputError:
    """Returns the first reading that is sure, or else what the likeliest grid comes to."""
    outcomes = []
    for grid in grids[:_MOST_GRIDS]:
        outcome = _on_grid(image, grid, options, budget)
        if isinstance(outcome, _Board) and not outcome.settled.fault:
            return outcome
        outcomes.append(outcome)
    outcomes.sort(key=lambda outcome: isinstance(outcome, _NoPuzzleError))
    return outcomes[0] if outcomes else InputError(_NO_GRID)


def _on_grid(
    image: Array, grid: PictureGrid, options: ReadOptions, budget: Budget
) -> _Board | InputError:
    flat, room = unbent(straightened(image, grid)), grid.room(image)
    plain, crowded = Cells(flat), Cells(flat, crowded=True)
    views = [plain, Cells(flat, shadowed=True)]
    views.insert(0 if crowded.has_large_pieces else len(views), crowded)
    tried: list[_Board] = []
    for cells in views:
        # Walls and large pieces look alike, so the first view to make sense of them stands.
        walls = not tried or (cells is crowded) == crowded.has_large_pieces
        wanted = (
            c
            for c in candidates(cells)
            if options.game in (None, c.puzzle.game) and (walls or c.has_regions)
        )
        if settled := settle(wanted, options.stars, budget):
            candidate = settled.candidate
            floor = candidate.free.reshape(grid.height, grid.width)
            if cause := cut_off(flat, room, floor, candidate.has_regions):
                settled = settled._replace(fault=cause)
            tried.append(_Board(flat, cells, settled))
            # What is plain to see is not overruled for the sake of a better puzzle.
            if not candidate.doubts and settled.solvable:
                break
    best = min(tried, key=_distrust, default=None)
    if best and not best.settled.fault:
        return best
    size = f"{grid.width} by {grid.height}"
    puzzle = best.settled.candidate.puzzle if best else None
    numbered = isinstance(puzzle, Akari) and bool(puzzle.numbers)
    if grid.width != grid.height and not numbered and shows_regions(plain):
        return InputError(
            f"this is only a part of a Star Battle: its grid is {size}, and a whole one is square, "
            "so the rest is cut off or covered"
        )
    of_game = f" for --game {options.game}" if options.game else ""
    return best or _NoPuzzleError(
        f"the picture has a grid of {size}, but no regions or walls that make a puzzle{of_game} "
        "were found in it; is the whole board in view?"
    )


def _distrust(board: _Board) -> tuple[bool, bool]:
    settled = board.settled
    return bool(settled.fault), bool(settled.candidate.doubts) or not settled.solvable


def _accepted(board: _Board, options: ReadOptions) -> Puzzle:
    candidate, fault, statuses = board.settled
    puzzle = candidate.puzzle
    reading = Reading(puzzle, board.image, candidate.doubts, fault)
    # People do publish puzzles with several solutions. Clear regions, one for each row, vouch
    # for such a reading, but nothing shows that a wall or a number was missed.
    vouched = candidate.has_regions and not candidate.doubts and board.settled.solvable
    if fault and not vouched and not options.guess_stars:
        causes = "; ".join(reading.warnings)
        raise InputError(f"{causes}. Open it in the window to see and correct it")
    if isinstance(puzzle, StarBattle) and statuses and not options.stars:
        only = sum(status != "none" for status in statuses.values()) == 1
        guessing = replace(options, guess_stars=True) if fault and only else options
        puzzle = chosen_stars(puzzle, statuses, guessing)
    marks = marks_on(board.cells, candidate.free)
    puzzle = replace(puzzle, progress=marks.position)
    reading = replace(reading, puzzle=puzzle, unclear_marks=marks.unclear, lettered=marks.lettered)
    for warning in reading.warnings:
        options.warn(warning)
    options.pictured(reading)
    return puzzle

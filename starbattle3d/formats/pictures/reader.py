"""Reads the puzzles in a picture, and says whatever is unsure about them."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from starbattle3d.errors import InputError
from starbattle3d.formats.pictures.bends import unbent
from starbattle3d.formats.pictures.candidates import candidates
from starbattle3d.formats.pictures.cells import Cells
from starbattle3d.formats.pictures.decoding import pixels_of
from starbattle3d.formats.pictures.grid import Grid, find_boards, runs_on, straightened
from starbattle3d.formats.pictures.reading import Array, Reading
from starbattle3d.formats.pictures.settling import Settled, settle
from starbattle3d.formats.pictures.signs import marks_on
from starbattle3d.formats.star_numbers import chosen_stars, region_miscount
from starbattle3d.formats.text.common import Given
from starbattle3d.games import Puzzle
from starbattle3d.games.star_battle import StarBattle
from starbattle3d.support.budget import Budget

_MOST_GRIDS = 2
_CUT_OFF = "the grid's lines run on past its edge, so part of the board may be missing"
_NO_BOARD = (
    "no board was found in the picture; it must show the whole of a Star Battle or an Akari "
    "on a square grid"
)


class _Board(NamedTuple):
    image: Array
    cells: Cells
    settled: Settled


def read_picture(content: bytes, given: Given) -> Iterator[Puzzle | InputError]:
    """Yields a puzzle or an error for each board in the picture. There is always at least one."""
    try:
        boards = _boards(pixels_of(content), given)
    except InputError as error:
        yield error
        return
    for board in boards:
        try:
            yield _accepted(board, given)
        except InputError as error:
            yield error


def _boards(image: Array, given: Given) -> list[_Board]:
    budget = Budget(given.seconds)
    found = find_boards(image)
    if not found:
        raise InputError(_NO_BOARD)
    boards = [board for grids in found if (board := _board(image, grids, given, budget))]
    if not boards:
        grid, of_game = found[0][0], f" for --game {given.game}" if given.game else ""
        raise InputError(
            f"the picture has a grid of {grid.width} by {grid.height}, but no regions or walls "
            f"that make a puzzle{of_game} were found in it; is the whole board in view?"
        )
    sound = [board for board in boards if not board.settled.fault]
    kept = sound or [max(boards, key=lambda board: board.cells.count)]
    if len(kept) < len(boards):
        given.warn("the picture has another grid, which could not be read as a puzzle")
    return kept


def _board(image: Array, grids: list[Grid], given: Given, budget: Budget) -> _Board | None:
    """Returns the first reading that is sure, or else the one that is nearest to it."""
    tried = []
    for grid in grids[:_MOST_GRIDS]:
        flat = unbent(straightened(image, grid))
        for cells in (Cells(flat, shadowed) for shadowed in (False, True)):
            wanted = (c for c in candidates(cells) if given.game in (None, c.puzzle.game))
            if settled := settle(wanted, given.stars, budget):
                # A region for each row vouches for a board's size, but nothing does for walls.
                if (settled.fault or not settled.candidate.free.all()) and runs_on(flat):
                    settled = settled._replace(fault=_CUT_OFF)
                tried.append(_Board(flat, cells, settled))
                # What is plain to see is not overruled for the sake of a better puzzle.
                if not settled.candidate.doubts and settled.solvable:
                    return tried[-1] if not settled.fault else _soundest(tried)
        if tried and not _soundest(tried).settled.fault:
            break
    return _soundest(tried) if tried else None


def _soundest(boards: list[_Board]) -> _Board:
    return min(boards, key=lambda board: bool(board.settled.fault))


def _accepted(board: _Board, given: Given) -> Puzzle:
    (puzzle, free, doubts), fault, statuses = board.settled
    marks = marks_on(board.cells, free)
    reading = Reading(puzzle, board.image, doubts, fault, marks.unclear)
    if isinstance(puzzle, StarBattle):
        miscounted = region_miscount(puzzle)
        numbers = [stars for stars, status in statuses.items() if status != "none"]
        # People do publish puzzles with several solutions, so a clear picture of one is read.
        usable = not fault or given.stars or (len(numbers) == 1 and not doubts)
        if not given.guess_stars and (miscounted or not usable):
            advice = "" if miscounted else "; --stars takes it as it is"
            causes = "; ".join(replace(reading, unclear_marks=()).warnings)
            raise InputError(f"{causes}{advice}. Open it in the window to see and correct it")
        if not given.stars and not miscounted:
            puzzle = chosen_stars(
                puzzle, statuses, replace(given, guess_stars=True) if fault else given
            )
    reading = replace(reading, puzzle=replace(puzzle, progress=marks.position))
    for warning in reading.warnings:
        given.warn(warning)
    given.pictured(reading)
    return reading.puzzle

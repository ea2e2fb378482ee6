"""The files that hold the progress of each puzzle, and of the course."""

from typing import Annotated, Any

import msgspec

from starbattle3d.errors import InputError
from starbattle3d.formats.native import from_record, to_record
from starbattle3d.games import Puzzle
from starbattle3d.games.notes import fits
from starbattle3d.session.play.game import Change, Play
from starbattle3d.session.play.solves import Attempt, Seconds, Solve
from starbattle3d.support.bits import mask_of

VERSION = 2
COURSE_VERSION = 1


class Progress(msgspec.Struct, frozen=True):
    version: int
    puzzle: Any
    """The whole puzzle is stored, so that a pasted link or a deleted file can still be resumed."""
    history: tuple[Change, ...]
    history_index: Annotated[int, msgspec.Meta(ge=0)] = msgspec.field(name="made")
    seconds: Seconds
    ever_solved: bool
    attempt: Attempt = Attempt()
    solves: tuple[Solve, ...] = ()


class CourseProgress(msgspec.Struct, frozen=True):
    version: int
    finished: tuple[str, ...] = ()
    """The ids of the lessons that have been played to the end."""
    current: str = ""
    """The id of the lesson to go on with."""
    is_open: bool = False
    """Whether the window was closed during the course, which then opens at the next start."""


def progress_of(play: Play) -> Progress:
    moves = tuple(play.history), play.history_index, round(play.clock.seconds, 1)
    return Progress(
        VERSION, to_record(play.puzzle), *moves, play.ever_solved, play.attempt, play.solves
    )


def load_play(record: object, puzzle: Puzzle | None = None) -> Play:
    progress = msgspec.convert(record, Progress)
    puzzle = puzzle or from_record(progress.puzzle)
    spots = {spot for change in progress.history for spot in change.placed + change.crossed}
    notes = {note for change in progress.history for note in change.notes}
    if (
        progress.history_index > len(progress.history)
        or any(not 0 <= spot < puzzle.playable.bit_length() for spot in spots)
        or mask_of(spots) & ~puzzle.playable
        or not all(fits(note, puzzle.board) for note in notes)
    ):
        raise InputError("its moves do not fit the puzzle")
    play = Play(
        puzzle, progress.history, progress.history_index, progress.seconds, progress.ever_solved
    )
    play.attempt, play.solves = progress.attempt, progress.solves
    if progress.version == 1 and play.ever_solved:
        # Version 1 counted no hints, so its solve keeps the tick that it was given.
        play.solves = (Solve(progress.seconds if play.solved else None),)
        play.attempt = Attempt(recorded=play.solved)
    return play

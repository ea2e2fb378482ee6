"""The player's record over all puzzles."""

import contextlib
import statistics
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

import msgspec

from starbattle3d.errors import InputError
from starbattle3d.formats import Entry, library
from starbattle3d.formats.files import read_file
from starbattle3d.session.play.clock import Clock
from starbattle3d.session.play.solves import Attempt, Seconds, Solve, best_seconds
from starbattle3d.session.storage.my_puzzles import MyPuzzle, item_of
from starbattle3d.session.storage.progress import VERSION, load_play
from starbattle3d.support.wording import counted


class Logged(NamedTuple):
    """One puzzle that has been begun or solved."""

    item: MyPuzzle
    entry: Entry | None
    """Its entry in the library, if it has one."""
    under_way: bool
    """Whether it has an attempt that is not finished. It may have been solved before."""
    seconds: float
    hints: int
    """The `seconds` and the `hints` are those of the latest attempt."""
    solves: tuple[Solve, ...]

    @property
    def board(self) -> str:
        stars = self.entry and self.entry.stars_text
        return self.item.title + f", {stars}" * bool(stars)

    @property
    def name(self) -> str:
        in_my_puzzles = self.entry and not self.entry.retired
        return f"#{self.entry.number} {self.board}" if self.entry and in_my_puzzles else self.board


class Standing(NamedTuple):
    """The times on one board at one level. Only solves without hints count."""

    game_title: str
    board: str
    level: str
    solved: int
    best: float
    median: float


class _Stored(msgspec.Struct):
    version: int
    history_index: int = msgspec.field(name="made")
    seconds: Seconds
    ever_solved: bool
    attempt: Attempt = Attempt()
    solves: tuple[Solve, ...] = ()


def read_logbook(paths: Iterable[Path]) -> list[Logged]:
    """Read progress files, newest first. A damaged one is left until its puzzle is opened."""
    entries = {entry.identity: entry for entry in library().values()}
    found = []
    for path in paths:
        with contextlib.suppress(InputError, msgspec.MsgspecError, RecursionError, OSError):
            content = read_file(path)
            stored = msgspec.json.decode(content, type=_Stored)
            if stored.version < VERSION and stored.ever_solved:
                migrated = load_play(msgspec.json.decode(content))
                stored.attempt, stored.solves = migrated.attempt, migrated.solves
            under_way = stored.history_index > 0 and not stored.attempt.recorded
            if stored.version <= VERSION and (under_way or stored.solves):
                item = item_of(path.stem, False, path.stat().st_mtime, content)
                latest = under_way, stored.seconds, stored.attempt.hints
                found.append(Logged(item, entries.get(path.stem), *latest, stored.solves))
    return sorted(found, key=lambda logged: -logged.item.saved)


def standings(logbook: Iterable[Logged]) -> list[Standing]:
    times: dict[tuple[str, str, str], list[float]] = {}
    for logged in logbook:
        if (best := best_seconds(logged.solves)) is not None:
            kind = logged.item.game_title, logged.board, logged.item.difficulty or ""
            times.setdefault(kind, []).append(best)
    return [
        Standing(*kind, len(own), min(own), statistics.median(own))
        for kind, own in sorted(times.items())
    ]


def summary(logbook: Iterable[Logged]) -> str:
    solved = [logged.solves for logged in logbook if logged.solves]
    unaided = sum(any(not solve.hints for solve in solves) for solves in solved)
    if not solved:
        return "You have not solved a puzzle yet."
    total = f"You have solved {counted(len(solved), 'puzzle')}"
    if 0 < unaided < len(solved):
        return f"{total}, {unaided} of them without hints."
    return f"{total} {'without' if unaided else 'with'} hints."


def how_it_went(logged: Logged | None) -> str:
    """Say how far a puzzle has come, by its best solve."""
    if logged is None:
        return "Not begun yet."
    if not logged.solves:
        return f"Begun, with {Clock(logged.seconds)} on the clock."
    best = min(logged.solves, key=lambda solve: (solve.hints, solve.seconds or float("inf")))
    time = "" if best.seconds is None else f" in {Clock(best.seconds)}"
    return f"Solved{time} with {counted(best.hints, 'hint')}." if best.hints else f"✓ Solved{time}."

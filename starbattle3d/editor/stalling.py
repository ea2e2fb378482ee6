"""Ends a search for a level early, with the reason and the nearest puzzle that it met."""

from starbattle3d.errors import OutOfTimeError
from starbattle3d.games.game import LevelMissedError
from starbattle3d.games.puzzle import Puzzle
from starbattle3d.solving import LEVELS, Level


class Nearest:
    """Remembers the puzzle that came closest to a level."""

    def __init__(self, level: Level | None) -> None:
        self._level = level
        self.puzzle: Puzzle | None = None

    def meet(self, puzzle: Puzzle) -> None:
        self.puzzle = min(self.puzzle or puzzle, puzzle, key=self._distance)

    def stalled(self) -> OutOfTimeError:
        wanted = f"{self._level} puzzle" if self._level else "puzzle"
        return self.missed(f"the search has stalled, with no {wanted} that suits this draft")

    def missed(self, reason: str, time_may_help: bool = True) -> OutOfTimeError:
        if self.puzzle is None or not self._distance(self.puzzle):
            return OutOfTimeError(reason)
        message = f"{reason}; the nearest is {self.puzzle.difficulty}"
        return LevelMissedError(message, self.puzzle, time_may_help)

    def _distance(self, puzzle: Puzzle) -> int:
        own = puzzle.difficulty or "expert"
        return abs(LEVELS.index(self._level or own) - LEVELS.index(own))

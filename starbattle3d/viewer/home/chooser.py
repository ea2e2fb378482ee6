"""Opens the puzzle that a command asks for, by what the player has solved so far."""

from PySide6.QtCore import QObject, Signal

from starbattle3d.games import Puzzle
from starbattle3d.session.daily import puzzle_of_the_day, today
from starbattle3d.session.home import Overview
from starbattle3d.session.play.game import Play
from starbattle3d.session.storage.logbook import read_logbook
from starbattle3d.session.storage.store import Store
from starbattle3d.viewer.background import Background
from starbattle3d.viewer.files.opener import Opener


class PuzzleChooser(QObject):
    progress_read = Signal()

    def __init__(self, parent: QObject, store: Store, opener: Opener, play: Play) -> None:
        super().__init__(parent)
        self._store, self._opener = store, opener
        self.overview, self.reader = Overview(), Background(self)
        self.play = play
        """The player's own play. It stays the same during a lesson."""
        self._last: dict[str, Puzzle] = {}
        """The puzzle that was last open in each game."""

    def read_progress(self) -> None:
        def take(overview: Overview) -> None:
            self.overview = overview
            overview.follow(self.play)
            self.progress_read.emit()

        self.reader.cancel()
        self.reader.run(lambda _: Overview(read_logbook(self._store.progress_files())), take)

    def follow(self, play: Play) -> None:
        self.play, self._last[play.puzzle.game] = play, play.puzzle
        self.overview.follow(play)

    def open_daily(self) -> None:
        self._opener.open_entry(puzzle_of_the_day(today()))

    def open_tour(self) -> None:
        self._opener.open_entry(self.overview.next_stop())

    def open_next(self) -> None:
        self._opener.open_entry(self.overview.after(self.play.puzzle))

    def open_random(self, game: str) -> None:
        self._opener.open_entry(self.overview.at_random(game, self.play.puzzle))

    def open_game(self, game: str) -> None:
        """Open the puzzle that was last open in that game, or else an unfinished one."""
        if game in self._last:
            self._opener.open_puzzle(self._last[game])
        else:
            self._opener.open_entry(self.overview.opening(game))

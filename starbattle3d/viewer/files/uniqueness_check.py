"""Tells the player when a puzzle from elsewhere has no solution, or several."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject

from starbattle3d.formats.star_numbers import better_reading
from starbattle3d.games import Puzzle
from starbattle3d.games.within_budget import verdict_on
from starbattle3d.solving import DOUBTS
from starbattle3d.support.budget import Budget
from starbattle3d.support.wording import sentence
from starbattle3d.viewer.background import Background
from starbattle3d.viewer.widgets.banner import Banner, BannerButton

_SECONDS = 10


class UniquenessCheck(QObject):
    def __init__(self, banner: Banner, open_puzzle: Callable[[Puzzle], None]) -> None:
        super().__init__(banner)
        self._banner, self._open = banner, open_puzzle
        self.checker = Background(self)

    def inspect(self, puzzle: Puzzle) -> None:
        self.checker.cancel()
        self.checker.run(partial(self._verdict, puzzle), self._tell, _SECONDS)

    def _verdict(self, puzzle: Puzzle, budget: Budget) -> tuple[str, list[BannerButton]]:
        status = verdict_on(puzzle, budget).status
        fault = f"This puzzle {DOUBTS[status]}." if status in ("none", "multiple") else ""
        if fault and (better := better_reading(puzzle, budget)):
            return f"{fault} {sentence(better[1])}.", [
                ("Play that", partial(self._open, better[2]))
            ]
        return fault, []

    def _tell(self, verdict: tuple[str, list[BannerButton]]) -> None:
        (text, choices), banner = verdict, self._banner
        if text and not banner.isHidden():
            # Keep what was said as the puzzle opened.
            text, choices = f"{text} {banner.label.text()}", [*choices, *banner.choices]
        if text:
            banner.say(text, "note", choices)

"""Saves a puzzle to a file, having checked that it is unique."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QFileDialog

from starbattle3d.errors import SetupError
from starbattle3d.formats import puzzle_name, to_native
from starbattle3d.formats.files import write_atomically
from starbattle3d.games import Puzzle, game_named
from starbattle3d.games.editing.spec import Design
from starbattle3d.games.editing.verdict import DesignVerdict, assess
from starbattle3d.support.budget import Budget
from starbattle3d.support.wording import file_stem
from starbattle3d.viewer.background import Background
from starbattle3d.viewer.widgets.banner import Banner


class Saver(QObject):
    def __init__(self, banner: Banner) -> None:
        super().__init__(banner)
        self._banner = banner
        self.checker = Background(self)
        self.checker.failed.connect(lambda reason: banner.say(f"Not saved: {reason}.", "warning"))

    def save(self, puzzle: Puzzle) -> None:
        editor_spec, design = game_named(puzzle.game).editor_spec, Design(puzzle)

        def check(budget: Budget) -> DesignVerdict:
            for standing in assess(editor_spec, design, budget):
                if standing.status != "unique":
                    break
            return standing

        def checked(standing: DesignVerdict) -> None:
            graded = replace(puzzle, difficulty=standing.level, score=standing.score)
            if standing.status == "unique":
                self._write(graded, f"{standing.overlay.text} {editor_spec.flaws(design).text}")
            else:
                doubt = "may not be" if standing.status == "timeout" else "is not"
                text = f"This puzzle {doubt} unique. {standing.overlay.text}"
                self._banner.say(text, "warning", [("Save anyway", lambda: self._write(graded))])

        self.checker.cancel()
        self._banner.say("Checking that it is unique…", "note", [("Cancel", self._cancel)], False)
        self.checker.run(check, checked)

    def _cancel(self) -> None:
        self.checker.cancel()
        self._banner.hide()

    def _write(self, puzzle: Puzzle, remark: str = "") -> None:
        self._banner.hide()
        name, _ = QFileDialog.getSaveFileName(
            self._banner.window(),
            "Save the puzzle",
            f"{file_stem(puzzle_name(puzzle))}.json",
            "Puzzles (*.json)",
        )
        if not name:
            return
        try:
            write_atomically(Path(name), to_native(puzzle).encode())
        except SetupError as error:
            self._banner.say(str(error), "warning")
        else:
            self._banner.say(f"Saved {Path(name).name}. {remark}".strip(), "success")

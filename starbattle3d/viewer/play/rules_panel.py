"""The card with a puzzle's facts, its rules in full, and the keys."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLabel

from starbattle3d.drawing.layers.open_ends import MEANING, open_ends
from starbattle3d.formats import puzzle_name
from starbattle3d.formats.library import entries_of
from starbattle3d.games import Puzzle, games
from starbattle3d.session.options import Options
from starbattle3d.viewer.widgets.basics import heading, plain_label
from starbattle3d.viewer.widgets.card import Card
from starbattle3d.viewer.widgets.theme import set_role

_ONE_BUTTON = "Click", "go from mark to piece to empty"


class RulesPanel(Card):
    def __init__(self) -> None:
        super().__init__("Rules and keys")
        self.byline, self.note, self.rules = plain_label(quiet=True), plain_label(), plain_label()
        self.goal = plain_label(bold=True)
        self._controls = QGridLayout()
        self._controls.setColumnStretch(1, 1)
        self._controls.setVerticalSpacing(3)
        for part in self.byline, self.note, self.goal, self.rules, heading("Controls"):
            self.body.addWidget(part)
        self.body.addLayout(self._controls)

    def show_puzzle(self, puzzle: Puzzle, options: Options) -> None:
        self.title.setText(puzzle_name(puzzle))
        entries = entries_of(puzzle.game)
        facts = [
            *(f"No. {entry.number}" for entry in entries if entry.identity == puzzle.identity),
            games()[puzzle.game].title,
            f"by {puzzle.author}" * bool(puzzle.author),
            (puzzle.difficulty or "").capitalize(),
            f"score {puzzle.score}" * (puzzle.score is not None),
            f"{len(puzzle.board):,} cells",
        ]
        self.byline.setText(" · ".join(filter(None, facts)))
        self.note.setText(puzzle.note)
        self.note.setVisible(bool(puzzle.note))
        self.goal.setText(puzzle.goal)
        marks = f" {MEANING}" if open_ends(puzzle) else ""
        self.rules.setText(f"{puzzle.rules}\n\n{puzzle.board.line_rule}{marks}")
        self._show_controls(
            [
                *([_ONE_BUTTON, *puzzle.controls[1:]] if options.one_button else puzzle.controls),
                ("Shift", "acts as the right button"),
                ("W A S D", "move the cursor"),
                ("Space / X", "click / right click there"),
                *puzzle.keys,
                ("Arrow keys", "move the board")
                if puzzle.board.surface.flat
                else ("Drag, arrows", "turn the board"),
                ("Wheel, + −", "zoom"),
                ("Home, 0", "reset the view"),
                *([] if puzzle.board.surface.flat else [("F / B", "other view / both")]),
                ("H / C", "hint / am I right?"),
                ("E / R", "errors / board"),
                ("V / L", "options / library"),
                ("K J G P / T", "notes / trial"),
            ]
        )

    def _show_controls(self, controls: list[tuple[str, str]]) -> None:
        while (item := self._controls.takeAt(0)) is not None:
            if widget := item.widget():
                widget.hide()
                widget.deleteLater()
        for row, (keys, effect) in enumerate(controls):
            name = QLabel(keys)
            set_role(name, "keycap")
            self._controls.addWidget(
                name, row, 0, Qt.AlignmentFlag.AlignTop | Qt.AlignmentFlag.AlignLeft
            )
            self._controls.addWidget(plain_label(effect), row, 1)

"""The panel that keeps the rules, the counts and the controls at hand."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QFrame,
    QGridLayout,
    QLabel,
    QPushButton,
    QScrollArea,
    QWidget,
)

from starbattle3d.drawing.layers.open_ends import MEANING, open_ends
from starbattle3d.formats import puzzle_name
from starbattle3d.games import Puzzle, games
from starbattle3d.viewer.widgets.basics import heading, heading_font, plain_label
from starbattle3d.viewer.widgets.layouts import NO_MARGINS, scroll_vertically, vbox
from starbattle3d.viewer.widgets.legend import Legend
from starbattle3d.viewer.widgets.theme import set_role

_IDLE = "Point at a cell to see the lines through it."


class GuidePanel(QScrollArea):
    def __init__(self, show_keys: bool) -> None:
        super().__init__()
        self.title = plain_label(scale=1.6, bold=True)
        self.byline = plain_label(quiet=True)
        self.note = plain_label()
        self.goal = plain_label(scale=1.15, bold=True)
        self.rules = plain_label()
        self.teach = QPushButton("How to play (F1)")
        self.back_to_editor = QPushButton("Back to the editor (Ctrl+E)")
        self.back_to_editor.hide()
        for button in self.teach, self.back_to_editor:
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.legend = Legend(_IDLE)
        key = QFrame()
        set_role(key, "key")
        vbox(self.legend, on=key, margins=(8, 5, 4, 5))
        self.fold, self.keys = QCheckBox("CONTROLS"), QWidget()
        self.fold.setFont(heading_font(self.font()))
        set_role(self.fold, "fold")
        self.fold.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.fold.setChecked(show_keys)
        self.fold.toggled.connect(self.keys.setVisible)
        self._controls = QGridLayout(self.keys)
        self._controls.setContentsMargins(*NO_MARGINS)
        self._controls.setColumnStretch(1, 1)
        self._controls.setVerticalSpacing(3)
        page = QWidget()
        items = (
            *(self.title, self.byline, self.note, self.back_to_editor),
            *(heading("Goal"), self.goal, self.rules, self.teach),
            *(heading("Under the pointer"), key, vbox(self.fold, margins=(0, 8, 0, 0)), self.keys),
        )
        vbox(*items, None, on=page, margins=(12, 12, 8, 8))
        scroll_vertically(self, page)
        self.keys.setVisible(show_keys)

    def show_puzzle(self, puzzle: Puzzle) -> None:
        self.title.setText(puzzle_name(puzzle))
        facts = [
            games()[puzzle.game].title,
            f"by {puzzle.author}" * bool(puzzle.author),
            (puzzle.difficulty or "").capitalize(),
            f"{len(puzzle.board):,} cells",
        ]
        self.byline.setText(" · ".join(filter(None, facts)))
        self.note.setText(puzzle.note)
        self.note.setVisible(bool(puzzle.note))
        self.goal.setText(puzzle.goal)
        most_lines = max(map(len, puzzle.board.lines_through))
        self.legend.setFixedHeight(max(2, most_lines + 1) * self.legend.row_height)
        marks = f" {MEANING}" if open_ends(puzzle) else ""
        self.rules.setText(f"{puzzle.rules}\n\n{puzzle.board.line_rule}{marks}")
        self._show_controls(
            [
                *puzzle.controls,
                ("Shift", "acts as the right button"),
                ("W A S D", "move the cursor"),
                ("Space / X", "click / right click there"),
                *puzzle.keys,
                (
                    "Drag, arrows",
                    "move the board" if puzzle.board.surface.flat else "turn the board",
                ),
                ("Wheel, + −", "zoom"),
                ("Home, 0", "reset the view"),
                *([] if puzzle.board.surface.flat else [("F / B", "solid or net / both")]),
                ("H / C", "hint / am I right?"),
                ("E / R", "errors / board"),
                ("V / L", "options / library"),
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

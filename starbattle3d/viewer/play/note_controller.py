"""The player's notes and trials: their commands, and the bar under the board."""

from PySide6.QtWidgets import QMenu

from starbattle3d.games import Puzzle
from starbattle3d.session.play.hint_flow import HintFlow
from starbattle3d.solving import Position
from starbattle3d.viewer.canvas.board_view import BoardView
from starbattle3d.viewer.notes.bar import NoteBar
from starbattle3d.viewer.notes.controller import NoteCommands
from starbattle3d.viewer.play.mode import PlayMode
from starbattle3d.viewer.widgets.menus import Menus


class NoteController(NoteCommands):
    def __init__(
        self, mode: PlayMode, view: BoardView, hints: HintFlow, menus: Menus, menu: QMenu
    ) -> None:
        super().__init__(mode.tools, view, menus, menu)
        self._mode, self._hints = mode, hints
        menus.add(menu, hint_groups=hints.keep_groups)
        menus.add_group(menu, begin_trial=mode.begin_trial, keep_trial=mode.keep_trial)
        menus.add(
            menu, discard_trial=mode.discard_trial, refute_trial=lambda: mode.discard_trial(True)
        )
        extras = "hint_groups begin_trial keep_trial discard_trial refute_trial"
        self.bar = NoteBar(menus, mode.tools, extras)
        self.bar.numbered.connect(self._number)
        mode.pin_wanted.connect(self.offer_pins)
        mode.redrawn.connect(self._show_state)
        hints.changed.append(self._show_state)

    def _situation(self) -> tuple[Puzzle, Position]:
        return self._mode.play.puzzle, self._mode.play.position

    def _is_explaining(self) -> bool:
        return self._mode.page is not None

    def _noted(self) -> None:
        self._mode.after_move(redraw=True)

    def _show_state(self) -> None:
        mode, menus = self._mode, self._menus
        depth = len(mode.written.tried)
        menus[f"tool:{mode.tools.tool}"].setChecked(True)
        menus["begin_trial"].setEnabled(mode.playable)
        for command, offered in (
            ("keep_trial", depth),
            ("discard_trial", depth),
            ("refute_trial", depth and mode.play.supposed),
            ("unpin", mode.written.pinned),
            ("hint_groups", self._hints.groups),
        ):
            menus[command].setVisible(bool(offered))
        self.bar.show_state(depth)

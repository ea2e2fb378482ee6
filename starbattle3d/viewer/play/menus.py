"""The menus of play and of Home."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QMainWindow, QMenu

from starbattle3d.games import games
from starbattle3d.session.commands import Command
from starbattle3d.session.play.controller import PlayController
from starbattle3d.session.storage.store import Store
from starbattle3d.viewer.canvas.board_view import BoardView
from starbattle3d.viewer.canvas.view_commands import add_view_commands
from starbattle3d.viewer.files.opener import Opener
from starbattle3d.viewer.files.saver import Saver
from starbattle3d.viewer.notes.controls import TOOL_COMMANDS
from starbattle3d.viewer.widgets.menus import Handler, Menus

CREDITS = (
    "starbattle3d plays Star Battle, Moonlight and Akari on any geometry. "
    "Moonlight was invented by Naoki Inaba, and Akari by Nikoli. The "
    "“Star Battle geometries” collection at pedros.works took Star Battle beyond the square."
)


class PlayMenus(Menus):
    def __init__(
        self,
        window: QMainWindow,
        board: BoardView,
        player: PlayController,
        give: Callable[[str], object],
        opener: Opener,
        saver: Saver,
        store: Store,
        switch_game: Callable[[str], object],
        **own: Handler,
    ) -> None:
        """`give` passes a command to the controller. The window carries out its `own`, by id."""
        super().__init__(window, "&File", "&Game", "&Play", "&Notes", "&View", "&Help")
        file, game, play, notes, view, help_menu = self.bar

        def owned(ids: str) -> dict[str, Handler]:
            return {id: own[id] for id in ids.split()}

        self.add(file, new_puzzle=own["new_puzzle"], open=opener.ask_for_file, paste=opener.paste)
        for_any_page = set(file.actions())
        self.add(file, save=saver.save_as, save_page=saver.save_page)
        saver.add_copy_commands(
            self, file, lambda: replace(player.play.puzzle, progress=player.play.position)
        )
        self._for_a_puzzle = set(file.actions()) - for_any_page
        self.add(file, **owned("export book"))
        self.add_group(file, quit=window.close)
        one_game = QActionGroup(window)
        for place, (name, kind) in enumerate(games().items(), 1):
            command = Command(kind.title, f"Ctrl+{place}", checkable=True)
            switch = partial(switch_game, name)
            one_game.addAction(self.add_command(game, f"game:{name}", command, switch))
        for ids in "home library random next go_to", "tour daily record", "edit design", "options":
            self.add_group(game, **owned(ids))
        self.add_sent(play, "undo redo restart | hint check replay solution", give)
        self.add(notes, **owned("notes"))
        self.add_sent(
            notes, " ".join(["|", *TOOL_COMMANDS, "| unpin clear_notes hint_groups"]), give
        )
        self.add_sent(notes, "| begin_trial keep_trial discard_trial refute_trial", give)
        self.add_sent(view, "board errors |", give)
        add_view_commands(self, view, board, store)
        self.add(help_menu, **owned("course how_to_play keys menu about"))
        self._for_a_puzzle |= {self[id] for id in ("edit", "how_to_play", "keys")}
        self._for_a_board, self._at_home = (play, notes, view), False
        self.popup = QMenu(window)
        """What the bar's last button opens: the commonest commands, and then all the menus."""
        self.popup.aboutToShow.connect(self._fill_popup)

    def offer(self, shown: bool, at_home: bool) -> None:
        """On Home, no key may act on the board that is out of sight."""
        self._at_home = at_home
        # The popup would keep alive the keys of the commands that it held last.
        self.popup.clear()
        self.set_shown(shown, but=self._for_a_board if at_home else ())
        for action in self._for_a_puzzle:
            action.setEnabled(not at_home)

    def _fill_popup(self) -> None:
        other_view = "board" if self["errors"].isChecked() else "errors"
        common = f"check {other_view} restart solution next" if not self._at_home else "record"
        self.popup.clear()
        self.popup.addActions([self[id] for id in f"{common} options".split()])
        self.popup.addSeparator()
        for menu in self.bar:
            if not (self._at_home and menu in self._for_a_board):
                self.popup.addMenu(menu)

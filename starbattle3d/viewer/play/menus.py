"""The menus and the toolbar of play."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QMainWindow, QWidget

from starbattle3d.games import games
from starbattle3d.session.commands import Command
from starbattle3d.session.play.controller import PlayController
from starbattle3d.session.storage.store import Store
from starbattle3d.viewer.canvas.view_commands import add_view_commands
from starbattle3d.viewer.files.opener import Opener
from starbattle3d.viewer.files.saver import Saver
from starbattle3d.viewer.notes.controls import TOOL_COMMANDS
from starbattle3d.viewer.play.page import PlayPage
from starbattle3d.viewer.widgets.menus import Handler, Menus
from starbattle3d.viewer.widgets.toolbar import Toolbar

_CREDITS = (
    "starbattle3d plays Star Battle, Moonlight and Akari on any geometry. "
    "Moonlight was invented by Naoki Inaba, and Akari by Nikoli. The "
    "“Star Battle geometries” collection at pedros.works took Star Battle beyond the square."
)
_TOOLBAR = """library new_puzzle open edit | daily record random next number | undo redo
    | hint check solution | board errors | unfold both_views reset_view options"""
_LABELLED = "hint library check solution random next edit new_puzzle errors board options"


def play_menus(
    window: QMainWindow,
    page: PlayPage,
    player: PlayController,
    give: Callable[[str], object],
    opener: Opener,
    saver: Saver,
    store: Store,
    **own: Handler,
) -> Menus:
    """`give` passes a command to the controller. The window carries out its `own`, by id."""
    menus = Menus(window, "&File", "&Game", "&Play", "&Notes", "&View", "&Help")
    file, game, play, notes, view, help_menu = menus.bar

    def show_side() -> None:
        menus["library"].setChecked(page.side_panel is page.library)
        menus["options"].setChecked(page.side_panel is page.options)

    menus.add(file, new_puzzle=own["new_puzzle"], open=opener.ask_for_file, paste=opener.paste)
    menus.add(file, save=saver.save, save_page=saver.save_page)
    saver.add_copy_commands(
        menus, file, lambda: replace(player.play.puzzle, progress=player.play.position)
    )
    menus.add(file, export=own["export"])
    menus.add_group(file, quit=window.close)
    one_game = QActionGroup(window)
    for place, (name, kind) in enumerate(games().items(), 1):
        command = Command(kind.title, f"Ctrl+{place}", checkable=True)
        switch = partial(page.library.switch_to, name)
        one_game.addAction(menus.add_command(game, f"game:{name}", command, switch))
    menus.add_group(game, library=partial(page.toggle_side, page.library))
    menus.add(game, random=own["random"], next=partial(give, "next"), go_to=own["go_to"])
    menus.add_group(game, tour=own["tour"], daily=own["daily"], record=own["record"])
    menus.add_group(game, edit=own["edit"])
    menus.add_sent(play, "undo redo restart | hint check replay solution", give)
    menus.add_sent(notes, " ".join(TOOL_COMMANDS) + " | unpin clear_notes hint_groups", give)
    menus.add_sent(notes, "| begin_trial keep_trial discard_trial refute_trial", give)
    menus.add_sent(view, "board errors |", give)
    add_view_commands(menus, view, page.view, store)
    menus.add_group(view, options=partial(page.toggle_side, page.options))
    menus.add_sent(help_menu, "course how_to_play", give)
    menus.add(help_menu, about=lambda: page.banner.say(_CREDITS))
    page.rearranged.connect(show_side)
    show_side()
    return menus


def play_toolbar(menus: Menus, number: QWidget, clock: QWidget) -> Toolbar:
    return Toolbar({**menus, "number": number}, _TOOLBAR, _LABELLED, clock)

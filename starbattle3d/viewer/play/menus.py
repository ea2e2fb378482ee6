"""The menus and the toolbar of play."""

from dataclasses import replace
from functools import partial

from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QMainWindow, QWidget

from starbattle3d.games import games
from starbattle3d.session.commands import Command
from starbattle3d.session.play.hint_flow import HintFlow
from starbattle3d.session.storage.store import Store
from starbattle3d.viewer.canvas.view_commands import add_view_commands
from starbattle3d.viewer.files.opener import Opener
from starbattle3d.viewer.files.saver import Saver
from starbattle3d.viewer.play.mode import PlayMode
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
    mode: PlayMode,
    hints: HintFlow,
    opener: Opener,
    saver: Saver,
    store: Store,
    **own: Handler,
) -> Menus:
    """`own` has the commands that the window carries out itself, by id."""
    menus = Menus(window, "&File", "&Game", "&Play", "&Notes", "&View", "&Help")
    file, game, play, _, view, help_menu = menus.bar

    def show_errors() -> None:
        hints.close()
        mode.show_errors(True)

    def show_state() -> None:
        menus["undo"].setEnabled(mode.play.can_undo)
        menus["redo"].setEnabled(mode.play.can_redo)
        menus["errors"].setChecked(mode.showing_errors)
        menus["board"].setChecked(not mode.showing_errors)
        menus[f"game:{mode.play.puzzle.game}"].setChecked(True)

    def show_side() -> None:
        menus["library"].setChecked(page.side_panel is page.library)
        menus["options"].setChecked(page.side_panel is page.options)

    menus.add(file, new_puzzle=own["new_puzzle"], open=opener.ask_for_file, paste=opener.paste)
    menus.add(file, save=saver.save, save_page=saver.save_page)
    saver.add_copy_commands(
        menus, file, lambda: replace(mode.play.puzzle, progress=mode.play.position)
    )
    menus.add(file, export=own["export"])
    menus.add_group(file, quit=window.close)
    one_game = QActionGroup(window)
    for place, (name, kind) in enumerate(games().items(), 1):
        command = Command(kind.title, f"Ctrl+{place}", checkable=True)
        switch = partial(page.library.switch_to, name)
        one_game.addAction(menus.add_command(game, f"game:{name}", command, switch))
    menus.add_group(game, library=partial(page.toggle_side, page.library))
    menus.add(game, random=own["random"], next=own["next"], go_to=own["go_to"])
    menus.add_group(game, daily=own["daily"], record=own["record"])
    menus.add_group(game, edit=own["edit"])
    menus.add(play, undo=mode.undo, redo=mode.redo, restart=mode.restart)
    menus.add_group(play, hint=hints.hint, check=hints.check)
    menus.add(play, replay=hints.replay, solution=hints.show_solution)
    menus.add(view, board=lambda: mode.show_errors(False), errors=show_errors)
    view.addSeparator()
    add_view_commands(menus, view, page.view, store)
    menus.add_group(view, options=partial(page.toggle_side, page.options))
    menus.add(help_menu, course=own["course"])
    menus.add(help_menu, how_to_play=hints.teach, about=lambda: page.banner.say(_CREDITS))
    mode.redrawn.connect(show_state)
    page.rearranged.connect(show_side)
    show_side()
    return menus


def play_toolbar(menus: Menus, number: QWidget, clock: QWidget) -> Toolbar:
    return Toolbar({**menus, "number": number}, _TOOLBAR, _LABELLED, clock)

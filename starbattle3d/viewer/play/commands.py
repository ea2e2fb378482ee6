"""What the window's menus, toolbar and keys do."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QActionGroup

from starbattle3d.games import games
from starbattle3d.viewer.canvas.board_view import BoardView
from starbattle3d.viewer.files.sharing import add_copy_as, add_save_as_page
from starbattle3d.viewer.widgets.keyboard_layouts import LatinShortcuts
from starbattle3d.viewer.widgets.menus import Menus
from starbattle3d.viewer.widgets.toolbar import Toolbar

if TYPE_CHECKING:
    from starbattle3d.viewer.window import Window

_CREDITS = (
    "starbattle3d plays Star Battle, Moonlight and Akari on any geometry. "
    "Moonlight was invented by Naoki Inaba, and Akari by Nikoli. The "
    "“Star Battle geometries” collection at pedros.works took Star Battle beyond the square."
)
_CHECK, _SOLUTION = "Am I right so far?", "Show solution"


def make_menus(window: "Window") -> Menus:
    menus = Menus(window)
    LatinShortcuts(window)
    mode, view, opener, hints = window.mode, window.view, window.opener, window.hints
    library = partial(window.toggle_side, window.library)
    options = partial(window.toggle_side, window.options)
    add = partial(menus.add, "&File")
    add("Ne&w puzzle…", window.ask_for_new, "Ctrl+N", picture="new").setIconText("New")
    add("&Open…", opener.ask_for_file, "Ctrl+O", picture="open")
    add("&Paste puzzle", opener.paste, "Ctrl+V")
    add("&Save puzzle as…", lambda: window.saver.save(mode.play.puzzle), "Ctrl+S")
    add_save_as_page(menus, window.banner, window.saver.checker, lambda: mode.play.puzzle)
    add_copy_as(
        menus, window.banner, lambda: replace(mode.play.puzzle, progress=mode.play.position)
    )
    add("&Export and Print…", window.export, "Ctrl+P", picture="print")
    menus.separate("&File")
    add("&Quit", window.close, "Ctrl+Q")
    add = partial(menus.add, "&Game")
    one_game = QActionGroup(window)
    for place, game in enumerate(games().values(), 1):
        switch = partial(window.library.switch_to, game.name)
        one_game.addAction(add(game.title, switch, f"Ctrl+{place}", checkable=True))
    menus.separate("&Game")
    add("&Library", library, "L", picture="library", checkable=True)
    add("&Random puzzle", window.open_random, "Shift+N", picture="random").setIconText("Random")
    add("&Next puzzle", window.open_next, "N", picture="next").setIconText("Next")
    add("&Go to number", window.number.start_typing, "Ctrl+G")
    menus.separate("&Game")
    add("&Edit this puzzle", window.edit_this, "Ctrl+E", picture="edit").setIconText("Edit")
    add = partial(menus.add, "&Play")
    add("&Undo", mode.undo, "Ctrl+Z", "U", picture="undo")
    add("&Redo", mode.redo, "Ctrl+Shift+Z", "Ctrl+Y", picture="redo")
    add("Re&start", mode.restart)
    menus.separate("&Play")
    add("&Hint", hints.hint, "H", picture="hint").setAutoRepeat(False)
    add(f"&{_CHECK}", hints.check, "C", picture="check").setIconText("Check")
    add("Re&play the solve", hints.replay)
    add("Show s&olution", hints.show_solution, picture="solution").setIconText("Solution")
    menus[_SOLUTION].setToolTip(_SOLUTION)
    add = partial(menus.add, "&View")
    add("&Board", lambda: mode.show_errors(False), "R", picture="regions", checkable=True)
    add("&Errors", window.show_errors, "E", picture="errors", checkable=True)
    menus.separate("&View")
    add_view_commands(menus, view)
    menus.separate("&View")
    add("&Options", options, "V", picture="options", checkable=True)
    menus.add("&Help", "&How to play", hints.teach, "F1", "?")
    menus.add("&Help", "&About", lambda: window.banner.say(_CREDITS))
    return menus


def add_view_commands(menus: Menus, view: BoardView) -> None:
    add, pose_animator = partial(menus.add, "&View"), view.pose_animator
    add("Zoom &in", lambda: view.zoom_by(1.25), "+", "=")
    add("Zoom o&ut", lambda: view.zoom_by(0.8), "-")
    add("Reset &view", view.reset_view, "Home", "0", picture="home")
    action = add("Un&fold", pose_animator.toggle_net, "F", picture="net", checkable=True)
    action.setAutoRepeat(False)

    def show_state() -> None:
        action.setEnabled(pose_animator.can_unfold)
        action.setChecked(pose_animator.can_unfold and pose_animator.pose.openness > 0)

    pose_animator.changed.connect(show_state)
    show_state()


def make_toolbar(window: "Window") -> Toolbar:
    named = window.menus.named
    return Toolbar(
        [
            named("Library", "New puzzle", "Open", "Edit this puzzle"),
            [*named("Random puzzle", "Next puzzle"), window.number],
            named("Undo", "Redo"),
            named("Hint", _CHECK, _SOLUTION),
            named("Board", "Errors"),
            named("Unfold", "Reset view", "Options"),
        ],
        window.clock,
        labelled=named("Hint", _CHECK, _SOLUTION, "Random puzzle", "Next puzzle", "Library")
        + named("Edit this puzzle", "New puzzle", "Errors", "Board", "Options"),
    )

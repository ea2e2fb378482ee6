"""What the editor's menus, toolbar and keys do."""

import time
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QMainWindow, QMenu, QToolButton, QWidget

from starbattle3d.games import games
from starbattle3d.viewer.files.sharing import add_copy_as, add_save_as_page
from starbattle3d.viewer.play.commands import add_view_commands
from starbattle3d.viewer.widgets.menus import Menus
from starbattle3d.viewer.widgets.toolbar import Toolbar

if TYPE_CHECKING:
    from starbattle3d.viewer.editor.editor import Editor

_POPUPS = "New draft", "Drafts"


def make_menus(window: QMainWindow, editor: "Editor") -> Menus:
    menus, mode, view = Menus(window), editor.mode, editor.view
    new, drafts = QMenu(editor), QMenu(editor)
    for game in games().values():
        new.addAction(game.title, partial(editor.new, game.name))
    drafts.aboutToShow.connect(partial(_list_drafts, drafts, editor))
    add = partial(menus.add, "&File")
    add("&New draft", lambda: None, picture="new").setMenu(new)
    add("&Drafts", lambda: None, picture="library").setMenu(drafts)
    add("Discard this draft", editor.discard)
    add("&Open…", editor.opener.ask_for_file, "Ctrl+O", picture="open")
    add("&Paste puzzle", editor.opener.paste, "Ctrl+V")
    add("&Save puzzle as…", editor.save, "Ctrl+S", picture="save").setIconText("Save")
    add_save_as_page(menus, editor.banner, editor.saver.checker, mode.drawn)
    add_copy_as(menus, editor.banner, mode.drawn)
    add("&Export and Print…", editor.export_wanted.emit, "Ctrl+P", picture="print")
    menus.separate("&File")
    add("&Quit", window.close, "Ctrl+Q")
    add = partial(menus.add, "&Edit")
    add("&Undo", mode.undo, "Ctrl+Z", "U", picture="undo")
    add("&Redo", mode.redo, "Ctrl+Shift+Z", "Ctrl+Y", picture="redo")
    menus.separate("&Edit")
    add("&Test play", editor.test, "Ctrl+E", picture="play")
    add("&Leave the editor", editor.left.emit, "Ctrl+W", picture="leave")
    add_view_commands(menus, view)
    return menus


def make_toolbar(menus: Menus) -> Toolbar:
    groups = [
        menus.named(*_POPUPS, "Open", "Save puzzle as", "Save as web page", "Export and Print"),
        menus.named("Undo", "Redo"),
        menus.named("Unfold", "Reset view"),
        menus.named("Test play", "Leave the editor"),
    ]
    toolbar = Toolbar(groups, QWidget(), [*groups[3], *groups[0][:-1]])
    for action in menus.named(*_POPUPS):
        toolbar.button(action).setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
    return toolbar


def _list_drafts(menu: QMenu, editor: "Editor") -> None:
    menu.clear()
    for draft in editor.store.drafts():
        game = games()[draft.game].title if draft.game in games() else draft.game
        title = " ".join(draft.title.split())[:50] or "Untitled"
        text = f"{title} – {game}, {draft.builder}".replace("&", "&&")
        saved = time.strftime("%d %b %H:%M", time.localtime(draft.saved))
        menu.addAction(f"{text}\t{saved}", partial(editor.open_draft, draft.name))
    if menu.isEmpty():
        menu.addAction("No drafts yet").setEnabled(False)

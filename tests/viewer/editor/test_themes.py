from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog

from starbattle3d.drawing import palette
from starbattle3d.solving import Position
from tests.support import SMALL_LINK, SMALL_STARS
from tests.viewer.driver import Designer

CONTROL = Qt.KeyboardModifier.ControlModifier


def test_a_theme_is_saved_played_and_opened_again(open_window, tmp_path, monkeypatch):
    for name in "getSaveFileName", "getOpenFileName":
        monkeypatch.setattr(QFileDialog, name, lambda *_: (str(tmp_path / "made.json"), ""))
    player = open_window(SMALL_LINK)
    player.window.navigator.edit_this()
    designer = Designer(player)
    designer.write("note", "Mind the <b>shade</b>")
    designer.use("Select")
    designer.click(0)
    designer.use("Lock", "Colour")
    assert tuple(designer.view.scene.picture.fills[0]) == palette.CHOSEN["shade"]
    designer.use("Stars")
    designer.click(SMALL_STARS[0])
    made = designer.design
    designer.key(Qt.Key.Key_S, CONTROL | Qt.KeyboardModifier.ShiftModifier)
    designer.wait()
    designer.editor.menus["discard_draft"].trigger()
    designer.key(Qt.Key.Key_W, CONTROL)
    player.key(Qt.Key.Key_O, CONTROL)
    player.wait_until_open()
    assert player.play.position == Position()
    assert player.play.puzzle.note == "Mind the <b>shade</b>"
    player.window.navigator.edit_this()
    opened = designer.design
    assert made.target
    assert made.locked
    assert (opened.target, opened.locked) == (made.target, made.locked)
    assert opened.puzzle.colours == made.puzzle.colours

from PySide6.QtCore import Qt

from starbattle3d.builders import build, recipe_for
from starbattle3d.viewer.editor.cards.board_form import BoardForm


def test_cubes_are_typed_as_text(qtbot):
    form, chosen = BoardForm(), []
    qtbot.addWidget(form)
    form.chosen.connect(chosen.append)
    form.show_recipe(recipe_for("corner-2"))
    qtbot.keyClicks(form.controls["cubes"], "+2.0.0")
    qtbot.keyClick(form.controls["cubes"], Qt.Key.Key_Return)
    assert [len(build(recipe)) for recipe in chosen] == [72 + 4 * 4]

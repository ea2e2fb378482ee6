"""The worked example of docs/designing.md, in the real window."""

import shutil

from PySide6.QtGui import QPdfWriter
from PySide6.QtWidgets import QComboBox

from starbattle3d.editor.board_tools.cells_and_lines import symmetry_of
from starbattle3d.session.edit.editing import blank
from starbattle3d.solving import grade
from starbattle3d.support.budget import Budget
from starbattle3d.viewer.export import destinations
from tests.support import SMALL_LINK
from tests.viewer.driver import LEFT, Designer
from tests.viewer.export.test_exporting import settled

THEME = 0, 1, 5, 9, 13, 14, 15


def pick(ui, label, text):
    boxes = ui.editor.panel.page.findChildren(QComboBox)
    (box,) = [box for box in boxes if box.accessibleName() == label]
    box.activated.emit(next(row for row in range(box.count()) if text in box.itemText(row)))
    ui.wait()


def test_a_hard_symmetric_cube_is_set_recovered_and_printed(
    open_window, home, tmp_path, monkeypatch
):
    player = open_window(SMALL_LINK)
    player.window.edit(blank(geometry="cube-4"))
    ui = Designer(player)
    pick(ui, "Symmetry", "Half-turn 2 of 9")
    ui.turn_to(5)
    ui.stroke([0, 1, 13, 15])
    for tool in "Colour", "Lock":
        ui.use(tool)
        ui.click(0)
    theme = ui.design
    pick(ui, "Level to aim at", "Hard")
    ui.use("Finish for me")
    ui.press("Accept")
    made = ui.design.puzzle
    images = symmetry_of(made.board, ui.editor.controller.draft.values).images
    assert THEME in made.regions
    assert {tuple(sorted(images[c] for c in cells)) for cells in made.regions} == {*made.regions}
    assert grade(made.ladder(), Budget()).level == "hard"

    # The folder is taken as a kill would leave it, before the window can save on closing.
    ui.window.store.flush()
    shutil.copytree(home, tmp_path / "killed")
    ui.window.close()
    shutil.rmtree(home)
    shutil.copytree(tmp_path / "killed", home)
    player = open_window(SMALL_LINK)
    player.window.edit()
    ui = Designer(player)
    assert ui.design.puzzle.regions == made.regions
    ui.editor.menus["undo"].trigger()
    assert (ui.design.puzzle.regions, ui.design.locked) == (theme.puzzle.regions, theme.locked)
    ui.editor.menus["redo"].trigger()
    assert len(ui.design.puzzle.colours) == 2

    ui.editor.menus["export"].trigger()
    printer = QPdfWriter(str(tmp_path / "printed.pdf"))
    monkeypatch.setattr(destinations, "ask_for_printer", lambda _, shown: (printer, shown.pages))
    ui.qtbot.mouseClick(settled(ui).print_button, LEFT)
    assert settled(ui).status.text() == "Sent 1 page to the printer."

import pytest
from PySide6.QtCore import Qt

from starbattle3d.drawing.layers.notes import TINTS
from starbattle3d.formats import library
from starbattle3d.games.notes import Group, Tint
from tests.support import SMALL_LINK, answer
from tests.viewer.driver import LEFT, RIGHT, Designer

CONTROL = Qt.KeyboardModifier.ControlModifier


@pytest.fixture
def edit(open_window):
    def edit_(puzzle=None):
        player = open_window(SMALL_LINK)
        player.window.edit(puzzle)
        return Designer(player)

    return edit_


def test_a_cell_says_why_and_the_window_can_be_narrow(edit, qtbot):
    puzzle = library()["square-6-001"].load()
    ui = edit(puzzle)
    ui.key(Qt.Key.Key_H)
    ui.wait()
    panel = ui.editor.card.path
    assert panel.summary.text().startswith("Solved in")
    assert ui.view.width() > ui.window.width() / 2
    star = answer(puzzle)[0]
    qtbot.mouseClick(panel.why, LEFT)
    ui.click(star)
    ui.wait()
    assert ui.design.puzzle == puzzle
    path, _, _, stop, card = ui.editor.controller.screen().path
    assert path.steps[stop].place >> star & 1
    assert panel.slider.value() == panel.steps.currentIndex().row() == stop
    assert panel.card.text.text() == card.page.text
    panel.slider.setValue(0)
    ui.wait()
    assert panel.card.title.text().startswith("Step 1 of")
    ui.key(Qt.Key.Key_Escape)
    assert panel.card.isHidden()
    ui.window.resize(1024, 600)
    qtbot.waitUntil(lambda: ui.editor.width() == 1024)
    assert ui.view.width() > 512
    assert (ui.window.width(), ui.window.height()) == (1024, 600)


def test_notes_snapshots_and_undo_outlast_the_window(edit, qtbot):
    ui = edit(library()["square-6-001"].load())
    ui.key(Qt.Key.Key_K)
    ui.key(Qt.Key.Key_5)
    ui.stroke([0, 2], RIGHT)
    assert ui.colour_of(1, (0.5, -0.5)) == TINTS[4]
    ui.key(Qt.Key.Key_G)
    ui.click(14)
    ui.key(Qt.Key.Key_1)
    tints = {Tint(cell, 4) for cell in range(3)}
    assert ui.editor.controller.draft.notes == tints | {Group((14,))}
    whole = ui.design.puzzle
    ui.key(Qt.Key.Key_T, CONTROL)
    qtbot.keyClicks(ui.editor.versions.name, "Whole\r")
    ui.editor.versions.reject()
    ui.use("Erase")
    ui.click(20)
    erased = ui.design.puzzle
    ui.window.store.flush()

    ui = edit()
    assert ui.design.puzzle == erased != whole
    for _ in range(2):
        ui.key(Qt.Key.Key_Z, CONTROL)
    assert (ui.design.puzzle, ui.editor.controller.draft.notes) == (whole, tints)
    ui.key(Qt.Key.Key_D, CONTROL)
    assert len(ui.editor.store.drafts()) == 2
    ui.key(Qt.Key.Key_T, CONTROL)
    snapshots = ui.editor.versions.snapshots
    snapshots.model.index(0).data()
    ui.wait()
    assert snapshots.model.index(0).data().startswith("Whole\nUnique: easy\n")
    snapshots.buttons["Delete"].click()
    assert not ui.editor.controller.draft.editing.snapshots
    ui.editor.versions.undelete.click()
    snapshots.buttons["Go back"].click()
    assert ui.editor.controller.draft.notes == tints | {Group((14,))}

from PySide6.QtCore import Qt

from starbattle3d.drawing import palette
from starbattle3d.drawing.layers.notes import DOT, PIN, TINTS, TRIALS
from starbattle3d.games.notes import Dot, Group, Tint
from starbattle3d.solving import Position
from tests.viewer.driver import RIGHT

SMALL = "AAABBC\nAADBBC\nDDDCCC\nDDDECC\nDDDEFF\nDDFFFF"
SHIFT = Qt.KeyboardModifier.ShiftModifier


def test_a_trial_is_taken_nested_and_discarded(open_window):
    ui = open_window(SMALL)
    ui.click(4)
    ui.key("T")
    ui.click(6)
    ui.key("T")
    ui.click(20)
    ui.look_away()
    assert min(map(ui.count, (palette.GOLD, *TRIALS[:2]))) > 300
    ui.ask("C")
    assert ui.window.hint.title.text() == "Right so far"
    ui.key(Qt.Key.Key_Escape)
    ui.key(Qt.Key.Key_Return)
    assert (ui.count(TRIALS[1]), ui.play.tried) == (0, (Position(1 << 6 | 1 << 20),))
    ui.key("X", SHIFT)
    assert (ui.play.position, ui.count(TRIALS[0])) == (Position(1 << 4, 1 << 6), 0)
    ui.key("U")
    assert ui.play.tried == (Position(1 << 6 | 1 << 20),)
    ui.key("T", SHIFT)
    assert (ui.play.position, ui.play.tried) == (Position(1 << 4), ())


def test_each_tool_writes_its_note_and_they_come_back_after_a_restart(open_window):
    ui = open_window(SMALL)
    ui.key("K")
    ui.key("5")
    ui.drag([ui.point_of(0), ui.point_of(2)], RIGHT)
    assert len(ui.play.history) == 1
    ui.key("J")
    ui.click(14, offset=(0.8, -0.8))
    ui.click(27, offset=(0.8, 0))
    ui.key("G")
    for cell in 30, 31, 32:
        ui.click(cell)
    ui.key("2")
    ui.key("P")
    ui.click(11)
    menu = ui.window.notes.pin_menu
    assert menu.actions()[0].text() == "&1  Pin row 2: 0 of 1, 6 open"
    ui.qtbot.keyClick(menu, "1")
    assert ui.window.count.text() == "Pinned: 1 line needs 1 more star"
    notes = ui.play.notes
    assert {Tint(0, 4), Tint(1, 4), Tint(2, 4), Group((30, 31, 32), 2)} < notes
    assert {note.cells for note in notes if isinstance(note, Dot)} == {(14, 15, 20, 21), (27, 28)}
    assert ui.play.position == Position()
    ui.window.close()
    ui = open_window()
    ui.look_away()
    assert ui.play.notes == notes
    assert min(ui.count(DOT), ui.count(PIN)) > 300
    assert max(abs(a - b) for a, b in zip(ui.colour_of(1, (0, 0)), TINTS[4], strict=True)) < 12

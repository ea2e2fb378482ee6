import dataclasses

import numpy as np
import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QWheelEvent
from PySide6.QtWidgets import QApplication, QFileDialog

from starbattle3d.drawing import palette
from starbattle3d.formats import to_native
from starbattle3d.solving import Position
from starbattle3d.support.bits import mask_of
from tests.support import SMALL_LINK, SMALL_STARS, SMALL_TEXT, answer, read_one
from tests.viewer.driver import LEFT, PLAIN, RIGHT

CONTROL, SHIFT = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.ShiftModifier
SMALL = read_one(SMALL_TEXT)


@pytest.mark.parametrize("id", ["cube-4-001", "mobius-18-001", "mobius-two-sided-001"])
def test_solving_by_turning_and_clicking(open_window, id):
    ui = open_window(id)
    ui.view.arranger.show("solid")
    stars = answer(ui.play.puzzle)
    assert any(ui.point_of(star) is None for star in stars)
    for star in stars:
        assert not ui.window.banner.isVisible()
        ui.click(star)
    assert ui.play.position == Position(mask_of(stars))
    assert ui.window.banner.isVisible()
    assert ui.window.banner.label.text().startswith("Solved in")
    assert not ui.play.clock.running
    ui.press("Next puzzle")
    ui.wait_until_open()
    assert ui.play.position == Position()


def test_the_error_view_in_pixels(open_window):
    ui = open_window(SMALL_TEXT)
    for option in "show_conflicts", "automatic_marks":
        ui.window.options.boxes[option].click()
    ui.look_away()
    usual = [ui.colour_of(cell) for cell in (1, 14, 21)]
    for cell in 0, 3, 9:
        ui.click(cell)
    ui.look_away()
    assert ui.count(palette.ERROR) == 0
    ink = ui.count(palette.INK)
    ui.key("E")
    assert [ui.colour_of(cell) for cell in (1, 14, 21)] == [
        palette.WHITE,
        palette.TOO_MANY,
        palette.TOO_FEW,
    ]
    # The touching stars, the link between them, and the overfull top row.
    for cell, offset in (9, (0.7, 0.1)), (3, (0.85, -0.85)), (4, (0.5, 0)):
        assert ui.colour_of(cell, offset) == palette.ERROR
    assert ui.count(palette.INK) > ink + 5 * 1000, "each region shows its count"
    assert "1 pair of touching stars" in ui.window.message.text()
    for _ in range(2):
        ui.key("R")
        assert ui.window.menus["board"].isChecked()
    assert [ui.colour_of(cell) for cell in (1, 14, 21)] == usual


def test_white_stays_white_on_a_solid(open_window):
    ui = open_window("cube-4-001")
    puzzle = ui.play.puzzle
    region = next(region for region in puzzle.regions if 5 in region)
    for star in sorted(set(answer(puzzle)) & set(region)):
        ui.click(star)
    ui.key(Qt.Key.Key_Home)
    ui.look_away()
    ui.key("E")
    red, green, blue = ui.colour_of(5, (0.75, 0.7))
    assert red == green == blue > 235


def test_the_word_of_success_hides_no_part_of_a_flat_board(open_window, qtbot):
    ui = open_window(SMALL_TEXT)
    assert ui.point_of(2, (0, 0.9)).y() < 50
    for star in SMALL_STARS:
        ui.click(star)
    qtbot.waitUntil(lambda: not ui.view.moving)
    assert ui.banner.tone == "success"
    assert ui.point_of(2, (0, 0.9)).y() > ui.banner.geometry().bottom()
    assert ui.point_of(22, (0, -0.9)).y() < ui.view.height()


def test_marks_strokes_and_undo(open_window):
    ui = open_window(SMALL_TEXT)
    ui.click(2)
    ui.click(12, RIGHT)
    ui.drag([ui.point_of(0), ui.point_of(4)], RIGHT)
    assert ui.play.position == Position(1 << 2, mask_of([0, 1, 3, 4, 12]))
    ui.drag([ui.point_of(4), ui.point_of(1)], LEFT, SHIFT)
    assert ui.play.position.crossed == mask_of([0, 12])
    ui.key("Z", CONTROL)
    ui.key("Z", CONTROL)
    assert ui.play.position.crossed == 1 << 12
    ui.key("Z", CONTROL | SHIFT)
    ui.click(2)
    assert ui.play.position == Position(0, mask_of([0, 1, 3, 4, 12]))


def test_a_shaky_click_counts_but_a_drag_on_a_zoomed_board_only_moves(open_window):
    ui = open_window(SMALL_TEXT)
    ui.view.zoom_by(1.5)
    start = ui.point_of(12)
    ui.drag([start, start + QPoint(3, 2)])
    assert (ui.play.position.placed, ui.point_of(12)) == (1 << 12, start)
    ui.drag([start, start + QPoint(40, 20)])
    assert ui.play.position.placed == 1 << 12
    assert (ui.point_of(12) - start - QPoint(40, 20)).manhattanLength() <= 1


def test_arrows_wheel_and_reset(open_window):
    ui = open_window("cube-4-001")
    start, home = ui.point_of(6), ui.pixels()
    ui.key(Qt.Key.Key_Right)
    assert ui.point_of(6).x() > start.x() + 20
    gap = (ui.point_of(6) - ui.point_of(10)).manhattanLength()
    at = QPointF(ui.view.rect().center())
    for _ in range(20):
        small_step = QWheelEvent(
            at,
            at,
            QPoint(0, 3),
            QPoint(0, 12),
            Qt.MouseButton.NoButton,
            PLAIN,
            Qt.ScrollPhase.ScrollUpdate,
            False,
        )
        QApplication.sendEvent(ui.view, small_step)
    assert (ui.point_of(6) - ui.point_of(10)).manhattanLength() > 1.25 * gap
    for vtk_key in "Q", "3", "P":
        ui.key(vtk_key)
    ui.key(Qt.Key.Key_Home)
    assert np.array_equal(ui.pixels(), home)


def test_hovering_shows_lines_counts_and_touching_cells(open_window):
    ui = open_window(SMALL_TEXT)
    ui.click(10)
    ui.look_away()
    before = [ui.colour_of(cell, (0.45, 0.45)) for cell in (8, 4)]
    ui.hover(ui.point_of(12))
    assert ui.colour_of(13, (0.3, 0)) == palette.POINTED_LINES[0]
    assert ui.colour_of(7, (0, 0.5)) == palette.POINTED_LINES[1]
    assert ui.view.accessibleDescription() == (
        "Ruled out. Row 3: 1 of 1, 0 open. Column 3: 0 of 1, 4 open. Region 4: 0 of 1, 1 open."
    )
    assert ui.colour_of(8, (0.45, 0.45)) != before[0]
    assert ui.colour_of(4, (0.45, 0.45)) == before[1]


def test_options_and_progress_come_back(open_window, qtbot):
    ui = open_window(SMALL_LINK)
    ui.click(12)
    ui.look_away()
    assert ui.colour_of(14, (0, 0)) == palette.AUTOMATIC_MARK
    assert not ui.window.options.isVisible()
    ui.key("V")
    assert ui.window.options.isVisible()
    qtbot.mouseClick(ui.window.options.boxes["automatic_marks"], LEFT, pos=QPoint(8, 8))
    ui.window.close()
    ui = open_window()
    assert (ui.play.puzzle, ui.play.position) == (SMALL, Position(1 << 12))
    assert ui.colour_of(14, (0, 0)) != palette.AUTOMATIC_MARK


@pytest.mark.parametrize("way", ["paste", "drop", "menu"])
# The oldest Qt that we support has no other way to make the event.
@pytest.mark.filterwarnings("ignore:.*QDragEnterEvent.*deprecated")
def test_opening(open_window, tmp_path, monkeypatch, way):
    ui = open_window()
    titled = dataclasses.replace(SMALL, title="<b>Mine</b>")
    (path := tmp_path / "mine.json").write_text(to_native(titled))
    if way == "paste":
        QApplication.clipboard().setText(SMALL_LINK)
        ui.key("V", CONTROL)
    elif way == "menu":
        monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(path), ""))
        ui.key("O", CONTROL)
    else:
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(path)])
        for kind in QDragEnterEvent, QDropEvent:
            event = kind(ui.view.rect().center(), Qt.DropAction.CopyAction, data, LEFT, PLAIN)
            QApplication.sendEvent(ui.view, event)
    ui.wait_until_open()
    assert ui.play.puzzle == (SMALL if way == "paste" else titled)
    assert ui.window.guide.byline.textFormat() == Qt.TextFormat.PlainText
    ui.click(7)
    assert ui.play.position.placed == 1 << 7


def test_a_bad_paste_says_why_and_keeps_the_game(open_window):
    ui = open_window(SMALL_TEXT)
    ui.click(3)
    QApplication.clipboard().setText(SMALL_LINK[:-3])
    ui.key("V", CONTROL)
    ui.wait_until_open()
    assert "cut off" in ui.window.banner.label.text()
    assert ui.play.position.placed == 1 << 3


def test_nothing_is_rendered_while_idle_and_the_clock_rests(open_window, qtbot, monkeypatch):
    monkeypatch.setattr("starbattle3d.viewer.play.clock_label.SECONDS_BEFORE_REST", 1.5)
    ui = open_window(SMALL_TEXT)
    ui.click(3)
    qtbot.waitUntil(lambda: not ui.window.chooser.reader.busy, timeout=60_000)
    qtbot.waitUntil(lambda: not ui.window.display.flourish.running)
    qtbot.wait(300)
    frames = []
    ui.view.painted.connect(lambda: frames.append(1))
    qtbot.waitUntil(lambda: ui.window.clock.text() == "0 min", timeout=30_000)
    assert ui.play.clock.running
    assert ui.window.clock.timer.interval() > 2000
    assert not frames

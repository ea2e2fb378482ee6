"""The strips under the board, and drags that paint, with the mouse."""

import math

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from starbattle3d.drawing import draw
from starbattle3d.drawing.unrolled import stamps
from starbattle3d.formats.library import library
from starbattle3d.support.bits import mask_of
from starbattle3d.viewer.play.strips import Strips

LEFT = Qt.MouseButton.LeftButton


def test_a_resting_pointer_unrolls_lines_that_take_clicks_and_drags(open_window, qtbot):
    driver = open_window("cube-4-001")
    sheet = driver.window.findChild(Strips).sheet
    driver.hover(driver.turn_to(5) or driver.point_of(5))
    size = driver.view.size()
    assert not sheet.unrolled.strips
    qtbot.waitUntil(lambda: sheet.unrolled.in_hand == 5)
    assert driver.view.size() == size
    for strip in sheet.unrolled.strips:
        place = strip.cells.index(5)
        step = driver.point_of(strip.cells[place + 1]) - driver.point_of(strip.cells[place - 1])
        assert max(step.x(), step.y(), key=abs) > 0
    cells = sheet.unrolled.strips[1].cells
    points = [sheet.box(1, place).center().toPoint() for place in range(len(cells))]
    QTest.mouseClick(sheet, LEFT, pos=points[0])
    QTest.mousePress(sheet, LEFT, pos=points[3])
    QTest.mouseRelease(sheet, LEFT, pos=points[7])
    assert driver.play.position == (1 << cells[0], mask_of(cells[3:8]))
    assert (sheet.unrolled.strips[1].cells, driver.play.history_index) == (cells, 2)


def test_a_left_drag_paints_a_flat_board_until_it_is_zoomed(open_window):
    driver = open_window("square-6-001")
    assert driver.window.findChild(Strips).isHidden()
    shaky = driver.point_of(20)
    driver.drag([shaky, shaky + QPoint(12, 0)])
    driver.drag([driver.point_of(0), driver.point_of(3)])
    assert driver.play.position == (1 << 20, 0b1111)
    driver.view.zoom_by(1.5)
    before = driver.point_of(14)
    driver.drag([before, before + QPoint(150, 0)])
    assert driver.play.position == (1 << 20, 0b1111)
    assert driver.point_of(14).x() > before.x() + 50


def test_a_moon_on_a_strip_turns_each_side_to_the_cell_beyond_it():
    puzzle = library()["moonlight-cube-4-001"].load()
    board, picture, checked = puzzle.board, draw(puzzle), 0
    for cells in (way for line in board.lines for way in (line.cells, line.cells[::-1])):
        for place, layer, turn in stamps(picture, cells):
            if layer.side is not None:
                beyond = board.across[board.net.sides_of(cells[place])[layer.side]]
                rightwards = round(-math.sin(turn))
                assert (beyond == cells[(place + 1) % 16]) == (rightwards == 1)
                assert (beyond == cells[place - 1]) == (rightwards == -1)
                checked += 1
    assert checked

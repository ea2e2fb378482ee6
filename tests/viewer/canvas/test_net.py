"""The net's copies, its mark, its reopening and its endless scrolling, in the real window."""

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt

from starbattle3d.board.nets.motions import moved
from starbattle3d.session.edit.editing import blank
from starbattle3d.support.bits import members
from tests.viewer.driver import LEFT, Designer


@pytest.fixture
def play(open_window):
    def play_(source):
        ui = open_window(source)
        ui.view.arranger.choose("solid+net")
        ui.pane = 1
        return ui

    return play_


def on_screen(ui, x, y):
    """Where VTK draws a point of the net's plane."""
    ui.view.grabFramebuffer()
    renderer, ratio = ui.view.panes[1].scene.renderer, ui.view.devicePixelRatioF()
    renderer.SetWorldPoint(x, y, 0, 1)
    renderer.WorldToDisplay()
    across, up, _ = renderer.GetDisplayPoint()
    return QPoint(round(across / ratio), round(ui.view.height() - up / ratio))


def copy_of(ui, index):
    layout = ui.view.stages.net.layout
    place = len(layout.board) + index
    cell = int(layout.cells[place])
    return cell, on_screen(ui, *moved(layout.board.net.middles[cell], layout.motions[place]))


def yellowness(ui, point):
    point = point * ui.view.devicePixelRatioF()
    red, _, blue = ui.pixels()[point.y(), point.x()].tolist()
    return red - blue


def rest(ui):
    ui.qtbot.waitUntil(lambda: not ui.view.moving)
    ui.view.grabFramebuffer()


def test_a_click_on_a_copy_plays_its_cell_and_turns_the_solid_there(play):
    ui = play("cube-4-001")
    ui.view.grabFramebuffer()
    net = ui.view.stages.net
    # At first the front, the right and the top face the player.
    assert set(np.flatnonzero(net.facing) // 16) == {0, 1, 4}
    cell, point = copy_of(ui, int(np.flatnonzero(net.layout.cells[96:] == 44)[0]))
    ui.hover(point)
    assert ui.window.player.cursor == cell
    ui.qtbot.mouseClick(ui.view, LEFT, pos=point)
    assert members(ui.play.position.placed) == [cell]
    assert ui.window.player.cursor == cell
    rest(ui)
    assert 30 < yellowness(ui, point) < yellowness(ui, ui.point_of(cell)) / 2
    assert net.facing[cell]
    ui.pane = 0
    assert ui.point_of(cell)


def test_o_opens_the_net_round_the_cursor_and_home_restores_it(play):
    ui = play("cube-4-001")
    board = ui.play.puzzle.board

    def whole_round(cell):
        places = [ui.point_of(other) for other in (cell, *board.neighbours[cell])]
        return np.ptp([(place - places[0]).manhattanLength() for place in places[1:]]) < 4

    cell = next(cell for cell in range(36, 96) if not whole_round(cell))
    home = ui.point_of(0)
    ui.hover(ui.point_of(cell))
    ui.key(Qt.Key.Key_O)
    assert whole_round(cell)
    ui.click(board.neighbours[cell][0])
    assert members(ui.play.position.placed) == [board.neighbours[cell][0]]
    ui.key(Qt.Key.Key_Home)
    assert ui.point_of(0) == home
    ui.look_away()
    ui.key(Qt.Key.Key_W)
    assert ui.view.pointed == ui.window.player.cursor is not None


def test_a_mobius_strip_scrolls_without_end_and_is_mirrored_on_odd_laps(play):
    ui = play("mobius-18-001")
    camera = ui.view.stages.net.camera
    while camera.shift[0] < 3 * 18 - 4:
        start = ui.view.panes[1].middle.toPoint()
        ui.drag([start, start - QPoint(150, 0)])
    column = int(camera.shift[0]) + 9
    assert column // 18 == 3
    point = on_screen(ui, column + 0.5, -0.5)
    ui.qtbot.mouseClick(ui.view, LEFT, pos=point)
    assert members(ui.play.position.placed) == [5 * 18 + column % 18]
    assert yellowness(ui, point) > 200
    ui.view.arranger.swap()
    ui.hover(ui.view.panes[0].middle.toPoint() + QPoint(3, 3))
    before = ui.window.player.cursor
    ui.key(Qt.Key.Key_W)
    assert ui.window.player.cursor == before + 18


def test_the_editor_paints_on_a_copy_and_reopens_the_net(play):
    player = play("cube-4-001")
    player.window.edit(blank(None, "cube-4"))
    designer = Designer(player)
    designer.use("Draw")
    designer.key(Qt.Key.Key_O)
    assert designer.view.stages.net.recentred
    cell, point = copy_of(designer, 2)
    designer.qtbot.mouseClick(designer.view, LEFT, pos=point)
    designer.wait_for_strokes()
    assert designer.design.puzzle.regions == ((cell,),)
    rest(designer)
    assert designer.point_of(cell)

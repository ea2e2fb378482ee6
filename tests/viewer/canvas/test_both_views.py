"""The solid and its net, shown together in the real window."""

import pytest
from PySide6.QtCore import QPoint, Qt

from starbattle3d.drawing import palette
from starbattle3d.session.edit.editing import blank
from starbattle3d.session.storage.store import Store
from starbattle3d.solving import decide
from starbattle3d.support.bits import mask_of, members
from starbattle3d.support.budget import Budget
from tests.viewer.driver import RIGHT, Designer

B, F, H = Qt.Key.Key_B, Qt.Key.Key_F, Qt.Key.Key_H


@pytest.fixture
def cube(open_window):
    ui = open_window("cube-4-007")
    assert on_show(ui) == ["solid"]
    ui.key(B)
    return ui


def on_show(ui):
    ui.view.halt()
    return ["net" if pane.camera.flat else "solid" for pane in ui.view.panes]


def test_a_cube_is_solved_using_both_views(cube):
    assert on_show(cube) == ["solid", "net"]
    stars = members(decide(cube.play.puzzle.model(), Budget(60)).solutions[0])
    used = set()
    for star in stars:
        cube.view.halt()
        cube.pane = 0
        cube.pane = int(cube.point_of(star) is None)
        used.add(cube.pane)
        cube.click(star)
    assert used == {0, 1}
    assert cube.play.solved


def test_pointing_in_the_net_shows_in_both_and_a_stroke_marks(cube):
    cube.pane = 1
    cube.hover(cube.point_of(5))
    assert cube.window.player.cursor == 5
    pixels, ratio = cube.pixels(), cube.view.devicePixelRatioF()
    for left, top, width, height in ([round(n * ratio) for n in p.box] for p in cube.view.panes):
        assert (
            (pixels[top : top + height, left : left + width] == palette.POINTED_LINES[0])
            .all(-1)
            .any()
        )
    cube.drag([cube.point_of(4), cube.point_of(7)], RIGHT)
    assert cube.play.position.crossed == mask_of(range(4, 8))


def test_each_view_zooms_and_moves_alone(cube):
    solid, net = cube.view.panes
    axes, start = solid.camera.axes, net.middle.toPoint()
    cube.view.zoom_by(2, net.middle)
    cube.drag([start, start + QPoint(40, 0)])
    assert (solid.camera.zoom, net.camera.zoom) == (1, 2)
    assert net.camera.shift[0] < 0
    assert (solid.camera.axes == axes).all()


def test_the_choice_of_views_is_kept_and_shared_with_the_editor(cube, home):
    cube.key(F)
    assert on_show(cube) == ["net", "solid"]
    cube.key(B)
    assert on_show(cube) == ["net"]
    cube.window.options.boxes["show_clock"].toggle()
    cube.window.store.flush()
    assert Store(home, pytest.fail).options.board_views == {"cube-4": "net"}
    cube.window.edit(blank(None, "cube-4"))
    designer = Designer(cube)
    assert on_show(designer) == ["net"]
    designer.key(B)
    designer.key(F)
    assert on_show(designer) == ["solid", "net"]
    designer.use("Draw")
    designer.pane = 1
    designer.stroke([0, 1, 2])
    assert designer.design.puzzle.regions == ((0, 1, 2),)
    designer.editor.left.emit()
    assert on_show(cube) == ["solid", "net"]


def test_a_hint_borrows_the_net_until_it_closes(cube):
    cube.key(B)
    assert on_show(cube) == ["solid"]
    cube.ask(H)
    while on_show(cube) == ["solid"]:
        assert not cube.play.solved
        cube.ask(H)
    cube.pane = 1
    named = set().union(*cube.window.player.page.highlights.named_cells(96))
    assert all(cube.point_of(cell) for cell in sorted(named)[::4])
    assert cube.window.store.options.board_views == {"cube-4": "solid"}
    cube.key(Qt.Key.Key_Escape)
    assert on_show(cube) == ["solid"]

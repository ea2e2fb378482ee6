"""The two hemispheres in the real window. A shader draws them, and Python picks in them."""

from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt

from starbattle3d import make_board
from starbattle3d.drawing import palette
from starbattle3d.drawing.picture import Glyphs
from starbattle3d.games.moonlight import Moonlight
from starbattle3d.session.edit.editing import blank
from starbattle3d.solving import Position, decide
from starbattle3d.support.bits import members
from starbattle3d.support.budget import Budget
from tests.viewer.driver import LEFT, PLAIN, RIGHT, Designer

RED = 255, 0, 0


def shown(ui, **changes):
    """The pixels of the board with no overlay, one for each logical pixel."""
    bare = replace(ui.view.scene.picture, bands=(), glyphs=())
    ui.view.show_picture(replace(bare, **changes))
    return ui.pixels()


def disc_centres(ui):
    camera = ui.view.viewpoint
    centres = camera.project(camera.axes[2] * np.array([[1], [-1]]))[:, :2]
    return [QPoint(*centre) for centre in centres.round().astype(int).tolist()]


@pytest.mark.parametrize("size", [(700, 400), (400, 700)])
def test_every_cell_is_drawn_large_where_it_is_picked_and_glyphs_stay_upright(open_window, size):
    ui = open_window(blank(None, "football"))
    ui.view.setFixedSize(*size)
    ui.view.viewpoint.turn(np.array([0.4, 1.1, -0.7]))
    cells = np.arange(180)
    fills = np.column_stack([cells, 0 * cells + 1, 0 * cells + 2]).astype(np.uint8)
    pixels = shown(ui, fills=fills)
    places = np.argwhere((pixels[..., 1:] == (1, 2)).all(axis=-1))
    drawn = pixels[*places.T, 0]
    areas = np.bincount(drawn, minlength=180)
    assert areas.min() > 0.5 * np.median(areas) > 200
    for (y, x), cell in zip(places[::211].tolist(), drawn[::211].tolist(), strict=True):
        assert ui.view.scene.stage.cell_at(x + 0.5, y + 0.5) == cell
    assert ui.view.cell_at(QPoint(1, 1)) is ui.view.cell_at(ui.view.rect().center()) is None

    above = Glyphs("disc", cells, RED, 0.3, (0, 0.5), upright=True)
    pixels = shown(ui, glyphs=(above,))
    for x, y, _ in ui.view.viewpoint.project(ui.view.scene.stage.body.centres).astype(int):
        red = np.argwhere((pixels[y - 8 : y + 9, x - 4 : x + 5] == RED).all(axis=-1)) - (8, 4)
        up, across = red.mean(axis=0)
        assert up < -1.5 < -abs(across)


def test_either_disc_follows_a_drag_and_the_arrows_turn_both(open_window):
    ui = open_window("dodecahedron-1-001")
    for centre in disc_centres(ui):
        cell, step = ui.view.cell_at(centre), QPoint(35, 45)
        before = ui.point_of(cell)
        ui.drag([centre, centre + step])
        assert (ui.point_of(cell) - before - step).manhattanLength() < 10
    cells = [ui.view.cell_at(centre) for centre in disc_centres(ui)]
    before = [ui.point_of(cell) for cell in cells]
    ui.key(Qt.Key.Key_Right)
    moves = [ui.point_of(cell) - point for cell, point in zip(cells, before, strict=True)]
    assert moves[0].x() > 20 < abs(moves[1].x())
    assert ui.play.position == Position()


def test_a_hint_comes_to_the_middle_and_the_puzzle_is_solved_without_turning(open_window):
    ui = open_window("dodecahedron-1-001")
    ui.view.viewpoint.turn(np.array([0.0, 2.0, 0.0]))
    ui.ask(Qt.Key.Key_H)
    assert [pane.stage for pane in ui.view.panes] == [ui.view.stages.globe]
    named = set().union(*ui.window.player.page.highlights.named_cells(60))
    assert ui.view.cell_at(disc_centres(ui)[0]) in named
    ui.key(Qt.Key.Key_Escape)
    for star in members(decide(ui.play.puzzle.model(), Budget(60)).solutions[0]):
        ui.qtbot.mouseClick(ui.view, LEFT, PLAIN, ui.point_of(star))
    assert ui.play.solved


def test_the_cursor_keys_go_their_way_in_both_discs(open_window):
    ui = open_window(blank(None, "dodecahedron-2"))
    ways = {Qt.Key.Key_W: (0, -1), Qt.Key.Key_D: (1, 0), Qt.Key.Key_S: (0, 1)}
    for centre in disc_centres(ui):
        for key, way in ways.items():
            ui.hover(centre)
            start = ui.window.player.cursor
            ui.key(key)
            step = ui.point_of(ui.window.player.cursor) - ui.point_of(start)
            assert np.dot(step.toTuple(), way) > 0.5 * np.hypot(*step.toTuple()) > 0


def test_a_button_is_hit_where_it_is_drawn(open_window):
    board = make_board("cube:size=3")
    ui = open_window(Moonlight(board=board, moons=()))
    ui.view.arranger.show("hemispheres")
    pixels = ui.pixels()
    for piece, colour in enumerate((palette.SUN, palette.CLOUD)):
        painted = (pixels == colour).all(axis=-1)
        beside = [np.roll(painted, step, axis) for step in (1, -1) for axis in (0, 1)]
        found = np.argwhere(painted & np.all(beside, axis=0))
        for y, x in found[:: len(found) // 12].tolist():
            point = QPoint(x, y)
            ui.qtbot.mouseClick(ui.view, RIGHT, PLAIN, point)
            assert ui.play.position == Position(0, 1 << piece * 54 + ui.view.cell_at(point))
            ui.qtbot.mouseClick(ui.view, LEFT, PLAIN, point)


def test_the_keys_leave_the_hemispheres_and_come_back(open_window):
    ui = open_window("dodecahedron-1-001")
    f, b, o = Qt.Key.Key_F, Qt.Key.Key_B, Qt.Key.Key_O
    for key, away, back in (f, "net", f), (b, "solid+net", b), (o, "solid+net", b):
        ui.key(key)
        ui.view.halt()
        assert (ui.view.stages.views, ui.view.panes[-1].camera.flat) == (away, True)
        ui.key(back)
        ui.view.halt()
        assert [pane.stage for pane in ui.view.panes] == [ui.view.stages.globe]
    for views in "solid", "net", "hemispheres", "solid":
        ui.window.menus["next_view"].trigger()
        assert ui.view.stages.views == views
    ui.window.close()
    assert open_window("dodecahedron-1-002").view.stages.views == "solid"


def test_the_editor_draws_in_both_discs_and_keeps_its_turn_as_cells_go(open_window):
    ui = open_window("square-6-001")
    ui.window.edit(blank(None, "dodecahedron-1"))
    designer = Designer(ui)
    designer.use("Draw")
    designer.key(Qt.Key.Key_Down)
    near, far = map(designer.view.cell_at, disc_centres(designer))
    beside = designer.design.puzzle.board.neighbours[far][0]
    designer.stroke([far, beside])
    designer.click(near)
    assert set(map(frozenset, designer.design.puzzle.regions)) == {
        frozenset({far, beside}),
        frozenset({near}),
    }
    hole, axes = designer.point_of(far), designer.view.viewpoint.axes
    designer.use("Board", "Remove cells")
    designer.click(far)
    designer.use("Draw")
    assert designer.design.puzzle.board.recipe.removed == (far,)
    assert designer.view.stages.views == "hemispheres"
    assert (designer.view.viewpoint.axes == axes).all()
    assert designer.view.cell_at(hole) is None
